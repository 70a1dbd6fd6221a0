import { resolve } from 'node:path';
import { DEFAULT_BUDGET } from '../../check/budget.ts';
import { checkLevel, drawReport, type Report } from '../../check/index.ts';
import { describeSearch } from '../../check/words.ts';
import { GarabatoError } from '../../errors.ts';
import type { Hero } from '../../game/index.ts';
import type { LoadOptions } from '../../level/index.ts';
import { encodePng } from '../../level/png/encode.ts';
import { loadDrawing } from '../load.ts';
import { type Outputs, outputsFor } from '../outputs.ts';
import { roomsBeside } from '../rooms.ts';
import { gameOptionsOf, loadRules, located, type Rules } from '../rules.ts';
import { EXIT, LEVEL_FAULTS, printComplaint, progressLine } from '../terminal.ts';
import { checkSpares, writeWhole } from '../write-whole.ts';
import { printReport, summaryOf, toJson } from './words.ts';

interface CheckOptions extends LoadOptions, Outputs {
  hero?: Hero;
  rules?: string;
  solve?: boolean;
  budget?: number;
  seed?: number;
  json?: boolean;
}

interface Result {
  report?: Report;
  written: Outputs;
  /** The drawings that its exits lead to. */
  rooms: string[];
  error?: GarabatoError;
}

/** npm passes on the signal that its child has had too, so one within this many ms is the same key press. */
const ECHO = 500;

export async function check(
  drawings: string[],
  { picture, replay, json, rules, ...options }: CheckOptions,
): Promise<void> {
  const own = await loadRules(rules);
  const outputs = outputsFor(drawings, { picture, replay });
  const interruption = new AbortController();
  if (options.solve) abortOnCtrlC(interruption);
  const values: object[] = [];
  const joined = new Set<string>();
  let exitCode = EXIT.success;
  for (const [i, drawing] of drawings.entries()) {
    // As by `*.svg`. A room is checked with the drawing that leads to it.
    if (joined.has(resolve(drawing))) continue;
    const { report, written, rooms, error } = await checkOne(drawing, outputs[i], options, own, interruption.signal);
    for (const room of rooms) joined.add(resolve(room));
    const failure =
      error && ![...LEVEL_FAULTS, 'interrupted'].includes(error.code) ? EXIT.wrongCall : EXIT.levelProblem;
    const ok = !error && report?.ok === true;
    if (!ok) exitCode = Math.max(exitCode, failure);
    if (report && !json) printReport(drawing, report, outputs[i], written);
    if (error) printComplaint(error.message.includes(drawing) ? error.message : `${drawing}: ${error.message}`);
    values.push({
      drawing,
      ...report,
      ok,
      solution: report?.solution && summaryOf(report.solution),
      ...written,
      error: error && { code: error.code, message: error.message },
    });
  }
  if (json) console.log(toJson({ ok: exitCode === EXIT.success, drawings: values }));
  process.exitCode = exitCode;
}

/** A second Ctrl-C ends the process there and then. */
function abortOnCtrlC(interruption: AbortController): void {
  process.on('SIGINT', function hear() {
    interruption.abort();
    setTimeout(() => process.off('SIGINT', hear), ECHO).unref();
  });
}

/** One that fails does not keep the others from being checked. */
async function checkOne(
  drawing: string,
  { picture, replay }: Outputs,
  { hero, solve, budget = DEFAULT_BUDGET, seed, ...options }: CheckOptions,
  rules: Rules,
  signal: AbortSignal,
): Promise<Result> {
  const result: Result = { written: {}, rooms: [] };
  const { show, clear } = progressLine();
  try {
    if (signal.aborted)
      throw new GarabatoError('interrupted', `${drawing} was not checked, as the search was stopped.`);
    const level = await loadDrawing(drawing, options);
    const { rooms, files } = await roomsBeside(drawing, level, options);
    result.rooms = files;
    for (const output of [picture, replay]) if (output) for (const file of files) checkSpares(file, output);
    show('Looking for problems');
    const report = await checkLevel(level, {
      ...gameOptionsOf(rules.options, hero, rooms),
      solve,
      budget,
      seed,
      signal,
      onProgress: (progress) => show(describeSearch(progress, budget)),
    });
    result.report = report;
    if (replay && report.solution?.replay) {
      writeWhole(replay, report.solution.replay);
      result.written.replay = replay;
    }
    if (picture) {
      writeWhole(picture, encodePng(drawReport(level, report)));
      result.written.picture = picture;
    }
  } catch (cause) {
    const error = located(cause, rules.script);
    if (!(error instanceof GarabatoError)) throw error;
    result.error = error;
  } finally {
    clear();
  }
  return result;
}

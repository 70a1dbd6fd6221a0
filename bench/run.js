// npm run bench [-- part… --engines garabato,box2d --rounds 1 --out results.json]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ENGINES } from './engines/list.js';
import { inChromium } from './parts/chromium.js';
import { compare } from './parts/compare.js';
import { COST_PARTS } from './parts/costs.js';
import { download } from './parts/download.js';
import { drawn } from './parts/drawn.js';
import { machines } from './parts/machines.js';
import { withoutWasm } from './parts/no-wasm.js';
import { samples } from './parts/samples.js';
import { snapshot } from './parts/snapshot.js';
import { STRESS } from './parts/stress.js';
import { SCENES, TIMED_SCENES } from './scenes.js';

/** The fewest that have a middle one. */
const ROUNDS = 3;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A benchmark with a runner of its own, which prints its figures. */
const script = (path) => () => {
  console.log();
  execFileSync(process.execPath, [here(path)], { stdio: 'inherit' });
};

const forEachScene = (family, part) =>
  Object.fromEntries(TIMED_SCENES.map((name) => [`${family}-${name}`, (options) => part(name, options)]));

const PARTS = {
  ...Object.fromEntries(Object.keys(SCENES).map((name) => [name, (options) => compare(name, options)])),
  samples,
  snapshot,
  download,
  drawn,
  machines,
  ...STRESS,
  ...COST_PARTS,
  ...forEachScene('nowasm', withoutWasm),
  ...forEachScene('chromium', inChromium),
  edits: script('edits/run.js'),
  load: script('load/run.js'),
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  const text = { type: 'string' };
  try {
    return parseArgs({ allowPositionals: true, options: { engines: text, rounds: text, out: text } });
  } catch (error) {
    refuse(error.message);
  }
}

/** A word chooses the entry of that name, or a family of them: `wall` is `wall-600` and the rest. */
function choose(what, words, table) {
  const names = Object.keys(table);
  const meant = (word) => (names.includes(word) ? [word] : names.filter((name) => name.startsWith(`${word}-`)));
  const unknown = words.find((word) => meant(word).length === 0);
  if (unknown !== undefined) refuse(`There is no ${what} called "${unknown}". Choose from: ${names.join(', ')}.`);
  return words.length === 0 ? names : names.filter((name) => words.flatMap(meant).includes(name));
}

const { values, positionals } = readArguments();
const parts = choose('part', positionals, PARTS);
const engines = choose('engine', values.engines?.split(',') ?? [], ENGINES);
const rounds = Number(values.rounds ?? ROUNDS);
if (!Number.isInteger(rounds) || rounds < 1) refuse(`--rounds must be a whole number from 1, not "${values.rounds}".`);

const machine = `Node ${process.version}, ${cpus()[0]?.model}`;
console.log(`${machine}. Times are the median ms a step.`);
// A run of some parts must not replace the results of a whole one.
const whole = positionals.length === 0 && !values.engines;
const out = values.out ?? (whole ? here('results.json') : undefined);
const results = {};
for (const name of parts) {
  try {
    results[name] = await PARTS[name]({ engines, rounds, results });
  } catch (error) {
    console.error(`  The part "${name}" failed: ${error.message}`);
    process.exitCode = 1;
  }
  if (out) writeFileSync(out, `${JSON.stringify({ machine, results }, null, 2)}\n`);
}
console.log(`\nThat took ${Math.round(process.uptime())} s.${out ? ` The results are in ${out}.` : ''}`);

import type { Progress, Warning } from '../level/index.ts';
import { describeProgress } from '../web/protocol.ts';

export const EXIT = { success: 0, levelProblem: 1, wrongCall: 2 };
/** The codes of the errors that are a problem in the level, and no wrong call. */
export const LEVEL_FAULTS = ['empty-drawing', 'bad-marker', 'missing-room', 'rule-failed', 'not-json'];

/** A file's name or contents may hold new lines and escape codes, which must not act on the terminal. */
const oneLine = (text: string): string =>
  text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);

export function print(line: string): void {
  console.log(oneLine(line));
}

/** A path as part of a command that may be pasted into a shell, or words in its place if a shell would read more into it. */
export const asArgument = (path: string, instead: string): string => (/^[\w./][\w./-]*$/.test(path) ? path : instead);

export function printWarnings(warnings: readonly Warning[]): void {
  for (const { message } of warnings) print(`Note: ${message}`);
}

/**
 * One line that is written over, on standard error, if that is a terminal. It shows at once, since a decoder
 * may then say nothing for seconds.
 */
export function progressLine(stream = process.stderr): { show(progress: Progress | string): void; clear(): void } {
  let shown = '';
  const write = (text: string): void => {
    if (text === shown) return;
    stream.write(`\r${text.padEnd(shown.length)}${text === '' ? '\r' : ''}`);
    shown = text;
  };
  return {
    show: (progress) =>
      write(!stream.isTTY ? '' : typeof progress === 'string' ? progress : describeProgress(progress)),
    clear: () => write(''),
  };
}

export function printComplaint(message: string): void {
  console.error(`garabato: ${oneLine(message)}`);
}

/** With `--json`, standard output still gets its one value, even when the call could not be parsed. */
export function printError(code: string, message: string): void {
  printComplaint(message);
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: { code, message } }));
}

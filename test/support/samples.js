import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './command.js';

/** The code blocks of one language in a Markdown file. */
export function samplesIn(file, language) {
  const blocks = readFileSync(join(ROOT, file), 'utf8').matchAll(/^```(\w+)\r?\n(.*?)^```/gms);
  return [...blocks].filter(([, named]) => named === language).map(([, , code]) => code);
}

/** Each `js` sample in docs/: its number on its page, the page, and the code. */
export const manualSamples = () =>
  readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .flatMap((page) => samplesIn(`docs/${page}`, 'js').map((code, i) => [i + 1, page, code]));

/** Runs a sample, which must print what it says after each `// →`. */
export function expectPrinted(code) {
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  const output = execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input: code, encoding: 'utf8' });
  expect(promised).not.toEqual([]);
  expect(output.trimEnd().split('\n')).toEqual(promised);
}

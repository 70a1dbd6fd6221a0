// Each `js` sample in docs/ is a whole program, and a line that prints says what after `// →`.
// The README's sample needs a browser, and the test of the package runs it.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { garabato, ROOT } from './support/command.js';
import { samplesIn } from './support/samples.js';

const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
const samples = pages.flatMap((page) => samplesIn(`docs/${page}`, 'js').map((code, i) => [i + 1, page, code]));

test.each(samples)('sample %d of %s prints what it says', (_, __, code) => {
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  const output = execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input: code, encoding: 'utf8' });
  expect(promised).not.toEqual([]);
  expect(output.trimEnd().split('\n')).toEqual(promised);
});

test.each(samplesIn('docs/command-line.md', 'console'))('the transcript in the manual is true', (transcript) => {
  const [command, ...lines] = transcript.split('\n');
  expect(garabato(command.split(' ').slice(2)).stdout).toBe(lines.join('\n'));
});

// It compiles against dist/, as a user's program does.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';
import { samplesIn } from './support/samples.js';

function errorsIn(code) {
  const file = join(ROOT, 'program.ts').replaceAll('\\', '/');
  const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: [] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path === file ? code : readFile(path));
  return ts.getPreEmitDiagnostics(ts.createProgram([file], options, host)).map(({ code }) => code);
}

const [NOT_ASSIGNABLE, NO_SUCH_PROPERTY] = [2322, 2339];
const sample = samplesIn('docs/bodies.md', 'ts').find((code) => code.includes('CustomTypes'));

test("the manual's sample gives data a type, which refuses another", () => {
  expect(errorsIn(`${sample}\nworld.things[0].data = { health: 'full' };`)).toEqual([NOT_ASSIGNABLE]);
});

test('without that, data takes anything and is unknown', () => {
  const plain = sample.replace(/declare module.*?^}/ms, '');
  expect(errorsIn(`${plain}\nworld.things[0].data = 'full';`)).toEqual([NO_SUCH_PROPERTY]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';

const ENTRY_POINTS = ['index.ts', 'level/index.ts', 'game/index.ts', 'canvas/index.ts'];

/** What the files of a folder of src/ import from outside it, but for the entry points. */
function privateImports(folder) {
  const files = readdirSync(join(ROOT, 'src', folder)).filter((name) => name.endsWith('.ts'));
  return files.flatMap((name) =>
    ts
      .preProcessFile(readFileSync(join(ROOT, 'src', folder, name), 'utf8'))
      .importedFiles.map(({ fileName }) => (fileName.startsWith('.') ? posix.join(folder, fileName) : fileName))
      .filter((path) => !path.startsWith(`${folder}/`) && !ENTRY_POINTS.includes(path)),
  );
}

test('the game is built on the public API alone, and its shell on nothing else of the page', () => {
  expect([privateImports('web'), privateImports('web/shell')]).toEqual([[], []]);
  // The lab draws with the renderer's own pen, which shows that such an import is found.
  expect(privateImports('web/lab')).toContain('canvas/pen.ts');
});

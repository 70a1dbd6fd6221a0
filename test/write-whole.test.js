// Making a new file on a disk that has no hard links, such as a FAT or exFAT one.
import fs, { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeWhole } from '../src/cli/write-whole.ts';
import { scratch } from './support/command.js';

function breakCall(name, code) {
  vi.spyOn(fs, name).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  syncBuiltinESMExports();
}
beforeEach(() => breakCall('linkSync', 'EPERM'));
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const create = (path) => writeWhole(path, Buffer.from('new'), { replace: false });
const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

test('the file is written whole, and nothing else is left', () => {
  const folder = scratch();
  create(join(folder, 'cave.svg'));
  expect(filesIn(folder)).toEqual([['cave.svg', 'new']]);
});

test.each(['mine', ''])('a file that holds %j is not overwritten', (content) => {
  const folder = scratch();
  writeFileSync(join(folder, 'cave.svg'), content);
  expect(() => create(join(folder, 'cave.svg'))).toThrow('it exists already');
  expect(filesIn(folder)).toEqual([['cave.svg', content]]);
});

test.skipIf(process.platform === 'win32')('nor is a link to a file that is missing', () => {
  const path = join(scratch(), 'cave.svg');
  symlinkSync('gone.svg', path);
  expect(() => create(path)).toThrow('it exists already');
  expect(lstatSync(path).isSymbolicLink()).toBe(true);
});

test('a failure at the last moment leaves no file', () => {
  const folder = scratch();
  breakCall('renameSync', 'ENOSPC');
  expect(() => create(join(folder, 'cave.svg'))).toThrow('the disk is full');
  expect(filesIn(folder)).toEqual([]);
});

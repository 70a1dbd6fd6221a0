import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from './support/command.js';

const checkImports = (folder) =>
  spawnSync(process.execPath, [join(ROOT, 'scripts/check-imports.js'), folder], { encoding: 'utf8' });

test('the import check refuses what the layout forbids', () => {
  const folder = scratch();
  const files = {
    'terrain/up.ts': "import '../world/fine.ts';",
    'world/fine.ts': "import '../bodies/dom.ts';",
    'bodies/package.ts': "import 'commander';",
    'bodies/dom.ts': 'export const title = document.title;',
    'game/power.ts': 'export const square = (x: number) => x ** 2;',
    'canvas/node.ts': "import 'node:fs';",
    'utils/stray.ts': '',
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const { status, stderr } = checkImports(folder);
  const blamed = Object.keys(files).filter((file) =>
    stderr.split('\n').some((line) => line.split(/[ ,]/)[0].endsWith(file)),
  );
  expect([status, blamed]).toEqual([1, Object.keys(files).filter((file) => file !== 'world/fine.ts')]);
});

test('the import check names each cycle, whether of values, of types or of later imports', () => {
  const folder = scratch();
  const files = {
    'a.ts': "import './b.ts';",
    'b.ts': "import type { C } from './c.ts';",
    'c.ts': "export * from './a.ts';",
    'd.ts': "import './a.ts'; import './b.ts';",
    'e.ts': "export const load = () => import('./f.ts');",
    'f.ts': "import './e.ts';",
  };
  mkdirSync(join(folder, 'level'));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, 'level', file), text);
  const { status, stderr } = checkImports(folder);
  expect([status, stderr.replaceAll('level/', '').match(/\w\.ts( → \w\.ts)+/g)]).toEqual([
    1,
    ['a.ts → b.ts → c.ts → a.ts', 'e.ts → f.ts → e.ts'],
  ]);
});

test('lint bans inexact Math in every folder of the simulation', () => {
  const folder = scratch();
  const files = readdirSync(join(ROOT, 'src'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.includes('/') && !/^(cli|web|samples|engines|check|canvas|level)\//.test(file))
    .map((file) => `src/${dirname(file)}/inexact.ts`);
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), 'export const wave = Math.sin(1);');
  }
  copyFileSync(join(ROOT, 'biome.json'), join(folder, 'biome.json'));
  const lint = [
    join(ROOT, 'node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--vcs-enabled=false',
    '--reporter=github',
  ];
  const { stdout } = spawnSync(process.execPath, [...lint, '--max-diagnostics=none'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(files).toContain('src/world/snapshot/inexact.ts');
  expect(files.filter((file) => !stdout.replaceAll('\\', '/').includes(file))).toEqual([]);
});

test("`npm start` and an install from git fetch none of the tests' packages", () => {
  const read = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
  const { packages } = read('package-lock.json');
  // The manual's generator has a use for `ws`.
  const names = Object.keys(read('test/packages/package.json').devDependencies).filter((name) => name !== 'ws');
  expect(names).toContain('phaser');
  expect(names.filter((name) => `node_modules/${name}` in packages)).toEqual([]);
});

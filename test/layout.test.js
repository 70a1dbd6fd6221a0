import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from './support/command.js';

test('the import check refuses what the layout forbids', () => {
  const folder = scratch();
  const files = {
    'terrain/up.ts': "import '../world/fine.ts';",
    'world/fine.ts': "import '../terrain/up.ts';",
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
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/check-imports.js'), folder], {
    encoding: 'utf8',
  });
  const blamed = Object.keys(files).filter((file) =>
    stderr.split('\n').some((line) => line.split(/[ ,]/)[0].endsWith(file)),
  );
  expect([status, blamed]).toEqual([1, Object.keys(files).filter((file) => file !== 'world/fine.ts')]);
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

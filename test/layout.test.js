import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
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

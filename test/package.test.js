// The package as someone else gets it: installed in a folder of their own.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { meadow, play, ROOT, scratch } from './support/command.js';
import { npm, npx, packedProject } from './support/packed.js';
import { samplesIn } from './support/samples.js';

const open = useBrowser();
const INSTALLING = 600_000;

const exec = (command, args, cwd) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The files that a clone would have, so that building them does not disturb the other tests. */
function freshCopy() {
  const folder = scratch();
  for (const file of exec('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT).split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

async function expectToWork(project) {
  writeFileSync(join(project, 'level.svg'), meadow());
  const output = npx(['--no-install', 'garabato', 'run', 'level.svg', '--hold', 'right', '--json'], project);
  expect(JSON.parse(output).status).toBe('won');

  const program = `import { GarabatoError, World } from 'garabato';
    import { View } from 'garabato/canvas';
    import { createGame } from 'garabato/game';
    import { loadLevel } from 'garabato/level';
    const { world, player } = createGame(await loadLevel('level.svg'));
    world.on('land', ({ thing }) => thing.kind === 'triangle' && console.log(Math.round(thing.y), thing.grounded && thing === player));
    for (let i = 0; i < 60; i++) world.step();
    const refusal = await loadLevel('gone.svg').catch((error) => error);
    console.log(world instanceof World, refusal instanceof GarabatoError, View.name);
    // @ts-expect-error The types know that there is no such event.
    export const mistake = () => world.on('lnad', () => {});`;
  writeFileSync(join(project, 'program.js'), program);
  expect(exec(process.execPath, ['program.js'], project)).toBe('291 true\ntrue true View\n');
  writeFileSync(join(project, 'typed.ts'), program);
  exec(
    process.execPath,
    [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts'],
    project,
  );

  const page = await open(await play([], { cli: join(project, 'node_modules/garabato/dist/cli.js') }));
  await until(page, () => window.garabato?.game.player.grounded);
}

test(
  'from npm pack, the command, the imports and the types work',
  async () => {
    const project = packedProject();
    await expectToWork(project);
    expect(
      (await publint({ pkgDir: join(project, 'node_modules/garabato'), pack: false, level: 'warning' })).messages,
    ).toEqual([]);
  },
  INSTALLING,
);

test(
  "by the README's command, from a local git URL, it builds itself and works too",
  async () => {
    const repository = freshCopy();
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], { cwd: repository });
    git('init', '--quiet');
    git('add', '--all');
    git('commit', '--quiet', '--no-gpg-sign', '--message', 'Copy');
    const project = scratch();
    writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
    const [, words] = /^npm (install .*git\+)file:/m.exec(samplesIn('README.md', 'sh').join(''));
    npm([...`${words}${pathToFileURL(repository)}`.split(' '), '--prefer-offline', '--no-audit'], project);
    expect(JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).dependencies.garabato).toMatch(
      /^git\+file:/,
    );
    await expectToWork(project);
  },
  INSTALLING,
);

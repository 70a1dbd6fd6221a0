// Each starter as someone else gets it: written by `garabato init`, installed, built, and played by its keys.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { loadLevel } from '../dist/level.js';
import { TILESET, tiledMapOf } from './support/arcade-map.js';
import { until, useBrowser } from './support/browser.js';
import { garabato, play, ROOT, scratch } from './support/command.js';
import { shareOf } from './support/game-page.js';
import { npm, packedProject } from './support/packed.js';
import { serveStatic } from './support/static-site.js';
import { viteBuild } from './support/vites.js';

const open = useBrowser();
const INSTALLING = 600_000;
const read = (...path) => readFileSync(join(...path), 'utf8');

const manifestOf = (folder) => JSON.parse(read(folder, 'package.json'));

function copyOut(name, folder) {
  const filter = (path) => !/(node_modules|dist|package-lock\.json)$/.test(path);
  cpSync(join(ROOT, 'starters', name), folder, { recursive: true, filter });
  return folder;
}

/** As the manual says, by the command of the packed library. */
function install(name) {
  const folder = join(scratch(), 'My Game');
  const cli = join(packedProject(), 'node_modules/garabato/dist/cli.js');
  execFileSync(process.execPath, [cli, 'init', folder, ...(name ? ['--with', name] : [])]);
  npm(['install', '--prefer-offline', '--no-audit', '--include=dev'], folder);
  return folder;
}

/** Far quicker for a large engine: it borrows this project's copy of each package, which must be the one it asks for. */
function link(name) {
  const { dependencies, devDependencies } = manifestOf(join(ROOT, 'starters', name));
  const { garabato: _, ...wanted } = { ...dependencies, ...devDependencies };
  expect(manifestOf(join(ROOT, 'test/packages')).devDependencies).toMatchObject(wanted);
  const links = Object.fromEntries(Object.keys(wanted).map((each) => [each, each]));
  return copyOut(name, packedProject({}, links));
}

/** Lets the player see where it is, which a person does by eye. It changes nothing in the game. */
const lookAt = (game) => `window.look = () => {
  const { world, player: { x, vy, grounded } } = ${game};
  return { x, vy, grounded, enemyX: world.things.find(({ role }) => role === 'enemy').x };
};`;
const LOOK_AT_ARCADE = `window.look = () => {
  const { x, body } = this.player;
  return { x, vy: body.velocity.y, grounded: body.onFloor(), enemyX: this.enemies.getFirstAlive().x };
};`;

/** Builds the game in `folder`, with `look` put in where it first sets its stomps to 0, and opens it. */
async function openBuilt(folder, look, viewport) {
  const main = read(folder, 'main.js').replace(/^.*stomps(?: =|:) 0.*$/m, (line) => `${line}\n${look}`);
  writeFileSync(join(folder, 'main.js'), main);
  expect(manifestOf(folder).scripts.build).toBe('vite build');
  viteBuild(folder);
  const page = await open(await serveStatic(join(folder, 'dist'), {}, '/some/game/'), {
    viewport,
    script: { path: join(ROOT, 'test/support/rigs/starter-player.js') },
  });
  await until(page, () => starter.frame().then(() => starter.score() && look().grounded));
  return page;
}

async function expectToPlay(folder, look) {
  const page = await openBuilt(folder, look, { width: 480, height: 270 });
  const { data } = PNG.sync.read(await page.screenshot());
  const shows = (color) => data.includes(Buffer.from(`${color}ff`, 'hex'));
  expect({ ground: shows('8fbf6f'), player: shows('ff8c42') }).toEqual({ ground: true, player: true });

  const { cameBackAt, score } = await page.evaluate(() => starter.playThrough());
  expect([cameBackAt, score]).toEqual([812, expect.stringMatching(/^Coins [1-3] +Stomps 1$/)]);
  await page.evaluate(() => starter.frame('KeyR'));
  await until(page, () => starter.frame().then(() => /^Coins 0 +Stomps 0$/.test(starter.score()) && look().x === 120));
}

test.each([
  ['canvas', 'game', install],
  ['phaser', 'this.round', link],
  ['pixi', 'game', link],
])(
  'the %s starter is a game that can be lost and won, and ships no SVG renderer',
  async (name, game, setUp) => {
    const folder = setUp(name);
    await expectToPlay(folder, lookAt(game));
    const others = readdirSync(join(folder, 'dist/assets')).filter((file) => !file.endsWith('.js'));
    expect(others).toEqual([expect.stringMatching(/^level-.*\.level$/)]);
  },
  INSTALLING,
);

test('the pixi starter’s score can be read on an upright phone, above the level', { timeout: INSTALLING }, async () => {
  const page = await openBuilt(link('pixi'), lookAt('game'), { width: 320, height: 640 });
  const corner = { x: 16, y: 16, width: 200, height: 30 };
  const ink = await shareOf(page, corner, [0x2b, 0x2d, 0x42]);
  expect([ink > 0.01, ink < 0.5]).toEqual([true, true]);
});

test(
  'a project of drawings alone plays, is checked and builds to one file',
  async () => {
    const folder = install();
    const { name, scripts } = manifestOf(folder);
    expect([name, scripts.start]).toEqual(['my-game', 'garabato play level.svg']);
    const cli = join(folder, 'node_modules/garabato/dist/cli.js');
    const page = await open(await play([join(folder, 'level.svg')], { cli }));
    await until(page, () => window.garabato?.game.player.grounded);
    expect(npm(['run', 'check'], folder)).toMatch(/^Won/m);
    npm(['run', 'build'], folder);
    expect(read(folder, 'game.html')).toMatch(/^<!doctype html>/i);
  },
  INSTALLING,
);

test('init writes every file of a starter beside those that are there', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect(garabato(['init', '.', '--with', 'pixi'], folder).status).toBe(0);
  const starter = readdirSync(copyOut('pixi', scratch()), { recursive: true });
  const packed = manifestOf(folder).dependencies.garabato.replace('file:', '');
  const expected = [...starter, '.gitignore', 'notes.txt', packed];
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(expected.sort());
});

test.each([
  ['a file of its own name', 'level.svg', ['.'], /has level\.svg already/],
  ['a file where it needs a folder', 'public', ['.', '--with', 'phaser'], /cannot be written/],
  ['a file as its folder', 'game', ['game'], /cannot be written/],
  ['an unknown engine', 'notes.txt', ['.', '--with', 'unity'], /canvas, phaser, pixi/],
])('init refuses %s, and leaves all as it was', (_, file, args, message) => {
  const folder = scratch();
  writeFileSync(join(folder, file), 'mine');
  const { status, stderr } = garabato(['init', ...args], folder);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect([readdirSync(folder), read(folder, file)]).toEqual([[file], 'mine']);
});

test(
  'the same game with Arcade and Tiled plays too, and takes more lines, as the manual says',
  async () => {
    const folder = link('phaser');
    const level = await loadLevel(join(folder, 'level.svg'));
    cpSync(join(ROOT, 'test/fixtures/arcade/main.js'), join(folder, 'main.js'));
    writeFileSync(join(folder, 'public/level.json'), JSON.stringify(tiledMapOf(level)));
    writeFileSync(join(folder, 'public/tiles.svg'), TILESET);
    await expectToPlay(folder, LOOK_AT_ARCADE);

    const linesOf = (path) => read(ROOT, path).match(/^ *[^\s/]/gm).length;
    const [canvas, phaser, pixi] = ['canvas', 'phaser', 'pixi'].map((name) => linesOf(`starters/${name}/main.js`));
    const arcade = linesOf('test/fixtures/arcade/main.js');
    expect(phaser + linesOf('starters/phaser/vite.config.js')).toBeLessThan(arcade);
    const stated = [...read(ROOT, 'docs/engines.md').matchAll(/^\| `[\w/]+` \| (\d+) \|/gm)].map(([, n]) => Number(n));
    expect(stated).toEqual([canvas, phaser, pixi, arcade]);
  },
  INSTALLING,
);

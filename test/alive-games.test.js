// Whole games from names alone: checked, run, played and exported, with rooms, rules and several players.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { alive, cat, floor, house, INKS, layer, MILL, oraOf, runRight, svgOf } from './support/alive-games.js';
import { until, useBrowser } from './support/browser.js';
import { garabato as command, play, scratch } from './support/command.js';
import { choose, dialog, frames, isIn, onScreen, shareOf } from './support/game-page.js';
import { samplesIn } from './support/samples.js';

const open = useBrowser();

function folderOf(files) {
  const folder = scratch();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** Exports a game, opens the file and presses Play. */
async function begin(folder, args, title, options) {
  expect(command(['export', ...args, '-o', 'game.html'], folder)).toMatchObject({ status: 0, stderr: '' });
  const page = await open(pathToFileURL(join(folder, 'game.html')).href, options);
  await choose(page, 'Play');
  await isIn(page, title);
  return page;
}

const won = (page) => dialog(page, 'You made it!').waitFor({ timeout: 90_000 });
const placeOf = (page) => page.evaluate(() => ({ x: garabato.game.player.x, y: garabato.game.player.y }));

test.each([
  ['mill.svg', svgOf],
  ['mill.ora', oraOf],
])(
  '%s has a hero, an enemy, a key, a door, water and a windmill, and is checked, exported and won',
  async (name, write) => {
    const folder = folderOf({ [name]: write(MILL, 1400) });
    const checked = command(['check', name, '--solve'], folder);
    expect(checked.status, checked.stdout + checked.stderr).toBe(0);

    const page = await begin(folder, [name], 'mill');
    const catShown = async () => shareOf(page, await onScreen(page, await placeOf(page), 24), INKS.cat);
    await expect.poll(catShown, { timeout: 30_000 }).toBeGreaterThan(0.6);
    await page.getByRole('img', { name: 'Health 3 of 3' }).waitFor();
    await page.evaluate(() => {
      window.states = new Set();
      garabato.game.world.on('afterStep', () => states.add(garabato.game.player.state));
    });
    await page.evaluate(runRight);
    await won(page);
    const end = await page.evaluate(() => {
      const { game } = garabato;
      const turns = game.actorsOf('body')[0].thing.angle > 3;
      return { keys: game.keys, open: game.actorsOf('door')[0].state.open, swam: states.has('swim'), turns };
    });
    expect(end).toEqual({ keys: ['red'], open: true, swam: true, turns: true });
    expect(await page.locator('[aria-label="Keys: red"]').count()).toBe(1);
  },
);

describe('--rules', () => {
  const [RULES] = samplesIn('docs/rules.md', 'ts');
  /** The wall is too high for a hero who has not eaten the mushroom. */
  const WALL = svgOf([
    layer('ground', INKS.grass, [0, 300, 800, 100], [400, 175, 40, 125]),
    alive(layer('mushroom', INKS.door, [200, 280, 20, 20]), house(700), cat(60)),
  ]);
  const THROWS = `import { boxOf } from 'garabato/game';
export default { behaviors: { mushroom: {
  create: (game, marker) => ({ thing: game.world.addSensor({ shape: boxOf(marker) }) }),
  touch: (game) => game.state.basket.push(1),
} } };`;
  const COMPLAINT = /rules\.js:4: .*"mushroom".* touch.*mushroom.*push/;

  test("the manual's rule has under 20 lines, and its exported game is won by it", async () => {
    expect(RULES.split('\n').length).toBeLessThan(20);
    const page = await begin(
      folderOf({ 'wall.svg': WALL, 'rules.js': RULES }),
      ['wall.svg', '--rules', 'rules.js'],
      'wall',
    );
    await page.evaluate(runRight);
    await won(page);
    expect(await page.evaluate(() => garabato.game.actorsOf('mushroom'))).toEqual([]);
  });

  test('they may wrap a built-in behaviour and import their neighbours, with no node_modules', () => {
    const folder = folderOf({
      'wall.svg': svgOf([floor(800), alive(house(300), cat(60))]),
      'rules/score.json': '{ "points": 7 }',
      'rules/main.ts': `import { World } from 'garabato';
        import { behaviors } from 'garabato/game';
        import { points } from './score.json';
        const touch = (game: any, ...rest: any[]) => {
          game.state = { points, isOurs: game.world instanceof World };
          behaviors.goal.touch(game, ...rest);
        };
        export default { behaviors: { goal: { ...behaviors.goal, touch } } };`,
    });
    const { stdout } = command(['run', 'wall.svg', '--rules', 'rules/main.ts', '--hold', 'right', '--json'], folder);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'won', state: { points: 7, isOurs: true } });
  });

  test.each([
    ['a syntax error', 'export default {\n  setup( {\n};', 2, /^garabato: rules\.js:3: /],
    [
      'no default export',
      'export const behaviors = {};',
      2,
      /rules\.js must have the game's options as its default export/,
    ],
    [
      'an unknown name',
      "import { nothing } from 'garabato/game';\nexport default { nothing };",
      2,
      /rules\.js:1: .*"nothing"/,
    ],
    ["Node's modules", "import 'node:fs';\nexport default {};", 2, /rules\.js:1: Rules cannot import 'node:fs'/],
    ['a throw as they load', "\nthrow new Error('no');", 2, /rules\.js:2: .*while it was loading: no/],
    ['a throw in the game', THROWS, 1, COMPLAINT],
  ])('with %s, the terminal gets one line that says where', (_, rules, code, message) => {
    const { status, stderr } = command(
      ['run', 'wall.svg', '--rules', 'rules.js', '--hold', 'right'],
      folderOf({ 'wall.svg': WALL, 'rules.js': rules }),
    );
    expect([status, stderr.trimEnd().split('\n').length]).toEqual([code, 1]);
    expect(stderr).toMatch(message);
  });

  test('in play, a throw is shown in the page and the terminal, and a save of any of their files mends it', async () => {
    const folder = folderOf({ 'wall.svg': WALL, 'rules.js': THROWS, 'high.js': 'export const HIGH = 5;' });
    let terminal = '';
    const onOutput = (text) => {
      terminal += text;
    };
    const page = await open(await play([join(folder, 'wall.svg'), '--rules', join(folder, 'rules.js')], { onOutput }));
    const error = () => page.locator('#error').textContent();
    const soon = (read) => expect.poll(read, { timeout: 30_000 });
    await isIn(page, 'wall');
    await page.keyboard.down('ArrowRight');
    await soon(error).toMatch(COMPLAINT);
    await page.keyboard.up('ArrowRight');
    await soon(() => terminal).toMatch(COMPLAINT);

    const mended = "import { HIGH } from './high.js';\nexport default { setup(game) { game.state.high = HIGH; } };";
    writeFileSync(join(folder, 'rules.js'), mended);
    await until(page, () => garabato.game.state.high === 5 && garabato.game.world.steps > 0);
    await soon(error).toBe('');
    writeFileSync(join(folder, 'high.js'), 'export const HIGH = ;');
    await soon(error).toMatch(/high\.js:1: [\s\S]*last version that worked/);
    writeFileSync(join(folder, 'high.js'), 'export const HIGH = 6;');
    await until(page, () => garabato.game.state.high === 6);
  });
});

describe('rooms', () => {
  const exit = (to, x) => layer(`exit to=${to}`, INKS.sails, [x, 240, 30, 60]);
  const HALL = svgOf([
    floor(800),
    alive(layer('key', INKS.key, [150, 270, 16, 20]), exit('Cave', 260), cat(60, 'health=2')),
  ]);
  const cave = (goal) => [
    floor(800),
    alive(exit('hall', 20), layer('door', INKS.door, [200, 0, 30, 300]), house(goal), cat(100)),
  ];

  test('a missing room is named by each command before the game starts', () => {
    const folder = folderOf({ 'hall.svg': HALL });
    for (const args of [['run'], ['play', '--no-open', '--port', '0'], ['export', '-o', 'game.html']]) {
      const { status, stderr } = command([...args, 'hall.svg'], folder);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/hall\.svg: The room "Cave" is missing/)]);
    }
  });

  test('drawings of two formats are one level, in run and in an exported file, and a key is carried between them', async () => {
    const folder = folderOf({ 'hall.svg': HALL, 'cave.ora': oraOf(cave(400)) });
    const ran = JSON.parse(command(['run', 'hall.svg', '--hold', 'right', '--json'], folder).stdout);
    expect(ran).toMatchObject({ status: 'won', room: 'cave', keys: [''], health: 2 });
    const page = await begin(folder, ['hall.svg', 'cave.ora'], 'hall');
    await page.evaluate(runRight);
    await won(page);
    expect(await page.evaluate(() => garabato.game.room)).toBe('cave');
    expect(await shareOf(page, undefined, INKS.house)).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'The end' }).waitFor();
  });

  test('play follows a save of the room that the player is in, and serves no drawing that is not a room', async () => {
    const folder = folderOf({ 'hall.svg': HALL, 'cave.svg': svgOf(cave(600)), 'diary.svg': HALL });
    const url = await play([join(folder, 'hall.svg')]);
    const page = await open(url);
    await isIn(page, 'hall');
    await page.evaluate(() => garabato.game.player.teleport(275, 284));
    await until(page, () => garabato.game.room === 'cave');
    writeFileSync(join(folder, 'cave.svg'), svgOf(cave(700)));
    await until(page, () => garabato.game.room === 'cave' && garabato.game.actorsOf('goal')[0].marker.x === 730);
    const statuses = ['cave', 'diary', '../cave'].map(
      async (room) => (await fetch(`${url}drawing/0?room=${room}`)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
  });
});

test('two starts are two players, each with keys or a pad of their own, and the camera holds both', async () => {
  const drawing = svgOf([floor(3000), alive(house(2900), cat(900), cat(1000))], 3000);
  const page = await open(await play([join(folderOf({ 'two.svg': drawing }), 'two.svg')]));
  await isIn(page, 'two');
  const ways = () => page.evaluate(() => garabato.game.players.map(({ input }) => input.move));
  await page.keyboard.down('ArrowRight');
  await expect.poll(ways).toEqual([1, 0]);
  await page.keyboard.down('KeyA');
  await expect.poll(ways).toEqual([1, -1]);
  await page.keyboard.up('KeyA');
  await page.keyboard.up('ArrowRight');
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes: [1, 0], buttons: [] }];
    garabato.game.players[1].teleport(2400, 284);
  });
  await expect.poll(ways).toEqual([0, 1]);
  await frames(page);
  const holdsBoth = () => {
    const { left, right } = garabato.view.camera.bounds;
    return garabato.game.players.every(({ x }) => x > left + 16 && x < right - 16);
  };
  expect(await page.evaluate(holdsBoth)).toBe(true);
  await page.keyboard.press('Escape');
  await choose(page, 'Players: 2', 'Players: 3', 'Players: 4');
  expect(await ways()).toHaveLength(1);
});

test("on a phone, a hero's moves have their buttons and hints, and a sign's words are shown as text", async () => {
  const sign = layer('sign text="Mind the <b>frog</b>"', INKS.door, [400, 270, 30, 30]);
  const drawing = svgOf([
    floor(800),
    alive(sign, layer('ladder', INKS.key, [600, 100, 24, 200]), house(700), cat(60, 'dash')),
  ]);
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
  const page = await begin(folderOf({ 'sign.svg': drawing }), ['sign.svg'], 'sign', phone);
  const shown = page.locator('[data-control]:visible');
  const controls = await shown.evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.control));
  expect(controls.sort()).toEqual(['dash', 'down', 'jump', 'left', 'right', 'up']);
  expect(await page.locator('.moves').textContent()).toMatch(/dash.*climb/);
  await page.locator('[data-control=dash]').tap();
  await until(page, () => garabato.game.player.x > 150);
  await page.evaluate(() => garabato.game.player.teleport(400, 284));
  await page.getByText('Mind the <b>frog</b>').waitFor();
});

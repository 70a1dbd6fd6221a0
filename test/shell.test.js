// The game round the levels: its menus, devices and saves, in Chromium, from the static site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { meadow, ROOT } from './support/command.js';
import { button, dialog, fingersOn, frames, isIn, press, reachGoal, solutionOf } from './support/game-page.js';
import { levelFiles, serveSite } from './support/site.js';

const open = useBrowser();
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
const SAVE = readFileSync(join(ROOT, 'test/fixtures/save-v1.json'), 'utf8');

const SHORT = meadow(300, '<circle id="coin" cx="200" cy="288" r="8"/>').replace('x="700"', 'x="300"');
let files;
beforeAll(async () => {
  files = await levelFiles({
    One: SHORT,
    Pen: meadow(300, '<rect id="checkpoint" x="500" y="260" width="20" height="40"/>').replace(
      'id="start"',
      'id="start ink=200"',
    ),
    Last: SHORT,
  });
});

/** Opens the title of a game of three small levels. */
async function start({ more, ...options } = {}) {
  const page = await open(await serveSite({ ...files, ...more }), options);
  await until(page, () => window.garabato?.game.player.grounded);
  return page;
}

const focused = (page) => page.evaluate(() => document.activeElement.textContent);

async function win(page) {
  await page.keyboard.down('ArrowRight');
  await dialog(page, 'You made it!').waitFor({ timeout: 100_000 });
  await page.keyboard.up('ArrowRight');
}

test('a first run by keyboard: the title plays, the map leads to the loop, and its win is kept', async () => {
  const url = await serveSite();
  const page = await open(url, { viewport: { width: 800, height: 560 } });
  const missing = [];
  page.on('response', (response) => response.ok() || missing.push(response.url()));
  await until(page, () => window.garabato?.game.player.grounded);
  const x = await page.evaluate(() => garabato.game.player.x);
  await page.keyboard.down('ArrowRight');
  await until(page, (from) => garabato.game.player.x > from + 30, x);
  await page.keyboard.up('ArrowRight');

  const levels = JSON.parse(readFileSync(join(ROOT, 'levels/index.json'), 'utf8'));
  await press(page, 'Enter');
  await isIn(page, levels[0].title);
  await press(page, 'Escape', 'ArrowDown', 'ArrowDown', 'Enter');
  await until(page, () => [...document.images].every(({ naturalWidth }) => naturalWidth > 0));
  expect(await page.locator('.stop img').count()).toBe(levels.length);
  await press(page, 'ArrowRight', 'Enter');
  await isIn(page, 'The loop');
  // Faster than the clock, to keep the test short.
  await page.evaluate(() => {
    const { world } = garabato.game;
    world.advance = () => [...Array(10)].map(() => world.step()).length;
  });
  await page.keyboard.down('Shift');
  await win(page);
  await page.keyboard.up('Shift');
  await press(page, 'Enter');
  await isIn(page, levels[2].title);

  await page.reload();
  await until(page, () => window.garabato);
  await press(page, 'l');
  expect(await page.locator('.stop:has(.stamp)').allTextContents()).toEqual([expect.stringMatching(/The loop\d/)]);
  expect([missing, page.requested.filter((address) => !address.startsWith(url))]).toEqual([[], []]);
}, 240_000);

test('a baked level is drawn again as sharp as the screen', async () => {
  const more = await levelFiles({ One: meadow(300, '<rect x="400" y="150" width="0.5" height="50" fill="#ff0000"/>') });
  const page = await start({ more, deviceScaleFactor: 2 });
  await until(page, () => String(garabato.view.context.getImageData(800, 350, 1, 1).data) === '255,0,0,255');
});

test('a best run is raced as a ghost, after a reload too, and a slower run leaves it', async () => {
  const page = await start();
  await press(page, 'Enter');
  await isIn(page, 'One');
  expect(await page.evaluate(() => garabato.seconds)).toBe(0);
  await win(page);
  const best = await page.evaluate(() => garabato.seconds);

  await page.reload();
  await button(page, 'Continue').waitFor();
  await press(page, 'l', 'ArrowLeft', 'Enter');
  await isIn(page, 'One');
  await page.evaluate(() => {
    window.seen = [];
    garabato.view.drawGhost = ({ x }) => seen.push(x);
  });
  await frames(page);
  expect(await page.evaluate(() => seen)).toEqual([]);
  // A jump on the spot starts the clock, and the ghost rolls away to the goal.
  await press(page, 'Space');
  await until(page, (time) => garabato.seconds > time && seen.at(-1) > 200, best);
  await win(page);
  await page.getByText(`Best ${(Math.floor(best * 100 + 1e-6) / 100).toFixed(2)}`).waitFor();
  expect(await page.evaluate(() => JSON.parse(localStorage.garabato).levels)).toMatchObject([
    { id: 'One', seconds: best, coins: 1, totalCoins: 1 },
  ]);
});

test('a hidden tab pauses the game until the player goes on', async () => {
  const page = await start();
  await press(page, 'Enter');
  await isIn(page, 'One');
  await press(page, 'Space');
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return garabato.game.world.time;
    }, value);
  const time = await setHidden(true);
  await frames(page, 10);
  await setHidden(false);
  await frames(page, 10);
  expect([await page.evaluate(() => garabato.game.world.time), await focused(page)]).toEqual([time, 'ResumeEsc']);
  await press(page, 'Enter');
  await until(page, (then) => garabato.game.world.time > then, time);
});

test('the pen draws under the mouse until its ink runs out, and a restart keeps only a checkpoint', async () => {
  const page = await start();
  await press(page, 'l', 'ArrowRight', 'Enter');
  await isIn(page, 'Pen');
  const ink = () => page.getByRole('meter', { name: 'Ink' }).getAttribute('aria-valuenow');
  const isDrawn = () => page.evaluate(() => garabato.view.world.terrain.hitTest(350, 180));
  await page.mouse.move(300, 180);
  await page.mouse.down();
  await frames(page);
  await page.mouse.move(400, 180);
  await expect.poll(async () => Math.abs((await ink()) - 50), { timeout: 30_000 }).toBeLessThan(6);
  expect(await isDrawn()).toBe(true);
  await page.mouse.move(600, 180);
  await button(page, 'Out of ink! Press R').waitFor();
  await page.mouse.up();
  await button(page, 'Out of ink! Press R').click();
  await frames(page);
  expect([await ink(), await isDrawn(), await page.evaluate(() => garabato.seconds)]).toEqual(['100', false, 0]);

  await page.evaluate(() => garabato.game.player.teleport(505, 280));
  await isIn(page, 'Pen');
  const restarts = (count) =>
    page.evaluate((left) => {
      // The clock is held, so that a slow machine cannot come between the presses.
      const now = performance.now() + 1000;
      performance.now = () => now;
      while (left-- > 0) dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyR' }));
      return Math.round(garabato.game.player.x);
    }, count);
  expect([await restarts(1), await restarts(2)]).toEqual([510, 100]);
});

test('on a phone, two thumbs move and jump, a finger draws, and every control is on the screen either way up', async () => {
  const page = await start(PHONE);
  await button(page, 'Play').tap();
  await isIn(page, 'One');
  const { touch, over } = await fingersOn(page);
  const thumbOn = (control, id) => over(page.locator(`[data-control=${control}]`), id);
  const [left, right, jump] = [await thumbOn('left', 0), await thumbOn('right', 0), await thumbOn('jump', 1)];
  await touch('touchStart', jump);
  await until(page, () => garabato.game.player.y < 250);
  await touch('touchStart', jump, left);
  await until(page, () => garabato.game.player.input.move === -1 && garabato.game.player.input.jump);
  await touch('touchMove', jump, right);
  await dialog(page, 'You made it!').waitFor();
  await touch('touchEnd');
  await button(page, 'Next level').tap();
  await isIn(page, 'Pen');
  expect(await page.evaluate(() => garabato.game.player.input.move)).toBe(0);
  await touch('touchStart', { x: 200, y: 200 });
  await frames(page);
  await touch('touchMove', { x: 300, y: 200 });
  await until(page, () => garabato.game.ink < 120);
  await touch('touchEnd');

  const offScreen = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        return width < 40 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      }),
    );
  for (const size of [PHONE.viewport, { width: 700, height: 340 }]) {
    await page.setViewportSize(size);
    await frames(page);
    expect(await offScreen('[data-control], .tool')).toEqual(Array(8).fill(false));
    await button(page, 'Menu').tap();
    expect(await offScreen('.choices button')).toEqual(Array(5).fill(false));
    await button(page, 'Resume').tap();
  }
});

test('a gamepad alone works the menus and plays to the ending', async () => {
  const page = await start({ viewport: { width: 700, height: 600 } });
  await page.evaluate(() => {
    window.pad = { connected: true, axes: [0.1, -0.1, 0, 0], buttons: [...Array(16)].map(() => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
  });
  const BUTTONS = { a: 0, b: 1, start: 9, down: 13, right: 15 };
  const hold = async (name, pressed) => {
    await page.evaluate(([index, pressed]) => Object.assign(pad.buttons[index], { pressed }), [BUTTONS[name], pressed]);
    await frames(page, 2);
  };
  const tap = async (...names) => {
    for (const name of names) for (const pressed of [true, false]) await hold(name, pressed);
  };
  await tap('start', 'down', 'a');
  await dialog(page, 'Levels').waitFor();
  await tap('b');
  await dialog(page, 'Paused').waitFor();
  await tap('down', 'a', 'right', 'right', 'a');
  await isIn(page, 'Last');

  await page.evaluate(() => {
    window.jumps = 0;
    garabato.game.world.on('jump', () => jumps++);
  });
  await tap('start');
  await hold('a', true);
  await frames(page, 10);
  await hold('a', false);
  // Neither the press that closed the menu nor the resting stick has moved the hero.
  expect(await page.evaluate(() => [jumps, garabato.seconds])).toEqual([0, 0]);
  await hold('a', true);
  await until(page, () => jumps === 1);
  await hold('a', false);
  await page.evaluate(() => pad.axes.fill(0.9, 0, 1));
  await dialog(page, 'You made it!').waitFor();
  await tap('a');
  await dialog(page, 'The end').getByText('2 levels are still waiting').waitFor();
  await tap('b');
  await button(page, 'Play').click();
  await until(page, () => document.title.startsWith('One'));
});

test.each([
  [
    'blocked',
    'not letting the game save',
    () => Object.defineProperty(window, 'localStorage', { get: () => null.denied }),
  ],
  ['damaged', 'was damaged', () => localStorage.setItem('garabato', '{"name":"garabato sa')],
  [
    'from a newer version',
    'newer version',
    () => localStorage.setItem('garabato', '{"name":"garabato save","version":9}'),
  ],
])('with storage that is %s the game says so, and plays', async (_, words, script) => {
  const page = await start({ script });
  await press(page, 'Escape');
  await page.getByText(words).waitFor();
  await press(page, 'Enter');
  await isIn(page, 'One');
  await reachGoal(page);
  await dialog(page, 'You made it!').waitFor();
  await press(page, 'Escape');
  expect(await page.locator('.stamp').count()).toBe(1);
});

test('a stored save is shown, the mute is kept, and only an unmuted game makes sound', async () => {
  const script = `localStorage.garabato ??= ${JSON.stringify(SAVE)};
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };`;
  const page = await start({ script });
  await press(page, 'Space', 'l');
  await page.getByText('1:01.25').waitFor();
  await frames(page, 10);
  expect(await page.evaluate(() => notes)).toBe(0);
  await press(page, 'm');
  await until(page, () => notes > 0);
  await page.reload();
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('false');
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with the motion setting at %s, the camera leads and coins spin: %s', async (reducedMotion, moves) => {
  const more = await levelFiles({ One: SHORT.replaceAll('800', '3000').replace('x="300"', 'x="2900"') });
  const page = await start({ more, reducedMotion });
  await press(page, 'Enter');
  await isIn(page, 'One');
  const seen = await page.evaluate(() => {
    const { game, view } = garabato;
    const coinAfter = (steps) => {
      for (let i = 0; i < steps; i++) game.world.step();
      view.draw(0);
      return String(view.context.getImageData(185, 275, 30, 24).data);
    };
    const spins = coinAfter(0) !== coinAfter(20);
    game.player.teleport(1500, 290);
    view.camera.cut();
    for (let i = 0; i < 240; i++) {
      if (i < 90) game.player.vx = 240;
      garabato.frame(1 / 60);
    }
    return { spins, lead: view.camera.x - game.player.x };
  });
  expect(seen.spins).toBe(moves);
  expect(seen.lead).toBeCloseTo(moves ? 128 : 0, -1);
});

test('keys that come before the map is first painted follow its trail', async () => {
  const page = await start();
  await page.evaluate(() => {
    for (const code of ['KeyL', 'ArrowRight', 'ArrowRight'])
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  });
  expect(await focused(page)).toContain('Last');
});

test('a level that does not arrive says so, and can be tried again', async () => {
  const site = { ...files, 'levels/Last.level': null };
  const page = await open(await serveSite(site));
  await isIn(page, 'Garabato');
  await press(page, 'l', 'ArrowRight', 'ArrowRight', 'Enter');
  await page.getByRole('alert').getByText('Last.level').waitFor();
  Object.assign(site, files);
  await press(page, 'Enter');
  await isIn(page, 'Last');
});

test('the next level is fetched ahead, once', async () => {
  const page = await start();
  const fetches = (name) => page.requested.filter((address) => address.endsWith(`/${name}.level`)).length;
  await expect.poll(() => fetches('One'), { timeout: 30_000 }).toBe(1);
  await press(page, 'Enter');
  await isIn(page, 'One');
  await expect.poll(() => ['One', 'Pen', 'Last'].map(fetches), { timeout: 30_000 }).toEqual([1, 1, 0]);
});

test('the whole width of the title is in view, until a phone closes in on the moving hero', async () => {
  const page = await start(PHONE);
  const across = () => page.evaluate(() => [garabato.view.camera.bounds.left, garabato.view.camera.bounds.right]);
  expect((await across()).map((x) => Math.abs(Math.round(x)))).toEqual([0, 800]);
  await press(page, 'Space');
  await until(page, () => garabato.view.camera.scale > 1);
  await press(page, 'Enter');
  await isIn(page, 'One');
  expect(await page.evaluate(() => garabato.view.camera.zoom)).toBe(null);
});

test("a level's solution is watched from the pause menu and sets no record, and a missing one says so", async () => {
  const page = await start({ more: { 'levels/replays/One.replay': await solutionOf(SHORT) } });
  await press(page, 'Enter');
  await isIn(page, 'One');
  await press(page, 'Escape');
  await button(page, 'Watch a solution').click();
  await until(page, () => garabato.shown.status === 'won');
  await press(page, 'Escape', 'l');
  expect(await page.locator('.stamp').count()).toBe(0);
  await press(page, 'ArrowRight', 'Enter');
  await isIn(page, 'Pen');
  await press(page, 'Escape');
  await button(page, 'Watch a solution').click();
  await page.getByRole('alert').getByText('The solution of “Pen” did not arrive').waitFor();
});

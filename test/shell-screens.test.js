// Each screen of the game, on a desktop and on a phone: what it shows, its layout, and each of its buttons.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { meadow, play, scratch } from './support/command.js';
import {
  button,
  choose,
  dialog,
  expectHeroOnGrass,
  fingersOn,
  frames,
  GRASS,
  HERO,
  isIn,
  onScreen,
  reachGoal,
  shareOf,
  solutionOf,
} from './support/game-page.js';
import { jpeg } from './support/pictures.js';
import { pointerOf } from './support/pointer.js';
import { DESKTOP, expectClearLayout, PHONE } from './support/screens.js';
import { levelFiles, serveSite } from './support/site.js';
import { HANGS } from './support/static-site.js';

const open = useBrowser();
const starting = (words) =>
  meadow(300, '<circle id="coin" cx="600" cy="100" r="8"/>').replace(
    'id="start" cx="100" cy="200"',
    `id="start ${words}" cx="100" cy="280"`,
  );
const DRAWINGS = { Roll: starting(''), Run: starting('runner'), Pen: starting('ink=100'), Dig: starting('dig') };

let files;
beforeAll(async () => {
  files = await levelFiles(DRAWINGS);
  files['levels/replays/Roll.replay'] = await solutionOf(DRAWINGS.Roll);
  for (const name of Object.keys(DRAWINGS)) files[`levels/${name}.jpg`] = jpeg(16, 8, () => [...GRASS, 255]);
});

/** Every control, and whatever else is read, is clear of the rest. Every control is large enough for a finger. */
async function expectClear(page) {
  await expectClearLayout(page, { also: '[data-control], .counts > *, #error, #replay-error, #clock' });
  const small = await page
    .locator('button:visible, input:visible, summary:visible, [data-control]:visible')
    .evaluateAll((all) =>
      all
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML.slice(0, 80)),
    );
  expect(small).toEqual([]);
}

describe.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s', (_, device) => {
  const options = { ...device, reducedMotion: 'reduce' };
  async function start(more) {
    const page = await open(await serveSite({ ...files, ...more }), options);
    await isIn(page, 'Garabato');
    return page;
  }

  /** Holds a control of the hero's until the hero gets it. */
  async function hold(page, control, condition) {
    const key = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'Space', down: 'ArrowDown', grip: 'Shift' }[control];
    const fingers = device.hasTouch && (await fingersOn(page));
    if (fingers) await fingers.touch('touchStart', await fingers.over(page.locator(`[data-control=${control}]`)));
    else await page.keyboard.down(key);
    await until(page, condition);
    await (fingers ? fingers.touch('touchEnd') : page.keyboard.up(key));
  }

  /** Draws or digs through places in the level. */
  async function stroke(page, ...places) {
    const fingers = device.hasTouch && (await fingersOn(page));
    for (const [i, [x, y]] of places.entries()) {
      const point = await onScreen(page, { x, y }, 0);
      if (fingers) await fingers.touch(i ? 'touchMove' : 'touchStart', { x: point.x, y: point.y });
      else await page.mouse.move(point.x, point.y).then(() => i || page.mouse.down());
      await until(page, ([x, y]) => Math.hypot(garabato.game.pointer?.x - x, garabato.game.pointer?.y - y) < 20, [
        x,
        y,
      ]);
    }
    await (fingers ? fingers.touch('touchEnd') : page.mouse.up());
  }

  test('the title, its menu and the map', async () => {
    const page = await start();
    await expectHeroOnGrass(page);
    await expectClear(page);
    await choose(page, 'Mute', 'Menu');
    await expectClear(page);
    await choose(page, 'Sound is off', 'Back');
    expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('false');
    await choose(page, 'Levels');
    const plate = async () => shareOf(page, await page.locator('.plate').first().boundingBox(), GRASS);
    await expect.poll(plate, { timeout: 30_000 }).toBeGreaterThan(0.7);
    await expectClear(page);
    await choose(page, 'Back', 'Menu', 'Levels', /Run$/);
    await isIn(page, 'Run');
    for (const way of [['Play'], ['Menu', 'Play']]) {
      await page.reload();
      await choose(page, ...way);
      await isIn(page, 'Roll');
    }
  });

  test('the links at the foot of the title’s menu', async () => {
    const pages = {
      Manual: 'manual/index',
      'Stomp lab': 'lab',
      Artillery: 'artillery',
      Cart: 'cart',
      'Toy box': 'toys',
      Crayon: 'crayon',
      Bike: 'bike',
      Pinball: 'pinball',
      Boats: 'boats',
      Rollback: 'rollback',
      Testbed: 'testbed',
      'Character playground': 'playground',
    };
    const page = await start(Object.fromEntries(Object.values(pages).map((name) => [`${name}.html`, name])));
    for (const [label, name] of Object.entries(pages)) {
      if (!(await dialog(page, 'Paused').isVisible())) await choose(page, 'Menu');
      await choose(page, label);
      await page.waitForURL(`**/${name}.html`);
      await page.goBack();
    }
  });

  test('the buttons in the corner are not shown until there is a level for them to work on', async () => {
    let deliver;
    const title = new Promise((resolve) => (deliver = resolve));
    const page = await open(await serveSite({ ...files, 'levels/title.level': title }), options);
    await page.locator('.shell').waitFor();
    expect(await button(page, 'Menu').isVisible()).toBe(false);
    deliver(files['levels/title.level']);
    await isIn(page, 'Garabato');
    await choose(page, 'Menu');
    await dialog(page, 'Paused').waitFor();
  });

  test('play with each hero and tool, its help, and a loss', async () => {
    const page = await start();
    await choose(page, 'Play');
    await isIn(page, 'Roll');
    await expectHeroOnGrass(page);
    await hold(page, 'left', () => garabato.game.player.x < 95);
    await hold(page, 'right', () => garabato.game.player.x > 130);
    await hold(page, 'grip', () => garabato.game.player.input.grip);
    await choose(page, 'Restart');
    await until(page, () => garabato.seconds === 0 && Math.abs(garabato.game.player.x - 100) < 5);

    await choose(page, 'Menu', 'Levels', /Run$/);
    await isIn(page, 'Run');
    await expectHeroOnGrass(page);
    await hold(page, 'jump', () => garabato.game.player.kind === 'character' && garabato.game.player.y < 260);
    await page.evaluate(() => {
      window.lost = garabato.game;
      lost.player.teleport(-100, 100);
    });
    await until(page, () => lost.status === 'lost' && garabato.game.status === 'playing');
    await expectHeroOnGrass(page);

    await choose(page, 'Menu', 'Levels', /Dig$/);
    await isIn(page, 'Dig');
    await expectHeroOnGrass(page);
    await stroke(page, [200, 320], [240, 320]);
    const hole = async () => shareOf(page, await onScreen(page, { x: 220, y: 320 }, 8), GRASS);
    await expect.poll(hole, { timeout: 30_000 }).toBe(0);
    await hold(page, 'down', () => garabato.game.player.y > 300);

    await choose(page, 'Menu', 'Levels', /Pen$/);
    await isIn(page, 'Pen');
    await expectHeroOnGrass(page);
    await stroke(page, [150, 250], [280, 250]);
    await button(page, 'Out of ink!').waitFor();
    // A notice shares the top of the screen with the offer.
    await choose(page, 'Menu', 'Watch a solution');
    await page.getByRole('alert').waitFor();
    await expectClear(page);
    await choose(page, 'Out of ink!');
    await until(page, () => garabato.game.ink === 100);
  });

  test('a button answers the first press after a quick stroke', async () => {
    const page = await start();
    await choose(page, 'Levels', /Pen$/);
    await isIn(page, 'Pen');
    const { drag } = await pointerOf(page, device);
    await drag([40, 100, 180, 260, 340].map((x) => ({ x, y: 200 })));
    await choose(page, 'Menu');
    await dialog(page, 'Paused').waitFor();
  });

  test('the pause menu, a win and the ending', async () => {
    const page = await start();
    await choose(page, 'Play');
    await isIn(page, 'Roll');
    await hold(page, 'jump', () => garabato.seconds > 0);
    await choose(page, 'Menu');
    expect(await page.locator('.legend:visible').count()).toBe(device.hasTouch ? 0 : 1);
    await expectClear(page);
    await choose(page, 'Sound is on', 'Sound is off', 'Resume');
    expect(await page.evaluate(() => garabato.seconds)).toBeGreaterThan(0);
    await choose(page, 'Menu', 'Start again');
    expect(await page.evaluate(() => garabato.seconds)).toBe(0);

    await reachGoal(page);
    await dialog(page, 'You made it!').getByText('0/1').waitFor();
    await expectClear(page);
    await choose(page, 'Replay', 'Close', 'Levels', 'Back', 'Play again');
    await isIn(page, 'Roll');
    await reachGoal(page);
    await choose(page, 'Next level');
    await isIn(page, 'Run');
    await choose(page, 'Menu', 'Title');
    await isIn(page, 'Garabato');
    await choose(page, 'Levels', /Dig$/);
    await isIn(page, 'Dig');
    await reachGoal(page);
    await choose(page, 'The end');
    const heroes = async () => shareOf(page, await page.locator('.ending > svg').boundingBox(), HERO);
    await expect.poll(heroes, { timeout: 30_000 }).toBeGreaterThan(0.02);
    await expectClear(page);
    await choose(page, 'Levels', 'Back', 'Title', 'Continue');
    await isIn(page, 'Run');
  });

  test('the replay viewer', async () => {
    const page = await start();
    const isAt = (position) => until(page, (wanted) => garabato.replayViewer.playback.position === wanted, position);
    await choose(page, 'Play');
    await isIn(page, 'Roll');
    await choose(page, 'Menu', 'Watch a solution');
    const slider = page.getByRole('slider');
    const { width, height } = await slider.boundingBox();
    // By its very edge, where a thin one would miss.
    await slider[device.hasTouch ? 'tap' : 'click']({ position: { x: width / 2, y: height - 2 } });
    await button(page, 'Play').waitFor();
    const [middle, steps] = await page.evaluate(() => [
      garabato.replayViewer.position,
      garabato.replayViewer.playback.recorded.steps,
    ]);
    expect(middle / steps).toBeCloseTo(0.5, 1);
    await choose(page, 'Step forward', 'Step forward', 'Step back');
    await isAt(middle + 1);
    await expectHeroOnGrass(page);
    await expectClear(page);
    const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Save')]);
    expect(download.suggestedFilename()).toBe('Roll.replay');
    // It is held where it is, so that a slow machine cannot reach the end before the pause.
    await page.evaluate(() => Object.assign(garabato.replayViewer.playback, { advance() {} }).position);
    await choose(page, 'Play', 'Pause');
    expect(await page.evaluate(() => garabato.replayViewer.playing)).toBe(false);
    await choose(page, 'Close');
    await slider.waitFor({ state: 'hidden' });

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Menu', 'Open a replay')]);
    await chooser.setFiles(await download.path());
    await slider.waitFor();
  });

  test('a list or a level that does not arrive', async () => {
    const site = { ...files, 'levels/index.json': null, 'levels/Dig.level': null };
    const page = await open(await serveSite(site), options);
    await page.getByRole('alert').getByText('index.json did not arrive (error 404)').waitFor();
    await expectClear(page);
    site['levels/index.json'] = files['levels/index.json'];
    await choose(page, 'Try again', 'Levels', /Dig$/);
    await page.getByRole('alert').getByText('Dig.level did not arrive').waitFor();
    await expectClear(page);
    site['levels/Dig.level'] = HANGS;
    await choose(page, 'Back', /Dig$/);
    await dialog(page, 'Loading').waitFor();
    await expectClear(page);
    site['levels/Dig.level'] = files['levels/Dig.level'];
    await choose(page, 'Try again');
    await isIn(page, 'Dig');
  });

  test('the page of `garabato play`', async () => {
    const path = join(scratch(), 'level.svg');
    const unstarted = meadow().replace(/<circle[^>]*>/, '');
    writeFileSync(path, unstarted);
    const page = await open(await play([path]), options);
    await isIn(page, 'level.svg');
    await expectHeroOnGrass(page);
    expect(await page.locator('#keys').isVisible()).toBe(!device.hasTouch);
    await page.getByText('1 note on this drawing')[device.hasTouch ? 'tap' : 'click']();
    await page.getByRole('listitem').getByText('start').waitFor();
    writeFileSync(path, unstarted.slice(0, 100));
    await page.getByRole('alert').waitFor();
    await expectClear(page);
    writeFileSync(path, DRAWINGS.Run);
    await until(page, () => garabato.game.player.kind === 'character');
    await choose(page, 'Menu');
    await expectClear(page);
    await choose(page, 'Start again');
    await reachGoal(page);
    await choose(page, 'Play again');
    await isIn(page, 'level.svg');
    await expectHeroOnGrass(page);
  });
});

test('a button takes a tap while a thumb is down, once, and not a finger that slides', async () => {
  const page = await open(await serveSite(files), PHONE);
  await choose(page, 'Play');
  await isIn(page, 'Roll');
  const { touch, over } = await fingersOn(page);
  const thumb = await over(page.locator('[data-control=grip]'));
  const tap = async (name, slide = 0) => {
    await button(page, name).click({ trial: true });
    const finger = await over(button(page, name), 1);
    await touch('touchStart', thumb, finger);
    finger.y += slide;
    if (slide) await touch('touchMove', thumb, finger);
    await touch('touchEnd', finger);
    await frames(page);
  };
  await touch('touchStart', thumb);
  await tap('Mute');
  await tap('Mute', 80);
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
  expect(await page.evaluate(() => garabato.game.player.input.grip)).toBe(true);
  await tap('Menu');
  await dialog(page, 'Paused').waitFor();
  await tap('Resume');
  await isIn(page, 'Roll');
  await touch('touchEnd');
  await until(page, () => !garabato.game.player.input.grip);
});

test('the bundled title shows its flag and its hints clear of every control, at any size', async () => {
  const page = await open(await serveSite(), { ...PHONE, reducedMotion: 'reduce' });
  await isIn(page, 'Garabato');
  const hidden = () => {
    const { camera, canvas } = garabato.view;
    const frame = canvas.getBoundingClientRect();
    const controls = [...document.querySelectorAll('button, [data-control]')].map((each) =>
      each.getBoundingClientRect(),
    );
    return garabato.level.markers
      .filter(({ kind }) => kind === 'goal' || kind === 'hint')
      .filter(({ x, y, width, height }) => {
        const [left, right] = [-width, width].map((side) => (x + side / 2 - camera.bounds.left) * camera.scale);
        const [top, bottom] = [-height, height].map((side) => (y + side / 2 - camera.bounds.top) * camera.scale);
        const isCovered = controls.some(
          (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top,
        );
        return isCovered || left < 0 || top < 0 || right > frame.width || bottom > frame.height;
      })
      .map(({ name }) => name);
  };
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [667, 375],
    [844, 300],
    [844, 390],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await frames(page);
    await expect.poll(() => page.evaluate(hidden), { timeout: 30_000, message: `${width} × ${height}` }).toEqual([]);
  }

  // The camera is told of a level's hints, and of the HUD.
  await page.setViewportSize({ width: 844, height: 340 });
  await choose(page, 'Levels', /harbour/);
  await isIn(page, 'The harbour');
  const hud = await button(page, 'Menu').boundingBox();
  // The top of "jump, and grip the rope", as levels/harbour.svg has it.
  const words = async () => (await onScreen(page, { x: 129, y: 281 }, 0)).y;
  await expect.poll(words, { timeout: 30_000 }).toBeGreaterThan(hud.y + hud.height);
});

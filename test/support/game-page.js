// Working the game's shell in Chromium, as a player does.
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { createGame } from '../../src/game/index.ts';
import { loadLevel } from '../../src/level/index.ts';
import { until } from './browser.js';

export const button = (page, name) => page.getByRole('button', { name });
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until the hero stands in the level of that title, with no menu open. */
export async function isIn(page, title) {
  const isThere = (name) =>
    document.title.startsWith(name) && window.garabato?.game.player.grounded && document.querySelector('.menu').hidden;
  await until(page, isThere, title);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Works the buttons whose names begin so, in turn: with a finger on a touch screen, and otherwise with the mouse. */
export async function choose(page, ...names) {
  const action = (await page.evaluate(() => navigator.maxTouchPoints > 0)) ? 'tap' : 'click';
  for (const name of names) {
    const control = page
      .locator('button:not([inert] *)')
      .and(button(page, name instanceof RegExp ? name : RegExp(`^${name}`)));
    await control[action]();
  }
}

/** Puts the hero on the goal. */
export async function reachGoal(page) {
  await page.evaluate(() => {
    const { x, y, height } = garabato.level.markers.find(({ kind }) => kind === 'goal');
    garabato.game.player.teleport(x, y - height / 4);
  });
}

/** Fingers on a touch screen. `touch` takes all that are down after a 'touchStart', and those that lift in a 'touchEnd'. */
export async function fingersOn(page) {
  const screen = await page.context().newCDPSession(page);
  return {
    touch: (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints }),
    async over(locator, id = 0) {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    },
  };
}

/** A replay that wins a drawing by going right. */
export async function solutionOf(drawing) {
  const game = createGame(await loadLevel(drawing), { record: true });
  game.player.input = { move: 1, jump: false, down: false, grip: false };
  while (game.status === 'playing') game.world.step();
  return game.replay();
}

export const HERO = [255, 140, 66];
export const GRASS = [0, 128, 0];

/** The share of a box on the screen that has about that colour. */
export async function shareOf(page, clip, color) {
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (color.every((tone, i) => Math.abs(data[at + i] - tone) < 40)) count++;
  return count / (data.length / 4);
}

/** The box on the screen of a square of the level, which is `size` px wide round a point. */
export const onScreen = (page, { x, y }, size) =>
  page.evaluate(
    ([x, y, size]) => {
      const { camera, canvas } = garabato.view;
      const [{ left, top }, { scale, bounds }] = [canvas.getBoundingClientRect(), camera];
      const [width, height] = [size * scale, size * scale];
      return {
        x: left + (x - bounds.left) * scale - width / 2,
        y: top + (y - bounds.top) * scale - height / 2,
        width,
        height,
      };
    },
    [x, y, size],
  );

/** The screen shows the hero, and a meadow's grass under it. */
export async function expectHeroOnGrass(page) {
  const seen = async () => {
    const { x, y } = await page.evaluate(() => ({ x: garabato.shown.player.x, y: garabato.shown.player.y }));
    return {
      hero: (await shareOf(page, await onScreen(page, { x, y }, 30), HERO)) > 0.02,
      grass: (await shareOf(page, await onScreen(page, { x, y: 310 }, 10), GRASS)) > 0.9,
    };
  };
  await expect.poll(seen, { timeout: 30_000 }).toEqual({ hero: true, grass: true });
}

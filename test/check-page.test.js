import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGame, Playback } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { pack, unpack } from '../src/web/check/message.ts';
import { until, useBrowser } from './support/browser.js';
import { around, expectColor } from './support/colors.js';
import { play, scratch } from './support/command.js';
import { HERO } from './support/game-page.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { box, goal, room } from './support/puzzles.js';
import { expectClearLayout } from './support/screens.js';
import { serveSite } from './support/site.js';
import { button, onScreen } from './support/studio.js';

const open = useBrowser();
const long = (...shapes) => room('start runner', shapes, { width: 1200 });

async function playing(svg, screen) {
  const path = join(scratch(), 'level.svg');
  writeFileSync(path, svg);
  const page = await open(await play([path]), screen);
  await until(page, () => window.garabato?.game.player.grounded);
  return { page, save: (next) => writeFileSync(path, next) };
}

const says = (page, words) => until(page, (text) => document.getElementById('check').textContent.includes(text), words);

/** Whether the canvas has a colour within 16 px of a place in the level. */
const shows = ([x, y, color]) => {
  const { context, camera } = garabato.view;
  const [left, top] = [x - 16 - camera.bounds.left, y - 16 - camera.bounds.top].map((off) => off * camera.scale);
  const { data } = context.getImageData(left, top, 32 * camera.scale, 32 * camera.scale);
  return data.some((_, at) => at % 4 === 0 && color.every((channel, i) => Math.abs(data[at + i] - channel) < 20));
};
const WARNING = [205, 90, 0];
const ROUTE = [20, 90, 220];

test('C shows the problems over the level, a click goes to one, and they follow a save', async () => {
  const { page, save } = await playing(long(box('&lt;b&gt;blot', 1000, 380, 2, 2)));
  await page.keyboard.press('c');
  await says(page, 'It is in "<b>blot"');
  await page.getByRole('button', { name: /A speck/ }).click();
  await until(page, () => garabato.view.camera.bounds.right > 1100);
  await until(page, shows, [1001, 381, WARNING]);

  save(long(box('blot', 300, 380, 2, 2)));
  await says(page, '(301, 381)');
  await until(page, shows, [301, 381, WARNING]);
  await page.keyboard.press('c');
  await expect.poll(() => page.evaluate(shows, [301, 381, WARNING]), { timeout: 60_000 }).toBe(false);
  expect(await page.locator('#check').isHidden()).toBe(true);
  await expect.poll(() => page.workers(), { timeout: 60_000 }).toEqual([]);
});

test('ground that is edited in the page is checked again', async () => {
  const { page } = await playing(long(goal(600)));
  await page.keyboard.press('c');
  await says(page, 'No problems');
  await page.evaluate(() => garabato.level.terrain.paint({ type: 'circle', x: 200, y: 380, radius: 2 }));
  await says(page, 'A speck');
});

test('H searches in a worker and a ghost goes to the goal, and again after a save', async () => {
  const { page, save } = await playing(long(goal(300)));
  await page.keyboard.press('h');
  await until(page, () => garabato.focus?.renderX > 275);
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => [garabato.game.player.x, garabato.game.status])).toEqual([60, 'playing']);

  save(long(goal(500)));
  await until(page, () => garabato.focus?.renderX > 475);
  await says(page, 'Won: the runner');
  // The first move gives the camera back.
  await page.keyboard.down('ArrowRight');
  await until(page, () => garabato.view.camera.target === garabato.game.player);
});

test('a search that is stopped shows how near it came', async () => {
  const { page } = await playing(long(goal(300, 100)));
  await page.keyboard.press('h');
  await until(page, () => / 2\d\d px from the goal/.test(document.getElementById('check').textContent));
  // On a slow machine the budget may have run out already.
  await page.evaluate(() =>
    [...document.querySelectorAll('#check button')].find((b) => /Stop/.test(b.textContent))?.click(),
  );
  await says(page, 'The nearest approach was');
  await until(page, () => garabato.focus?.renderY < 370);
  expect(await page.locator('#check h2').textContent()).toBe('No way found');
});

test.each(SCREENS)('on a %s each button of the panel works, and it hides none of the level', async (_, screen) => {
  const { page, save } = await playing(long(), screen);
  const { press } = await pointerOf(page, screen);
  const panel = page.locator('#check');
  await press(button(page, 'Menu'));
  await press(button(page, 'Check'));
  await says(page, 'Nothing is named "goal"');
  expect(await panel.getByRole('heading').textContent()).toMatch(/^1\serror$/);

  save(long(goal(200), box('blot', 1000, 380, 2, 2)));
  await press(panel.getByRole('button', { name: /A speck/ }));
  await until(page, shows, [1001, 381, WARNING]);
  await press(panel.getByRole('button', { name: 'Show me' }));
  await until(page, () => garabato.focus?.renderX > 175 && garabato.focus.vx === 0);
  const [hero, route] = await onScreen(
    page,
    [60, 384],
    await page.evaluate(() => [garabato.focus.renderX, garabato.focus.renderY]),
  );
  await expectColor(page, around(hero, 30), HERO);
  await expectColor(page, around(route, 30), ROUTE);
  await expectClearLayout(page, { also: '[data-control]', smallest: 36 });
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const [card, level] = await Promise.all([panel, page.locator('canvas')].map((each) => each.boundingBox()));
    expect(card.x + card.width <= level.x + 1 || card.y + card.height <= level.y + 1).toBe(true);
    expect(Math.min(level.width, level.height)).toBeGreaterThan(200);
  }
  await press(panel.getByRole('button', { name: 'Close' }));
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ x: 0, y: 0, width: 1280 });
});

test('a level with a stored solution shows that, and does not search', async () => {
  const page = await open(await serveSite({}));
  await button(page, 'Play').click();
  await page.locator('[data-place=level]').waitFor();
  await button(page, 'Menu').click();
  const links = await page.locator('.more button').allTextContents();
  expect([links[0], links.join()]).toEqual([
    expect.stringMatching(/^Watch a solution/),
    expect.not.stringMatching(/Show me/),
  ]);
  await button(page, 'Check').click();
  await says(page, 'No problems');
  await page.locator('#check').getByRole('button', { name: 'Show me' }).click();
  await until(page, () => garabato.replayViewer?.playback.recorded.status === 'won');
  expect(await page.locator('#search').textContent()).not.toMatch(/of 30 s/);
});

test('the level that a worker gets plays as the original does, materials of your own included', async () => {
  const shapes = [box('tar', 100, 399, 100, 9), box('oneway', 220, 396, 60, 2), box('enemy', 400, 376, 24, 24)];
  const level = await loadLevel(long(...shapes), { materials: { tar: { surfaceSpeed: -90 } } });
  const game = createGame(level, { record: true });
  game.player.input.move = 1;
  for (let step = 0; step < 200; step++) game.world.step();
  const playback = new Playback(unpack(structuredClone(pack(level))), game.replay());
  playback.seek(playback.recorded.steps);
  // It has crossed both, and run into the enemy.
  expect([playback.game.player.x > 280, playback.game.status, playback.differsAt]).toEqual([true, 'lost', null]);
});

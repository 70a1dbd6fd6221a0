// The ways between the game's screens: the browser's Back, loads that fail, and what must not cost a player their run.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { garabato as command, meadow, scratch } from './support/command.js';
import { button, choose, dialog, frames, isIn, press, reachGoal, solutionOf } from './support/game-page.js';
import { levelFiles, serveSite } from './support/site.js';
import { CUT_OFF, HANGS } from './support/static-site.js';

const open = useBrowser();
const CALM = { reducedMotion: 'reduce' };

let files;
beforeAll(async () => {
  files = await levelFiles({ One: meadow(), Two: meadow(), Three: meadow() });
  files['levels/replays/One.replay'] = await solutionOf(meadow());
  files['elsewhere.html'] = '<a href="index.html">The game</a>';
});

/** Follows a link to the title. */
async function start(site = files) {
  const page = await open(`${await serveSite(site)}elsewhere.html`, CALM);
  await page.getByRole('link').click();
  await isIn(page, 'Garabato');
  return page;
}

/** Sets off in the first level. The function returned checks that the same run is going on. */
async function beginRun(page) {
  await choose(page, 'Play');
  await isIn(page, 'One');
  await press(page, 'Space');
  await until(page, () => garabato.seconds > 0);
  await page.evaluate(() => void Object.assign(window, { run: garabato.game, hero: garabato.game.player }));
  return async () => {
    await isIn(page, 'One');
    const seconds = await page.evaluate(() => garabato.seconds);
    await until(page, (then) => garabato.seconds > then, seconds);
    expect(await page.evaluate(() => garabato.shown === run && run.player === hero)).toBe(true);
  };
}

/** Presses the browser's button, and waits for the page to hear of it. */
const go = (page, way) =>
  page.evaluate(
    (way) =>
      new Promise((arrived) => {
        addEventListener('popstate', () => arrived(), { once: true });
        history[way]();
      }),
    way,
  );

async function expectBackToLeave(page) {
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForURL('**/elsewhere.html');
}

test('Back goes from a level to the map and the title, Forward returns, and Back on the title leaves', async () => {
  const page = await start();
  const address = page.url();
  await choose(page, 'Levels', /Two$/);
  await isIn(page, 'Two');
  await go(page, 'back');
  await dialog(page, 'Levels').waitFor();
  await go(page, 'back');
  await isIn(page, 'Garabato');
  await go(page, 'forward');
  await dialog(page, 'Levels').waitFor();
  await go(page, 'forward');
  await isIn(page, 'Two');
  expect(page.url()).toBe(address);
  await choose(page, 'Menu', 'Title');
  await isIn(page, 'Garabato');
  await expectBackToLeave(page);
});

test('Back closes a menu or a replay, and pauses a run before it leaves it', async () => {
  const page = await start();
  const expectSameRun = await beginRun(page);
  await choose(page, 'Menu', 'Levels');
  const entries = await page.evaluate(() => history.length);
  await go(page, 'back');
  await dialog(page, 'Paused').waitFor();
  await go(page, 'back');
  await expectSameRun();
  await choose(page, 'Menu', 'Watch a solution');
  await page.getByRole('slider').waitFor();
  await go(page, 'back');
  await expectSameRun();
  await go(page, 'back');
  await choose(page, 'Resume');
  await expectSameRun();
  await go(page, 'back');
  await dialog(page, 'Paused').waitFor();
  await go(page, 'back');
  await isIn(page, 'Garabato');
  expect(await page.evaluate(() => history.length)).toBeLessThanOrEqual(entries);
  await expectBackToLeave(page);
});

test('Back leaves the studio for the title, after a reload too, and its address goes with it', async () => {
  const page = await start();
  await choose(page, 'Studio');
  await page.waitForURL(/#studio=\w+$/);
  await page.reload();
  await page.locator('.in-studio').waitFor();
  await go(page, 'back');
  await isIn(page, 'Garabato');
  expect(new URL(page.url()).hash).toBe('');
  await expectBackToLeave(page);
});

test('an exported game goes back to its cover from a file, and adds nothing to the history from a frame', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'hill.svg'), meadow());
  writeFileSync(join(folder, 'host.html'), '<iframe src="game.html" width="700" height="380"></iframe>');
  command(['export', 'hill.svg', '-o', 'game.html', '--title', 'Mine'], folder);
  const page = await open(pathToFileURL(join(folder, 'game.html')).href, CALM);
  await choose(page, 'Play');
  await isIn(page, 'hill');
  await go(page, 'back');
  await dialog(page, 'Mine').waitFor();

  await page.goto(pathToFileURL(join(folder, 'host.html')).href);
  const entries = await page.evaluate(() => history.length);
  const [, frame] = page.frames();
  await choose(frame, 'Play', 'Menu');
  await dialog(frame, 'Paused').waitFor();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a level that fails or hangs leaves the run to go back to, and its request is dropped', async () => {
  const site = { ...files, 'levels/Three.level': CUT_OFF };
  const page = await start(site);
  const expectSameRun = await beginRun(page);
  await choose(page, 'Menu', 'Levels', /Three$/);
  await page.getByRole('alert').getByText('Three.level did not arrive').waitFor();
  await press(page, 'Escape', 'Escape', 'Escape');
  await expectSameRun();

  site['levels/Three.level'] = HANGS;
  await choose(page, 'Menu', 'Levels', /Three$/);
  await Promise.all([page.waitForEvent('requestfailed'), choose(page, 'Cancel')]);
  await choose(page, 'Back', 'Resume');
  await expectSameRun();
  await choose(page, 'Menu', 'Levels', /Three$/);
  await Promise.all([page.waitForEvent('requestfailed'), press(page, 'Escape')]);
});

test('a player who reaches the title’s flag while the first level is missing gets the title back', async () => {
  const page = await start({ ...files, 'levels/One.level': null });
  await reachGoal(page);
  await choose(page, 'Back');
  await until(page, () => garabato.game.status === 'playing');
  await isIn(page, 'Garabato');
});

test.each([
  ['a page', '<!doctype html><title>Sign in</title>'],
  ['empty', '[]'],
  ['of something else', '[{ "title": "One" }, null]'],
])('a list of levels that is %s is refused in words', async (_, list) => {
  const page = await open(await serveSite({ 'levels/index.json': list }));
  await page.getByRole('alert').getByText('index.json is not a list of levels').waitFor();
});

test('a page whose script does not arrive is not blank', async () => {
  const page = await open(await serveSite({ 'main.js': null }));
  expect(await page.getByRole('status').textContent()).toContain('reload the page');
});

test('a restart during a solution plays it again, and leaves the run as it was', async () => {
  const page = await start();
  const expectSameRun = await beginRun(page);
  await choose(page, 'Menu', 'Watch a solution');
  await page.getByRole('slider').waitFor();
  for (const restart of [() => press(page, 'r', 'r'), () => choose(page, 'Restart')]) {
    await press(page, 'End');
    await until(page, () => garabato.shown.status === 'won');
    await restart();
    await until(page, () => garabato.replayViewer.playing && garabato.shown.status === 'playing');
  }
  await choose(page, 'Close');
  await expectSameRun();
});

test('the ending follows the last level that was left, whichever it is, once', async () => {
  const page = await start();
  const levels = ['One', 'Three'].map((id) => ({ id, seconds: 9, coins: 0, totalCoins: 0, ghost: null }));
  await page.evaluate(
    (save) => localStorage.setItem('garabato', save),
    JSON.stringify({ name: 'garabato save', version: 1, levels }),
  );
  await page.reload();
  await choose(page, 'Continue');
  await isIn(page, 'Two');
  await reachGoal(page);
  await choose(page, 'The end');
  await dialog(page, 'The end').getByText('Thank you for playing').waitFor();
  await choose(page, 'Levels', /One/);
  await isIn(page, 'One');
  await reachGoal(page);
  await button(page, 'Next level').waitFor();
});

test('a mute in one tab is a mute in the other', async () => {
  const page = await start();
  const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  await choose(other, 'Mute');
  await other.close();
  await frames(page);
  await page.getByRole('button', { name: 'Mute', pressed: true }).waitFor();
});

// `garabato export`, and its file in Chromium: from disk, with no network.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { garabato as command, meadow, ROOT, scratch } from './support/command.js';
import { choose, dialog, expectHeroOnGrass, isIn, reachGoal } from './support/game-page.js';
import { png } from './support/pictures.js';
import { DESKTOP, expectClearLayout, PHONE } from './support/screens.js';
import { serveSite } from './support/site.js';

const open = useBrowser();
const SHORT = meadow().replace('x="700"', 'x="250"');

/** Writes the drawings, given by name, and exports them in that order. */
function exported(drawings, ...options) {
  const folder = scratch();
  for (const [name, content] of Object.entries(drawings)) writeFileSync(join(folder, name), content);
  const result = command(['export', ...Object.keys(drawings), '-o', 'game.html', ...options], folder);
  const path = join(folder, 'game.html');
  return { ...result, folder, url: pathToFileURL(path).href, page: existsSync(path) ? readFileSync(path) : null };
}

async function win(page) {
  await page.keyboard.down('ArrowRight');
  await page.getByRole('dialog', { name: 'You made it!' }).waitFor({ timeout: 100_000 });
  await page.keyboard.up('ArrowRight');
}

test('an SVG and a PNG are played to the end from disk with no network, and the records are kept', async () => {
  const paint = (x, y) => {
    if (y >= 300) return [0, 0, 0, 255];
    if (y > 260 && y < 290 && x > 50 && x < 80) return [0, 255, 0, 255];
    return y > 220 && x > 230 && x < 250 ? [255, 255, 0, 255] : [255, 255, 255, 255];
  };
  const drawings = { '01-green_hill.svg': SHORT.replace('#008000', '#654'), 'peak.png': png(600, 400, paint) };
  const { status, stdout, url } = exported(drawings, '--colors', 'paint', '--title', 'Up and out');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Wrote game.html: 2 levels in \d+\.\d kB\n$/)]);
  const page = await open(url, { offline: true, viewport: { width: 800, height: 500 } });
  await page.getByRole('dialog', { name: 'Up and out' }).waitFor();
  await page.keyboard.press('Enter');
  await isIn(page, 'green hill');
  await win(page);
  await page.keyboard.press('Enter');
  await isIn(page, 'peak');
  await win(page);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'The end' }).getByText('Thank you for playing').waitFor();

  await page.reload();
  await page.getByRole('button', { name: 'Levels' }).click();
  expect(await page.locator('.stamp').count()).toBe(2);
  await until(page, () => document.querySelectorAll('.plate canvas').length === 2);
  const groundOf = (canvas) => String(canvas.getContext('2d').getImageData(100, 290, 1, 1).data);
  expect(await page.locator('.plate canvas').first().evaluate(groundOf)).toBe('102,85,68,255');
  expect(page.requested.filter((address) => !/^(data|blob):/.test(address))).toEqual([url, url]);
});

test('the starter drawing is under 300 kB of ASCII, and the same each time', () => {
  const starter = { 'a.svg': readFileSync(join(ROOT, 'levels/starter.svg')) };
  const { page } = exported(starter);
  expect(page.length).toBeLessThan(300_000);
  expect(page.every((byte) => byte < 128)).toBe(true);
  expect(exported(starter).page.equals(page)).toBe(true);
});

test('titles, file names and names in a drawing stay text', async () => {
  const title = `</title></script><script>window.ran=1</script>"><!-- $& ñ 🎨`;
  // Windows allows fewer characters in a file's name.
  const name = process.platform === 'win32' ? "a&amp;b' onfocus='ran=1" : `"><img src=x onerror=ran=1>&amp;'`;
  const hint = '<g id="markers"><rect id="hint &lt;/script>&lt;img src=x onerror=ran=1>" width="90" height="20"/></g>';
  const { url } = exported({ [`${name}.svg`]: meadow(300, hint), 'b.svg': SHORT }, '--title', title);
  const page = await open(url);
  await page.getByRole('heading', { name: title, exact: true }).waitFor();
  expect(await page.title()).toBe(title);
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByRole('button', { name }).click();
  await isIn(page, name);
  expect(await page.evaluate(() => [window.ran, document.querySelectorAll('img[src=x]').length])).toEqual([
    undefined,
    0,
  ]);
});

test('it plays in a sandboxed frame that has no storage, on a phone, with the hero that was asked for', async () => {
  const more = {
    'game.html': exported({ 'a.svg': SHORT }, '--hero', 'runner').page,
    'index.html':
      '<meta name="viewport" content="width=device-width"><iframe src="game.html" sandbox="allow-scripts" width="360" height="600">',
  };
  const page = await open(await serveSite(more), {
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  const [, frame] = page.frames();
  await frame.getByRole('button', { name: 'Play' }).tap();
  await isIn(frame, 'a');
  expect(await frame.evaluate(() => garabato.game.player.kind)).toBe('character');
  const { x, y } = await frame.locator('[data-control=right]').boundingBox();
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 30, y: y + 30 }] });
  await frame.getByRole('dialog', { name: 'You made it!' }).getByText('not letting the game save').waitFor();
});

test('a tiny drawing is exported at the size at which it is played', async () => {
  const { stdout, page } = exported({ 'tiny.png': png(64, 32, (_, y) => [0, 0, 0, y > 24 ? 255 : 0]) });
  const [, text] = /class="level"[^>]*>([^<]*)</.exec(page);
  expect([(await loadLevel(Buffer.from(text, 'base64'))).width, stdout]).toEqual([
    640,
    expect.stringContaining('--scale 10'),
  ]);
});

test('a refused export says why, and leaves the file that was there', () => {
  const { folder, page, stdout } = exported({ 'a.svg': meadow().replace('id="goal"', '') });
  expect(stdout).toContain('Nothing is named "goal"');
  writeFileSync(join(folder, 'bad.svg'), meadow(300, '<rect id="enemy speed=fast" width="9" height="9"/>'));
  for (const [args, status, words] of [
    [['a.svg', 'gone.png', '-o', 'game.html'], 2, 'gone.png'],
    [['a.svg', 'bad.svg', '-o', 'game.html'], 1, 'bad.svg: '],
    [['a.svg', '-o', 'game.html', '--title', ' '], 2, 'not blank'],
    [['a.svg', '-o', 'bad.svg'], 2, 'ends in .html'],
    [['a.svg', '-o', 'no/game.html'], 2, 'its folder does not exist'],
    [['a.svg'], 2, '--output'],
  ]) {
    expect(command(['export', ...args], folder)).toMatchObject({ status, stderr: expect.stringContaining(words) });
  }
  expect(readFileSync(join(folder, 'game.html')).equals(page)).toBe(true);
});

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s, each screen shows its hero and its pictures, and its buttons work', async (_, screen) => {
  const page = await open(exported({ 'a.svg': meadow(), 'b.svg': meadow() }, '--title', 'Two').url, {
    ...screen,
    reducedMotion: 'reduce',
  });
  const expectScreen = async (name) => {
    await dialog(page, name).waitFor();
    await expectClearLayout(page);
  };
  await expectScreen('Two');
  await choose(page, 'Levels');
  await until(page, () => document.querySelectorAll('.plate canvas').length === 2);
  const groundOf = (canvases) => canvases.map((each) => String(each.getContext('2d').getImageData(9, 290, 1, 1).data));
  expect(await page.locator('.plate canvas').evaluateAll(groundOf)).toEqual(Array(2).fill('0,128,0,255'));
  await expectClearLayout(page);
  await choose(page, 'Back', 'Play');
  await isIn(page, 'a');
  await expectHeroOnGrass(page);
  await expectClearLayout(page, { also: '[data-control]' });
  await choose(page, 'Menu');
  await expectClearLayout(page);
  await choose(page, 'Resume');
  await reachGoal(page);
  await expectScreen('You made it!');
  await choose(page, 'Next level');
  await isIn(page, 'b');
  await expectHeroOnGrass(page);
  await reachGoal(page);
  await choose(page, 'The end');
  await expectScreen('The end');
  await choose(page, 'Title');
  await dialog(page, 'Two').waitFor();
});

test('a file whose script is damaged says so', async () => {
  const { folder, url, page } = exported({ 'a.svg': SHORT });
  writeFileSync(join(folder, 'game.html'), String(page).replace(/(id="player">.{5000}).{8}/, '$1'));
  await (await open(url)).getByText('its file is damaged').waitFor();
});

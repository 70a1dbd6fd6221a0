import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { meadow, play, scratch } from './support/command.js';
import { LAYERS, WRITERS } from './support/layered-files.js';

const open = useBrowser();

async function playing(content, { name = 'level.svg', ...options } = {}) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  const page = await open(await play([path]), options);
  await until(page, () => window.garabato?.game.player.grounded);
  return { page, path };
}

const restsAt = (page, ground) =>
  until(page, (y) => Math.abs(garabato.game.player.y + 9.3 - y) < 0.5 && garabato.game.player.vx === 0, ground);

async function screenOf(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  return (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

test('--hero overrides the drawing, and a loss restarts by itself', async () => {
  const path = join(scratch(), 'level.svg');
  writeFileSync(path, meadow());
  const page = await open(await play([path, '--hero', 'runner']));
  await until(page, () => window.garabato?.game.player.kind === 'character');
  await page.evaluate(() => garabato.game.player.teleport(-100, 100));
  await until(page, () => garabato.game.player.x === 100 && garabato.game.player.grounded);
});

test('the stomp lab shows forty verdicts, and judges what the visitor drags', async () => {
  const { page } = await playing(meadow(), { viewport: { width: 1100, height: 800 } });
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Stomp lab' }).click();
  const verdicts = async () => (await page.locator('#verdicts .verdict').allTextContents()).join(' ');
  await page.getByRole('button', { name: 'falls on the enemy’s head' }).click();
  expect(await page.locator('#meetings .verdict').count()).toBe(40);
  expect(await page.locator('#meetings td:last-child.wrong').count()).toBe(0);
  expect(await verdicts()).toBe('stomp stomp stomp stomp stomp');

  const { x, y, width, height } = await page.locator('#editor').boundingBox();
  const onScreen = (worldX, worldY) => [
    x + width / 2 + (worldX * height) / 116,
    y + height / 2 + (worldY * height) / 116,
  ];
  const drag = async (from, to) => {
    await page.mouse.move(...onScreen(...from));
    await page.mouse.down();
    await page.mouse.move(...onScreen(...to), { steps: 3 });
    await page.mouse.up();
  };
  // The player is at (-2, -23), and the dot of its arrow 17 px below.
  await drag([1.4, -5.8], [-2, -40]);
  expect(await verdicts()).toBe('stomp stomp hurt hurt hurt');
  await drag([-6, -15], [-46, -15]);
  expect([await verdicts(), await page.locator('[name="player.x"]').inputValue()]).toEqual([
    'apart apart apart apart apart',
    '-42',
  ]);
});

test('the shortest tap of space jumps, and R restarts', async () => {
  const { page } = await playing(meadow());
  await page.evaluate(() => garabato.game.world.on('jump', () => garabato.game.player.teleport(400, 100)));
  await page.keyboard.press('Space');
  await until(page, () => garabato.game.player.x > 390);
  await page.keyboard.press('r');
  expect(await page.evaluate(() => garabato.game.player.x)).toBeCloseTo(100, 0);
});

test('a save, in place or by renaming, changes the level under the player', async () => {
  const { page, path } = await playing(meadow());
  await page.evaluate(() => garabato.game.player.teleport(400, 280));
  writeFileSync(path, meadow(340));
  await restsAt(page, 340);
  for (const top of [250, 360]) {
    writeFileSync(`${path}.new`, meadow(top));
    renameSync(`${path}.new`, path);
    await restsAt(page, top);
  }
  expect(await page.evaluate(() => garabato.game.player.x)).toBeCloseTo(400, 0);
});

test('a broken or deleted save shows its error, as text, and keeps the last good level', async () => {
  const name = process.platform === 'win32' ? 'a&amp;b.svg' : '<b id="markup">.svg';
  const { page, path } = await playing(meadow(), { name });
  const alert = page.getByRole('alert');
  writeFileSync(path, meadow().slice(0, 100));
  await alert.getByText(`${name} is cut off`).waitFor();
  rmSync(path);
  await alert.getByText('does not exist').waitFor();
  expect(await page.locator('#markup').count()).toBe(0);
  await restsAt(page, 300);
  writeFileSync(path, meadow(330));
  await restsAt(page, 330);
  expect(await alert.isVisible()).toBe(false);
});

test('a PNG plays without the SVG renderer being loaded, and an SVG loads it', async () => {
  const image = new PNG({ width: 300, height: 200 });
  image.data.fill(255, 0, 4 * 300 * 150);
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  const { page, path } = await playing(PNG.sync.write(image), { name: 'level.png' });
  await restsAt(page, 150);
  const loadedRenderer = () => page.requested.some((url) => url.endsWith('.wasm'));
  expect(loadedRenderer()).toBe(false);
  writeFileSync(path, meadow());
  await restsAt(page, 300);
  expect(loadedRenderer()).toBe(true);
});

test.each(Object.keys(WRITERS))(
  'a tiny file from %s is played scaled up, with the same mask as in Node',
  async (format) => {
    const bytes = WRITERS[format](LAYERS);
    const { page } = await playing(bytes);
    const { terrain } = await loadLevel(bytes, { scale: 10 });
    expect(await page.evaluate(() => garabato.level.terrain.segments())).toEqual(terrain.segments());
  },
);

test('on a high-density screen the drawing has the detail of the screen', async () => {
  const stripe = '<rect x="400" y="150" width="0.5" height="50" fill="#ff0000"/>';
  const { page } = await playing(meadow(300, stripe), { deviceScaleFactor: 2 });
  const across = async () => {
    const colorAt = await screenOf(page);
    return [799, 800, 801].map((x) => colorAt(x, 350));
  };
  await expect.poll(across, { timeout: 30_000 }).toEqual([
    [250, 246, 236],
    [255, 0, 0],
    [250, 246, 236],
  ]);
});

test('the camera follows the player, and G shows the segments', async () => {
  const { page } = await playing(meadow().replaceAll('800', '4000'));
  await page.evaluate(() => garabato.game.player.teleport(2000, 280));
  await until(page, () => Math.abs(garabato.view.camera.x - 2000) < 1);
  const blue = async () => {
    const colorAt = await screenOf(page);
    return Array.from({ length: 400 }, (_, y) => colorAt(200, y)).some(([red, , blue]) => red < 90 && blue > 160);
  };
  expect(await blue()).toBe(false);
  await page.keyboard.press('g');
  await expect.poll(blue, { timeout: 30_000 }).toBe(true);
});

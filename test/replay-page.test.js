import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { garabato as command, meadow, play, scratch } from './support/command.js';

const open = useBrowser();
const DRAWING = meadow().replace('x="700"', 'x="330"');

async function playing() {
  const folder = scratch();
  writeFileSync(join(folder, 'meadow.svg'), DRAWING);
  const page = await open(await play([join(folder, 'meadow.svg')]));
  await until(page, () => window.garabato?.game.player.grounded);
  const isAt = (position) => until(page, (wanted) => garabato.replayViewer?.playback.position === wanted, position);
  return { page, folder, isAt };
}

test('a game played with real keys is watched, stepped, scrubbed and saved, and the command confirms its win', async () => {
  const { page, folder, isAt } = await playing();
  await page.keyboard.press('r');
  await page.keyboard.down('ArrowRight');
  await until(page, () => garabato.game.player.grounded);
  await page.keyboard.press('Space');
  await page.getByText('You made it!').waitFor();
  await page.keyboard.up('ArrowRight');

  await page.keyboard.press('p');
  await until(page, () => garabato.replayViewer.playback.position > 5);
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  const [steps, time] = await page.evaluate(() => [
    garabato.replayViewer.playback.recorded.steps,
    garabato.game.world.time,
  ]);
  for (const [key, position] of [
    ['End', steps],
    ['ArrowLeft', steps - 1],
    ['Home', 0],
    ['Shift+ArrowRight', 60],
    ['ArrowRight', 61],
  ]) {
    await page.keyboard.press(key);
    await isAt(position);
  }
  await page.getByRole('button', { name: 'Step back' }).click();
  await isAt(60);
  const slider = page.getByRole('slider');
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width - 2, y: height / 2 } });
  await page.getByText(`step ${steps} · won`).waitFor();
  expect(await page.evaluate(() => [garabato.replayViewer.playback.differsAt, garabato.game.world.time])).toEqual([
    null,
    time,
  ]);

  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('s')]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  const { status, stdout } = command(['run', 'meadow.svg', '--replay', 'meadow.replay', '--json'], folder);
  const report = JSON.parse(stdout);
  expect([status, report]).toMatchObject([0, { status: 'won', steps, replay: { differsAt: null } }]);
  expect(report.events.map(({ type }) => type)).toEqual(expect.arrayContaining(['restart', 'jump']));

  await page.keyboard.press('Escape');
  await page.getByText('You made it!').waitFor();
  expect(await slider.isVisible()).toBe(false);
});

test('a replay is opened or dropped, and one that differs or is refused says why', async () => {
  const { page, folder, isAt } = await playing();
  const record = async (drawing, meddle = () => {}) => {
    const game = createGame(await loadLevel(drawing), { hero: 'runner', record: true });
    meddle(game);
    for (let step = 0; step < 20; step++) game.world.step();
    return game.replay();
  };
  const drop = (bytes, name) =>
    page.evaluate(
      ([bytes, name]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [[...bytes], name],
    );
  await drop(await record(meadow(310)), '<b>other</b>');
  await page.getByRole('alert').getByText('<b>other</b> is for another drawing').waitFor();
  expect(await page.evaluate(() => garabato.replayViewer)).toBe(null);

  const path = join(folder, 'good.replay');
  writeFileSync(path, await record(DRAWING));
  await page.keyboard.press('Escape');
  const chosen = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a replay' }).click();
  await (await chosen).setFiles(path);
  await isAt(20);
  expect([await page.getByRole('alert').count(), await page.locator('#differs').isVisible()]).toEqual([0, false]);

  await drop(readFileSync(path).subarray(0, 50), 'half.replay');
  await page.getByRole('alert').getByText('half.replay is cut off').waitFor();
  await drop(await record(DRAWING, ({ player }) => player.teleport(50, 50)), 'meddled.replay');
  await page.getByText(/From step [12] this differs/).waitFor();
});

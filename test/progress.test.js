import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { progressLine } from '../src/cli/terminal.ts';
import { bakeLevel, loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { meadow, play, scratch } from './support/command.js';
import { LAYERS, WRITERS } from './support/layered-files.js';
import { jpeg, png } from './support/pictures.js';

const open = useBrowser();

const hill = (_, y) => (y > 150 ? [0, 0, 0, 255] : [255, 255, 255, 255]);
const SOURCES = [
  ['an SVG', meadow()],
  ['a PNG', png(200, 200, hill)],
  ['a JPEG', jpeg(200, 200, hill)],
  ['a layered file', WRITERS.krita(LAYERS)],
  ['a baked level', await bakeLevel(await loadLevel(meadow()))],
];

test.each(SOURCES)('%s reports its stages in order, rising from 0 to 1', async (_, source) => {
  const heard = [];
  await loadLevel(source, { onProgress: (progress) => heard.push(progress) });
  expect([...new Set(heard.map(({ stage }) => stage))]).toEqual(['reading', 'drawing', 'tracing']);
  expect([heard[0].done, heard.at(-1).done, heard.length > 5]).toEqual([0, 1, true]);
  expect(heard.filter(({ done }, i) => done <= heard[i - 1]?.done)).toEqual([]);
});

test.each(SOURCES)('%s stops with the very error that onProgress rejects with', async (_, source) => {
  const stop = new Error('stop');
  const onProgress = async ({ done }) => done > 0.05 && Promise.reject(stop);
  await expect(loadLevel(source, { onProgress })).rejects.toBe(stop);
});

test('a terminal is shown the progress of a load, which is then wiped, and a pipe is shown none', () => {
  const writtenTo = (isTTY) => {
    let written = '';
    const { show, clear } = progressLine({ isTTY, write: (text) => (written += text) });
    show({ stage: 'tracing', done: 0.75 });
    clear();
    return written;
  };
  expect([writtenTo(true), writtenTo(false)]).toEqual([`\rLoading 75% (tracing)\r${' '.repeat(21)}\r`, '']);
});

test('the page shows the progress of a load, until it is over', async () => {
  const path = join(scratch(), 'level.svg');
  writeFileSync(path, meadow());
  const page = await open(await play([path]));
  await until(page, () => window.garabato);
  await page.evaluate(() => {
    const card = document.getElementById('progress');
    window.shown = [];
    new MutationObserver(() => card.hidden || shown.push(card.textContent)).observe(card, { childList: true });
  });
  writeFileSync(path, meadow(250));
  await until(page, () => garabato.level.terrain.hitTest(400, 260));
  expect(await page.evaluate(() => shown[0])).toMatch(/^Loading \d+%/);
  expect(await page.locator('#progress').isVisible()).toBe(false);
});

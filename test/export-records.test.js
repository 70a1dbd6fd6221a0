// Players' records last through a new export of the same levels.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { crc32 } from '../src/binary.ts';
import { bakeLevel, loadLevel } from '../src/level/index.ts';
import { idOf } from '../src/web/exported/ids.ts';
import { useBrowser } from './support/browser.js';
import { garabato, ROOT, scratch } from './support/command.js';
import { choose, dialog, isIn, reachGoal } from './support/game-page.js';

const open = useBrowser();
const HILL = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">
  <path d="M0 150Q200 110 400 160V200H0Z" fill="#8fbf6f"/>
  <circle id="start" cx="60" cy="110" r="10"/>
  <rect id="goal" x="200" y="60" width="20" height="90"/>
</svg>`;
/** What Garabato 0.1.0 wrote for two of those, with the options below, on a Node with the original zlib. */
const RELEASED = readFileSync(join(ROOT, 'test/fixtures/export-0.1.0.html.bin'), 'latin1');
const OPTIONS = ['--hero', 'runner', '--title', 'Hills'];
/** The ids that it gave there, and on an official build of Node. */
const ORIGINAL_ZLIB = ['32babb434064', 'b933312ab946'];
const CHROMIUM_ZLIB = ['76428de26203', '6576a31cc9d1'];

/** Exports to game.html, and returns each level's id and then its former ids. */
function exportTo(folder, { drawings = [HILL, HILL], options = OPTIONS } = {}) {
  const names = drawings.map((_, i) => `${i}-hill.svg`);
  for (const [i, name] of names.entries()) writeFileSync(join(folder, name), drawings[i]);
  expect(garabato(['export', ...names, '-o', 'game.html', ...options], folder).status).toBe(0);
  const page = readFileSync(join(folder, 'game.html'), 'latin1');
  return [...page.matchAll(/data-id="(\w+)" data-former-ids="(.*?)"/g)].map(([, id, rest]) => [id, ...rest.split(' ')]);
}

function folderWith(page) {
  const folder = scratch();
  writeFileSync(join(folder, 'game.html'), page, 'latin1');
  return folder;
}

test('an id is the same however the level is compressed, and changes with its content, place or hero', async () => {
  const baked = Buffer.from(await bakeLevel(await loadLevel(HILL)));
  const parts = [baked.subarray(0, 17)];
  for (let at = 17; at < baked.length; at += 12 + baked.readUInt32LE(at + 4)) {
    const section = inflateSync(baked.subarray(at + 12));
    const packed = deflateSync(section, { level: 1 });
    parts.push(Buffer.from(Uint32Array.of(section.length, packed.length, crc32(packed)).buffer), packed);
  }
  const other = Buffer.concat(parts);
  expect([other.equals(baked), (await loadLevel(other)).width]).toEqual([false, 400]);
  const level = { baked, place: 0, hero: undefined };
  expect(await idOf({ ...level, baked: other })).toBe(await idOf(level));

  const redrawn = await bakeLevel(await loadLevel(HILL.replace('110 400', '100 400')));
  const changes = [{}, { baked: redrawn }, { place: 1 }, { hero: 'runner' }];
  expect(new Set(await Promise.all(changes.map((change) => idOf({ ...level, ...change })))).size).toBe(4);
});

test('with no old file at hand, a level has its lasting id and those that 0.1.0 gave it under either zlib', () => {
  const levels = exportTo(scratch());
  // If these change, every exported game's players lose their records, unless the old ones become former ids.
  expect(levels.map(([id]) => id)).toEqual(['95f567b6606d', '80d95084fbd6']);
  expect(levels).toEqual([0, 1].map((i) => expect.arrayContaining([ORIGINAL_ZLIB[i], CHROMIUM_ZLIB[i]])));
});

test('the ids of an unknown zlib come from the file that is replaced, for the levels that are unchanged', () => {
  const page = RELEASED.replace(ORIGINAL_ZLIB[0], 'aaaaaaaaaaaa').replace(ORIGINAL_ZLIB[1], 'bbbbbbbbbbbb');
  const unknownIn = (levels) => levels.map((ids) => ids.filter((id) => /^(a+|b+)$/.test(id)));
  const folder = folderWith(page);
  const drawings = [HILL.replace('110 400', '100 400'), HILL];
  expect(unknownIn(exportTo(folder, { drawings }))).toEqual([[], ['bbbbbbbbbbbb']]);
  expect(unknownIn(exportTo(folder))).toEqual([[], ['bbbbbbbbbbbb']]);
  expect(unknownIn(exportTo(folderWith(page), { options: ['--hero', 'triangle'] }))).toEqual([[], []]);
  const cutOff = page.slice(0, page.lastIndexOf('class="level"') + 200);
  expect(unknownIn(exportTo(folderWith(cutOff)))).toEqual([['aaaaaaaaaaaa'], []]);
});

test("a level that was won in 0.1.0's file is still won in a new one, and the old record is kept", async () => {
  const folder = folderWith(RELEASED);
  const page = await open(pathToFileURL(join(folder, 'game.html')).href);
  const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem('garabato export Hills')).levels);
  const win = async (button) => {
    await choose(page, button);
    await isIn(page, 'hill');
    await reachGoal(page);
    await dialog(page, 'You made it!').waitFor();
  };
  await win('Play');
  const [record] = await stored();

  writeFileSync(join(folder, 'game.html'), '');
  const [[first], [second]] = exportTo(folder);
  await page.reload();
  await choose(page, 'Levels');
  expect(await page.locator('.stamp').count()).toBe(1);
  await choose(page, 'Back');
  await win('Continue');
  expect(await stored()).toEqual([record, { ...record, id: first }, expect.objectContaining({ id: second })]);
  expect(record.id).toBe(ORIGINAL_ZLIB[0]);
});

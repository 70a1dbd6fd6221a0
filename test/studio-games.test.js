// From a blank page or a photo to a game in a friend's browser, by the visible controls alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { meadow, scratch } from './support/command.js';
import { CORNERS, DRAWN, photoFile } from './support/paper.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { DESKTOP, expectClearLayout, PHONE } from './support/screens.js';
import { levelFiles, serveSite } from './support/site.js';
import { button, controlsOf, give, isOpen, materialsAt, ring, saveSvg, storedWorks } from './support/studio.js';

const open = useBrowser();
const LONG = { timeout: 400_000 };

let files;
beforeAll(async () => {
  files = await levelFiles({ One: meadow() });
});

async function visit(url, screen, script) {
  const page = await open(url, { ...screen, reducedMotion: 'reduce', script });
  await until(page, () => window.garabato);
  return { page, ...(await controlsOf(page, screen)) };
}

/** On a new page, or with a drawing open and all of it in view. */
async function studio(screen, drawing, script) {
  const visitor = await visit(await serveSite(files), screen, script);
  if (drawing) await give(visitor.page, 'drop', { 'meadow.svg': drawing });
  else await visitor.press('Studio');
  await isOpen(visitor.page, drawing ? 'meadow.svg' : 'The ');
  if (drawing) for (const name of ['More', 'Whole page', 'Hold the game still', 'More']) await visitor.press(name);
  return visitor;
}

const isClear = (page) => expectClearLayout(page, { also: '[data-control]', smallest: 44 });
const cast = (page) =>
  page.evaluate(() => garabato.level.markers.filter(({ picture }) => picture).map(({ name }) => name));
const placeOf = (page, kind) =>
  page.evaluate((wanted) => {
    const { x, y, width } = garabato.level.markers.findLast((marker) => marker.kind === wanted);
    return { x, y, width };
  }, kind);
/** From just before the start to the goal. */
const bridgeOf = (page) =>
  page.evaluate(() =>
    garabato.level.width < 500
      ? [
          [105, 313],
          [215, 245],
          [325, 174],
        ]
      : [
          [270, 474],
          [600, 476],
          [930, 474],
        ],
  );

describe.each(SCREENS)('on a %s', (_, screen) => {
  test('a hero and two levels are drawn, shared as a file and as a link, and won in other browsers', LONG, async () => {
    const { page, press, stroke, win } = await studio(screen);
    const told = (words) => page.locator('.coach').getByText(words).waitFor();
    await told('Draw a bridge to the flag');
    const { flag, view } = await page.evaluate(() => ({
      flag: garabato.level.markers[1],
      view: garabato.view.camera.bounds,
    }));
    expect(flag.x + flag.width).toBeLessThan(view.right);
    expect(await page.locator('.toolbar .group button:visible').count()).toBe(11);
    await isClear(page);
    await stroke(...(await bridgeOf(page)));
    await told('Now go to the flag');
    await win();
    await press('Play again');

    await told('draw a little figure');
    await press('Colour');
    await isClear(page);
    await press('Red');
    await stroke(...ring([60, 200], 16));
    await press('Colour');
    await press('Yellow');
    await press('Fill');
    await stroke([60, 200]);
    await press('Lasso');
    await stroke(...ring([60, 200], 42));
    await told('Now press Hero');
    await isClear(page);
    await press('Hero');
    await told('That is your hero');
    const middleOfHero = () => {
      const { data, width, height } = garabato.game.markerOf(garabato.game.player).picture;
      return [...data.subarray(4 * (width * (height >> 1) + (width >> 1)))].slice(0, 3);
    };
    expect([await page.evaluate(middleOfHero), await materialsAt(page, [60, 200])]).toEqual([[255, 210, 63], [null]]);

    await press('Levels');
    await press('New level');
    await until(page, () => !garabato.level.terrain.hitTest(...(garabato.level.width < 500 ? [215, 245] : [600, 476])));
    expect(await cast(page)).toEqual(['start']);
    await press('Share');
    await page.locator('.verdict').getByText('Level 2 may not be winnable').waitFor({ timeout: 100_000 });
    await press('Close');
    await press('Pen');
    await stroke(...(await bridgeOf(page)));

    await press('Share');
    await page.getByLabel('Name of the game').fill('<b>Ana</b> & me');
    await page.getByLabel('Name of the game').blur();
    await page.locator('.verdict').getByText('It can be won').waitFor({ timeout: 100_000 });
    const [download] = await Promise.all([page.waitForEvent('download', { timeout: 100_000 }), press('Game file')]);
    await press('Link');
    const link = await page.getByLabel('The link').locator('visible=true').inputValue();
    await isClear(page);
    const file = join(scratch(), 'game.html');
    writeFileSync(file, readFileSync(await download.path()));
    await page.goto('about:blank');

    for (const url of [pathToFileURL(file).href, link]) {
      const friend = await visit(url, screen);
      if (url !== link) await friend.press('Play');
      await until(friend.page, () => document.title === 'Level 1 · <b>Ana</b> & me');
      await friend.win();
      await friend.press('Next level');
      await until(friend.page, () => document.title.startsWith('Level 2'));
      expect(await friend.page.evaluate(middleOfHero)).toEqual([255, 210, 63]);
      await friend.win();
      await friend.press('The end');
      if (url === link) {
        await friend.press(friend.page.getByRole('button', { name: 'Remix' })).catch(() => {});
        await friend.page.waitForURL(/#studio=/);
        expect(await storedWorks(friend.page)).toMatchObject([{ title: '<b>Ana</b> & me', pages: [{}, {}] }]);
        await friend.sketch([200, 100]);
        await friend.press('Hero');
      }
      await friend.page.goto('about:blank');
    }
  });

  test('a photo is squared by its corners, and the figure on it plays the level', LONG, async () => {
    const { page, press, stroke, win } = await studio(screen);
    await press('Games');
    await press('From paper');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a photo')]);
    await chooser.setFiles(await photoFile(page, 1600, 1200));
    const corner = button(page, 'Top left corner');
    await corner.waitFor();
    await isClear(page);
    const frame = await page.locator('.photo-frame').boundingBox();
    const middleOf = async (handle) => {
      const { x, y, width, height } = await handle.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const guessed = await middleOf(corner);
    const share = [(guessed.x - frame.x) / frame.width, (guessed.y - frame.y) / frame.height];
    expect(share).toEqual(CORNERS[0].map((each) => expect.closeTo(each, 1)));
    const { drag } = await pointerOf(page, screen);
    // It comes back at speed, and the tap after it must still count.
    await drag([0, 120, 90, 60, 30, 3].map((by) => ({ x: guessed.x + by, y: guessed.y + by })));
    expect((await middleOf(corner)).x).toBeCloseTo(guessed.x + 3, 0);
    await press('Use it');
    await page.locator('.toast').getByText('Draw a loop round your hero').waitFor();

    const { width, height } = await page.evaluate(() => ({
      width: garabato.level.width,
      height: garabato.level.height,
    }));
    const at = ([x, y]) => [x * width, y * height];
    const hasFloor = ([x, y]) => [...Array(30).keys()].some((dy) => garabato.level.terrain.hitTest(x, y + dy - 15));
    for (const x of [0.1, 0.9]) expect(await page.evaluate(hasFloor, at([x, DRAWN.floor]))).toBe(true);
    expect([width, await materialsAt(page, at([0.95, 0.3]), at([0.02, 0.02]))]).toEqual([1200, [null, null]]);
    await stroke(...ring(at(DRAWN.flag), 55, 62));
    await press('What is it?');
    await press('Goal');
    await stroke(...ring(at(DRAWN.hero), 55));
    await press('Hero');
    expect(await cast(page)).toEqual(['goal', 'start']);
    await win();
  });

  test('a drawing is told what it is, given properties, moved, resized, copied and deleted', LONG, async () => {
    const { page, press, stroke, sketch } = await studio(screen, meadow());
    await sketch([400, 200], 30);
    await press('What is it?');
    await isClear(page);
    await press('Enemy');
    await press('Settings');
    await isClear(page);
    await page.getByLabel('Speed').fill('-5');
    await press(page.getByLabel('Chases the hero'));
    await page.getByLabel('Speed').fill('9999');
    await page.getByLabel('Speed').blur();
    await page
      .getByRole('alert')
      .getByText(/^Speed must be .*0 to 2000/)
      .waitFor();
    await page.getByLabel('Speed').fill('80');
    await press('Close');
    expect(await cast(page)).toEqual(['enemy chase speed=80']);

    const before = await placeOf(page, 'enemy');
    await stroke([400, 200], [450, 180], [500, 150]);
    expect(await placeOf(page, 'enemy')).toEqual({
      ...before,
      x: expect.closeTo(before.x + 100, -0.8),
      y: expect.closeTo(before.y - 50, -0.8),
    });
    const { x, y, width } = await placeOf(page, 'enemy');
    const out = width / 2 + 16 / (await page.evaluate(() => garabato.view.camera.scale));
    await stroke([x + out, y - out], [x + out + 20, y - out - 20], [x + out + width / 2, y - out - width / 2]);
    expect((await placeOf(page, 'enemy')).width).toBeCloseTo(1.5 * width, -1.1);
    await press('Copy');
    expect(await cast(page)).toHaveLength(2);
    await press('Delete');
    await press('Paste the last copy');
    await press('Undo');
    expect(await cast(page)).toHaveLength(1);

    await press('Pen');
    await press('Scenery');
    await stroke([200, 60], [250, 60], [300, 60]);
    const saved = await loadLevel((await saveSvg(page)).text);
    const alphaAt = ({ data, width }, x, y) => data[4 * (y * width + x) + 3];
    expect([saved.terrain.hitTest(250, 60), alphaAt(saved.background, 250, 60)]).toEqual([false, 255]);
    const [{ thing }] = createGame(saved).actorsOf('enemy');
    expect([thing.runSpeed, thing.width]).toEqual([80, expect.closeTo((await placeOf(page, 'enemy')).width, -0.6)]);
  });

  test('levels are put in order, deleted and brought back, and an exit leads from one to another', LONG, async () => {
    const { page, press, sketch, win } = await studio(screen, meadow());
    await press('Levels');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('From a file')]);
    await chooser.setFiles({ name: 'hill.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(meadow(320)) });
    const isOnHill = (wanted) => until(page, (isSo) => garabato.level.terrain.hitTest(400, 310) !== isSo, wanted);
    await isOnHill(true);
    await press('Levels');
    await press('Move Level 2 earlier');
    await isClear(page);
    await press('Delete Level 1');
    await isOnHill(false);
    await press('Bring back');
    await press(page.getByRole('button', { name: 'Level 1', exact: true }));
    await isOnHill(true);

    await sketch([300, 285], 20);
    await press('What is it?');
    await press('Exit');
    expect(await page.getByLabel('Leads to').inputValue()).toBe('meadow');
    await press('Close');
    await win();
    await isOnHill(false);
    await press('Play again');
    await press('Levels');
    await press('Delete Level 2');
    await page
      .locator('#warnings')
      .getByText('An exit in Level 1 leads to a level that is not there')
      .waitFor({ state: 'attached' });
    await press('Bring back');
    await button(page, 'Delete Level 2').waitFor();
    await press('Play the whole game').catch(() => {});
    await page.waitForURL(/#play=/);
    await until(page, () => window.garabato?.game.rooms.length === 2 && !document.querySelector('.toolbar'));
    await win();
    expect(await page.evaluate(() => garabato.game.room)).toBe('meadow');
  });
});

test('the palette stays open, however soon it is opened after a change of tool', async () => {
  const { page } = await studio(SCREENS[0][1]);
  await page.evaluate(async () => {
    for (const selector of ['[data-command=fill]', '[title=Colour]']) document.querySelector(selector).click();
    await new Promise(requestAnimationFrame);
  });
  expect(await button(page, 'Yellow').isVisible()).toBe(true);
});

test('every word of `alive` can be given to a drawing, and is saved as that word', LONG, async () => {
  const { page, press, sketch } = await studio(DESKTOP, meadow());
  const words =
    'enemy goal coin body water door key platform lift spring crate pin switch ladder wind planet exit checkpoint heart sign';
  for (const [i, word] of words.split(' ').entries()) {
    await sketch([60 + 75 * (i % 10), 50 + 80 * Math.floor(i / 10)], 10);
    await press('What is it?');
    await press(word === 'checkpoint' ? 'Respawn' : word[0].toUpperCase() + word.slice(1));
    if (word === 'sign') await page.getByLabel('Words').fill('Say "hi" <now>');
    if (word === 'exit' || word === 'sign') await press('Close');
  }
  const { markers, warnings } = await loadLevel((await saveSvg(page)).text);
  const drawn = markers.filter(({ picture }) => picture);
  expect([drawn.map(({ kind }) => kind).join(' '), drawn.at(-1).properties, warnings]).toEqual([
    words,
    { text: 'Say "hi" <now>' },
    [],
  ]);
});

test('on a phone, the file and the link go to the system’s share sheet', async () => {
  const sheet = () => {
    window.shared = [];
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files, url }) => void shared.push(url ?? `${files[0].name} ${files[0].type}`),
    });
  };
  const { page, press } = await studio(PHONE, meadow(), sheet);
  for (const name of ['Share', 'Game file']) await press(name);
  await until(page, () => shared.length === 1);
  await press('Link');
  await expect
    .poll(() => page.evaluate(() => shared))
    .toEqual(['meadow.html text/html', expect.stringContaining('/#game=1.')]);
});

test('a link that is damaged says so over the title, and harms no kept work', async () => {
  const { page, press, stroke } = await studio(DESKTOP, meadow());
  await stroke([300, 100]);
  for (const name of ['Share', 'Link']) await press(name);
  const link = await page.getByLabel('The link').locator('visible=true').inputValue();
  await press('Close');
  await press('Games');
  await page.getByRole('dialog').waitFor();
  const kept = await storedWorks(page);
  await page.goto(link.slice(0, -9));
  await page.getByRole('alert').getByText('This link is damaged or was cut short').waitFor();
  expect([await button(page, 'Studio').count(), await storedWorks(page)]).toEqual([1, kept]);
});

test('a hero that is drawn over a gap stands where the old one did', async () => {
  const { page, press, sketch } = await studio(DESKTOP);
  const { x } = await placeOf(page, 'start');
  await sketch([600, 200]);
  await press('Hero');
  expect([await cast(page), (await placeOf(page, 'start')).x]).toEqual([['start'], expect.closeTo(x, -0.5)]);
});

// The studio, in Chromium, from the static site under a sub-path.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { bakeLevel, loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { meadow, ROOT } from './support/command.js';
import { LAYERS, WRITERS } from './support/layered-files.js';
import { jpeg, png } from './support/pictures.js';
import { expectSameLevel, portraitOf } from './support/same-level.js';
import { levelFiles, serveSite } from './support/site.js';
import {
  button,
  drag,
  frames,
  give,
  isOpen,
  markersOf,
  materialsAt,
  onScreen,
  saveSvg,
  storedWorks,
  storeWorks,
} from './support/studio.js';

const open = useBrowser();
const DESKTOP = { viewport: { width: 840, height: 540 } };
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
const STORED = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/studio-v1.json'), 'utf8'));
const PATIENTLY = { timeout: 30_000 };
const START = ['start', 100, 200];
const GOAL = ['goal', 710, 300];
/** A place that a pointer was put at, to within a px or two. */
const near = (value) => expect.closeTo(value, -0.6);

let files;
beforeAll(async () => {
  files = await levelFiles({ One: meadow() });
});

async function title(options) {
  const page = await open(await serveSite(files), { ...DESKTOP, ...options });
  await until(page, () => window.garabato);
  return page;
}

/** With a drawing open, and the whole of it in view. */
async function studio(options) {
  const page = await title(options);
  await give(page, 'drop', { 'meadow.svg': meadow() });
  await isOpen(page, 'meadow.svg');
  for (const name of ['More', 'Whole page', 'More']) await button(page, name).click();
  return page;
}

const notes = (page) => page.locator('#warnings li').allTextContents();
const portrait = (page) => page.evaluate(`(${portraitOf})(garabato.level)`);

async function reload(page, name) {
  await page.reload();
  await isOpen(page, name);
}

test('what is drawn, erased, placed and undone outlasts a reload, and is saved as an SVG of the same level', async () => {
  const page = await studio();
  await button(page, 'More').click();
  await button(page, 'Ice').click();
  await drag(page, [
    [200, 150],
    [300, 150],
    [400, 190],
  ]);
  await button(page, 'Rock').click();
  await drag(page, [
    [500, 100],
    [600, 100],
  ]);
  await button(page, 'Eraser').click();
  await drag(page, [
    [450, 290],
    [450, 350],
  ]);
  await button(page, 'Markers').click();
  await button(page, 'Coin').click();
  await drag(page, [[250, 100]]);
  await button(page, 'Rope').click();
  await drag(page, [
    [640, 40],
    [640, 160],
  ]);
  await button(page, 'Hand').click();
  await drag(page, [
    [710, 250],
    [750, 250],
  ]);
  await button(page, 'Pen').click();
  await drag(page, [
    [100, 50],
    [200, 50],
  ]);
  const probes = [
    [250, 150],
    [550, 100],
    [450, 330],
    [400, 330],
    [150, 50],
  ];
  expect(await materialsAt(page, ...probes)).toEqual(['ice', 'rock', null, 'solid', 'rock']);
  await page.keyboard.press('Control+z');
  expect(await materialsAt(page, ...probes)).toEqual(['ice', 'rock', null, 'solid', null]);
  expect(await markersOf(page)).toEqual([
    START,
    ['goal', near(750), 300],
    ['coin', near(250), near(100)],
    ['rope', near(640), near(100)],
  ]);
  const drawn = await portrait(page);

  await reload(page, 'meadow.svg');
  expect(await portrait(page)).toEqual(drawn);
  const { name, text } = await saveSvg(page);
  const saved = await loadLevel(text);
  expectSameLevel(portraitOf(saved), drawn);
  expect([name, saved.warnings, text.includes('<image')]).toEqual(['meadow.svg', [], false]);
  expect(text).toMatch(/<g inkscape:groupmode="layer"[^>]*inkscape:label="ice"[^>]*>\s*<path/);

  // The history has outlasted the reload too.
  await page.keyboard.press('Control+y');
  expect(await materialsAt(page, [150, 50])).toEqual(['rock']);
  for (let i = 0; i < 7; i++) await page.keyboard.press('Control+z');
  expect(await portrait(page)).toEqual(portraitOf(await loadLevel(meadow())));

  await give(page, 'drop', { 'again.svg': text });
  await isOpen(page, 'again.svg');
  expectSameLevel(await portrait(page), drawn);
});

test('the hero crosses the new page by a bridge that is drawn while it plays', async () => {
  const page = await title();
  await button(page, 'Studio').click();
  await isOpen(page, 'The ');
  await drag(page, [
    [270, 476],
    [600, 480],
    [930, 476],
  ]);
  // Faster than the clock, to keep the test short.
  await page.evaluate(() => {
    const { world } = garabato.game;
    world.advance = () => [...Array(10)].map(() => world.step()).length;
  });
  await page.keyboard.down('ArrowRight');
  await page.getByRole('dialog', { name: 'You made it!' }).waitFor({ timeout: 100_000 });
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('r');
  await page.keyboard.press('Escape');
  await button(page, 'Title').click();
  await button(page, 'Studio').waitFor();
  expect([await page.locator('.toolbar').count(), new URL(page.url()).hash]).toEqual([0, '']);
  await button(page, 'Studio').click();
  await isOpen(page, 'The ');
  expect(await materialsAt(page, [600, 480])).toEqual(['solid']);
});

test('a stylus draws wider the harder it is pressed, and a shaking hand draws a smooth line', async () => {
  const page = await studio();
  const screen = await page.context().newCDPSession(page);
  const stroke = async (places, forceAt) => {
    const points = await onScreen(page, ...places);
    const send = (type, i) =>
      screen.send('Input.dispatchMouseEvent', {
        type,
        ...points[i],
        pointerType: 'pen',
        button: 'left',
        buttons: 1,
        force: forceAt(i),
      });
    await send('mousePressed', 0);
    for (let i = 1; i < points.length; i++) await send('mouseMoved', i);
    await send('mouseReleased', points.length - 1);
  };
  const column = (x, top) =>
    page.evaluate(
      ([x, top]) => [...Array(60).keys()].filter((y) => garabato.level.terrain.hitTest(x, top + y)),
      [x, top],
    );
  await stroke(
    [...Array(21).keys()].map((i) => [200 + 20 * i, 60]),
    (i) => (i < 10 ? 0.125 : 1),
  );
  // The 10 px pen is a fifth of that at no pressure, and all of it at half.
  expect([(await column(300, 30)).length, (await column(560, 30)).length]).toEqual([4, 18]);

  await stroke(
    [...Array(40).keys()].map((i) => [200 + 3 * i, 160 + (i % 2 ? 3 : -3)]),
    () => 0.5,
  );
  const tops = await Promise.all([...Array(12).keys()].map(async (i) => (await column(250 + i, 130))[0]));
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThanOrEqual(2);
});

test('a marker is renamed and removed, and a change that would break the level is refused', async () => {
  const page = await studio();
  const name = page.getByRole('textbox');
  await button(page, 'Markers').click();
  await button(page, 'Enemy').click();
  await drag(page, [[500, 280]]);
  await button(page, 'Runner').click();
  await drag(page, [[200, 250]]);
  expect(await page.evaluate(() => garabato.game.player.kind)).toBe('character');
  await page.keyboard.press('v');
  await drag(page, [[500, 280]]);
  await name.fill('enemy speed=10');
  await name.press('Enter');
  const names = async () => (await markersOf(page)).map(([each]) => each);
  expect(await names()).toEqual(['goal', 'start runner', 'enemy speed=10']);
  await name.fill('enemy speed=fast');
  await name.press('Enter');
  await page.getByRole('alert').getByText('speed').waitFor();
  expect(await names()).toEqual(['goal', 'start runner', 'enemy speed=10']);
  await page.keyboard.press('Delete');
  await drag(page, [[200, 250]]);
  await page.keyboard.press('Delete');
  await page.getByRole('alert').getByText('A level needs a start').waitFor();
  expect(await names()).toEqual(['goal', 'start runner']);
});

test('a run that has been drawn under says that it cannot be replayed, and the next one can be', async () => {
  const page = await studio();
  await drag(page, [[300, 200]]);
  await page.keyboard.press('p');
  await page.getByRole('alert').getByText('drawn on since this run began').waitFor();
  await page.keyboard.press('r');
  await frames(page, 5);
  await page.keyboard.press('p');
  await until(page, () => garabato.replayViewer);
});

test('a file that is dragged in from the desktop is welcomed, and played when it is let go', async () => {
  const page = await title();
  const screen = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(ROOT, 'levels/starter.svg')], dragOperationsMask: 1 };
  const send = (type) => screen.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await send('dragEnter');
  await send('dragOver');
  await page.locator('#drop').waitFor();
  await send('drop');
  await isOpen(page, 'starter.svg');
  expect(await page.locator('#drop').isVisible()).toBe(false);
});

test('the keyboard alone draws, and undoes', async () => {
  const page = await studio();
  await page.keyboard.press('3');
  await page.keyboard.down('Enter');
  await page.keyboard.down('l');
  await until(page, () => garabato.level.terrain.materialAt(450, 200) === 'ice');
  await page.keyboard.up('l');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Control+z');
  expect(await materialsAt(page, [400, 200], [450, 200])).toEqual([null, null]);
});

test('on a phone a finger draws while a thumb steers, two fingers zoom, and every tool is on the screen', async () => {
  const page = await studio(PHONE);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [a, b, c] = await onScreen(page, [300, 100], [400, 100], [500, 100]);
  const scale = await page.evaluate(() => garabato.view.camera.scale);
  const box = await page.locator('[data-control=right]').boundingBox();
  const thumb = { x: box.x + box.width / 2, y: box.y + box.height / 2, id: 1 };
  await touch('touchStart', { ...a, id: 0 });
  await touch('touchStart', { ...a, id: 0 }, thumb);
  await until(page, () => garabato.game.player.x > 120);
  await touch('touchMove', { ...b, id: 0 }, thumb);
  await touch('touchEnd');
  expect(await materialsAt(page, [350, 100])).toEqual(['solid']);

  const [left, right] = await onScreen(page, [300, 200], [400, 200]);
  await touch('touchStart', { ...left, id: 0 }, { ...right, id: 1 });
  await touch('touchMove', { ...left, id: 0 }, { x: right.x + c.x - b.x, y: right.y, id: 1 });
  await touch('touchEnd');
  await frames(page);
  expect(await page.evaluate(() => garabato.view.camera.scale)).toBeCloseTo(2 * scale, 1);
  expect(await materialsAt(page, [300, 200], [400, 200])).toEqual([null, null]);

  for (const size of [PHONE.viewport, { width: 700, height: 340 }]) {
    await page.setViewportSize(size);
    await frames(page);
    const unreachable = await page.locator('.toolbar button:visible, .tools button:visible').evaluateAll((all) =>
      all.flatMap((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const isOnTop = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return isOnTop && width >= 44 && x + width <= innerWidth ? [] : (each.ariaLabel ?? each.textContent);
      }),
    );
    expect(unreachable).toEqual([]);
  }
});

test.each(['drop', 'paste'])('a %s of each format is played at once, with its warnings', async (how) => {
  const page = await title();
  const ground = (_, y) => (y >= 150 ? [0, 0, 0, 255] : [255, 255, 255, 255]);
  const flat = { 'a.png': png(400, 200, ground), 'b.jpg': jpeg(400, 200, ground) };
  const named = {
    'c.svg': meadow(),
    'd.svgz': gzipSync(meadow()),
    'e.level': await bakeLevel(await loadLevel(meadow())),
  };
  const layered = Object.entries(WRITERS).map(([format, write]) => [`${format}.art`, write(LAYERS)]);
  for (const [name, content] of [...Object.entries({ ...flat, ...named }), ...layered]) {
    await give(page, how, { [name]: content });
    await isOpen(page, name);
    await until(page, () => garabato.game.player.grounded);
    const { width, kind } = await page.evaluate(() => ({
      width: garabato.level.width,
      kind: garabato.game.player.kind,
    }));
    const wanted = name in flat ? [400, 'triangle'] : name in named ? [800, 'triangle'] : [64, 'character'];
    expect([name, width, kind]).toEqual([name, ...wanted]);
    expect(await notes(page)).toEqual(name in flat ? [expect.stringContaining('Nothing is named "start"')] : []);
    expect(await page.locator('#warnings li:visible').count()).toBe(name in flat ? 1 : 0);
  }
});

test('pasted SVG text is played, an icon is enlarged, and a linked picture comes with its drawing', async () => {
  const page = await title();
  await give(page, 'paste', '<svg viewBox="0 0 64 32"><rect y="24" width="64" height="8"/></svg>');
  await isOpen(page, 'pasted.svg');
  expect(await page.evaluate(() => garabato.level.width)).toBe(1024);
  expect((await notes(page))[0]).toContain('16 times its size');

  const linking = meadow(300, '<image href="art/wall.png" x="400" y="100" width="50" height="50"/>');
  await give(page, 'drop', { 'alone.svg': linking });
  await isOpen(page, 'alone.svg');
  expect(await notes(page)).toEqual([expect.stringContaining('Drop the two files together')]);
  await give(page, 'drop', { 'wall.png': png(2, 2, () => [0, 0, 0, 255]), 'both.svg': linking });
  await isOpen(page, 'both.svg');
  expect([await notes(page), await materialsAt(page, [425, 125])]).toEqual([[], ['solid']]);
});

test('a refused file says why and changes nothing, and names stay text', async () => {
  const page = await studio();
  await drag(page, [
    [300, 100],
    [400, 100],
  ]);
  const name = '<img src=x onerror=window.ran=1>';
  await give(page, 'drop', { [`${name}.gif`]: 'GIF89a' });
  await page.getByRole('alert').getByText(`${name}.gif is cut off: the GIF stops`).waitFor();
  await give(page, 'drop', { 'bad.svg': meadow(300, '<rect id="enemy speed=fast" width="9" height="9"/>') });
  await page.getByRole('alert').getByText('speed').waitFor();
  expect([await page.title(), await materialsAt(page, [350, 100])]).toEqual(['meadow.svg · Garabato', ['solid']]);

  await give(page, 'drop', { [`${name}.svg`]: meadow(300, '<script>window.ran = 1</script>') });
  await isOpen(page, name);
  await button(page, 'Games').click();
  await page.getByText(`How ${name}.svg is read`).waitFor();
  expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
  await page.getByRole('button', { name: /^meadow.svg/ }).click();
  await isOpen(page, 'meadow.svg');
  expect(await materialsAt(page, [350, 100])).toEqual(['solid']);
});

test('a picture is read again by its colours and at another size, and keeps its strokes', async () => {
  const page = await title();
  const paint = (x, y) => (y < 150 ? [255, 255, 255, 255] : x < 300 ? [0, 0, 0, 255] : [255, 0, 0, 255]);
  await give(page, 'drop', { 'paint.png': png(400, 200, paint) });
  await isOpen(page, 'paint.png');
  await page.locator('#warnings summary').click();
  await drag(page, [
    [250, 100],
    [350, 100],
  ]);
  await button(page, 'Games').click();
  await page.getByLabel('Size').selectOption('× 2');
  await page.getByLabel('Colours').selectOption({ index: 1 });
  await button(page, 'Read it again').click();
  await until(page, () => garabato.level.width === 800);
  expect(await materialsAt(page, [600, 200], [700, 350], [100, 350])).toEqual(['solid', 'hazard', 'solid']);
  expectSameLevel(portraitOf(await loadLevel((await saveSvg(page)).text)), await portrait(page));
});

test('a level of the game is drawn on, and the game keeps its own', async () => {
  const page = await title();
  await page.keyboard.press('Enter');
  await until(page, () => document.title.startsWith('One'));
  await page.keyboard.press('Escape');
  await button(page, 'Draw on this level').click();
  await isOpen(page, 'One.svg');
  await drag(page, [
    [200, 200],
    [300, 200],
  ]);
  expect([await materialsAt(page, [250, 200]), await markersOf(page)]).toEqual([['solid'], [START, GOAL]]);
  await page.keyboard.press('Escape');
  await button(page, 'Title').click();
  await button(page, 'Play').click();
  await until(page, () => document.title === 'One · Garabato');
  await drag(page, [
    [200, 200],
    [300, 200],
  ]);
  expect(await materialsAt(page, [250, 200])).toEqual([null]);
});

test('a work that version 1 stored opens, with its history', async () => {
  const page = await title();
  await storeWorks(page, [STORED]);
  await button(page, 'Studio').click();
  await isOpen(page, 'hill.svg');
  expect(await materialsAt(page, [350, 150], [500, 320], [560, 320])).toEqual(['ice', null, 'solid']);
  await page.keyboard.press('Control+y');
  expect(await markersOf(page)).toEqual([
    ['start', 150, 200],
    ['coin', 600, 200],
  ]);
  const { id, title: name, reading, steps } = STORED.work;
  const pages = [{ reading, steps: steps.map((step) => JSON.stringify(step)), done: 4 }];
  await expect.poll(() => storedWorks(page), PATIENTLY).toMatchObject([{ id, title: name, version: 2, pages }]);
});

test('a work that version 2 stored opens, with its hero, its levels and their history', async () => {
  const page = await title();
  await storeWorks(page, [JSON.parse(readFileSync(join(ROOT, 'test/fixtures/studio-v2.json'), 'utf8'))]);
  await button(page, 'Studio').click();
  await isOpen(page, 'The hasty cavern');
  const hasOwnHero = () => page.evaluate(() => Boolean(garabato.game.markerOf(garabato.game.player).picture));
  expect([await hasOwnHero(), await materialsAt(page, [500, 200], [500, 300])]).toEqual([true, ['solid', null]]);
  await page.keyboard.press('Control+y');
  expect(await materialsAt(page, [500, 300])).toEqual(['solid']);
  await button(page, 'Levels').last().click();
  await page.getByRole('button', { name: /^Level 1/ }).click();
  await until(page, () => garabato.level.terrain.hitTest(600, 430));
  expect(await hasOwnHero()).toBe(true);
});

test('works that are damaged or from a newer version are left as they are, and the studio opens', async () => {
  const page = await title();
  const changed = (id, change, files = STORED.files) => ({ work: { ...STORED.work, id, ...change }, files });
  const unreadable = [
    changed('a', { version: 3 }),
    changed('b', { done: 9 }),
    changed('c', { reading: null }),
    changed('d', { steps: [null], done: 0 }),
  ];
  for (const [broken, words] of [
    [changed('e', {}, null), 'has lost the drawing of hill.svg'],
    [changed('e', { steps: [[{ type: 'draw' }]], done: 1 }), 'edit.points'],
  ]) {
    broken.work.changed = Date.now();
    await storeWorks(page, [...unreadable, broken]);
    await page.goto(page.url().split('#')[0]);
    await button(page, 'Studio').click();
    await page.getByRole('alert').getByText(words).waitFor();
    await isOpen(page, 'The ');
    await until(page, () => location.hash);
    expect(await storedWorks(page)).toEqual(expect.arrayContaining([...unreadable, broken].map(({ work }) => work)));
  }
  await button(page, 'Games').click();
  await page.locator('.stored-work').first().waitFor();
  expect(await page.getByRole('button', { name: /^hill.svg/ }).count()).toBe(1);
});

test.each([
  ['blocked', () => Object.defineProperty(window, 'indexedDB', { get: () => null.denied })],
  [
    'full',
    () => {
      IDBObjectStore.prototype.put = function () {
        if (!this.transaction.isFull) this.transaction.abort();
        this.transaction.isFull = true;
      };
    },
  ],
])('with storage that is %s the studio says so, and still draws and saves', async (_, script) => {
  const page = await studio({ script });
  await page.getByText('will not outlast the page').waitFor();
  await drag(page, [
    [600, 200],
    [680, 200],
  ]);
  expect((await loadLevel((await saveSvg(page)).text)).terrain.hitTest(640, 200)).toBe(true);
  const mayLeave = await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(mayLeave).toBe(false);
});

test('a stroke outlasts a reload that comes before the storage has taken it', async () => {
  const page = await studio();
  await until(page, () => location.hash);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => ({});
    Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set() {} });
  });
  await drag(page, [[300, 200]]);
  await reload(page, 'meadow.svg');
  expect(await materialsAt(page, [300, 200])).toEqual(['solid']);
  expect(await storedWorks(page)).toMatchObject([{ pages: [{ done: 1 }] }]);
});

test('a work that another tab has changed meanwhile is kept both ways', async () => {
  const page = await title();
  await storeWorks(page, [STORED]);
  await button(page, 'Studio').click();
  await isOpen(page, 'hill.svg');
  await storeWorks(page, [{ ...STORED, work: { ...STORED.work, done: 1, revision: 'other' } }]);
  await page.keyboard.press('Control+y');
  await until(page, () => location.hash !== '#studio=first');
  expect((await storedWorks(page)).map(({ done, pages }) => done ?? pages[0].done).sort()).toEqual([1, 4]);
  await reload(page, 'hill.svg');
  expect((await markersOf(page))[0]).toEqual(['start', 150, 200]);
});

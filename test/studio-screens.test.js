// Each of the studio's controls by its own button, with a mouse and with a finger.
import { beforeAll, describe, expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { around, expectColor } from './support/colors.js';
import { meadow } from './support/command.js';
import { GRASS, HERO } from './support/game-page.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { expectClearLayout } from './support/screens.js';
import { levelFiles, serveSite } from './support/site.js';
import { button, give, isOpen, markersOf, materialsAt, onScreen } from './support/studio.js';

const open = useBrowser();
const COINS = '<circle id="coin" cx="300" cy="200" r="9"/><circle id="coin-2" cx="500" cy="200" r="9"/>';

let files;
beforeAll(async () => {
  files = await levelFiles({ One: meadow() });
});

describe.each(SCREENS)('on a %s', (_, screen) => {
  /** With a drawing open, and the whole of it in view. */
  async function studio(drawing = meadow()) {
    const page = await open(await serveSite(files), { ...screen, reducedMotion: 'reduce' });
    await until(page, () => window.garabato);
    await give(page, 'drop', { 'meadow.svg': drawing });
    await isOpen(page, 'meadow.svg');
    const pointer = await pointerOf(page, screen);
    const press = (name) => pointer.press(typeof name === 'string' ? button(page, name) : name);
    const stroke = async (...places) => pointer.drag(await onScreen(page, ...places));
    const names = async () => (await markersOf(page)).map(([name]) => name);
    const isClear = () => expectClearLayout(page, { also: '[data-control]', smallest: 44 });
    await press('More');
    await press('Whole page');
    return { page, press, stroke, names, isClear };
  }

  test('the hero and the drawing show, and each material, width and command works', async () => {
    const { page, press, stroke, isClear } = await studio();
    const [hero, ground] = await onScreen(page, [100, 288], [400, 350]);
    await expectColor(page, around(hero, 20), HERO);
    await expectColor(page, around(ground, 5), GRASS);
    await press('Hold the game still');
    expect(await page.evaluate(() => garabato.frozen)).toBe(true);

    await press('Width: 10 px');
    const labels = ['Ground', 'Rock', 'Ice', 'Bouncy', 'Sticky', 'Hazard', 'Ledge'];
    const places = labels.map((_, i) => [200 + 70 * i, 100]);
    for (const [i, label] of labels.entries()) {
      await press(label);
      await stroke(places[i]);
    }
    const drawn = ['solid', 'rock', 'ice', 'bouncy', 'sticky', 'hazard', 'oneway'];
    expect(await materialsAt(page, ...places, [207, 100])).toEqual([...drawn, 'solid']);
    await isClear();

    await press('Eraser');
    await press('Width: 40 px');
    await stroke([235, 100]);
    expect(await materialsAt(page, ...places.slice(0, 3))).toEqual([null, null, 'ice']);
    await isClear();
    await press('Undo');
    expect(await materialsAt(page, places[0])).toEqual(['solid']);
    await press('Redo');
    expect(await materialsAt(page, places[0])).toEqual([null]);
    await press('Pen');
    await stroke(places[0]);
    expect(await materialsAt(page, places[0])).toEqual(['oneway']);
    const [download] = await Promise.all([page.waitForEvent('download', { timeout: 100_000 }), press('Save as SVG')]);
    expect(download.suggestedFilename()).toBe('meadow.svg');
  });

  test('each marker is placed, and one is moved and removed', async () => {
    const { page, press, stroke, names, isClear } = await studio();
    await press('Hold the game still');
    await press('Markers');
    const stamps = {
      Runner: 'start runner',
      Start: 'start',
      Goal: 'goal',
      Respawn: 'checkpoint',
      Coin: 'coin',
      Enemy: 'enemy',
      Spiky: 'enemy spiky',
      Flier: 'enemy flying',
      Crate: 'crate',
      Rope: 'rope',
      Lift: 'lift',
    };
    for (const [i, [label, name]] of Object.entries(stamps).entries()) {
      await press(label);
      await stroke([50 + 55 * i, 100]);
      expect((await names()).at(-1)).toBe(name);
    }
    await isClear();
    await press('Hand');
    await stroke([270, 100], [270, 150], [270, 200]);
    expect(await markersOf(page)).toContainEqual(['coin', expect.closeTo(270, -1), expect.closeTo(200, -1)]);
    await isClear();
    await press('Delete');
    expect(await names()).not.toContain('coin');
  });

  test('a name that is being typed goes to its own marker, whatever is pressed next', async () => {
    const { page, press, stroke, names } = await studio(meadow(300, COINS));
    const field = page.getByRole('textbox');
    const type = async (place, name) => {
      await stroke(place);
      await field.fill(name);
    };
    const placed = async () =>
      (await markersOf(page))
        .slice(2)
        .map(([name, x]) => `${name} at ${x}`)
        .sort();
    await press('Hand');
    await type([300, 200], 'coin first');
    await stroke([500, 200]);
    await expect.poll(() => field.inputValue()).toBe('coin-2');
    expect(await placed()).toEqual(['coin first at 300', 'coin-2 at 500']);
    await field.fill('coin second');
    await stroke([400, 100]);
    await type([300, 200], 'coin third');
    await press('Pen');
    expect(await placed()).toEqual(['coin second at 500', 'coin third at 300']);

    await press('Hand');
    await type([300, 200], 'Gold coin');
    await stroke([400, 100]);
    await page
      .locator('.toast')
      .getByText(/"Gold coin" is not in the game.*Put "coin" first/)
      .waitFor();
    expect([await names(), await page.locator('#warnings li').allTextContents()]).toEqual([
      expect.arrayContaining(['Gold coin']),
      [expect.stringContaining('"Gold coin"')],
    ]);
    await press('Undo');
    expect(await page.locator('#warnings').isHidden()).toBe(true);
    await type([300, 200], 'crate mas=3');
    await field.press('Enter');
    await page.locator('.toast').getByText('If you meant "mass"').waitFor();
  });

  test('each button of the two dialogs works', async () => {
    const { page, press, stroke, isClear } = await studio();
    const dialog = page.getByRole('dialog');
    const isWide = (width) => until(page, (wanted) => garabato.level.width === wanted, width);
    await stroke([300, 100]);
    await press('Help');
    await dialog.getByText('The game goes on while you draw').waitFor();
    await isClear();
    await press('Close');
    await dialog.waitFor({ state: 'detached' });

    await press('Games');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
    await chooser.setFiles({ name: 'chosen.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(meadow(250)) });
    await isOpen(page, 'chosen.svg');
    expect(await materialsAt(page, [400, 260])).toEqual(['solid']);

    await press('Games');
    await dialog.waitFor();
    await isClear();
    await page.getByLabel('Size').selectOption('× 0.5');
    for (const label of ['Solid', 'Names']) await page.getByLabel(label).first().selectOption({ index: 1 });
    await press('Read it again');
    await isWide(400);
    expect(await markersOf(page)).toHaveLength(1);

    await press('Games');
    await press(page.getByRole('button', { name: /^meadow.svg/ }));
    await isOpen(page, 'meadow.svg');
    await press('Games');
    await press('Long page');
    await isWide(4000);
    await press('Games');
    await press('New page');
    await isWide(screen.isMobile ? 448 : 1200);
    expect(await page.locator('#warnings li').allTextContents()).toEqual([]);

    await press('Games');
    await press('Delete meadow.svg');
    await isClear();
    await press('Bring back meadow.svg');
    await press('Delete meadow.svg');
    // Outside the dialog.
    await (screen.hasTouch ? page.touchscreen.tap(3, 3) : page.mouse.click(3, 3));
    await dialog.waitFor({ state: 'detached' });
    await press('Games');
    await dialog.waitFor();
    expect(await page.locator('.stored-work:enabled').count()).toBe(0);
    await press('Bring back meadow.svg');
    await press(page.getByRole('button', { name: /^meadow.svg/ }));
    await isOpen(page, 'meadow.svg');
    expect(await materialsAt(page, [300, 100])).toEqual(['solid']);
  });

  test('a note on the paper or the area names a list under Games that cures it', async () => {
    const svg = (content) => `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="400">${content}</svg>`;
    const cave = '<rect width="500" height="400" fill="#b95454"/><path d="M70 70h360v240H70z" fill="#fff"/>';
    const { page, press, stroke } = await studio(svg(cave));
    const choose = async (list, choice) => {
      await page.locator('#warnings').getByText(`the ${list} under Games`).waitFor({ state: 'attached' });
      await press('Games');
      await page.getByLabel(RegExp(`^${list}`)).selectOption(choice);
      await press('Read it again');
    };
    expect(await materialsAt(page, [20, 200], [250, 200])).toEqual([null, 'solid']);
    await choose('Paper', 'White');
    await until(page, () => garabato.level.terrain.hitTest(20, 200) && !garabato.level.terrain.hitTest(250, 200));

    await give(page, 'drop', {
      'long.svg': svg('<path d="M-1000 350H500v50H-1000z"/><circle id="start" cx="50" cy="300" r="9"/>'),
    });
    await isOpen(page, 'long.svg');
    await stroke([300, 300]);
    await choose('Area', 'All that is drawn');
    await until(page, () => garabato.level.width === 1500);
    expect(await materialsAt(page, [300, 300], [20, 370])).toEqual([null, 'solid']);
    await press('Games');
    await page.getByRole('button', { name: /^long.svg.*1 edit/ }).waitFor();
  });

  test('the check moves the camera after the paper has been moved, and forgets what has been mended', async () => {
    const long = meadow(
      300,
      '<rect id="blot" x="2600" y="280" width="2" height="2"/><rect id="start" width="9" height="9"/>',
    );
    const { page, press, stroke, isClear } = await studio(long.replaceAll('width="800"', 'width="3000"'));
    await press('Whole page');
    await press('Markers');
    await stroke([200, 250]);
    await press('Hand');
    await stroke([300, 150], [280, 150], [250, 150]);
    await press('Check');
    await press(page.getByRole('button', { name: /A speck/ }));
    await until(page, () => garabato.view.camera.bounds.right > 2610);
    expect(await page.locator('#check li i').allTextContents()).toEqual(['Rub it out with the Eraser.']);
    expect(await page.locator('#legend').textContent()).toBe('probably a slip');
    await isClear();
    if (!screen.hasTouch) return;
    // Beside the panel, on a small phone held sideways, a message is still wider than it is tall.
    await page.setViewportSize({ width: 568, height: 320 });
    const { width, height } = await page.locator('.toast').evaluate((toast) => {
      toast.textContent = 'To make it a game, place a goal.';
      return toast.getBoundingClientRect().toJSON();
    });
    expect(width).toBeGreaterThan(height);
  });
});

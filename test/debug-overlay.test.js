import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.js';
import { startView } from './support/view-page.js';

const open = useBrowser();
const ZOOM = 2;
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="150"><path d="M0 140h300v10H0z"/></svg>';

/** Whether the overlay has a colour within a px of each place. */
function marks(page, color, places) {
  const hasColor = ([wanted, all]) => {
    view.debug = true;
    shot();
    const isNear = (x, y) => colorAt(x, y).every((tone, i) => Math.abs(tone - wanted[i]) < 60);
    return all.map(([x, y]) => [-0.5, 0, 0.5].some((dx) => [-0.5, 0, 0.5].some((dy) => isNear(x + dx, y + dy))));
  };
  return page.evaluate(hasColor, [color, places]);
}

test.each([
  ['addHinge', 'a ring', [true, false, false]],
  ['addWeld', 'a square', [true, true, false]],
  ['addSlider', 'two rails', [false, false, true]],
])('the joint of %s is drawn as %s', async (call, _, expected) => {
  const page = await startView(open, DRAWING, ZOOM);
  await page.evaluate((name) => {
    const crate = world.addPolygon({ shape: { type: 'box', x: 100, y: 100, width: 20, height: 20 } });
    world[name](crate, null, { x: 100, y: 50, axis: { x: 1, y: 0 } });
  }, call);
  // Above its middle, at a square's corner, and along a rail.
  const places = [
    [100, 46.5],
    [103.5, 46.5],
    [108, 48.5],
  ];
  expect(await marks(page, [0, 121, 107], places)).toEqual(expected);
});

test('a character on a wall is outlined as it is turned', async () => {
  const page = await startView(open, DRAWING, ZOOM);
  await page.evaluate(() => {
    world.addCharacter({ x: 100.25, y: 60.25, width: 16, height: 60, up: { x: 1, y: 0 } });
  });
  const places = [
    [130.25, 60.25],
    [100.25, 90.25],
  ];
  expect(await marks(page, [208, 0, 0], places)).toEqual([true, false]);
});

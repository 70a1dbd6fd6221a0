// The examples of drawn bodies, joints and zones, each played with keys and a mouse, and by touch.
import { describe, expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { arc } from './support/drawn.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { serveSite } from './support/site.js';
import { button } from './support/studio.js';

const open = useBrowser();
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'Space' };

/** What it exports is the page's `example`. `stroke` takes the pointer through places in the level. */
async function start(name, screen) {
  const page = await open(`${await serveSite({})}${name}.html`, screen);
  // As text, because the test runner would rewrite the import.
  await page.evaluate(`import('./${name}.js').then((example) => void Object.assign(window, { example }))`);
  await until(page, () => example.world.time > 0.3);
  const { drag, hold, press } = await pointerOf(page, screen);
  const inWindow = (places) => {
    const { camera, canvas } = example.view;
    const { left, top } = canvas.getBoundingClientRect();
    const { bounds, scale } = camera;
    return places.map(({ x, y }) => ({ x: left + (x - bounds.left) * scale, y: top + (y - bounds.top) * scale }));
  };
  return {
    page,
    stroke: async (...places) => drag(await page.evaluate(inWindow, places)),
    click: (label) => press(button(page, label)),
    /** By its key, or by its button where there are no keys. */
    command: (label, key) => (screen.hasTouch ? press(button(page, label)) : page.keyboard.press(key)),
    async holdUntil(control, condition) {
      if (screen.hasTouch) return hold(control, () => until(page, condition));
      await page.keyboard.down(KEYS[control]);
      await until(page, condition);
      await page.keyboard.up(KEYS[control]);
    },
  };
}

describe.each(SCREENS)('on a %s', (_, screen) => {
  test('crayon: a ring falls with its hole, a pinned line is a bridge, a tap lets it go, and undo rubs out', async () => {
    const { page, stroke, click, command, holdUntil } = await start('crayon', screen);
    await command('Pin new lines', 'p');
    await stroke({ x: 330, y: 386 }, { x: 480, y: 396 }, { x: 630, y: 414 });
    await holdUntil('left', () => example.ball.x < 110);
    await holdUntil('right', () => document.querySelector('output').value === 'You reached the star!');
    await click('Pin new lines');
    await stroke(...arc(200, 120, 60, 1.15, 20));
    await until(page, () => example.scribbles[1]?.y > 300);
    expect(await page.evaluate(() => example.scribbles[1].outlines.filter(({ hole }) => hole).length)).toBe(1);
    await stroke({ x: 480, y: 396 });
    await until(page, () => !example.scribbles[0].pinned);
    await stroke({ x: 480, y: 396 });
    await until(page, () => example.scribbles[0].pinned);
    await command('Undo', 'z');
    await click('Undo');
    await until(page, () => example.world.things.length === 2);
  });
});

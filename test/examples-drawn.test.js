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
    pressUntil: async (place, condition) => drag(await page.evaluate(inWindow, [place]), () => until(page, condition)),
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
  test('bike: the throttle lifts its nose and takes it to the top, the brake backs it, and it can be set upright', async () => {
    const { page, click, command, holdUntil } = await start('bike', screen);
    await until(page, () => example.world.time > 1.5);
    await page.evaluate(() => {
      const { world, frame } = example;
      // The ground is level there.
      world.on('afterStep', () =>
        Object.assign(window, { hasReared: window.hasReared || (frame.angle < -0.12 && frame.x < 250) }),
      );
    });
    await holdUntil('right', () => window.hasReared);
    await holdUntil('left', () => example.frame.vx < -20);
    for (const setUpright of [() => command('Set upright', 'r'), () => click('Set upright')]) {
      await page.evaluate(() => {
        const { world, frame } = example;
        const places = world.things.map(({ x, y }) => [250 + frame.x - x, 400 + frame.y - y]);
        for (const [i, part] of world.things.entries()) part.teleport(...places[i], part.angle + Math.PI);
      });
      await page.getByText('Crashed').waitFor();
      await setUpright();
      await page.getByText('m to go').waitFor();
    }
    // Throttle as it lands would throw it over.
    await until(page, (time) => example.world.time > time + 1.5, await page.evaluate(() => example.world.time));
    await holdUntil('right', () => document.querySelector('output').value === 'You reached the top!');
  });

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

  test('pinball: the ball is launched, each flipper sends it up the table, a bumper scores, and the drain takes a ball', async () => {
    const { page, click, command, pressUntil, holdUntil } = await start('pinball', screen);
    await page.evaluate(() => {
      const { world, ball } = example;
      world.on('afterStep', () => Object.assign(window, { highest: Math.min(window.highest ?? 700, ball.y) }));
    });
    const putBall = (x, y, pinned = false) =>
      page.evaluate(
        ([x, y, pinned]) => {
          const { world, ball, flippers } = example;
          Object.assign(ball, { pinned }).teleport(x, y);
          window.highest = y;
          // However slow the machine is, it waits there until a flipper starts to rise.
          const off = world.on('beforeStep', () => {
            if (flippers.every(({ spin }) => Math.abs(spin) < 1)) return;
            ball.pinned = false;
            off();
          });
        },
        [x, y, pinned],
      );
    for (const launch of [() => command('Launch', 'Space'), () => click('Launch')]) {
      await putBall(414, 675);
      await launch();
      await until(page, () => window.highest < 150);
    }
    for (const [control, x] of Object.entries({ left: 160, right: 240 })) {
      for (const byKey of screen.hasTouch ? [false] : [true, false]) {
        await until(page, () => example.flippers[0].angle - example.flippers[1].angle > 0.999);
        await putBall(x, 608, true);
        const hasRisen = () => window.highest < 480;
        await (byKey ? holdUntil(control, hasRisen) : pressUntil({ x, y: 500 }, hasRisen));
      }
    }
    const { score } = await page.evaluate(() => example.game);
    await putBall(140, 130);
    await until(page, (before) => example.game.score > before, score);
    await page.evaluate(() => {
      example.game.balls = 3;
      example.ball.teleport(200, 680);
    });
    await page.getByText('ball 2 of 3').waitFor();
  });

  test('boats: a crate floats, a stone sinks, the yachts sail upright, and the steamer paddles to the flag', async () => {
    const { page, stroke, click, command, holdUntil } = await start('boats', screen);
    const drop = async () => {
      await stroke({ x: (await page.evaluate(() => example.steamer.x)) + 150, y: 280 });
      await page.evaluate(() => {
        const { things, time } = example.world;
        Object.assign(window, { dropped: things.findLast(({ group }) => group === 0), droppedAt: time });
        // So that it falls through any yacht that happens to be passing.
        dropped.group = -1;
      });
    };
    await drop();
    await until(page, () => example.world.time > droppedAt + 2);
    expect(await page.evaluate(() => Math.abs(dropped.y - 340))).toBeLessThan(8);
    await command('Drop stones', 't');
    await drop();
    await until(page, () => dropped.y > 450);
    await click('Drop stones');
    expect(await button(page, 'Drop stones').getAttribute('aria-pressed')).toBe('false');
    const tilts = await page.evaluate(() =>
      example.world.links.filter(({ joint }) => joint === 'weld').map(({ a }) => Math.abs(a.angle)),
    );
    expect([tilts.length > 1, Math.max(...tilts) < 0.2]).toEqual([true, true]);
    await holdUntil('right', () => document.querySelector('output').value === 'Docked!');
    await holdUntil('left', () => example.steamer.vx < -100);
  });
});

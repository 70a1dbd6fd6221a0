// The examples' screens: what they show and say on each kind of screen, and playing them with fingers alone.
import { expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { ENEMY, expectColor } from './support/colors.js';
import { HERO } from './support/game-page.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { expectClearLayout, PHONE } from './support/screens.js';
import { serveSite } from './support/site.js';
import { button } from './support/studio.js';

const open = useBrowser();
const EARTH = [181, 131, 90];
const ROCK = [108, 117, 125];
const JELLY = [149, 213, 178];

test.each(SCREENS)(
  'on a %s each example is linked, drawn, names the controls that there are, and answers a second finger',
  async (_, screen) => {
    const page = await open(`${await serveSite({})}rollback.html`, screen);
    const { press, hold, tapBesideThumbs } = await pointerOf(page, screen);
    for (const [name, colors, thumbs] of [
      ['Artillery', [HERO, ENEMY, EARTH], 'left,right,jump,down'],
      ['Cart', [JELLY, ROCK], 'left,right'],
      ['Toy box', [HERO, JELLY, ROCK], 'left,right,jump,grip'],
      ['Crayon', [ROCK], 'left,right'],
      ['Bike', [ROCK], 'left,right'],
      ['Boats', [ROCK], 'left,right'],
      ['Rollback', [HERO, ENEMY, EARTH], 'left,right,jump,down'],
    ]) {
      await press(page.getByRole('link', { name }));
      await until(page, (title) => document.title.startsWith(title) && document.querySelector('.thumbs'), name);
      for (const canvas of await page.locator('canvas').all())
        for (const color of colors) await expectColor(page, await canvas.boundingBox(), color);
      const counts = ['footer kbd', '[data-control]'].map((selector) => page.locator(`${selector}:visible`).count());
      const isTouch = screen === PHONE;
      expect((await Promise.all(counts)).map(Boolean)).toEqual([!isTouch, isTouch]);
      const shown = await page
        .locator('[data-control]:visible')
        .evaluateAll((all) => all.map((each) => each.dataset.control));
      expect(shown.join()).toBe(isTouch ? thumbs : '');
      expect(/touch|finger/i.test(await page.locator('footer').innerText())).toBe(isTouch);
      if (isTouch) {
        const toggle = page.locator('[aria-pressed]').first();
        await hold('left', () => tapBesideThumbs(toggle));
        await expect.poll(() => toggle.getAttribute('aria-pressed'), { timeout: 30_000 }).toBe('true');
      }
      await expectClearLayout(page, { also: '[data-control]', smallest: 24 });
    }
  },
);

/** What it exports is the page's `example`. `stroke` takes a finger through places in the level. */
async function onPhone(name) {
  const page = await open(`${await serveSite({})}${name}.html`, PHONE);
  // As text, because the test runner would rewrite the import.
  await page.evaluate(`import('./${name}.js').then((example) => void Object.assign(window, { example }))`);
  await until(page, () => (example.peers?.[0] ?? example).world.time > 0.3);
  const { drag, hold } = await pointerOf(page, PHONE);
  const inWindow = (places) => {
    const { camera, canvas } = example.view;
    const { left, top } = canvas.getBoundingClientRect();
    const { bounds, scale } = camera;
    return places.map(([x, y]) => ({ x: left + (x - bounds.left) * scale, y: top + (y - bounds.top) * scale }));
  };
  const stroke = async (places, whileDown) => drag(await page.evaluate(inWindow, places), whileDown);
  const holdUntil = (control, condition) => hold(control, () => until(page, condition));
  return { page, stroke, hold, holdUntil };
}

test('artillery: fingers throw the rope, climb, let go, walk, jump and fire', async () => {
  const { page, stroke, holdUntil } = await onPhone('artillery');
  await button(page, 'Rope').tap();
  await stroke([[110, 60]]);
  await until(page, () => example.world.links.length === 1);
  await holdUntil('jump', () => example.hero.y < 280);
  await holdUntil('down', () => example.hero.y > 300);
  await stroke([[110, 60]]);
  await until(page, () => example.world.links.length === 0 && example.hero.grounded);
  await button(page, 'Rope').tap();
  await page.evaluate(() => {
    example.world.on('jump', () => Object.assign(window, { hasJumped: true }));
  });
  await holdUntil('jump', () => window.hasJumped);
  await holdUntil('right', () => example.hero.vx > 0);
  await holdUntil('left', () => example.hero.vx < 0);
  const ground = await page.evaluate(() => example.world.terrain.segments().length);
  await stroke([[100, 450]]);
  await until(page, (before) => example.world.terrain.segments().length !== before, ground);
});

test('cart: a finger draws and rubs out while a thumb drives, and a button starts again', async () => {
  const { page, stroke, hold, holdUntil } = await onPhone('cart');
  const hasRoad = () => page.evaluate(() => [250, 350].map((x) => example.world.terrain.hitTest(x, 203)));
  await hold('left', () =>
    stroke([
      [150, 203],
      [400, 203],
    ]),
  );
  await button(page, 'Rub out').tap();
  await stroke([
    [350, 150],
    [350, 250],
  ]);
  expect(await hasRoad()).toEqual([true, false]);
  await holdUntil('right', () => example.cart.body.x > 120);
  const id = await page.evaluate(() => example.cart.body.id);
  await button(page, 'Back to the start').tap();
  await until(page, (old) => example.cart.body.id !== old && example.cart.body.x < 90, id);
});

test('toy box: fingers drag, cut, blast, run, jump and grip', async () => {
  const { page, stroke, holdUntil } = await onPhone('toys');
  await stroke(
    [
      [877, 418],
      [740, 330],
    ],
    () => until(page, () => example.world.overlap({ type: 'circle', x: 740, y: 330, radius: 20 }).length > 0),
  );
  await stroke([
    [370, 70],
    [470, 70],
  ]);
  await until(page, () => example.world.things.some(({ links }) => links?.some(({ alive }) => !alive)));
  await button(page, 'Blast').tap();
  await stroke([[950, 290]]);
  await until(page, () => !example.world.terrain.hitTest(950, 290));
  await holdUntil('left', () => example.hero.input.move === -1);
  await holdUntil('right', () => example.hero.input.move === 1);
  await holdUntil('jump', () => example.hero.input.jump);
  await holdUntil('grip', () => example.hero.input.grip);
  await button(page, 'Debug').tap();
  await until(page, () => example.view.debug);
});

test('rollback: the thumbs play either peer, and the other sees it', async () => {
  const { page, holdUntil } = await onPhone('rollback');
  await holdUntil('right', () => example.peers[1].heroes[0].x > 70);
  expect(await page.evaluate(() => example.peers[1].heroes[1].x)).toBeCloseTo(420, 0);
  await button(page, 'Play purple').tap();
  await holdUntil('left', () => example.peers[0].heroes[1].x < 410);
  await holdUntil('jump', () => example.peers[0].heroes[1].input.jump);
  await holdUntil('down', () => example.peers[0].keys[1].some((keys) => keys?.down));
  await page.getByRole('slider').tap({ position: { x: 2, y: 16 } });
  await page.getByText('0 ms', { exact: true }).waitFor();
});

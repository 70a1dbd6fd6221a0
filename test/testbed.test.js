import { describe, expect, test } from 'vitest';
import { buildSample } from '../src/samples/build.ts';
import { measureError } from '../src/samples/errors.ts';
import { SAMPLES } from '../src/samples/list.ts';
import { until, useBrowser } from './support/browser.js';
import { around, expectColor } from './support/colors.js';
import { shareOf } from './support/game-page.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { expectClearLayout } from './support/screens.js';
import { serveSite } from './support/site.js';
import { button } from './support/studio.js';

const open = useBrowser();
const CONTACT = [242, 0, 137];

describe.each(SCREENS)('the testbed on a %s', (_, screen) => {
  async function testbed(sample) {
    const page = await open(`${await serveSite({})}testbed.html#${sample}`, screen);
    // As text, because the test runner would rewrite the import.
    await page.evaluate("import('./testbed.js').then(({ view }) => void Object.assign(window, { view }))");
    const { press, drag } = await pointerOf(page, screen);
    const frames = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const choose = async (name) => {
      await press(button(page, name));
      await frames();
    };
    const steps = async () => Number((await page.locator('#progress').textContent()).match(/\d+/)[0]);
    const onScreen = (place) =>
      page.evaluate(({ x, y }) => {
        const [{ left, top }, { bounds, scale }] = [view.canvas.getBoundingClientRect(), view.camera];
        return { x: left + (x - bounds.left) * scale, y: top + (y - bounds.top) * scale };
      }, place);
    await frames();
    return { page, drag, choose, frames, steps, onScreen };
  }

  test('pauses, steps, restarts and goes on', async () => {
    const { page, choose, frames, steps } = await testbed('dominoes');
    await until(page, () => view.world.time > 0.2);
    await choose('Pause');
    const paused = await steps();
    await frames();
    await choose('Step');
    expect(await steps()).toBe(paused + 1);
    expect(await page.evaluate(() => view.world.time)).toBeCloseTo((paused + 1) / 60, 6);
    await choose('Restart');
    expect([await steps(), await page.evaluate(() => view.world.things[0].angle)]).toEqual([0, 0]);
    await choose('Pause');
    await until(page, () => view.world.things[0].angle > 0.2);
    await choose('Step');
    expect(await button(page, 'Pause').getAttribute('aria-pressed')).toBe('true');
  });

  test('shows each sample whole, and keeps the choice in the address', async () => {
    const { page, choose, frames } = await testbed('no-such-sample');
    await choose('Pause');
    for (const [name, { title, about, width, height, bodies, rope }] of Object.entries(SAMPLES)) {
      await page.getByLabel('Sample', { exact: true }).selectOption({ label: title });
      await page.getByText(about).waitFor();
      await frames();
      const { count, bounds } = await page.evaluate(() => ({
        count: view.world.things.length,
        bounds: view.camera.bounds,
      }));
      expect(count, name).toBe(bodies.length + (rope ? 1 : 0));
      expect(Math.max(bounds.left, bounds.top, width - bounds.right, height - bounds.bottom), name).toBeLessThan(1);
    }
    await page.reload();
    await page.getByText(Object.values(SAMPLES).at(-1).about).waitFor();
  });

  test('a thing follows a drag, and falls when it is let go', async () => {
    const { page, drag, choose, onScreen } = await testbed('tall-stack');
    await choose('Restart');
    const { x, y } = SAMPLES['tall-stack'].bodies[9];
    const to = { x: x + 120, y };
    const isThere = (to) => Math.hypot(view.world.things[9].x - to.x, view.world.things[9].y - to.y) < 20;
    await drag([await onScreen({ x, y }), await onScreen(to)], () => until(page, isThere, to));
    await until(page, (y) => view.world.links.length === 0 && view.world.things[9].y > y + 200, y);
    expect(await page.locator('#progress').textContent()).toMatch(/not measured/);
  });

  test('shows contacts and timings when asked, with no control in the way of another', async () => {
    const { page, choose, onScreen } = await testbed('tall-stack');
    await until(page, () => view.world.time > 0.5);
    await choose('Pause');
    const { x, y } = SAMPLES['tall-stack'].bodies[0];
    const corner = around(await onScreen({ x: x - 16, y: y + 16 }), 5);
    expect(await shareOf(page, corner, CONTACT)).toBe(0);
    await choose('Contacts');
    await expectColor(page, corner, CONTACT);
    await choose('Contacts');
    expect(await shareOf(page, corner, CONTACT)).toBe(0);

    expect(await page.locator('#times').isVisible()).toBe(false);
    await choose('Timings');
    const [mean, worst] = (await page.locator('#times').innerText()).match(/[\d.]+/g).map(Number);
    expect(mean).toBeGreaterThan(0);
    expect(worst).toBeGreaterThanOrEqual(mean);
    await expectClearLayout(page, { also: 'canvas', smallest: 44 });
  });
});

test('the testbed ends with the error that the benchmark measures', async () => {
  const { car } = SAMPLES;
  const page = await open(`${await serveSite({})}testbed.html#car`);
  await until(
    page,
    (last) => document.querySelector('#progress').textContent.match(/\d+/)?.[0] > last,
    car.seconds * 60,
  );
  const [, shown] = (await page.locator('#progress').textContent()).match(/opening: ([\d.]+) px/);
  expect(Number(shown)).toBeCloseTo(measureError(car, buildSample(car)), 1);
});

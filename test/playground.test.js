// The playground in a browser, and with it how a View draws and follows a character.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { buildGrounds, PLACES } from '../src/web/playground/grounds.ts';
import { PRESETS } from '../src/web/playground/settings.ts';
import { until, useBrowser } from './support/browser.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { DESKTOP, expectClearLayout } from './support/screens.js';
import { serveSite } from './support/site.js';
import { button } from './support/studio.js';

const open = useBrowser();
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', jump: 'Space', dash: 'KeyQ' };

async function playground(screen) {
  const page = await open(`${await serveSite({})}playground.html`, screen);
  // As text, because the test runner would rewrite the import.
  await page.evaluate("import('./playground.js').then(({ view, hero }) => void Object.assign(window, { view, hero }))");
  await page.evaluate(() => {
    window.states = new Set();
    view.world.on('afterStep', () => states.add(hero.state));
  });
  const pointer = await pointerOf(page, screen);
  const hold = async (control, whileDown) => {
    if (screen.hasTouch) return pointer.hold(control, whileDown);
    await page.keyboard.down(KEYS[control]);
    await whileDown();
    await page.keyboard.up(KEYS[control]);
  };
  const goTo = async (place) => {
    await page.getByLabel('Go to').selectOption(place);
    await until(page, () => hero.grounded);
  };
  return { page, press: pointer.press, hold, goTo };
}

describe.each(SCREENS)('the playground on a %s', (_, screen) => {
  test('lets a visitor jump, dash, crouch, climb and swim', async () => {
    const { page, hold, goTo } = await playground(screen);
    const reach = (state) => () => until(page, (wanted) => states.has(wanted), state);
    await goTo('Start');
    for (const [control, state] of Object.entries({ down: 'crouch', jump: 'jump', dash: 'dash' }))
      await hold(control, reach(state));
    await goTo('Ladder');
    await hold('up', () => until(page, () => hero.groundMaterial === 'oneway' && states.has('climb')));
    await goTo('Pool');
    await hold('right', reach('swim'));
    await goTo('Planet');
    await hold('left', () => until(page, () => hero.grounded && hero.angle < -2));
    await expectClearLayout(page, { also: '[data-control]', smallest: 24 });
  });

  test('gives code that makes the character that its controls have tuned', async () => {
    const { page, press } = await playground(screen);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const code = page.locator('#code');
    const shown = () => page.locator('[data-control]:visible').count();
    await press(button(page, 'Defaults'));
    expect(await code.textContent()).toBe('const hero = world.addCharacter({ x: 100, y: 100 });');
    expect(await shown()).toBe(screen.hasTouch ? 6 : 0);
    await press(button(page, 'Momentum'));
    expect(await page.evaluate(() => hero.up)).toBe('ground');
    await press(button(page, 'Defaults'));
    await page.getByLabel('up', { exact: true }).selectOption('down');
    const names = ['up'];
    for (const input of await page.locator('#options input').all()) {
      const before = await code.textContent();
      const name = await input.getAttribute('aria-label');
      // Where no thumb is. Those of acceleration and braking follow that of runSpeed.
      const share = name === 'runSpeed' ? 0.5 : 0.85;
      const { width, height } = await input.boundingBox();
      await input[screen.hasTouch ? 'tap' : 'click']({ position: { x: share * width, y: height / 2 } });
      expect(await code.textContent()).not.toBe(before);
      names.push(name.split('.')[0]);
    }
    expect(await shown()).toBe(screen.hasTouch ? 7 : 0);
    expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('INPUT');
    await press(button(page, 'Copy the code'));
    await button(page, 'Copied').waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const made = new Function('world', `${copied} return hero;`)(new World());
    await page.evaluate(() => hero.teleport(120, 300));
    await expect
      .poll(() => page.evaluate((all) => all.map((name) => hero[name]), names))
      .toEqual(names.map((each) => made[each]));
  });
});

test('on a desktop its keys are told in the header, clear of the picture and the panel', async () => {
  const { page } = await playground(DESKTOP);
  expect(await page.getByText('Space jumps').isVisible()).toBe(true);
  await expectClearLayout(page, { also: '#keys, canvas, aside' });
});

test.each([420, 460, 600, 800])('its loop is taken with momentum at %d px/s, and left by down', (runSpeed) => {
  const world = buildGrounds();
  const hero = world.addCharacter({ ...PLACES.Loop, ...PRESETS.Momentum, runSpeed });
  while (!hero.grounded) world.step();
  hero.input.move = 1;
  while (world.time < 5 && Math.abs(hero.angle) < 2.9) world.step();
  expect([hero.groundMaterial, Math.abs(hero.angle) >= 2.9]).toEqual(['oneway', true]);
  hero.input.down = true;
  while (world.time < 10) world.step();
  expect(hero.x).toBeGreaterThan(3800);
});

test('a View lets a game hide a zone', async () => {
  const { page } = await playground(DESKTOP);
  const [bare, shown, hidden] = await page.evaluate(() => {
    const place = { x: hero.x, y: hero.y - 60 };
    const colorThere = () => {
      view.draw(0);
      const { x, y } = view.context.getTransform().transformPoint(place);
      return [...view.context.getImageData(x, y, 1, 1).data].join();
    };
    const colors = [colorThere()];
    const pool = view.world.addZone({ shape: { type: 'circle', ...place, radius: 20 }, fluid: {} });
    colors.push(colorThere());
    view.painterOf = (thing) => (thing === pool ? null : undefined);
    return [...colors, colorThere()];
  });
  expect([shown === bare, hidden]).toEqual([false, bare]);
});

test('a View lets a game hide a thing or draw it itself, and its camera can turn with the hero', async () => {
  const { page, goTo } = await playground(DESKTOP);
  await goTo('Start');
  await page.evaluate(() => {
    /** The colour that is drawn at the middle of the hero's body. */
    window.colorOfHero = () => {
      view.draw(0);
      const { x, y } = view.context.getTransform().transformPoint({ x: hero.renderX, y: hero.renderY });
      return [...view.context.getImageData(x, y, 1, 1).data].join();
    };
  });
  const colors = await page.evaluate(() =>
    [
      undefined,
      null,
      (context, { x, y }) => Object.assign(context, { fillStyle: '#00f' }).fillRect(x - 9, y - 9, 18, 18),
    ].map((painter) => {
      view.painterOf = (thing) => (thing === hero ? painter : undefined);
      return colorOfHero();
    }),
  );
  expect([new Set(colors).size, colors[2]]).toEqual([3, '0,0,255,255']);
  await page.evaluate(() => {
    view.camera.turns = true;
    hero.up = { x: 1, y: 0 };
  });
  await until(page, () => hero.grounded && Math.abs(view.camera.angle - Math.PI / 2) < 0.01);
  const [above, beside, color] = await page.evaluate(() => {
    const [middle, top] = [view.canvas.clientHeight / 2, 0].map((y) =>
      view.camera.toWorld({ x: view.canvas.clientWidth / 2, y }),
    );
    const corner = view.context.getTransform().transformPoint(top);
    return [top.x - middle.x, [top.y - middle.y, corner.y], colorOfHero()];
  });
  expect([above > 200, beside.map((off) => Math.abs(off) < 5), color]).toEqual([true, [true, true], colors[2]]);
});

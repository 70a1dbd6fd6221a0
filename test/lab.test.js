import { describe, expect, test } from 'vitest';
import { useBrowser } from './support/browser.js';
import { around, ENEMY, expectColor } from './support/colors.js';
import { HERO } from './support/game-page.js';
import { pointerOf, SCREENS } from './support/pointer.js';
import { expectClearLayout } from './support/screens.js';
import { serveSite } from './support/site.js';

const open = useBrowser();

describe.each(SCREENS)('the stomp lab on a %s', (_, screen) => {
  async function lab() {
    const page = await open(`${await serveSite({})}lab.html`, { ...screen, reducedMotion: 'reduce' });
    const editor = page.locator('#editor');
    const field = (name) => page.locator(`[name="${name}"]`);
    const valuesOf = (role) =>
      Promise.all(['x', 'y', 'vx', 'vy'].map(async (each) => Number(await field(`${role}.${each}`).inputValue())));
    const verdicts = async () => (await page.locator('#verdicts .verdict').allTextContents()).join(' ');
    /** The editor shows 116 px from top to bottom, about the origin. */
    const onScreen = async (...places) => {
      await editor.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await editor.boundingBox();
      return places.map((at) => ({
        x: x + width / 2 + (at[0] * height) / 116,
        y: y + height / 2 + (at[1] * height) / 116,
      }));
    };
    return { page, field, valuesOf, verdicts, onScreen, ...(await pointerOf(page, screen)) };
  }

  test('draws the whole of both bodies in each meeting, and no controls overlap', async () => {
    const { page, valuesOf, verdicts, onScreen, press } = await lab();
    for (const row of await page.locator('#meetings tbody tr').all()) {
      const film = row.locator('canvas').first();
      await film.scrollIntoViewIfNeeded();
      for (const color of [HERO, ENEMY]) await expectColor(page, await film.boundingBox(), color, 0.001);
      await press(row.getByRole('button'));
      expect(await verdicts()).toBe((await row.locator('.verdict').allTextContents()).join(' '));
      const [middle] = await onScreen(await valuesOf('player'));
      await expectColor(page, around(middle, 20), HERO, 0.02);
    }
    await expectClearLayout(page, { smallest: 24 });
  });

  test('a field says what it cannot take, and shows the number that is judged once it is left', async () => {
    const { page, field, valuesOf, verdicts, press } = await lab();
    const note = page.getByRole('status');
    await press(page.getByRole('button', { name: 'falls on the enemy’s head' }));
    for (const [typed, used] of [
      ['-5000', '-3000'],
      ['', '-3000'],
    ]) {
      await field('player.vy').fill(typed);
      expect(await note.textContent()).toBe(`player.vy must be a number from -3000 to 3000, so ${used} is used.`);
      await field('player.vy').blur();
      expect(await field('player.vy').inputValue()).toBe(used);
      expect(await page.locator('#verdicts').textContent()).toContain(`player.vy is ${used},`);
    }
    const typed = { player: [1, 1.75, 3, 40], enemy: [5, 2, -6, 30] };
    for (const [role, values] of Object.entries(typed))
      for (const [i, name] of ['x', 'y', 'vx', 'vy'].entries()) await field(`${role}.${name}`).fill(`${values[i]}`);
    expect([await valuesOf('player'), await valuesOf('enemy'), await note.textContent()]).toEqual([
      typed.player,
      typed.enemy,
      '',
    ]);
    expect(await verdicts()).toBe('stomp hurt stomp stomp hurt');
    const reasons = () => page.locator('#verdicts').textContent();
    expect(await reasons()).toContain('0.25 px higher');
    await press(field('player.grounded'));
    expect(await reasons()).toContain('both are on the ground');
    await press(field('enemy.grounded'));
    expect(await reasons()).not.toContain('both are on the ground');
  });

  test('a still body is placed by its middle, and set going by the dot beside it', async () => {
    const { valuesOf, onScreen, drag } = await lab();
    await drag(await onScreen([0, 0], [10, 10], [20, 20]));
    expect(await valuesOf('enemy')).toEqual([20, 20, 0, 0]);
    // An arrow is as long as the square root of its speed.
    await drag(await onScreen([39, 20], [30, 10], [20, 0]));
    expect(await valuesOf('enemy')).toEqual([20, 20, expect.closeTo(0, -1.5), expect.closeTo(-400, -1.5)]);
  });

  if (screen.hasTouch)
    test('a finger drags and chooses a meeting while a thumb rests on the screen', async () => {
      const { page, valuesOf, verdicts, onScreen, drag, hold, tapBesideThumbs } = await lab();
      const places = await onScreen([0, 0], [10, 10], [20, 20]);
      await hold(page.locator('#verdicts .verdict').first(), () => drag(places));
      expect(await valuesOf('enemy')).toEqual([20, 20, 0, 0]);
      const row = page.locator('#meetings tbody tr').first();
      await row.scrollIntoViewIfNeeded();
      await hold(row.locator('canvas').first(), () => tapBesideThumbs(row.getByRole('button')));
      await expect.poll(() => valuesOf('enemy'), { timeout: 30_000 }).not.toEqual([20, 20, 0, 0]);
      expect(await verdicts()).toBe((await row.locator('.verdict').allTextContents()).join(' '));
    });
});

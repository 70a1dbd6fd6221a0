import { expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { play } from './support/command.js';

const open = useBrowser();

test('two peers that guess wrong, throw bombs and dig end with the same hashes and the same ground', async () => {
  const page = await open(`${await play([])}rollback.html`, { viewport: { width: 700, height: 480 } });
  // As text, because the test runner would rewrite the import.
  await page.evaluate(`import('./rollback.js').then(({ peers }) => void Object.assign(window, { peers }))`);
  const grounds = () => page.evaluate(() => peers.map(({ world }) => JSON.stringify(world.terrain.segments())));
  const stepsLater = async (count) => {
    const steps = count + (await page.evaluate(() => peers[0].steps));
    await until(page, (wanted) => peers.every(({ heard }) => heard > wanted), steps);
  };
  const [untouched] = await grounds();
  // At the most lag, a peer has to wait as well as guess.
  for (const lag of ['120', '400']) {
    await page.getByRole('slider').fill(lag);
    await page.getByRole('slider').blur();
    for (const key of ['d', 'ArrowLeft']) await page.keyboard.down(key);
    for (const key of ['s', 'ArrowDown', 'w', 'ArrowUp']) await page.keyboard.press(key);
    await stepsLater(5);
    for (const key of ['d', 'ArrowLeft']) await page.keyboard.up(key);
  }
  await stepsLater(1);
  await until(page, () => peers.every(({ world }) => world.things.every(({ kind }) => kind !== 'particle')));
  await stepsLater(1);
  const [left, right] = await grounds();
  expect([left === right, left === untouched]).toEqual([true, false]);
  expect(await page.evaluate(() => peers[0].world.terrain === peers[1].world.terrain)).toBe(false);
  const agreeing = expect.stringMatching(/^All \d{2,} hashes agree.*rollbacks: [1-9]/);
  expect(await page.locator('main output').allTextContents()).toEqual([agreeing, agreeing]);

  // The comparison can fail: one peer's World gets something that the other never hears of.
  await page.evaluate(() => void peers[0].world.addParticle({ x: 240, y: 50 }));
  await expect.poll(() => page.getByText('hashes DIFFER').count(), { timeout: 60_000 }).toBe(2);
});

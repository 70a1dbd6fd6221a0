// Smoke tests in Firefox and WebKit: the game, the studio, a link and an exported file.
// @module-tag slow
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { alive, cat, floor, house, svgOf } from './support/alive-games.js';
import { garabato as command, scratch } from './support/command.js';
import { serveSite } from './support/site.js';
import { ring } from './support/studio.js';
import { BROWSERS } from './support/webdriver.js';

const RIGHT = '\uE014';

function userOf({ goto, evaluate, perform }) {
  const until = (code) =>
    expect.poll(() => evaluate(code), { timeout: 90_000, interval: 100, message: String(code) }).toBeTruthy();
  const drag = (places) => {
    const [first, ...rest] = places.map(([x, y]) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
      duration: 0,
    }));
    const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    return perform({ type: 'pointer', id: 'mouse', actions });
  };
  const key = (type) => perform({ type: 'key', id: 'keys', actions: [{ type, value: RIGHT }] });
  return {
    goto,
    evaluate,
    until,
    async press(name) {
      const find = `() => [...document.querySelectorAll('button')]
        .filter((each) => (each.ariaLabel || each.querySelector('.spoken')?.textContent) === ${JSON.stringify(name)})
        .map((each) => each.getBoundingClientRect()).filter(({ width }) => width > 0)
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]).at(-1)`;
      await until(find);
      await until(() => document.getAnimations().every(({ animationName }) => animationName !== 'settle'));
      await drag([await evaluate(find)]);
    },
    /** Through places in the level. */
    async stroke(places) {
      const { left, top, bounds, scale } = await evaluate(async () => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const { canvas, camera } = garabato.view;
        return { ...canvas.getBoundingClientRect().toJSON(), bounds: camera.bounds, scale: camera.scale };
      });
      await drag(places.map(([x, y]) => [left + (x - bounds.left) * scale, top + (y - bounds.top) * scale]));
    },
    async runUntil(code) {
      await key('keyDown');
      await until(code);
      await key('keyUp');
    },
  };
}

const isWon = () => garabato.game.status === 'won';

function isColorful() {
  const { canvas, context } = garabato.view;
  return new Set(new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 50;
}

test.for(BROWSERS)(
  '%s plays the game, draws and shares in the studio, and wins an exported file',
  { timeout: 600_000 },
  async ([name, packages, isInstalled, launch], { skip }) => {
    if (!isInstalled) {
      const message = `Skipping the smoke test in ${name}. Debian has it as ${packages}.`;
      expect(process.env.ALL_ENGINES, message).toBeUndefined();
      console.warn(message);
      skip(message);
    }
    const { goto, evaluate, until, press, stroke, runUntil } = userOf(await launch());
    const site = await serveSite();
    await goto(site);
    await press('Play');
    await until(() => document.title.includes('·'));
    const from = await evaluate(() => garabato.game.player.x);
    await runUntil(`() => garabato.game.player.x > ${from + 100}`);
    await until(isColorful);

    await goto(`${site}?#studio`);
    await until(() => document.querySelector('.coach')?.textContent);
    await stroke([
      [270, 474],
      [600, 476],
      [930, 474],
    ]);
    await stroke(ring([150, 300], 18));
    await press('Lasso');
    await stroke(ring([150, 300], 50));
    await press('Hero');
    await until(() => garabato.game.markerOf(garabato.game.player));
    await press('Share');
    await until(() => document.querySelector('.verdict.sure'));
    await press('Link');
    await until(() => document.querySelector('.panel input[readonly]').value);
    await goto(
      await evaluate(() => document.querySelector('.panel input[readonly]').value.replace('#', 'index.html#')),
    );
    await until(() => document.title.startsWith('Level 1'));
    await runUntil(isWon);

    const folder = scratch();
    writeFileSync(join(folder, 'yard.svg'), svgOf([floor(800), alive(cat(60), house(400))]));
    expect(command(['export', 'yard.svg', '-o', 'game.html'], folder).status).toBe(0);
    await goto(pathToFileURL(join(folder, 'game.html')).href);
    await press('Play');
    await runUntil(isWon);
  },
);

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { play, ROOT, scratch } from './support/command.js';
import { jpeg, png } from './support/pictures.js';
import { seeded } from './support/random.js';

const open = useBrowser();

const random = seeded(3);
const hill = (x, y) => Math.max(0, Math.min(1, y - 130 - 30 * Math.sin(x / 23)));
const SOFT = png(240, 180, (x, y) => [x, y, 90, 255 * hill(x, y)]);
const EFFECTS = `<svg width="90mm" height="60mm" viewBox="0 0 300 200"><filter id="f"><feGaussianBlur stdDeviation="3"/></filter>
  <image width="300" height="200" href="data:image/png;base64,${SOFT.toString('base64')}"/>
  <text x="20" y="60" font-size="41" transform="rotate(7)">Garabato</text><circle id="ice" cx="250" cy="70" r="25" filter="url(#f)"/></svg>`;

test.each([
  ['an SVG with layers', readFileSync(join(ROOT, 'levels/starter.svg')), 0.5],
  ['an SVG with text, an image and a blur', EFFECTS, 1.3],
  ['a PNG', SOFT, 1],
  ['a PNG that is scaled', SOFT, 1.7],
  ['a JPEG photo', jpeg(240, 180, (x, y) => [...Array(3).fill(230 - x / 4 - 150 * hill(x, y) + 9 * random()), 255]), 1],
])('%s has the same mask, colours and segments in Chromium as in Node', async (_, content, scale) => {
  const path = join(scratch(), 'drawing');
  writeFileSync(path, content);
  const page = await open(await play([path, '--scale', `${scale}`]));
  await until(page, () => window.garabato);
  const { terrain } = await loadLevel(path, { scale });
  // The picture's alpha is the mask.
  const there = await page.evaluate(async () => {
    const { terrain } = garabato.level;
    const digest = await crypto.subtle.digest('SHA-256', terrain.toPixels().data);
    return { digest: [...new Uint8Array(digest)], segments: JSON.stringify(terrain.segments()) };
  });
  expect(terrain.segments().length).toBeGreaterThan(20);
  expect(there).toEqual({
    digest: [...createHash('sha256').update(terrain.toPixels().data).digest()],
    segments: JSON.stringify(terrain.segments()),
  });
});

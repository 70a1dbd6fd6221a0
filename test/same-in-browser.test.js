import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { meadow, play, scratch } from './support/command.js';
import { jpeg, png } from './support/pictures.js';
import { seeded } from './support/random.js';

const open = useBrowser();

const random = seeded(3);
const hill = (x, y) => Math.max(0, Math.min(1, y - 130 - 30 * Math.sin(x / 23)));
const SOFT = png(240, 180, (x, y) => [x, y, 90, 255 * hill(x, y)]);
const EFFECTS = `<svg width="90mm" height="60mm" viewBox="0 0 300 200"><filter id="f"><feGaussianBlur stdDeviation="3"/></filter>
  <image width="300" height="200" href="data:image/png;base64,${SOFT.toString('base64')}"/>
  <text x="20" y="60" font-size="41" transform="rotate(7)">Garabato</text><circle id="ice" cx="250" cy="70" r="25" filter="url(#f)"/></svg>`;

const shade = (x, y) => 230 - x / 4 - 150 * hill(x, y) + 9 * random();
const DRAWINGS = { svg: EFFECTS, png: SOFT, jpeg: jpeg(240, 180, (x, y) => [...Array(3).fill(shade(x, y)), 255]) };

test('an SVG with text, an image and a blur, a PNG and a JPEG have the same mask, colours and segments in Chromium as in Node', async () => {
  const path = join(scratch(), 'drawing');
  writeFileSync(path, meadow());
  const page = await open(await play([path, '--scale', '1.3']), { viewport: { width: 200, height: 150 } });
  await until(page, () => window.garabato);
  for (const [format, content] of Object.entries(DRAWINGS)) {
    await page.evaluate(() => {
      window.before = garabato.level;
    });
    writeFileSync(path, content);
    await until(page, () => garabato.level !== before);
    // The picture's alpha is the mask.
    const there = await page.evaluate(async () => {
      const { terrain } = garabato.level;
      const digest = await crypto.subtle.digest('SHA-256', terrain.toPixels().data);
      return { digest: [...new Uint8Array(digest)], segments: JSON.stringify(terrain.segments()) };
    });
    const { terrain } = await loadLevel(path, { scale: 1.3 });
    expect(terrain.segments().length).toBeGreaterThan(20);
    expect(there, format).toEqual({
      digest: [...createHash('sha256').update(terrain.toPixels().data).digest()],
      segments: JSON.stringify(terrain.segments()),
    });
  }
});

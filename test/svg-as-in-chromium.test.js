import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { useBrowser } from './support/browser.js';
import { FAULTS, hasFaults } from './support/shared.js';
import { SVG_CASES } from './support/svg-cases.js';

const open = useBrowser();
const SHARED = ['figma-mask', 'transform-origin', 'css-transform', 'non-scaling-stroke', 'arrowheads', 'figma-p3'];
/** Of 255. Two renderers round a colour differently, and soften an edge differently. */
const TOLERANCE = 8;

/** Runs in the page. */
async function draw(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
}

/** The pixels of one picture that lie outside the range of the other's, at the same place and next to it. */
function countStrays(one, other, width) {
  const channel = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  const steps = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const strays = new Set();
  for (let at = 0; at < one.length; at++) {
    const own = channel(one, at);
    if (Math.abs(own - channel(other, at)) <= TOLERANCE) continue;
    const near = steps.map((step) => channel(other, at + 4 * step)).filter(Number.isFinite);
    if (own < Math.min(...near) - TOLERANCE || own > Math.max(...near) + TOLERANCE) strays.add(at >> 2);
  }
  return strays.size;
}

const areaOf = (data) => data.reduce((sum, value, at) => sum + (at % 4 === 3 ? value / 255 : 0), 0);

test('what tools write in an SVG is drawn as Chromium draws it, with no warning', async () => {
  const page = await open('about:blank');
  const files = hasFaults ? SHARED.map((name) => [name, readFileSync(`${FAULTS}drawings/${name}.svg`, 'utf8')]) : [];
  for (const [name, svg] of [...SVG_CASES, ...files]) {
    const wanted = Buffer.from(await page.evaluate(draw, svg), 'base64');
    const { terrain, width, warnings } = await loadLevel(svg, { solid: 'alpha' });
    const { data } = terrain.toPixels();
    expect.soft(countStrays(data, wanted, width) + countStrays(wanted, data, width), name).toBeLessThan(12);
    expect.soft(Math.abs(areaOf(data) / areaOf(wanted) - 1), name).toBeLessThan(0.03);
    expect
      .soft(
        warnings.map(({ code }) => code),
        name,
      )
      .toEqual(['no-start']);
  }
});

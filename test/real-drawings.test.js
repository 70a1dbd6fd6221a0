import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { decodePng } from '../src/level/png/decode.ts';
import { DRAWINGS, hasDrawings } from './support/shared.js';

const expected = hasDrawings ? JSON.parse(readFileSync(`${DRAWINGS}expected.json`, 'utf8')) : {};
const files = (pattern) => Object.keys(expected).filter((file) => pattern.test(file));

/** Drawn in lines about a pixel wide, of which renderers count different shares as solid. */
const HAIRLINES = ['svg/inkscape-terrain.svg', 'svg/inkscape-strokes-map.svg'];

describe.skipIf(!hasDrawings)('real drawings', () => {
  test.for(files(/^(svg|png)\//))('%s is solid where another renderer says', async (file) => {
    const { width, height, solid, probes } = expected[file];
    const level = await loadLevel(DRAWINGS + file, { solid: 'alpha', names: false });
    expect(Math.abs(level.width - width)).toBeLessThanOrEqual(1);
    expect(Math.abs(level.height - height)).toBeLessThanOrEqual(1);
    expect(probes.map(([x, y]) => [x, y, level.terrain.hitTest(x + 0.5, y + 0.5)])).toEqual(probes);
    if (HAIRLINES.includes(file)) return;
    const { data } = level.terrain.toPixels();
    let count = 0;
    for (let at = 3; at < data.length; at += 4) count += data[at] >> 7;
    expect(Math.abs(count / solid - 1)).toBeLessThan(0.02);
  });

  test.for(files(/^png\/(?!gopher)/))('%s decodes as pngjs decodes it', async (file) => {
    const bytes = readFileSync(DRAWINGS + file);
    const { data } = await decodePng(bytes, file);
    expect(Buffer.from(data).equals(PNG.sync.read(bytes).data)).toBe(true);
  });

  test('the cave that is only a hairline outline is watertight', async () => {
    const { terrain } = await loadLevel(`${DRAWINGS}svg/inkscape-terrain.svg`);
    const longest = terrain.outlines().sort((a, b) => b.points.length - a.points.length);
    expect(
      longest
        .slice(0, 2)
        .map(({ hole }) => hole)
        .sort(),
    ).toEqual([false, true]);
  });
});

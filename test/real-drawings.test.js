import { readFileSync } from 'node:fs';
import { readPsd } from 'ag-psd';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { readAseprite } from '../src/level/layered/aseprite.ts';
import { readPhotoshop } from '../src/level/layered/photoshop/read.ts';
import { readZip } from '../src/level/layered/zip.ts';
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

  const READERS = { ora: readZip, kra: readZip, psd: readPhotoshop, aseprite: readAseprite };
  test.for(files(/^layered\//))('%s has the layers that another reader finds', async (file) => {
    const { width, height, order, layers, slices } = expected[file];
    const read = await READERS[file.split('.').at(-1)](readFileSync(DRAWINGS + file), file);
    const list = (level, path) =>
      (order === 'top first' ? [...level].reverse() : level).flatMap(({ name, visible, children }) => [
        { name: path + name, visible, group: Boolean(children) },
        ...list(children ?? [], `${path}${name}/`),
      ]);
    expect([list(read.layers, ''), read.slices?.map(({ name }) => name)]).toEqual([layers, slices]);
    expect(await loadLevel(DRAWINGS + file, { solid: 'alpha', names: false })).toMatchObject({ width, height });
  });

  test.for(files(/(kra|ora|psd)$/))('%s looks as the program that saved it showed it', async (file) => {
    const bytes = readFileSync(DRAWINGS + file);
    const merged = file.endsWith('psd')
      ? readPsd(bytes, { useImageData: true }).imageData
      : PNG.sync.read(Buffer.from(unzipSync(bytes)['mergedimage.png']));
    const { data } = (await loadLevel(bytes, { solid: 'alpha', names: false })).terrain.toPixels();
    const errors = Array.from(data, (value, at) =>
      merged.data[at | 3] === 0 ? data[at | 3] : Math.abs(value - merged.data[at]),
    );
    expect(errors.filter((error) => error > 3).length / errors.length).toBeLessThan(0.001);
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

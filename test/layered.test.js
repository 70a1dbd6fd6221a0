import { describe, expect, test } from 'vitest';
import { GarabatoError } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { LAYERS, WRITERS } from './support/layered-files.js';
import { seeded } from './support/random.js';

describe.each(Object.keys(WRITERS))('a file from %s', (format) => {
  const bytes = WRITERS[format](LAYERS);

  test.each([1, 3])('at scale %d gives its ground, materials, scenery and a marker for each blot', async (scale) => {
    const { width, terrain, markers, background, warnings } = await loadLevel(bytes, { scale });
    const probes = [
      [5, 45],
      [45, 39],
      [45, 43],
      [45, 45],
      [30, 4],
      [55, 15],
      [12, 12],
    ];
    expect(probes.map(([x, y]) => terrain.materialAt(x * scale, y * scale))).toEqual([
      'solid',
      'ice',
      'ice',
      'solid',
      null,
      null,
      null,
    ]);
    expect(
      markers.map(({ kind, x, y, height, properties }) => [kind, x / scale, y / scale, height / scale, properties]),
    ).toEqual([
      ['coin', 12, 12, 4, {}],
      ['coin', 22, 15, 6, {}],
      ['start', 7, 23, 6, { runner: true }],
    ]);
    expect([width, [...background.data.subarray(0, 4)], warnings]).toEqual([64 * scale, [200, 220, 255, 255], []]);
  });

  test('with a drawing only on its Background layer plays that, and says so', async () => {
    const { terrain, warnings } = await loadLevel(WRITERS[format]([{ ...LAYERS[1], name: 'Background' }]));
    expect([terrain.hitTest(5, 45), warnings[0].code]).toEqual([true, 'only-background']);
  });

  test('that is cut off is refused, and one that is damaged loads or is refused, but never crashes', async () => {
    for (const length of [10, 140, bytes.length >> 2]) {
      await expect(loadLevel(bytes.subarray(0, length))).rejects.toThrow(/damaged or cut-off/);
    }
    const random = seeded(8);
    for (let trial = 0; trial < Number(process.env.SOAK ?? 60); trial++) {
      const changed = Uint8Array.from(bytes);
      // Toward the start, where the structure is, but not the page's own size: a larger page is only slower.
      for (let i = 0; i < 3; i++) changed[26 + Math.floor(random() ** 2 * (bytes.length - 26))] = random() * 256;
      const result = await loadLevel(changed).catch((error) => error);
      expect(result instanceof GarabatoError || result.terrain !== undefined, String(result)).toBe(true);
    }
  });
});

test('a line on a marker layer gives points along it, from its left end', async () => {
  const line = {
    name: 'lift',
    color: [0, 0, 0],
    boxes: [
      [10, 30, 40, 2],
      [48, 5, 2, 27],
    ],
  };
  const [{ points }] = (await loadLevel(WRITERS.openRaster([LAYERS[1], line]))).markers;
  expect([points[0].x, points.at(-1).y]).toEqual([10.5, 5.5]);
  expect(points.filter(({ x, y }) => x < 47 && y < 29)).toEqual([]);
});

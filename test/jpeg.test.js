import { encode } from 'jpeg-js';
import { expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { seeded } from './support/random.js';

function jpeg(width, height, colorAt, orientation = 1) {
  const data = Buffer.alloc(4 * width * height);
  for (let i = 0; i < width * height; i++)
    data.set(Uint8ClampedArray.of(...colorAt(i % width, Math.floor(i / width)), 255), 4 * i);
  const plain = encode({ width, height, data }, 80).data;
  const exif = [
    ...Buffer.from('Exif\0\0MM'),
    0,
    42,
    0,
    0,
    0,
    8,
    0,
    1,
    1,
    18,
    0,
    3,
    0,
    0,
    0,
    1,
    0,
    orientation,
    0,
    0,
    0,
    0,
    0,
    0,
  ];
  return Buffer.concat([plain.subarray(0, 2), Buffer.of(0xff, 0xe1, 0, exif.length + 2, ...exif), plain.subarray(2)]);
}

// Where the stored picture's top left corner is shown, by the EXIF standard.
test.each([
  [1, 80, 10, 5],
  [2, 80, 70, 5],
  [3, 80, 70, 35],
  [4, 80, 10, 35],
  [5, 40, 5, 10],
  [6, 40, 35, 10],
  [7, 40, 35, 70],
  [8, 40, 5, 70],
])('a JPEG of orientation %d is turned as a viewer turns it', async (orientation, width, x, y) => {
  const level = await loadLevel(jpeg(80, 40, (x, y) => (x < 20 && y < 10 ? [0, 0, 0] : [255, 255, 255]), orientation));
  expect([level.width, level.terrain.hitTest(x, y), level.terrain.outlines().length]).toEqual([width, true, 1]);
});

test.each([
  ['pen on paper', (light, inked) => (inked ? [30, 40, 110] : [240, 228, 205]).map((value) => value * light)],
  [
    'chalk on a board',
    (light, inked) => (inked ? [230, 230, 220] : [30, 50, 40]).map((value) => value * (0.5 + light / 2)),
  ],
])('a photo of %s, with uneven light, grain and specks, gives just its ring and its filled box', async (_, colorOf) => {
  const random = seeded(1);
  const specks = new Set(Array.from({ length: 60 }, () => Math.floor(random() * 600 * 400)));
  const photo = jpeg(600, 400, (x, y) => {
    const inked =
      Math.abs(Math.hypot(x - 400, y - 200) - 120) < 2 ||
      (x > 40 && x < 160 && y > 220 && y < 340) ||
      specks.has(600 * y + x);
    const grain = 12 * (random() - 0.5);
    return colorOf(1 - 0.55 * (Math.hypot(x, y) / 720) ** 2, inked).map((value) => value + grain);
  });
  const { terrain } = await loadLevel(photo);
  expect(
    terrain
      .outlines()
      .map(({ hole }) => hole)
      .sort(),
  ).toEqual([false, false, true]);
  expect(
    [
      [100, 280],
      [520, 200],
      [400, 200],
      [590, 390],
    ].map(([x, y]) => terrain.hitTest(x, y)),
  ).toEqual([true, true, false, false]);
});

test('one whose EXIF points nowhere is shown as stored, and an arithmetic one is refused by name', async () => {
  const bytes = jpeg(80, 40, (x) => Array(3).fill(x < 20 ? 0 : 255), 6);
  expect((await loadLevel(Buffer.from(bytes).fill(0x7f, 16, 20))).width).toBe(80);
  bytes[bytes.indexOf(Buffer.of(0xff, 0xc0)) + 1] = 0xc9;
  await expect(loadLevel(bytes)).rejects.toThrow(/arithmetic.*baseline JPEG/);
});

test('a JPEG that is cut off is refused', async () => {
  const bytes = jpeg(80, 40, (x, y) => [3 * x, 6 * y, 0]);
  for (const length of [5, 30, 400, bytes.length - 60])
    await expect(loadLevel(bytes.subarray(0, length))).rejects.toThrow(/damaged or cut-off JPEG/);
});

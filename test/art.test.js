import { expect, test } from 'vitest';
import { Terrain } from '../src/index.ts';
import { Art } from '../src/terrain/art.ts';

function picture(width, height, colorAt) {
  // At an odd offset, as a slice of a file's bytes may be.
  const data = new Uint8ClampedArray(1 + 4 * width * height).subarray(1);
  for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}

const CLEAR = [0, 0, 0, 0];

test('a terrain gives back every pixel of its picture, to its ragged edges, and keeps none of the caller’s bytes', () => {
  const colorAt = (x, y) => (y < 20 ? CLEAR : x < 32 ? [9, 90, 9, 255 - y] : [x, y, 0, 255]);
  const given = picture(70, 45, colorAt);
  const terrain = Terrain.fromPixels(given);
  given.data.fill(7);
  expect([...terrain.toPixels().data]).toEqual([...picture(70, 45, colorAt).data]);
});

test('only a chunk that shows several colours takes memory', () => {
  const art = Art.fromPictures(
    picture(
      128,
      32,
      (x, y) => [[x, y, 0, 0], [9, 9, 9, 255], y < 9 ? CLEAR : [1, 2, 3, 8 * y], [x, y, 0, 255]][x >> 5],
    ),
    null,
  );
  expect(art.chunks.map((chunk) => chunk.byteLength ?? 0)).toEqual([0, 0, 0, 4096]);
});

test('paint on a chunk of one colour changes only its own pixels', () => {
  const terrain = Terrain.fromPixels(picture(64, 32, () => [9, 90, 9, 255]));
  terrain.defineMaterial('lava', { color: '#ff8000' });
  terrain.paint({ type: 'box', x: 10, y: 10, width: 4, height: 4 }, 'lava');
  const painted = (x, y) => (x >= 8 && x < 12 && y >= 8 && y < 12 ? [255, 128, 0, 255] : [9, 90, 9, 255]);
  expect([...terrain.toPixels().data]).toEqual([...picture(64, 32, painted).data]);
});

// Sets of pixels, for the fill and the lasso. A mask has a byte for each pixel, which is 1 if the pixel is in the set.
import { type Point, Terrain } from '../../index.ts';
import type { Size } from '../../terrain/pixels.ts';

/** The pixels of `open` that can be reached from one of them, by sides and not by corners. */
export function flood(open: Uint8Array, { width }: Size, seed: number): Uint8Array {
  const reached = new Uint8Array(open.length);
  const isNew = (pixel: number): boolean => open[pixel] === 1 && reached[pixel] === 0;
  for (const seeds = [seed]; seeds.length > 0; ) {
    let pixel = seeds.pop() as number;
    if (!isNew(pixel)) continue;
    const first = pixel - (pixel % width);
    while (pixel > first && isNew(pixel - 1)) pixel--;
    for (let above = false, below = false; pixel < first + width && isNew(pixel); pixel++) {
      reached[pixel] = 1;
      const [up, down] = [pixel >= width && isNew(pixel - width), pixel + width < open.length && isNew(pixel + width)];
      if (up && !above) seeds.push(pixel - width);
      if (down && !below) seeds.push(pixel + width);
      above = up;
      below = down;
    }
  }
  return reached;
}

/** For each pixel, how many of those within `reach` px each way are in the mask. */
function countNear(mask: Uint8Array, { width, height }: Size, reach: number): Uint16Array {
  const slide = (from: ArrayLike<number>, lines: number, gap: number, length: number, step: number): Uint16Array => {
    const sums = new Uint16Array(from.length);
    for (let line = 0, first = 0; line < lines; line++, first += gap) {
      for (let i = -reach, sum = 0; i < length; i++) {
        if (i + reach < length) sum += from[first + (i + reach) * step];
        if (i > reach) sum -= from[first + (i - reach - 1) * step];
        if (i >= 0) sums[first + i * step] = sum;
      }
    }
    return sums;
  };
  return slide(slide(mask, height, width, width, 1), width, 1, height, width);
}

export function dilate(mask: Uint8Array, size: Size, reach: number): Uint8Array {
  const counts = countNear(mask, size, reach);
  return mask.map((_, pixel) => +(counts[pixel] > 0));
}

/** The edges of a mask whose corner is at `origin`, with their stairs smoothed. */
export function loopsRound(mask: Uint8Array, size: Size, origin: Point): Point[][] {
  const counts = countNear(mask, size, 1);
  // A pixel stays on its own side of a half, so the smoothing moves no edge past it.
  const data = mask.map((isIn, pixel) => 128 * isIn + 14 * counts[pixel]);
  const short = (value: number): number => Math.round(value * 10) / 10;
  return Terrain.fromCoverage({ ...size, data })
    .outlines()
    .map(({ points }) => points.map(({ x, y }) => ({ x: short(origin.x + x), y: short(origin.y + y) })))
    .filter(({ length }) => length >= 3);
}

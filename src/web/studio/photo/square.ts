// Takes the perspective out of a sheet in a photo.
import type { Point } from '../../../geometry/point.ts';
import { clamp } from '../../../geometry/scalar.ts';
import { clearPixels, type Pixels, type Size } from '../../../terrain/pixels.ts';
import type { Corners } from './corners.ts';

/** The focal length of a phone's main camera, as a share of the photo's diagonal. */
const FOCAL_LENGTH = 0.62;
/** This share of the sheet is trimmed from each side, so that no sliver of the table becomes a wall. */
const TRIM = 0.01;
/** A sheet is at most this many times as long as it is wide. */
const LONGEST = 8;
/** Where a pixel is sampled, each way. */
const SAMPLES = [0.25, 0.75];

type Row = [u: number, v: number, constant: number];

/** The homography from the unit square to the corners, in px (Heckbert, "Fundamentals of Texture Mapping", 1989). */
function homographyOf(corners: Corners, { width, height }: Size): [x: Row, y: Row, depth: Row] {
  const [a, b, c, d] = corners.map(({ x, y }) => ({ x: x * width, y: y * height }));
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const [side, foot] = [b, d].map(({ x, y }) => ({ x: x - c.x, y: y - c.y }));
  const cross = (p: Point, q: Point): number => p.x * q.y - p.y * q.x;
  const [g, h] = [cross(skew, foot) / cross(side, foot), cross(side, skew) / cross(side, foot)];
  const rowOf = (key: keyof Point): Row => [b[key] * (1 + g) - a[key], d[key] * (1 + h) - a[key], a[key]];
  return [rowOf('x'), rowOf('y'), [g, h, 1]];
}

/** Where a place on the sheet is in the photo. Both are shares of a width and a height. */
export function placeOnSheet(corners: Corners, { x, y }: Point): Point {
  const [across, down, depth] = homographyOf(corners, { width: 1, height: 1 }).map(
    ([u, v, one]) => u * x + v * y + one,
  );
  return { x: across / depth, y: down / depth };
}

/** The sheet's true shape, with a longer side of `side` px. A side that leans away is longer than it looks. */
export function sheetSize(corners: Corners, photo: Size, side: number): Size {
  const [x, y, depth] = homographyOf(corners, photo);
  const focal = FOCAL_LENGTH * Math.hypot(photo.width, photo.height);
  const [across, down] = [0, 1].map((i) =>
    Math.hypot(x[i] - (depth[i] * photo.width) / 2, y[i] - (depth[i] * photo.height) / 2, depth[i] * focal),
  );
  const aspect = clamp(across / down, 1 / LONGEST, LONGEST);
  return { width: Math.round(side * Math.min(1, aspect)), height: Math.round(side / Math.max(1, aspect)) };
}

export function squareSheet(photo: Pixels, corners: Corners, side: number): Pixels {
  const sheet = clearPixels(sheetSize(corners, photo, side));
  const [[xu, xv, x1], [yu, yv, y1], [du, dv]] = homographyOf(corners, photo);
  const { width, height, data } = photo;
  const [nextColumn, nextRow] = [width > 1 ? 4 : 0, height > 1 ? 4 * width : 0];
  const sums = new Float64Array(3);
  for (let row = 0, to = 0; row < sheet.height; row++) {
    for (let column = 0; column < sheet.width; column++, to += 4) {
      for (let sample = 0; sample < 4; sample++) {
        const u = TRIM + ((1 - 2 * TRIM) * (column + SAMPLES[sample & 1])) / sheet.width;
        const v = TRIM + ((1 - 2 * TRIM) * (row + SAMPLES[sample >> 1])) / sheet.height;
        const depth = du * u + dv * v + 1;
        const x = Math.max(0, Math.min((xu * u + xv * v + x1) / depth - 0.5, width - 1.001));
        const y = Math.max(0, Math.min((yu * u + yv * v + y1) / depth - 0.5, height - 1.001));
        const across = x - (x | 0);
        const down = y - (y | 0);
        for (let i = 0, at = 4 * ((y | 0) * width + (x | 0)); i < 3; i++, at++) {
          const above = data[at] + (data[at + nextColumn] - data[at]) * across;
          const below = data[at + nextRow] + (data[at + nextRow + nextColumn] - data[at + nextRow]) * across;
          sums[i] += above + (below - above) * down;
        }
      }
      for (let i = 0; i < 3; i++) {
        sheet.data[to + i] = sums[i] / 4;
        sums[i] = 0;
      }
      sheet.data[to + 3] = 255;
    }
  }
  return sheet;
}

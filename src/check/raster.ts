// Drawing on pixels, where there is no canvas.
import { boundsOf, type Point } from '../geometry/point.ts';
import { distanceToLine } from '../geometry/polygon.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Level } from '../level/level.ts';
import { paperFor } from '../level/paper.ts';
import { blankPixels, type Color, overlay, type Picture, type Pixels, putOver } from '../terrain/pixels.ts';

/** The level as it is seen, with what is drawn in `alive` but no stock markers. */
export function flattened(level: Level): Pixels {
  const ground = level.terrain.toPixels();
  const picture = blankPixels(level, paperFor(ground));
  for (const layer of [level.background, ground]) if (layer) overlay(picture, layer);
  for (const marker of level.markers) if (marker.picture) stamp(picture, marker.picture);
  if (level.foreground) overlay(picture, level.foreground);
  return picture;
}

function stamp(page: Pixels, { left, top, width, height, data }: Picture): void {
  for (let y = Math.max(0, top); y < Math.min(page.height, top + height); y++) {
    for (let x = Math.max(0, left); x < Math.min(page.width, left + width); x++)
      putOver(page.data, 4 * (y * page.width + x), data, 4 * ((y - top) * width + x - left), 1);
  }
}

/** In px: thick enough to see when a large level is shown whole. */
export const lineWidthFor = ({ width, height }: Level): number => Math.max(2, Math.max(width, height) / 800);

export function cornersOf({ x, y, width, height }: Point & { width: number; height: number }): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([dx, dy]) => ({ x: x + (dx * width) / 2, y: y + (dy * height) / 2 }));
}

export function circleOf({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: 33 }, (_, i) => ({
    x: x + radius * Math.cos((i * Math.PI) / 16),
    y: y + radius * Math.sin((i * Math.PI) / 16),
  }));
}

export function tint({ width, data }: Pixels, x: number, y: number, color: Color, share: number): void {
  const at = 4 * (y * width + x);
  for (let channel = 0; channel < 3; channel++) data[at + channel] += (color[channel] - data[at + channel]) * share;
}

export function dot(picture: Pixels, place: Point, size: number, color: Color): void {
  stroke(picture, [place, place], size, color);
}

export function stroke(picture: Pixels, points: readonly Point[], thickness: number, color: Color): void {
  const reach = thickness / 2 + 0.5;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]].map(({ x, y }) => ({ x, y }));
    // Standing still would go over the same soft edge again and again.
    if (i > 1 && from.x === to.x && from.y === to.y) continue;
    const { left, top, right, bottom } = boundsOf([from, to]);
    for (let y = Math.max(0, Math.floor(top - reach)); y < Math.min(picture.height, bottom + reach); y++) {
      for (let x = Math.max(0, Math.floor(left - reach)); x < Math.min(picture.width, right + reach); x++)
        tint(picture, x, y, color, clamp(reach - distanceToLine({ x: x + 0.5, y: y + 0.5 }, from, to), 0, 1));
    }
  }
}

/** Each digit as one line, through points of a grid that is 4 wide and 8 high: a column and a row for each. */
const DIGITS = [
  '10 30 41 47 38 18 07 01 10',
  '12 30 38',
  '01 10 30 41 43 08 48',
  '01 10 30 41 43 34 24 34 45 47 38 18 07',
  '38 30 06 46',
  '40 00 04 13 33 44 47 38 18 07',
  '30 10 02 07 18 38 47 44 33 13 04',
  '00 40 18',
  '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  '18 38 46 41 30 10 01 04 15 35 44',
];

/** A whole number, centred on a place and `height` px high. */
export function writeNumber(picture: Pixels, value: number, { x, y }: Point, height: number, color: Color): void {
  const unit = height / 8;
  const digits = [...String(value)];
  digits.forEach((digit, i) => {
    const left = x + unit * (6 * i + 1 - 3 * digits.length);
    const points = DIGITS[+digit]
      .split(' ')
      .map(([column, row]) => ({ x: left + unit * +column, y: y + unit * (+row - 4) }));
    stroke(picture, points, 1.2 * unit, color);
  });
}

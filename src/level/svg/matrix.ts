import type { Point } from '../../geometry/point.ts';

/** An affine transform, in the order of SVG's `matrix(a b c d e f)`. */
export type Matrix = number[];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];

export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((value) => value / (a * d - b * c));
}

/** The same transform, with a point in place of the origin. */
export const about = (matrix: Matrix, x: number, y: number): Matrix =>
  multiply(multiply(translation(x, y), matrix), translation(-x, -y));

/** How much it enlarges, along the axis that it enlarges most. */
export const zoomOf = ([a, b, c, d]: Matrix): number => Math.max(Math.hypot(a, b), Math.hypot(c, d));

/** Pairs of numbers as points, through a matrix. */
export function place(numbers: number[], [a, b, c, d, e, f]: Matrix): Point[] {
  const points: Point[] = [];
  for (let at = 0; at + 1 < numbers.length; at += 2)
    points.push({ x: a * numbers[at] + c * numbers[at + 1] + e, y: b * numbers[at] + d * numbers[at + 1] + f });
  return points;
}

// A body has a list of convex shapes, each clockwise and a run of numbers. They follow one another in one array.
import { convexPieces } from '../geometry/convex.ts';
import { mean, type Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';

/** How many numbers it takes, corners and all. */
export const SPAN = 0;
/** A circle round it. */
export const MIDDLE_X = 1;
export const MIDDLE_Y = 2;
export const SIZE = 3;
export const CORNERS = 4;

/** A corner is its x and y, the outward normal of the side that it starts, and whether that side is inside the body. */
export const IS_CUT = 4;
export const CORNER_SIZE = 5;

/** The convex shapes within an outline, which runs from each of its points to the one that `following` gives. */
export function convexShapesOf(outline: readonly Point[], following: readonly number[]): Float64Array {
  const shapes: number[] = [];
  for (const piece of convexPieces(outline, following)) {
    const points = piece.map((i) => outline[i]);
    const middle = mean(points);
    const size = points.reduce((most, { x, y }) => Math.max(most, length(x - middle.x, y - middle.y)), 0);
    shapes.push(CORNERS + CORNER_SIZE * piece.length, middle.x, middle.y, size);
    points.forEach(({ x, y }, i) => {
      const next = piece[(i + 1) % piece.length];
      const [dx, dy] = [outline[next].x - x, outline[next].y - y];
      shapes.push(x, y, dy / length(dx, dy), -dx / length(dx, dy), +(next !== following[piece[i]]));
    });
  }
  return new Float64Array(shapes);
}

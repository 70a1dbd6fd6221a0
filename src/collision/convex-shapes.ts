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

/** The convex shapes of a clockwise outline. */
export function convexShapesOf(outline: readonly Point[]): Float64Array {
  const shapes = convexPieces(outline).flatMap((piece) => {
    const points = piece.map((i) => outline[i]);
    const middle = mean(points);
    const corners = points.flatMap(({ x, y }, i) => {
      const next = piece[(i + 1) % piece.length];
      const [dx, dy] = [outline[next].x - x, outline[next].y - y];
      return [x, y, dy / length(dx, dy), -dx / length(dx, dy), +(next !== (piece[i] + 1) % outline.length)];
    });
    const size = points.reduce((most, { x, y }) => Math.max(most, length(x - middle.x, y - middle.y)), 0);
    return [CORNERS + corners.length, middle.x, middle.y, size].concat(corners);
  });
  return Float64Array.from(shapes);
}

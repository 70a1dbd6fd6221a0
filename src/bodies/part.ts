import { convexPieces } from '../geometry/convex.ts';
import { grown } from '../geometry/int-list.ts';
import { mean, type Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import type { Bodies } from './bodies.ts';

/** A corner is its x and y, the outward normal of the side that it starts, and whether that side is inside the body. */
export const IS_CUT = 4;
export const CORNER_SIZE = 5;

/** A convex piece of a thing, clockwise and grown by `radius`: about the thing's centre, or placed in the world. */
export class Part {
  corners = new Float64Array(4 * CORNER_SIZE);
  /** How many numbers of `corners` are in use. */
  end = 0;
  /** The thing's centre. */
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  /** A circle round the part. */
  middleX = 0.5;
  middleY = 0.5;
  size = 0.5;

  /** Becomes `shape`, turned as a row is, about its own `x` and `y`. */
  placeLike(shape: Part, bodies: Bodies, row: number): void {
    const { x, y } = this;
    const cos = bodies.cos[row];
    const sin = bodies.sin[row];
    const from = shape.corners;
    const to = grown(this.corners, shape.end);
    this.corners = to;
    this.end = shape.end;
    this.size = shape.size;
    this.middleX = x + cos * shape.middleX - sin * shape.middleY;
    this.middleY = y + sin * shape.middleX + cos * shape.middleY;
    for (let at = 0; at < shape.end; at += CORNER_SIZE) {
      to[at] = x + cos * from[at] - sin * from[at + 1];
      to[at + 1] = y + sin * from[at] + cos * from[at + 1];
      to[at + 2] = cos * from[at + 2] - sin * from[at + 3];
      to[at + 3] = sin * from[at + 2] + cos * from[at + 3];
      to[at + IS_CUT] = from[at + IS_CUT];
    }
  }

  /** Becomes a character's box, less its `radius`. */
  placeBox(bodies: Bodies, row: number): void {
    const { corners, radius } = this;
    this.end = 4 * CORNER_SIZE;
    for (let at = 0, nx = 0, ny = -1; at < this.end; at += CORNER_SIZE) {
      corners[at] = this.x + (nx + ny) * (bodies.width[row] / 2 - radius);
      corners[at + 1] = this.y + (ny - nx) * (bodies.height[row] / 2 - radius);
      corners[at + 2] = nx;
      corners[at + 3] = ny;
      corners[at + IS_CUT] = 0;
      const turned = 0 - ny;
      ny = nx;
      nx = turned;
    }
  }
}

/** The convex parts of a clockwise outline. */
export function partsOf(outline: readonly Point[]): Part[] {
  return convexPieces(outline).map((piece) => {
    const points = piece.map((i) => outline[i]);
    const middle = mean(points);
    const corners = Float64Array.from(
      points.flatMap(({ x, y }, i) => {
        const next = piece[(i + 1) % piece.length];
        const [dx, dy] = [outline[next].x - x, outline[next].y - y];
        return [x, y, dy / length(dx, dy), -dx / length(dx, dy), +(next !== (piece[i] + 1) % outline.length)];
      }),
    );
    const size = points.reduce((most, { x, y }) => Math.max(most, length(x - middle.x, y - middle.y)), 0);
    return Object.assign(new Part(), { corners, end: corners.length, middleX: middle.x, middleY: middle.y, size });
  });
}

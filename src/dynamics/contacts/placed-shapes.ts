import { CORNER_SIZE, CORNERS, IS_CUT, MIDDLE_X, MIDDLE_Y, SIZE, SPAN } from '../../collision/convex-shapes.ts';
import { grown, IntList } from '../../geometry/int-list.ts';
import { type Bodies, CHARACTER } from '../bodies.ts';
import type { Predictions } from '../predictions.ts';
import { ROUNDING } from '../shape-of.ts';

/** Where things are, by row. */
export type Poses = Pick<Predictions, 'x' | 'y' | 'cos' | 'sin'>;

/** The shapes of things, at their poses. Each is placed once, however many neighbours ask for it. */
export class PlacedShapes {
  data = new Float64Array(64);
  /** By row: where its shapes start and end in `data`. An end of 0 means that it has not been placed. */
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  private readonly rows = new IntList();
  private used = 0;

  reset(rows: number): void {
    this.starts = grown(this.starts, rows);
    this.ends = grown(this.ends, rows);
    for (let i = 0; i < this.rows.count; i++) this.ends[this.rows.items[i]] = 0;
    this.used = this.rows.count = 0;
  }

  /** It may replace `data`. A disc is one shape with no corners. */
  place(bodies: Bodies, poses: Poses, row: number): void {
    const shapes = bodies.hulls[row]?.shapes;
    const isBox = (bodies.flags[row] & CHARACTER) !== 0;
    const start = this.used;
    this.used += shapes ? shapes.length : CORNERS + (isBox ? 4 * CORNER_SIZE : 0);
    if (this.used > this.data.length) this.data = grown(this.data, this.used);
    this.rows.push(row);
    this.starts[row] = start;
    this.ends[row] = this.used;
    if (shapes) {
      this.turn(shapes, poses, row);
      return;
    }
    this.data[start + SPAN] = this.used - start;
    this.data[start + MIDDLE_X] = poses.x[row];
    this.data[start + MIDDLE_Y] = poses.y[row];
    this.data[start + SIZE] = bodies.radius[row];
    if (isBox) this.addBox(bodies, poses, row);
  }

  private turn(from: Float64Array, poses: Poses, row: number): void {
    const { data } = this;
    const start = this.starts[row];
    const x = poses.x[row];
    const y = poses.y[row];
    const cos = poses.cos[row];
    const sin = poses.sin[row];
    for (let shape = 0, end = 0; shape < from.length; shape = end) {
      end += from[shape + SPAN] | 0;
      data[start + shape + SPAN] = from[shape + SPAN];
      data[start + shape + MIDDLE_X] = x + cos * from[shape + MIDDLE_X] - sin * from[shape + MIDDLE_Y];
      data[start + shape + MIDDLE_Y] = y + sin * from[shape + MIDDLE_X] + cos * from[shape + MIDDLE_Y];
      data[start + shape + SIZE] = from[shape + SIZE];
      for (let at = shape + CORNERS; at < end; at += CORNER_SIZE) {
        data[start + at] = x + cos * from[at] - sin * from[at + 1];
        data[start + at + 1] = y + sin * from[at] + cos * from[at + 1];
        data[start + at + 2] = cos * from[at + 2] - sin * from[at + 3];
        data[start + at + 3] = sin * from[at + 2] + cos * from[at + 3];
        data[start + at + IS_CUT] = from[at + IS_CUT];
      }
    }
  }

  /** A character's box, less its rounding. */
  private addBox(bodies: Bodies, poses: Poses, row: number): void {
    const { data } = this;
    const cos = bodies.cos[row];
    const sin = bodies.sin[row];
    for (let at = this.starts[row] + CORNERS, nx = 0, ny = -1; at < this.used; at += CORNER_SIZE) {
      const x = (nx + ny) * (bodies.width[row] / 2 - ROUNDING);
      const y = (ny - nx) * (bodies.height[row] / 2 - ROUNDING);
      data[at] = poses.x[row] + (cos * x - sin * y);
      data[at + 1] = poses.y[row] + (sin * x + cos * y);
      data[at + 2] = cos * nx - sin * ny;
      data[at + 3] = sin * nx + cos * ny;
      data[at + IS_CUT] = 0;
      const turned = 0 - ny;
      ny = nx;
      nx = turned;
    }
  }
}

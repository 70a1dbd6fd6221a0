import { CORNER_SIZE, CORNERS, IS_CUT, MIDDLE_X, MIDDLE_Y, SIZE, SPAN } from '../../collision/convex-shapes.ts';
import { grown } from '../../geometry/int-list.ts';
import { type Bodies, CHARACTER } from '../bodies.ts';
import type { Predictions } from '../predictions.ts';
import { ROUNDING } from '../shape-of.ts';

/** The parts of things, where their predictions begin. Each is placed once, however many neighbours ask for it. */
export class Placed {
  data = new Float64Array(64);
  /** By row: where its parts start and end in `data`. An end of 0 means that it has not been placed. */
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  private used = 0;

  reset(rows: number): void {
    this.starts = grown(this.starts, rows);
    this.ends = grown(this.ends, rows).fill(0, 0, rows);
    this.used = 0;
  }

  /** It may replace `data`. A disc is one part with no corners. */
  place(bodies: Bodies, predictions: Predictions, row: number): void {
    const parts = bodies.hulls[row]?.parts;
    const isBox = (bodies.flags[row] & CHARACTER) !== 0;
    const start = this.used;
    this.used += parts ? parts.length : CORNERS + (isBox ? 4 * CORNER_SIZE : 0);
    if (this.used > this.data.length) this.data = grown(this.data, this.used);
    this.starts[row] = start;
    this.ends[row] = this.used;
    if (parts) {
      this.turn(parts, bodies, predictions, row);
      return;
    }
    this.data[start + SPAN] = this.used - start;
    this.data[start + MIDDLE_X] = predictions.x[row];
    this.data[start + MIDDLE_Y] = predictions.y[row];
    this.data[start + SIZE] = bodies.radius[row];
    if (isBox) this.addBox(bodies, predictions, row);
  }

  private turn(from: Float64Array, bodies: Bodies, predictions: Predictions, row: number): void {
    const { data } = this;
    const start = this.starts[row];
    const x = predictions.x[row];
    const y = predictions.y[row];
    const cos = bodies.cos[row];
    const sin = bodies.sin[row];
    for (let part = 0, end = 0; part < from.length; part = end) {
      end += from[part + SPAN] | 0;
      data[start + part + SPAN] = from[part + SPAN];
      data[start + part + MIDDLE_X] = x + cos * from[part + MIDDLE_X] - sin * from[part + MIDDLE_Y];
      data[start + part + MIDDLE_Y] = y + sin * from[part + MIDDLE_X] + cos * from[part + MIDDLE_Y];
      data[start + part + SIZE] = from[part + SIZE];
      for (let at = part + CORNERS; at < end; at += CORNER_SIZE) {
        data[start + at] = x + cos * from[at] - sin * from[at + 1];
        data[start + at + 1] = y + sin * from[at] + cos * from[at + 1];
        data[start + at + 2] = cos * from[at + 2] - sin * from[at + 3];
        data[start + at + 3] = sin * from[at + 2] + cos * from[at + 3];
        data[start + at + IS_CUT] = from[at + IS_CUT];
      }
    }
  }

  /** A character's box, less its rounding. */
  private addBox(bodies: Bodies, predictions: Predictions, row: number): void {
    const { data } = this;
    for (let at = this.starts[row] + CORNERS, nx = 0, ny = -1; at < this.used; at += CORNER_SIZE) {
      data[at] = predictions.x[row] + (nx + ny) * (bodies.width[row] / 2 - ROUNDING);
      data[at + 1] = predictions.y[row] + (ny - nx) * (bodies.height[row] / 2 - ROUNDING);
      data[at + 2] = nx;
      data[at + 3] = ny;
      data[at + IS_CUT] = 0;
      const turned = 0 - ny;
      ny = nx;
      nx = turned;
    }
  }
}

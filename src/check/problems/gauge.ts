import type { Point } from '../../geometry/point.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { AX, AY, BX, BY, LEDGE, MATERIAL } from '../../geometry/segment.ts';
import type { Collider } from '../../terrain/collider.ts';
import { Nearby } from '../../terrain/segment-grid.ts';

/** Of equally near points, the one straight across wins by this much for each px. */
const TIE_BREAK = 1e-6;

/** A box or a disc to measure openings with. Its distances are in its own size: it fits between points over 1 apart. */
export class Gauge {
  readonly collider: Collider;
  readonly width: number;
  readonly height: number;
  private readonly isBox: boolean;
  private readonly nearby = new Nearby();
  private readonly nearest = { x: 0, y: 0, distance: 0 };

  constructor(collider: Collider, shape: 'box' | 'disc', width: number, height: number) {
    this.collider = collider;
    this.isBox = shape === 'box';
    this.width = width;
    this.height = height;
  }

  /** How many times its own size it could be with its centre at a point, up to `most`. */
  clearance(x: number, y: number, most: number): number {
    let least = most;
    this.eachWall(x, y, most / 2, ({ distance }) => {
      least = Math.min(least, 2 * distance);
    });
    return least;
  }

  /** Visits the nearest point of each piece of wall that is within a distance. The point is good only for the call. */
  eachWall(x: number, y: number, within: number, visit: (nearest: Point & { distance: number }) => void): void {
    const { nearby, width, height } = this;
    nearby.left = x - within * width;
    nearby.right = x + within * width;
    nearby.top = y - within * height;
    nearby.bottom = y + within * height;
    this.collider.grid.gather(nearby);
    const { data, offsets, count } = nearby;
    for (let i = 0; i < count; i++) {
      if (data[offsets[i] + MATERIAL] === LEDGE) continue;
      this.measure(data, offsets[i], x, y);
      if (this.nearest.distance <= within) visit(this.nearest);
    }
  }

  private measure(data: Float64Array, at: number, x: number, y: number): void {
    const { width, height, nearest } = this;
    const [u, v] = [(data[at + AX] - x) / width, (data[at + AY] - y) / height];
    const [du, dv] = [(data[at + BX] - data[at + AX]) / width, (data[at + BY] - data[at + AY]) / height];
    let least = Infinity;
    // A box first touches a line at an end, where it is squarely across, or with a corner.
    for (let i = 0; i < (this.isBox ? 5 : 1); i++) {
      const wanted =
        i === 0
          ? -(u * du + v * dv) / (du * du + dv * dv)
          : i === 1
            ? (v - u) / (du - dv)
            : i === 2
              ? -(u + v) / (du + dv)
              : i - 3;
      const share = clamp(wanted || 0, 0, 1);
      const [offU, offV] = [u + share * du, v + share * dv];
      const straight = length(offU, offV);
      const distance = this.isBox ? Math.max(Math.abs(offU), Math.abs(offV)) : straight;
      if (distance + TIE_BREAK * straight >= least) continue;
      least = distance + TIE_BREAK * straight;
      nearest.x = x + offU * width;
      nearest.y = y + offV * height;
      nearest.distance = distance;
    }
  }
}

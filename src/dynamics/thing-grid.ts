import { areaOf } from '../geometry/bounds.ts';
import { BoxGrid } from '../geometry/box-grid.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import { type Bodies, OVERREACH, SENSOR } from './bodies.ts';

/** Building the grid costs about as much as looking at every thing this many times, so it waits for that many queries. */
const BREAK_EVEN = 24;
/** A box with more than this share of the area that the things are spread over holds too many for the grid to help. */
const LARGE = 1 / 8;

const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

/** The broad phase of rays, shapes and sensors. It is good from the end of one step's moves to the start of the next. */
export class ThingGrid {
  private readonly bodies: Bodies;
  private readonly grid = new BoxGrid();
  private readonly all = new IntList();
  private readonly found = new IntList();
  private readonly spread: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  private revision = -1;
  /** Since the things last changed, or Infinity once the grid is built. */
  private queries = 0;

  constructor(bodies: Bodies) {
    this.bodies = bodies;
  }

  /**
   * Every whole thing that was within a box during the latest step, among other rows and in no order. The list is reused.
   * `expected` is how many queries the caller knows to be coming.
   */
  near(bounds: Bounds, expected = 1): IntList {
    const { bodies, all, found, spread } = this;
    if (this.revision !== bodies.revision) this.queries = 0;
    this.revision = bodies.revision;
    if (this.queries < Infinity && this.queries++ + expected > BREAK_EVEN) this.build();
    if (this.queries < Infinity || areaOf(bounds) > LARGE * areaOf(spread)) {
      while (all.count < bodies.count) all.push(all.count);
      all.count = bodies.count;
      return all;
    }
    found.count = 0;
    this.grid.query(bounds, found);
    return found;
  }

  private build(): void {
    const { bodies, grid, spread } = this;
    const { flags, whole } = bodies;
    grid.count = 0;
    spread.left = spread.top = Infinity;
    spread.right = spread.bottom = -Infinity;
    for (let row = 0; row < bodies.count; row++) {
      if (flags[row] === 0 || flags[row] & SENSOR || whole[row] !== row) continue;
      grid.add(row, enclosePath(bodies, row, box));
      spread.left = Math.min(spread.left, box.left);
      spread.top = Math.min(spread.top, box.top);
      spread.right = Math.max(spread.right, box.right);
      spread.bottom = Math.max(spread.bottom, box.bottom);
    }
    grid.build();
    this.queries = Infinity;
  }
}

/** Sets a box round all of a row's way through the latest step, with a px to spare. */
export function enclosePath(bodies: Bodies, row: number, bounds: Bounds): Bounds {
  const { x, y, previousX, previousY } = bodies;
  const reach = OVERREACH * bodies.radius[row] + 1;
  const viaX = bodies.bendTime[row] < 1 ? bodies.bendX[row] : x[row];
  const viaY = bodies.bendTime[row] < 1 ? bodies.bendY[row] : y[row];
  bounds.left = Math.min(previousX[row], viaX, x[row]) - reach;
  bounds.top = Math.min(previousY[row], viaY, y[row]) - reach;
  bounds.right = Math.max(previousX[row], viaX, x[row]) + reach;
  bounds.bottom = Math.max(previousY[row], viaY, y[row]) + reach;
  return bounds;
}

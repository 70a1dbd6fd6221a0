// A scanline flood fill of solid ground.
import type { Bounds } from '../geometry/point.ts';
import { SOLID } from './contour.ts';
import type { Plane, Run } from './plane.ts';

const isSolid = (coverage: number): boolean => coverage >= SOLID;
const isEmpty = (coverage: number): boolean => coverage < SOLID;

/** Pixels that are joined by their sides or corners, as the contours join them. */
export class PixelSet implements Bounds {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  readonly runs: Run[] = [];
  /** How many pixels it has. */
  size = 0;

  add(run: Run): void {
    this.runs.push(run);
    this.size += run.right - run.left;
    this.left = Math.min(this.left, run.left);
    this.top = Math.min(this.top, run.y);
    this.right = Math.max(this.right, run.right);
    this.bottom = Math.max(this.bottom, run.y + 1);
  }
}

type Claim<Owner> = Run & { owner: Owner };

/** Fills one region after another, and remembers the owner of each run that it has reached. */
export class Flood<Owner> {
  /** By their y, and each row from the left. No two overlap. */
  private readonly rows = new Map<number, Claim<Owner>[]>();
  private readonly coverage: Plane;
  private readonly reach: number;

  /** A run is followed for no more than `reach` px each way. */
  constructor(coverage: Plane, reach: number) {
    this.coverage = coverage;
    this.reach = reach;
  }

  ownerAt(x: number, y: number): Owner | undefined {
    return this.claimedAt(x, y)?.owner;
  }

  /**
   * Spreads from a solid pixel that has no owner, and gives each run to `accepts`. False if it stops early, at a
   * run that is refused, goes beyond reach, or touches one with another owner. It goes depth first, so it soon leaves
   * any box that the ground goes beyond.
   */
  spread(x: number, y: number, owner: Owner, accepts: (run: Run) => boolean): boolean {
    const { coverage } = this;
    const waiting = [this.claim(x, y, owner)];
    if (!accepts(waiting[0])) return false;
    for (let run = waiting.pop(); run; run = waiting.pop()) {
      const end = run.right + 1;
      if (isSolid(coverage.get(run.left - 1, run.y)) || isSolid(coverage.get(run.right, run.y))) return false;
      for (const row of [run.y - 1, run.y + 1]) {
        for (let at = coverage.find(run.left - 1, end, row, isSolid); at < end; ) {
          let next = this.claimedAt(at, row);
          if (!next) {
            next = this.claim(at, row, owner);
            if (!accepts(next)) return false;
            waiting.push(next);
          } else if (next.owner !== owner) return false;
          at = coverage.find(Math.min(next.right, end), end, row, isSolid);
        }
      }
    }
    return true;
  }

  private claimedAt(x: number, y: number): Claim<Owner> | undefined {
    const row = this.rows.get(y) ?? [];
    const index = firstEndingAfter(row, x);
    return index < row.length && row[index].left <= x ? row[index] : undefined;
  }

  /** The run of solid pixels with no owner round one. */
  private claim(x: number, y: number, owner: Owner): Claim<Owner> {
    const { coverage, reach } = this;
    const row = this.rows.get(y) ?? [];
    const index = firstEndingAfter(row, x);
    const least = Math.max(x - reach, index > 0 ? row[index - 1].right : 0);
    const most = Math.min(x + reach + 1, index < row.length ? row[index].left : coverage.width);
    const left = coverage.find(x, least - 1, y, isEmpty) + 1;
    const run = { left, right: coverage.find(x, most, y, isEmpty), y, owner };
    row.splice(index, 0, run);
    this.rows.set(y, row);
    return run;
  }
}

/** A binary search for the first of a row's runs that has `x` in it, or lies to its right. */
function firstEndingAfter(row: Run[], x: number): number {
  let low = 0;
  let high = row.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (row[middle].right > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

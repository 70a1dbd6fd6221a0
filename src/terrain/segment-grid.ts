import type { Bounds } from '../geometry/point.ts';
import { AX, AY, BX, BY, IN_X, IN_Y, LEDGE, MATERIAL, SEGMENT_SIZE, UX, UY } from '../geometry/segment.ts';
import type { Sweep } from '../geometry/sweep.ts';
import { CHUNK } from './plane.ts';

/** A segment this near a box, in px, counts as in it, so that rounding loses none. */
const EDGE = 1e-6;

/** A box, and the segments that may reach into it. It is kept and refilled, so a query allocates nothing. */
export class Nearby implements Bounds {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The segments are at the first `count` of `offsets`, in `data`. */
  data: Float64Array = new Float64Array(0);
  offsets: Int32Array = new Int32Array(64);
  count = 0;

  around(x: number, y: number, reach: number): this {
    this.left = x - reach;
    this.top = y - reach;
    this.right = x + reach;
    this.bottom = y + reach;
    return this;
  }

  /** The offset of the first segment that a sweep hits, or -1 if none comes before the sweep's `time`. */
  cast(sweep: Sweep): number {
    const { data, offsets, count } = this;
    let hit = -1;
    for (let i = 0; i < count; i++) {
      const at = offsets[i];
      if (data[at + MATERIAL] === LEDGE ? sweep.againstLedge(data, at) : sweep.against(data, at)) hit = at;
    }
    return hit;
  }

  /** Forgets the one-way segments, except those that lie wholly below `y`. */
  dropLedges(y: number): void {
    const { data, offsets, count } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const at = offsets[i];
      if (data[at + MATERIAL] !== LEDGE || Math.min(data[at + AY], data[at + BY]) > y) offsets[this.count++] = at;
    }
  }

  grow(extra: number): void {
    const grown = new Int32Array(2 * this.offsets.length + extra / SEGMENT_SIZE);
    grown.set(this.offsets);
    this.offsets = grown;
  }
}

/**
 * Every segment of a terrain in one array, filed by chunk. A chunk's cells start half a pixel before its pixels, and
 * no segment leaves its chunk, so a query meets each segment once, in an order that depends on the mask alone.
 */
export class SegmentGrid {
  readonly columns: number;
  readonly rows: number;
  private data: Float64Array = new Float64Array(0);
  private used = 0;
  /** Where each chunk's segments start and end in `data`, in pairs. */
  private readonly ranges: Int32Array;

  constructor(width: number, height: number) {
    this.columns = Math.floor(width / CHUNK) + 1;
    this.rows = Math.floor(height / CHUNK) + 1;
    this.ranges = new Int32Array(2 * this.columns * this.rows);
  }

  get isEmpty(): boolean {
    return this.ranges.every((start, i) => i % 2 === 1 || start === this.ranges[i + 1]);
  }

  /** Fills `nearby` with the segments whose boxes overlap its box. */
  gather(nearby: Nearby): void {
    const { data, ranges, columns } = this;
    const { left, top, right, bottom } = nearby;
    nearby.data = data;
    nearby.count = 0;
    if (right < -1 || bottom < -1 || left > columns * CHUNK || top > this.rows * CHUNK) return;
    const firstColumn = left > 0 ? ((left + 0.5) / CHUNK) | 0 : 0;
    const firstRow = top > 0 ? ((top + 0.5) / CHUNK) | 0 : 0;
    const lastColumn = Math.min(columns - 1, (right + 0.5) / CHUNK) | 0;
    const lastRow = Math.min(this.rows - 1, (bottom + 0.5) / CHUNK) | 0;
    const across = right - left + EDGE;
    const down = bottom - top + EDGE;
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const chunk = 2 * (row * columns + column);
        const end = ranges[chunk + 1];
        if (SEGMENT_SIZE * (nearby.offsets.length - count) < end - ranges[chunk]) nearby.grow(end - ranges[chunk]);
        const { offsets } = nearby;
        for (let at = ranges[chunk]; at < end; at += SEGMENT_SIZE) {
          // Counted rather than branched on: the processor cannot guess these, and a wrong guess costs more than both.
          const inX =
            Math.abs(data[at + AX] + data[at + BX] - left - right) <= Math.abs(data[at + AX] - data[at + BX]) + across;
          const inY =
            Math.abs(data[at + AY] + data[at + BY] - top - bottom) <= Math.abs(data[at + AY] - data[at + BY]) + down;
          offsets[count] = at;
          count += +inX & +inY;
        }
      }
    }
    nearby.count = count;
  }

  /** Gives a chunk new segments. Call `joinCorners` on it and its neighbours afterwards. */
  replace(column: number, row: number, segments: Float64Array): void {
    const chunk = 2 * (row * this.columns + column);
    if (segments.length > this.ranges[chunk + 1] - this.ranges[chunk]) {
      if (this.used + segments.length > this.data.length) this.repack(segments.length);
      this.ranges[chunk] = this.used;
      this.used += segments.length;
    }
    this.ranges[chunk + 1] = this.ranges[chunk] + segments.length;
    this.data.set(segments, this.ranges[chunk]);
  }

  /** Tells each segment of a chunk the direction of the one before it, which may lie in another chunk. */
  joinCorners(column: number, row: number): void {
    const { data, ranges } = this;
    const chunk = 2 * (row * this.columns + column);
    for (let at = ranges[chunk]; at < ranges[chunk + 1]; at += SEGMENT_SIZE) {
      const endsHere = (other: number): boolean =>
        data[other + BX] === data[at + AX] &&
        data[other + BY] === data[at + AY] &&
        (data[other + MATERIAL] === LEDGE) === (data[at + MATERIAL] === LEDGE);
      let before: number | undefined = at - SEGMENT_SIZE;
      if (at === ranges[chunk] || !endsHere(before)) {
        this.gather(corner.around(data[at + AX], data[at + AY], CORNER_REACH));
        before = corner.offsets.subarray(0, corner.count).find(endsHere) ?? at;
      }
      data[at + IN_X] = data[before + UX];
      data[at + IN_Y] = data[before + UY];
    }
  }

  /** Moves the live segments to a new array with room to spare, leaving behind what edits have replaced. */
  private repack(extra: number): void {
    const { ranges } = this;
    let live = 0;
    for (let chunk = 0; chunk < ranges.length; chunk += 2) live += ranges[chunk + 1] - ranges[chunk];
    const packed = new Float64Array(2 * (live + extra) + ranges.length);
    this.used = 0;
    for (let chunk = 0; chunk < ranges.length; chunk += 2) {
      const size = ranges[chunk + 1] - ranges[chunk];
      if (size > 0) packed.set(this.data.subarray(ranges[chunk], ranges[chunk + 1]), this.used);
      ranges[chunk] = this.used;
      this.used += size;
      ranges[chunk + 1] = this.used;
    }
    this.data = packed;
  }
}

/** Enough, in px, for a query at a corner on a chunk's border to look on both sides of it. */
const CORNER_REACH = 0.001;
const corner = new Nearby();

import type { Bounds } from '../geometry/point.ts';
import { CHUNK, CHUNK_BITS, WITHIN } from './plane.ts';

/** More columns of chunks than the widest picture has, with one to spare on each side. */
const COLUMNS = 2048;

/** A number for each pixel, 0 at first. It takes memory only in the chunks that are written. */
export class Labels {
  private readonly chunks = new Map<number, Int32Array>();

  get(x: number, y: number): number {
    return this.chunks.get(keyOf(x, y))?.[((y & WITHIN) << CHUNK_BITS) | (x & WITHIN)] ?? 0;
  }

  set(x: number, y: number, label: number): void {
    let chunk = this.chunks.get(keyOf(x, y));
    if (!chunk) {
      chunk = new Int32Array(CHUNK * CHUNK);
      this.chunks.set(keyOf(x, y), chunk);
    }
    chunk[((y & WITHIN) << CHUNK_BITS) | (x & WITHIN)] = label;
  }
}

const keyOf = (x: number, y: number): number => (y >> CHUNK_BITS) * COLUMNS + (x >> CHUNK_BITS);

/** Pixels that are joined by their sides or corners, as the contours join them. */
export class Region implements Bounds {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  /** The x and y of each. */
  readonly pixels: number[] = [];

  /**
   * Starts at a pixel, and spreads to each neighbour that `claim` accepts, which it must do only once for each. Stops
   * as soon as `isDone`. It goes depth first, so it soon leaves any box that the ground goes beyond.
   */
  spread(x: number, y: number, claim: (x: number, y: number) => boolean, isDone: () => boolean): this {
    const waiting: number[] = [];
    const visit = (column: number, row: number): void => {
      if (!claim(column, row)) return;
      waiting.push(column, row);
      this.pixels.push(column, row);
      this.left = Math.min(this.left, column);
      this.top = Math.min(this.top, row);
      this.right = Math.max(this.right, column + 1);
      this.bottom = Math.max(this.bottom, row + 1);
    };
    visit(x, y);
    while (waiting.length > 0 && !isDone()) {
      const row = waiting.pop() as number;
      const column = waiting.pop() as number;
      for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) visit(column + dx, row + dy);
    }
    return this;
  }
}

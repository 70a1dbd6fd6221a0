import type { Bounds } from '../geometry/point.ts';
import type { Collider } from './collider.ts';
import { CHUNK, CHUNK_BITS, type Plane, type Run, WITHIN } from './plane.ts';

/** The bits of a collider's `marks`: a pixel has been carved, painted on, or taken away as part of a piece. */
export const CARVED = 1;
export const PAINTED = 2;
export const LIFTED = 4;

/** An edit under way: it notes which pixels are written, and at the end has the terrain follow. */
export class Change {
  readonly collider: Collider;
  /** The box of the pixels written in each chunk. */
  private readonly patches = new Map<number, Bounds>();
  private latestKey = -1;
  private latest: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(collider: Collider) {
    this.collider = collider;
  }

  /** A new list of the boxes written so far. */
  get boxes(): Bounds[] {
    return [...this.patches.values()];
  }

  /** Writes a pixel's coverage. `mark` says how it was edited. */
  write(plane: Plane, x: number, y: number, value: number, mark = CARVED): void {
    const { marks, coverage, material } = this.collider;
    this.note(x, y);
    plane.set(x, y, value);
    marks.set(x, y, marks.get(x, y) | mark);
    if (value === 0 && plane === coverage) material.set(x, y, 0);
  }

  /** As `write`, to empty a run of ground. */
  clearRun(run: Run, mark: number): void {
    const { marks, coverage, material } = this.collider;
    for (let x = run.left; x < run.right; x = (x | WITHIN) + 1) {
      this.note(x, run.y);
      this.note(Math.min(x | WITHIN, run.right - 1), run.y);
    }
    coverage.maskRun(run, 0, 0);
    material.maskRun(run, 0, 0);
    marks.maskRun(run, 255, mark);
  }

  /** Before anything is written to a pixel. */
  note(x: number, y: number): void {
    const { grid, history } = this.collider;
    const key = (y >> CHUNK_BITS) * grid.columns + (x >> CHUNK_BITS);
    if (key !== this.latestKey) {
      this.latestKey = key;
      if (!this.patches.has(key)) history.willChange(key);
      this.latest = this.patches.get(key) ?? { left: x, top: y, right: x + 1, bottom: y + 1 };
      this.patches.set(key, this.latest);
    }
    const { latest } = this;
    if (x < latest.left) latest.left = x;
    if (y < latest.top) latest.top = y;
    if (x >= latest.right) latest.right = x + 1;
    if (y >= latest.bottom) latest.bottom = y + 1;
  }

  /** Empties a chunk of ground that has no empty pixel. */
  clearChunk(left: number, top: number): void {
    const { coverage, material, marks } = this.collider;
    this.write(coverage, left, top, 0);
    this.write(coverage, left + CHUNK - 1, top + CHUNK - 1, 0);
    for (const plane of [coverage, material]) plane.fill(left / CHUNK, top / CHUNK, 0);
    marks.fill(left / CHUNK, top / CHUNK, CARVED);
  }

  /** Frees the memory of the chunk round a pixel, in each plane where it has become all one value. */
  compact(x: number, y: number): void {
    const { coverage, ledges, material, marks } = this.collider;
    for (const plane of [coverage, ledges, material, marks]) plane.compact(x >> CHUNK_BITS, y >> CHUNK_BITS);
  }

  /** Traces what has changed, and logs it. Returns its bounds, or null if nothing was written. */
  finish(addsGround: boolean): Bounds | null {
    const patches = this.boxes;
    if (patches.length === 0) return null;
    const bounds = { ...patches[0] };
    for (const { left, top, right, bottom } of patches) {
      this.compact(left, top);
      bounds.left = Math.min(bounds.left, left);
      bounds.top = Math.min(bounds.top, top);
      bounds.right = Math.max(bounds.right, right);
      bounds.bottom = Math.max(bounds.bottom, bottom);
    }
    const { collider } = this;
    const chunks = collider.chunksAffectedBy(patches);
    const before = addsGround ? chunks.map((chunk) => collider.grid.segmentsOf(chunk).slice()) : null;
    collider.retrace(chunks);
    collider.edits.add({ bounds, patches, chunks, before });
    return { ...bounds };
  }
}

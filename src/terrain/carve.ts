import type { Bounds } from '../geometry/point.ts';
import { LEDGE } from '../geometry/segment.ts';
import type { Shape } from '../geometry/shape.ts';
import { brush, type Dab, type Stencil, stencil } from './brush.ts';
import { Change } from './change.ts';
import type { Collider } from './collider.ts';
import { SOLID } from './contour.ts';
import { faintCrestsNear, LEAST_COVERAGE } from './hairlines.ts';
import { CHUNK, CHUNK_BITS, type Plane, WITHIN } from './plane.ts';

/** Hears of each run of pixels, from `left` up to `right`, that was solid ground and is no longer. */
type Cleared = (left: number, right: number, y: number) => void;

/** Takes ground and ledges away. A pixel keeps the lesser coverage, so a second cut changes nothing. */
export function carve(collider: Collider, shape: Shape | Stencil, cleared: Cleared | null): Change {
  const change = new Change(collider);
  const erasers = [new Eraser(change, collider.coverage, cleared)];
  if (collider.materials[LEDGE].carvable) erasers.push(new Eraser(change, collider.ledges, null));
  const rub: Dab = (left, top, dab) => {
    for (const eraser of erasers) eraser.rub(left, top, dab);
    change.compact(left, top);
  };
  if ('type' in shape) brush(shape, collider, rub);
  else stencil(shape, rub);
  for (const eraser of erasers) {
    eraser.removeSlivers();
    eraser.removeCrests();
  }
  return change;
}

/** Lowers the coverage of one plane. */
export class Eraser {
  private readonly change: Change;
  private readonly plane: Plane;
  private readonly cleared: Cleared | null;
  /** The x and y of each pixel that may be all that is left of something. */
  private readonly suspects: number[] = [];

  constructor(change: Change, plane: Plane, cleared: Cleared | null) {
    this.change = change;
    this.plane = plane;
    this.cleared = cleared;
  }

  rub(left: number, top: number, dab: Uint8Array): void {
    const { plane, suspects } = this;
    if (plane.uniformValue(left / CHUNK, top / CHUNK) === 0) return;
    if (this.rubWhole(left, top, dab)) return;
    for (let at = 0; at < dab.length; at++) {
      if (dab[at] === 0) continue;
      const x = left + (at & WITHIN);
      const y = top + (at >> CHUNK_BITS);
      const before = plane.get(x, y);
      const after = 255 - dab[at];
      if (after >= before || this.isSpared(x, y)) continue;
      this.lower(x, y, after);
      if (after >= LEAST_COVERAGE) continue;
      if (after > 0) suspects.push(x, y);
      if (before >= LEAST_COVERAGE && !isDeepIn(dab, at)) this.suspectRound(x, y);
    }
  }

  /**
   * Where two holes meet, their soft edges leave a film that is hard to see and may yet be a wall. So a partly covered
   * pixel goes when the last well covered one beside it does.
   */
  removeSlivers(): void {
    const { plane, suspects } = this;
    for (let i = 0; i < suspects.length; i += 2) {
      const x = suspects[i];
      const y = suspects[i + 1];
      if (plane.get(x, y) > 0 && plane.mostRound(x, y) < LEAST_COVERAGE && !this.isSpared(x, y)) this.lower(x, y, 0);
    }
  }

  /** Leaves no faint line that loading the same mask would make solid. */
  removeCrests(): void {
    const { plane, change } = this;
    for (let boxes = change.boxes; boxes.length > 0; ) {
      boxes = faintCrestsNear(plane, boxes).map(({ x, y }): Bounds => {
        change.write(plane, x, y, this.isSpared(x, y) ? SOLID : 0);
        return { left: x, top: y, right: x + 1, bottom: y + 1 };
      });
    }
  }

  /** The quick way, for a full chunk of one material that the brush covers. False if this is no such chunk. */
  private rubWhole(left: number, top: number, dab: Uint8Array): boolean {
    const { coverage, material } = this.change.collider;
    const [column, row] = [left / CHUNK, top / CHUNK];
    if (this.plane !== coverage || coverage.uniformValue(column, row) !== 255) return false;
    if (material.uniformValue(column, row) < 0 || this.isSpared(left, top)) return false;
    for (let at = 0; at < dab.length; at++) if (dab[at] < 255) return false;
    this.change.clearChunk(left, top);
    for (let y = top; y < top + CHUNK; y++) this.cleared?.(left, left + CHUNK, y);
    for (let i = -1; i < CHUNK; i++) {
      this.suspect(left + i, top - 1);
      this.suspect(left + CHUNK, top + i);
      this.suspect(left + i + 1, top + CHUNK);
      this.suspect(left - 1, top + i + 1);
    }
    return true;
  }

  private suspectRound(x: number, y: number): void {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) this.suspect(column, row);
    }
  }

  private suspect(x: number, y: number): void {
    const value = this.plane.get(x, y);
    if (value > 0 && value < LEAST_COVERAGE) this.suspects.push(x, y);
  }

  private lower(x: number, y: number, value: number): void {
    if (this.cleared && value < SOLID && this.plane.get(x, y) >= SOLID) this.cleared(x, x + 1, y);
    this.change.write(this.plane, x, y, value);
  }

  private isSpared(x: number, y: number): boolean {
    const { collider } = this.change;
    return this.plane === collider.coverage && collider.isRock(x, y);
  }
}

/** Whether the brush wholly covers a pixel's corner neighbours, and so leaves nothing beside it. */
function isDeepIn(dab: Uint8Array, at: number): boolean {
  const x = at & WITHIN;
  if (x === 0 || x === WITHIN || at < CHUNK || at >= dab.length - CHUNK) return false;
  return (dab[at - CHUNK - 1] & dab[at - CHUNK + 1] & dab[at + CHUNK - 1] & dab[at + CHUNK + 1]) === 255;
}

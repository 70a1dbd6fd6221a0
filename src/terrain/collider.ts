import type { Bounds } from '../geometry/point.ts';
import { LEDGE } from '../geometry/segment.ts';
import { type Crossing, OVERHANG, SOLID, traceContours } from './contour.ts';
import { closeHairlines } from './hairlines.ts';
import { MATERIALS, type Material } from './materials.ts';
import { CHUNK, Plane } from './plane.ts';
import { SegmentGrid } from './segment-grid.ts';
import { toSegments } from './simplify.ts';

/** A pixel can affect segments this far away, in px, through the smoothing along a contour. */
const INFLUENCE = OVERHANG + 8;

/** The mask and the segments traced from it: the terrain as the simulation sees it. */
export class Collider {
  readonly width: number;
  readonly height: number;
  readonly coverage: Plane;
  readonly material: Plane;
  /** The coverage of one-way ledges, which are not solid. */
  readonly ledges: Plane;
  readonly materials: Material[] = [...MATERIALS];
  readonly grid: SegmentGrid;
  /** Goes up with every change to its segments or materials. */
  revision = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.coverage = new Plane(width, height);
    this.material = new Plane(width, height);
    this.ledges = new Plane(width, height);
    this.grid = new SegmentGrid(width, height);
  }

  /** Makes the segments agree with the mask, after a change to the pixels within `changed`. */
  trace(changed: Bounds): void {
    for (const _ of this.tracing(changed));
  }

  /** As `trace`, pausing before each row of chunks with the share that is done. Nothing may collide until it ends. */
  *tracing(changed: Bounds): Generator<number> {
    for (const plane of [this.coverage, this.ledges]) closeHairlines(plane, changed);
    const { left, top, right, bottom } = this.chunksNear(changed, INFLUENCE);
    for (let row = top; row <= bottom; row++) {
      yield (row - top) / (bottom + 1 - top);
      this.traceRow(row, left, right);
    }
    this.joinCorners(this.chunksNear(changed, INFLUENCE + CHUNK));
    this.revision++;
  }

  /** Whether the pixel under a point is solid. */
  hitTest(x: number, y: number): boolean {
    return this.coverage.get(Math.floor(x), Math.floor(y)) >= SOLID;
  }

  /** The first and last columns and rows. */
  private chunksNear({ left, top, right, bottom }: Bounds, margin: number): Bounds {
    const chunkOf = (place: number): number => Math.max(0, Math.floor(place / CHUNK));
    return {
      left: chunkOf(left - margin),
      top: chunkOf(top - margin),
      right: Math.min(this.grid.columns - 1, chunkOf(right + margin)),
      bottom: Math.min(this.grid.rows - 1, chunkOf(bottom + margin)),
    };
  }

  private traceRow(row: number, first: number, last: number): void {
    const materialAt = (crossing: Crossing): number => this.material.get(crossing.column, crossing.row);
    for (let column = first; column <= last; column++) {
      const solids = toSegments(traceContours(this.coverage, column, row), materialAt);
      const ledges = toSegments(traceContours(this.ledges, column, row), () => LEDGE);
      this.grid.replace(column, row, ledges.length === 0 ? solids : Float64Array.from([...solids, ...ledges]));
    }
  }

  private joinCorners({ left, top, right, bottom }: Bounds): void {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.grid.joinCorners(column, row);
    }
  }
}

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
    const { grid } = this;
    for (const plane of [this.coverage, this.ledges]) closeHairlines(plane, changed);
    const eachChunk = (margin: number, visit: (column: number, row: number) => void): void => {
      const chunkOf = (place: number): number => Math.max(0, Math.floor(place / CHUNK));
      const lastColumn = Math.min(grid.columns - 1, chunkOf(changed.right + margin));
      const lastRow = Math.min(grid.rows - 1, chunkOf(changed.bottom + margin));
      for (let row = chunkOf(changed.top - margin); row <= lastRow; row++) {
        for (let column = chunkOf(changed.left - margin); column <= lastColumn; column++) visit(column, row);
      }
    };
    const materialAt = ({ column, row }: Crossing): number => this.material.get(column, row);
    eachChunk(INFLUENCE, (column, row) => {
      const solids = toSegments(traceContours(this.coverage, column, row), materialAt);
      const ledges = toSegments(traceContours(this.ledges, column, row), () => LEDGE);
      grid.replace(column, row, ledges.length === 0 ? solids : Float64Array.from([...solids, ...ledges]));
    });
    eachChunk(INFLUENCE + CHUNK, (column, row) => grid.joinCorners(column, row));
    this.revision++;
  }

  /** Whether the pixel under a point is solid. */
  hitTest(x: number, y: number): boolean {
    return this.coverage.get(Math.floor(x), Math.floor(y)) >= SOLID;
  }
}

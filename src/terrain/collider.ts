import { type Bounds, boundsOf, type Point } from '../geometry/point.ts';
import { LEDGE } from '../geometry/segment.ts';
import { type Crossing, OVERHANG, SOLID, traceContours } from './contour.ts';
import { EditLog } from './edit-log.ts';
import { closeHairlines } from './hairlines.ts';
import { History } from './history.ts';
import { MATERIALS, type Material } from './materials.ts';
import { CHUNK, Plane, type Run } from './plane.ts';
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
  /** How each pixel has been edited, for a renderer that has a sharper picture of the rest. */
  readonly marks: Plane;
  readonly edits = new EditLog();
  readonly history: History = new History(this);

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.coverage = new Plane(width, height);
    this.material = new Plane(width, height);
    this.ledges = new Plane(width, height);
    this.marks = new Plane(width, height);
    this.grid = new SegmentGrid(width, height);
  }

  /** Goes up with every edit, and every change of materials. */
  get revision(): number {
    return this.edits.count;
  }

  /** Makes the segments agree with the mask, once the pixels within `changed` are loaded. */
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
  }

  /** The chunks of the grid whose segments depend on the pixels in some boxes. */
  chunksAffectedBy(boxes: Bounds[]): number[] {
    const { grid } = this;
    const chunks = new Set<number>();
    const add = (chunk: number): void => void chunks.add(chunk);
    for (const { left, top, right, bottom } of boxes) {
      grid.eachChunkIn({ left, top, right, bottom }, add);
      // Further off, no contour comes or goes, but one that is there may be smoothed differently.
      const near = {
        left: left - INFLUENCE,
        top: top - INFLUENCE,
        right: right + INFLUENCE,
        bottom: bottom + INFLUENCE,
      };
      grid.eachChunkIn(near, (chunk) => {
        if (!chunks.has(chunk) && grid.reaches(chunk, near)) add(chunk);
      });
    }
    return [...chunks];
  }

  /** Makes the segments of some chunks agree with the mask again. */
  retrace(chunks: number[]): void {
    const { grid } = this;
    const touching = new Set<number>();
    const corners: Point[] = [];
    for (const chunk of chunks) {
      const [column, row] = [chunk % grid.columns, Math.floor(chunk / grid.columns)];
      this.traceRow(row, column, column);
      const [left, top] = [column * CHUNK, row * CHUNK];
      const box = { left: left - 1, top: top - 1, right: left + CHUNK, bottom: top + CHUNK };
      grid.eachChunkIn(box, (each) => touching.add(each));
      corners.push({ x: box.left, y: box.top }, { x: box.right, y: box.bottom });
    }
    const within = boundsOf(corners);
    for (const chunk of touching) grid.joinCorners(chunk % grid.columns, Math.floor(chunk / grid.columns), within);
  }

  /** Whether a pixel's material is one that edits spare. */
  isRock(x: number, y: number): boolean {
    return !this.materials[this.material.get(x, y)].carvable;
  }

  hasRock({ left, right, y }: Run): boolean {
    return this.material.find(left, right, y, (index) => !this.materials[index].carvable) < right;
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

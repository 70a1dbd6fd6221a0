import { clamp, length } from '../geometry/scalar.ts';
import { crossesSegment, distanceToSegment, MATERIAL } from '../geometry/segment.ts';
import type { Sweep } from '../geometry/sweep.ts';
import { type Crossing, SOLID, traceContours } from './contour.ts';
import { MATERIALS, type Material } from './materials.ts';
import { CHUNK, Plane } from './plane.ts';
import { Nearby, SegmentGrid } from './segment-grid.ts';
import { toSegments } from './simplify.ts';

/** A longer path, in px, is swept in stretches, so that it looks only at the chunks along it. */
const STRETCH = 2 * CHUNK;

/** The mask and the segments traced from it: the terrain as the simulation sees it. */
export class Collider {
  readonly width: number;
  readonly height: number;
  readonly coverage: Plane;
  readonly material: Plane;
  readonly materials: Material[] = [...MATERIALS];
  readonly grid: SegmentGrid;
  /** What the last query of this object looked at. */
  readonly nearby = new Nearby();

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.coverage = new Plane(width, height);
    this.material = new Plane(width, height);
    this.grid = new SegmentGrid(width, height);
  }

  /** Makes the segments agree with the mask. */
  trace(): void {
    const { grid } = this;
    const materialAt = ({ column, row }: Crossing): number => this.material.get(column, row);
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) {
        const contours = traceContours(this.coverage, column, row);
        if (contours.length > 0) grid.replace(column, row, toSegments(contours, materialAt));
      }
    }
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) grid.joinCorners(column, row);
    }
  }

  /** Whether the pixel under a point is solid. */
  hitTest(x: number, y: number): boolean {
    return this.coverage.get(Math.floor(x), Math.floor(y)) >= SOLID;
  }

  materialOf(data: Float64Array, at: number): Material {
    return this.materials[data[at + MATERIAL] | 0];
  }

  /** Whether a point is inside the segments. They agree with the mask at pixel centres, so count from the nearest. */
  contains(x: number, y: number): boolean {
    const { nearby } = this;
    this.grid.gather(nearby.around(x, y, 1));
    let inside = this.hitTest(x, y);
    for (let i = 0; i < nearby.count; i++) {
      if (crossesSegment(nearby.data, nearby.offsets[i], Math.floor(x) + 0.5, Math.floor(y) + 0.5, x, y))
        inside = !inside;
    }
    return inside;
  }

  fitsDisc(x: number, y: number, radius: number): boolean {
    if (this.contains(x, y)) return false;
    const { nearby } = this;
    this.grid.gather(nearby.around(x, y, radius));
    for (let i = 0; i < nearby.count; i++) {
      if (distanceToSegment(nearby.data, nearby.offsets[i], x, y) < radius) return false;
    }
    return true;
  }

  /** Sweeps a path of any length. Returns the offset in `nearby.data` of the first segment hit, or -1. */
  cast(sweep: Sweep): number {
    const { nearby } = this;
    const { x, y, dx, dy, radius } = sweep;
    sweep.time = 1;
    if (Math.abs(dx) + Math.abs(dy) > STRETCH) return this.castFar(sweep);
    nearby.left = (dx < 0 ? x + dx : x) - radius;
    nearby.right = (dx < 0 ? x : x + dx) + radius;
    nearby.top = (dy < 0 ? y + dy : y) - radius;
    nearby.bottom = (dy < 0 ? y : y + dy) + radius;
    this.grid.gather(nearby);
    return nearby.cast(sweep, -1);
  }

  private castFar(sweep: Sweep): number {
    const { x, y, dx, dy, radius } = sweep;
    const distance = length(dx, dy);
    // Only the part of the path that comes within reach of the picture can hit anything.
    const reach = length(this.width, this.height) / 2 + radius + 1;
    const nearest = ((this.width / 2 - x) * dx + (this.height / 2 - y) * dy) / distance;
    const end = clamp(nearest + reach, 0, distance);
    let hit = -1;
    for (let from = clamp(nearest - reach, 0, distance); from < end && from < sweep.time * distance; from += STRETCH) {
      const middle = (from + STRETCH / 2) / distance;
      this.grid.gather(this.nearby.around(x + dx * middle, y + dy * middle, STRETCH / 2 + radius + 1));
      hit = this.nearby.cast(sweep, hit);
    }
    return hit;
  }
}

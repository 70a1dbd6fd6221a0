import { encloses } from '../geometry/collider-shape.ts';
import type { Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { AX, AY, BX, BY, crossesSegment, distanceToSegment, MATERIAL, SEGMENT_SIZE } from '../geometry/segment.ts';
import type { Sweep } from '../geometry/sweep.ts';
import type { Collider } from '../terrain/collider.ts';
import type { Material } from '../terrain/materials.ts';
import { Nearby } from '../terrain/segment-grid.ts';
import { KinematicSet } from './kinematic-set.ts';
import type { KinematicShape } from './kinematic-shape.ts';

/** A longer path, in px, is swept in stretches, so that it looks only at the chunks along it. */
const STRETCH = 64;

/** Stands for the row of a mover that no platform stops. */
export const TERRAIN_ONLY = -2;

const ORIGIN = { x: 0, y: 0 };

/** All that stops things: the terrain, and the platforms where they are now. To a sweep they are one set of segments. */
export class Obstacles {
  collider: Collider;
  readonly platforms = new KinematicSet();
  /** The box to look in, and what was found there. */
  readonly nearby = new Nearby();
  /** Whether `nearby` has any of a platform. */
  nearPlatform = false;
  /** The row that is asking, or -1. A platform that is passing through it does not stop it. */
  mover = -1;
  /** Whether the mover is dropping through one-way ledges. */
  dropping = false;
  /** The outlines of the things round a hero, in the world, which stop it as platforms do. It uses `dynamicEnd` numbers. */
  dynamicEdges = new Float64Array(64 * SEGMENT_SIZE);
  dynamicEnd = 0;
  /** The segments near a platform, copied together. */
  private mixed = new Float64Array(64 * SEGMENT_SIZE);

  constructor(collider: Collider) {
    this.collider = collider;
  }

  /** Fills `nearby` with the segments that may reach into its box. */
  gather(): void {
    this.collider.grid.gather(this.nearby);
    this.nearPlatform = false;
    if (this.platforms.list.length > 0) this.gatherPlatforms();
    if (this.dynamicEnd > 0 && this.mover !== TERRAIN_ONLY)
      this.gatherEdges(this.dynamicEdges, this.dynamicEnd, ORIGIN);
    if (this.dropping) this.nearby.dropLedges(Infinity);
  }

  /** The same, for a square, and without the ledges. */
  gatherSolid(x: number, y: number, reach: number): Nearby {
    this.nearby.around(x, y, reach);
    this.gather();
    this.nearby.dropLedges(Infinity);
    return this.nearby;
  }

  materialOf(data: Float64Array, at: number): Material {
    return this.collider.materials[data[at + MATERIAL] | 0];
  }

  /** By the terrain's pixels, as classic collision asks. */
  hitTest(x: number, y: number): boolean {
    return this.collider.hitTest(x, y) || this.platformAt(x, y) !== null;
  }

  /** The solid platform that a point is in. */
  platformAt(x: number, y: number): KinematicShape | null {
    if (this.platforms.list.length === 0) return null;
    const { items, count } = this.platforms.near({ left: x, top: y, right: x, bottom: y });
    for (let i = 0; i < count; i++) {
      const kinematic = this.platforms.list[items[i]];
      if (Math.abs(x - kinematic.x) > kinematic.halfWidth || kinematic.oneWay || !this.stops(kinematic)) continue;
      if (encloses(kinematic.edges, kinematic.end, x - kinematic.x, y - kinematic.y)) return kinematic;
    }
    return null;
  }

  /** By the segments. The terrain's agree with its mask at pixel centres, so count crossings from the nearest. */
  contains(x: number, y: number): boolean {
    const { nearby, collider } = this;
    collider.grid.gather(nearby.around(x, y, 1));
    nearby.dropLedges(Infinity);
    let inside = collider.hitTest(x, y);
    for (let i = 0; i < nearby.count; i++) {
      if (crossesSegment(nearby.data, nearby.offsets[i], Math.floor(x) + 0.5, Math.floor(y) + 0.5, x, y))
        inside = !inside;
    }
    return inside || this.platformAt(x, y) !== null;
  }

  fitsDisc(x: number, y: number, radius: number): boolean {
    if (this.contains(x, y)) return false;
    const { data, offsets, count } = this.gatherSolid(x, y, radius);
    for (let i = 0; i < count; i++) if (distanceToSegment(data, offsets[i], x, y) < radius) return false;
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
    this.gather();
    return nearby.cast(sweep);
  }

  /** At least how far a point is from every obstacle, in px. It is 0 anywhere in the picture. */
  clearance(x: number, y: number): number {
    let least = Math.max(-x, -y, x - this.collider.width, y - this.collider.height);
    for (const kinematic of this.platforms.list) {
      least = Math.min(
        least,
        Math.max(Math.abs(x - kinematic.x) - kinematic.halfWidth, Math.abs(y - kinematic.y) - kinematic.halfHeight),
      );
    }
    return Math.max(0, least);
  }

  private castFar(sweep: Sweep): number {
    const { x, y, dx, dy, radius } = sweep;
    const distance = length(dx, dy);
    for (let from = 0; from < distance; ) {
      const clear = this.clearance(x + (dx * from) / distance, y + (dy * from) / distance) - radius - 1;
      if (clear > STRETCH) {
        from += clear;
        continue;
      }
      const middle = (from + STRETCH / 2) / distance;
      this.nearby.around(x + dx * middle, y + dy * middle, STRETCH / 2 + radius + 1);
      this.gather();
      from += STRETCH;
      // A hit beyond this stretch will be found again in its own, unless something comes before it.
      sweep.time = clamp(from / distance, 0, 1);
      const hit = this.nearby.cast(sweep);
      if (hit >= 0) return hit;
    }
    sweep.time = 1;
    return -1;
  }

  private stops(kinematic: KinematicShape): boolean {
    return (
      this.mover !== TERRAIN_ONLY &&
      !kinematic.isWaiting &&
      (kinematic.holding.size === 0 || !kinematic.holding.has(this.mover))
    );
  }

  private gatherPlatforms(): void {
    const { nearby } = this;
    const { items, count } = this.platforms.near(nearby);
    for (let i = 0; i < count; i++) {
      const kinematic = this.platforms.list[items[i]];
      if (nearby.left > kinematic.x + kinematic.halfWidth || nearby.right < kinematic.x - kinematic.halfWidth) continue;
      if (nearby.top > kinematic.y + kinematic.halfHeight || nearby.bottom < kinematic.y - kinematic.halfHeight)
        continue;
      if (this.stops(kinematic)) this.gatherEdges(kinematic.edges, kinematic.end, kinematic);
    }
  }

  /** Adds to `nearby` those of some edges about `centre` that may reach into its box. */
  private gatherEdges(edges: Float64Array, end: number, centre: Point): void {
    const { nearby } = this;
    const left = nearby.left - centre.x;
    const right = nearby.right - centre.x;
    const top = nearby.top - centre.y;
    const bottom = nearby.bottom - centre.y;
    if (!this.nearPlatform) {
      const { data, count } = nearby;
      nearby.count = 0;
      for (let i = 0; i < count; i++) this.mix(data, nearby.offsets[i]);
      nearby.data = this.mixed;
      this.nearPlatform = true;
    }
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      if (Math.min(edges[at + AX], edges[at + BX]) > right || Math.max(edges[at + AX], edges[at + BX]) < left) continue;
      if (Math.min(edges[at + AY], edges[at + BY]) > bottom || Math.max(edges[at + AY], edges[at + BY]) < top) continue;
      const to = this.mix(edges, at);
      this.mixed[to + AX] += centre.x;
      this.mixed[to + BX] += centre.x;
      this.mixed[to + AY] += centre.y;
      this.mixed[to + BY] += centre.y;
    }
  }

  /** Appends a copy of a segment to `nearby`, and returns its offset. */
  private mix(data: Float64Array, at: number): number {
    const { nearby } = this;
    const to = nearby.count * SEGMENT_SIZE;
    if (to === this.mixed.length) {
      const grown = new Float64Array(2 * to);
      grown.set(this.mixed);
      this.mixed = nearby.data = grown;
    }
    if (nearby.count === nearby.offsets.length) nearby.grow(0);
    for (let i = 0; i < SEGMENT_SIZE; i++) this.mixed[to + i] = data[at + i];
    nearby.offsets[nearby.count++] = to;
    return to;
  }
}

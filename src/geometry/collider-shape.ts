import type { Point } from './point.ts';
import { length } from './scalar.ts';
import {
  AX,
  AY,
  BX,
  BY,
  crossesSegment,
  distanceToSegment,
  IN_X,
  IN_Y,
  SEGMENT_SIZE,
  UX,
  UY,
  writeSegment,
} from './segment.ts';
import { Sweep } from './sweep.ts';

/** Clockwise loops as segments, each of which knows the one before it. */
export function edgesOf(loops: readonly (readonly Point[])[]): Float64Array {
  const edges = new Float64Array(loops.reduce((sum, loop) => sum + loop.length, 0) * SEGMENT_SIZE);
  let first = 0;
  for (const loop of loops) {
    const offsetOf = (i: number): number => first + (i % loop.length) * SEGMENT_SIZE;
    loop.forEach(({ x, y }, i) => {
      const to = loop[(i + 1) % loop.length];
      writeSegment(edges, offsetOf(i), x, y, to.x, to.y);
    });
    for (let i = 0; i < loop.length; i++) {
      edges[offsetOf(i + 1) + IN_X] = edges[offsetOf(i) + UX];
      edges[offsetOf(i + 1) + IN_Y] = edges[offsetOf(i) + UY];
    }
    first += loop.length * SEGMENT_SIZE;
  }
  return edges;
}

/** Whether a point is inside any of the loops in the first `end` numbers of `edges`. */
export function encloses(edges: Float64Array, end: number, x: number, y: number): boolean {
  let winding = 0;
  for (let at = 0; at < end; at += SEGMENT_SIZE) {
    const ay = edges[at + AY];
    const by = edges[at + BY];
    if (ay > y === by > y) continue;
    if (x < edges[at + AX] + ((y - ay) * (edges[at + BX] - edges[at + AX])) / (by - ay)) winding += by > ay ? 1 : -1;
  }
  return winding !== 0;
}

const CENTRE = new Float64Array(2);
const sweep = new Sweep();

/** Any thing's shape, for tests between two things: an outline about (x, y), or just that point, grown by `radius`. */
export class ColliderShape {
  x = 0;
  y = 0;
  radius = 0;
  edges: Float64Array = CENTRE;
  /** How many numbers of `edges` are in use. */
  end = 0;
  private scratch = new Float64Array(4 * SEGMENT_SIZE);

  /** Uses finished edges, or with null is a disc. */
  use(edges: Float64Array | null): void {
    this.edges = edges ?? CENTRE;
    this.end = edges ? edges.length : 0;
  }

  /** Makes room for `count` edges of its own, for the caller to write. */
  reserve(count: number): Float64Array {
    this.end = count * SEGMENT_SIZE;
    if (this.scratch.length < this.end) this.scratch = new Float64Array(this.end);
    this.edges = this.scratch;
    return this.edges;
  }

  /** Becomes one segment, there and back so that it encloses nothing. */
  useSegment(data: Float64Array, at: number): void {
    const edges = this.reserve(2);
    this.x = this.y = this.radius = 0;
    writeSegment(edges, 0, data[at + AX], data[at + AY], data[at + BX], data[at + BY]);
    writeSegment(edges, SEGMENT_SIZE, data[at + BX], data[at + BY], data[at + AX], data[at + AY]);
  }

  overlaps(other: ColliderShape): boolean {
    if (this.holdsCornerOf(other) || other.holdsCornerOf(this)) return true;
    const dx = other.x - this.x;
    const dy = other.y - this.y;
    const { edges } = other;
    for (let at = 0; at < this.end; at += SEGMENT_SIZE) {
      for (let i = 0; i < other.end; i += SEGMENT_SIZE) {
        if (
          crossesSegment(this.edges, at, edges[i + AX] + dx, edges[i + AY] + dy, edges[i + BX] + dx, edges[i + BY] + dy)
        )
          return true;
      }
    }
    return false;
  }

  private holdsCornerOf(other: ColliderShape): boolean {
    const reach = this.radius + other.radius;
    for (let i = 0; i === 0 || i < other.end; i += SEGMENT_SIZE) {
      const x = other.x + other.edges[i + AX] - this.x;
      const y = other.y + other.edges[i + AY] - this.y;
      if (this.end === 0 ? length(x, y) < reach : encloses(this.edges, this.end, x, y)) return true;
      for (let at = 0; at < this.end; at += SEGMENT_SIZE)
        if (distanceToSegment(this.edges, at, x, y) <= reach) return true;
    }
    return false;
  }
}

/** Where two shapes first touch, as one moves past the other. */
export class Meeting {
  /** The move of the first, as the second sees it. */
  dx = 0;
  dy = 0;
  /** The share of the move before they touch. */
  time = 1;
  /** From the second toward the first. */
  nx = 0;
  ny = 0;
  /** How far below the first's centre they touch. */
  below = 0;

  /** Whether they touch during the move. They must not start deep in each other. */
  find(first: ColliderShape, second: ColliderShape): boolean {
    sweep.time = 1;
    sweep.radius = first.radius + second.radius;
    this.sweepCorners(first, second, 1);
    if (first.end > 0) this.sweepCorners(second, first, -1);
    this.time = sweep.time;
    return this.time < 1;
  }

  private sweepCorners(moving: ColliderShape, still: ColliderShape, sign: number): void {
    sweep.dx = sign * this.dx;
    sweep.dy = sign * this.dy;
    for (let i = 0; i === 0 || i < moving.end; i += SEGMENT_SIZE) {
      const before = sweep.time;
      sweep.x = moving.x + moving.edges[i + AX] - still.x;
      sweep.y = moving.y + moving.edges[i + AY] - still.y;
      if (still.end === 0) sweep.againstCorner(CENTRE, 0);
      for (let at = 0; at < still.end; at += SEGMENT_SIZE) sweep.against(still.edges, at);
      if (sweep.time === before) continue;
      this.nx = sign * sweep.nx;
      this.ny = sign * sweep.ny;
      const cornerY = sign > 0 ? moving.edges[i + AY] : sweep.y + sweep.dy * sweep.time;
      this.below = cornerY - sweep.ny * moving.radius;
    }
  }
}

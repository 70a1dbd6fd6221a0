import { type Circle, circleThrough } from '../geometry/circle.ts';
import { edgesOf, encloses } from '../geometry/collider-shape.ts';
import type { Point } from '../geometry/point.ts';
import { signedArea, unitInertia } from '../geometry/polygon.ts';
import { length } from '../geometry/scalar.ts';
import { AX, AY, crossesSegment, distanceToSegment, LEDGE, MATERIAL, SEGMENT_SIZE } from '../geometry/segment.ts';
import { loopsOf } from '../geometry/shape.ts';
import type { Nearby } from '../terrain/segment-grid.ts';
import { convexShapesOf } from './convex-shapes.ts';

/** Features nearer than this, in px, are contacts. Any farther ones are left to the sweep. */
export const CONTACT_RANGE = 0.5;

/** A rigid body's shape, about its centre and before any turning. It never changes. */
export class Hull {
  private static latest: Hull | undefined;
  /** Its outlines, clockwise round a solid and the other way round a hole. A plain polygon has one. */
  readonly loops: readonly (readonly Point[])[];
  /** The vertices of all of them, in the order given. */
  readonly points: readonly Point[];
  /** The outlines as segments, with the solid on their right like the terrain's, so the same sweeps serve both. */
  readonly edges: Float64Array;
  /** For each edge, the index of the one that follows it in its loop. */
  readonly next: readonly number[];
  /** The last of its loops may be circles, which meet the ground as true ones. `edge` is where each starts in `edges`. */
  readonly circles: readonly (Circle & { edge: number })[];
  /** How many vertices come before those of the circles. */
  readonly corners: number;
  readonly radius: number;
  /** In px², without its holes. */
  readonly area: number;
  /** For a mass of 1. */
  readonly inverseInertia: number;
  /** How far its centre is from its nearest side, or 0 if it is outside. */
  readonly innerRadius: number;
  private pieces: Float64Array | undefined;

  /** Polygons that are added in a run are often alike. Sharing one hull keeps it in the processor's cache. */
  static of(points: readonly Point[]): Hull {
    const { latest } = Hull;
    const isSame = ({ x, y }: Point, i: number): boolean => Object.is(x, points[i].x) && Object.is(y, points[i].y);
    Hull.latest = latest?.points.length === points.length && latest.points.every(isSame) ? latest : new Hull([points]);
    return Hull.latest;
  }

  /** A single loop may go either way round. The last `circles` of them are each `loopsOf` a circle. */
  constructor(loops: readonly (readonly Point[])[], circles = 0) {
    const isSingle = loops.length === 1;
    this.points = isSingle ? loops[0] : loops.flat();
    this.loops = isSingle ? loopsOf({ type: 'polygon', points: [...loops[0]] }) : loops;
    this.edges = edgesOf(this.loops);
    const next: number[] = [];
    for (const loop of loops)
      for (let i = 1, first = next.length; i <= loop.length; i++) next.push(first + (i % loop.length));
    this.next = next;
    let edge = this.edges.length;
    this.circles = Array.from({ length: circles }, (_, i) => {
      const loop = loops[loops.length - 1 - i];
      edge -= loop.length * SEGMENT_SIZE;
      return { ...circleThrough(loop), edge };
    });
    this.corners = edge / SEGMENT_SIZE;
    this.radius = this.points.reduce((most, { x, y }) => Math.max(most, length(x, y)), 0);
    this.innerRadius = this.contains(0, 0) ? this.radius : 0;
    for (let at = 0; at < this.edges.length; at += SEGMENT_SIZE)
      this.innerRadius = Math.min(this.innerRadius, distanceToSegment(this.edges, at, 0, 0));
    const area = loops.reduce((sum, loop) => sum + signedArea(loop), 0);
    this.area = Math.abs(area);
    this.inverseInertia = 1 / loops.reduce((sum, loop) => sum + unitInertia(loop) * (signedArea(loop) / area), 0);
  }

  /** Convex, for meeting other things. */
  get shapes(): Float64Array {
    this.pieces ??= convexShapesOf(this.loops.flat(), this.next);
    return this.pieces;
  }

  contains(x: number, y: number): boolean {
    return encloses(this.edges, this.edges.length, x, y);
  }
}

/** A hull somewhere in the world. */
export class Pose {
  x = 0;
  y = 0;
  angle = 0;
  cos = 1;
  sin = 0;
  /** The start of each edge in the world, as x, y pairs, and their box. `place` brings them up to date. */
  vertices = new Float64Array(16);
  count = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  private next: Hull['next'] = [];

  place({ edges, points, next }: Hull): void {
    const { x, y, cos, sin } = this;
    this.next = next;
    this.count = points.length;
    if (this.vertices.length < 2 * this.count) this.vertices = new Float64Array(2 * this.count);
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let i = 0, at = 0; i < this.count; i++, at += SEGMENT_SIZE) {
      const vertexX = x + cos * edges[at + AX] - sin * edges[at + AY];
      const vertexY = y + sin * edges[at + AX] + cos * edges[at + AY];
      this.vertices[2 * i] = vertexX;
      this.vertices[2 * i + 1] = vertexY;
      if (vertexX < left) left = vertexX;
      if (vertexX > right) right = vertexX;
      if (vertexY < top) top = vertexY;
      if (vertexY > bottom) bottom = vertexY;
    }
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** A polygon that is part way through a ledge is not above it. Only ledges down by its foot can still stop it. */
  passLedges(nearby: Nearby): void {
    for (let i = 0; i < nearby.count; i++) {
      const at = nearby.offsets[i];
      if (nearby.data[at + MATERIAL] !== LEDGE || !this.crosses(nearby.data, at)) continue;
      nearby.dropLedges(this.bottom - CONTACT_RANGE);
      return;
    }
  }

  /** Whether any edge crosses a segment. */
  crosses(data: Float64Array, at: number): boolean {
    const { vertices, count, next } = this;
    for (let from = 0; from < 2 * count; from += 2) {
      const to = 2 * next[from >> 1];
      if (crossesSegment(data, at, vertices[from], vertices[from + 1], vertices[to], vertices[to + 1])) return true;
    }
    return false;
  }
}

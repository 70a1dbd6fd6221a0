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

/** A polygon's shape, about its centre and before any turning. It never changes. */
export class Hull {
  private static latest: Hull | undefined;
  /** In the order given. */
  readonly points: readonly Point[];
  /** The outline as segments, clockwise like the terrain's, so the same sweeps serve both. */
  readonly edges: Float64Array;
  readonly radius: number;
  /** In px². */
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
    Hull.latest = latest?.points.length === points.length && latest.points.every(isSame) ? latest : new Hull(points);
    return Hull.latest;
  }

  private constructor(points: readonly Point[]) {
    this.points = points;
    this.edges = edgesOf(loopsOf({ type: 'polygon', points: [...points] }));
    this.radius = points.reduce((most, { x, y }) => Math.max(most, length(x, y)), 0);
    this.innerRadius = this.contains(0, 0) ? this.radius : 0;
    for (let at = 0; at < this.edges.length; at += SEGMENT_SIZE)
      this.innerRadius = Math.min(this.innerRadius, distanceToSegment(this.edges, at, 0, 0));
    this.area = Math.abs(signedArea(points));
    this.inverseInertia = 1 / unitInertia(points);
  }

  /** Convex, for meeting other things. */
  get shapes(): Float64Array {
    this.pieces ??= convexShapesOf(loopsOf({ type: 'polygon', points: [...this.points] })[0]);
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

  place({ edges, points }: Hull): void {
    const { x, y, cos, sin } = this;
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
    const { vertices, count } = this;
    for (let to = 0, from = 2 * count - 2; to < 2 * count; from = to, to += 2) {
      if (crossesSegment(data, at, vertices[from], vertices[from + 1], vertices[to], vertices[to + 1])) return true;
    }
    return false;
  }
}

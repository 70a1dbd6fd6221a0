import { ColliderShape, edgesOf } from '../geometry/collider-shape.ts';
import { type Bounds, boundsOf, type Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import {
  AX,
  AY,
  BX,
  BY,
  IN_X,
  IN_Y,
  LEDGE,
  MATERIAL,
  OWNER,
  SEGMENT_SIZE,
  SLOPE_X,
  SLOPE_Y,
  UX,
  UY,
} from '../geometry/segment.ts';
import { boundsOfShape, loopsOf, moveShape, type Shape } from '../geometry/shape.ts';
import { updateRotation } from '../geometry/trig.ts';

/** A platform's or a sensor's geometry, where it was added. It has been checked. */
export interface Layout {
  shape: Shape;
  /** Outlines that stand in for `shape`, such as a picture's. */
  loops?: Point[][];
  /** What it turns about. Default: the middle of its box. */
  pivot?: Point;
}

/** The places in a segment of each vector's x and y. */
const VECTORS = [AX, AY, BX, BY, UX, UY, IN_X, IN_Y, SLOPE_X, SLOPE_Y];

const rotation = { angle: 0.5, cos: 0.5, sin: 0.5 };

/** A shape that only the game moves: the geometry of a platform or a sensor. Its edges are about (x, y), as it is turned now. */
export class KinematicShape extends ColliderShape {
  readonly layout: Layout;
  /** Where (x, y) was when it was added. */
  readonly origin: Point;
  /** About (x, y), before any turning. */
  readonly shape: Shape;
  angle = 0;
  /** How far it reaches from (x, y): across, down, and in any direction. */
  halfWidth: number;
  halfHeight: number;
  readonly reach: number;
  /** Its row in the table of things. */
  readonly row: number;
  /** The rows that are inside it: those that a sensor has sensed, or that a platform is passing through. */
  readonly holding = new Set<number>();
  /** It has yet to make its move in this step. Until then it stops nothing, and answers for that when it does move. */
  isWaiting = false;
  /** The box round all of its move in the step in hand. */
  readonly path: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  /** Its edges and its reach before any turning, once it has turned. */
  private unturned: { edges: Float64Array; halfWidth: number; halfHeight: number } | null = null;

  constructor(layout: Layout, row: number) {
    super();
    const { shape, loops, pivot } = layout;
    const { left, top, right, bottom } = loops ? boundsOf(loops.flat()) : boundsOfShape(shape);
    const { x, y } = pivot ?? { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.layout = layout;
    this.origin = { x, y };
    this.x = x;
    this.y = y;
    this.halfWidth = pivot ? Math.max(x - left, right - x) : (right - left) / 2;
    this.halfHeight = pivot ? Math.max(y - top, bottom - y) : (bottom - top) / 2;
    this.reach = length(this.halfWidth, this.halfHeight);
    this.row = row;
    this.shape = moveShape(shape, -x, -y);
    this.use(
      edgesOf(loops?.map((loop) => loop.map((point) => ({ x: point.x - x, y: point.y - y }))) ?? loopsOf(this.shape)),
    );
    for (let at = 0; at < this.end; at += SEGMENT_SIZE) this.edges[at + OWNER] = row + 1;
    this.headFor(this, false);
  }

  get oneWay(): boolean {
    return this.edges[MATERIAL] === LEDGE;
  }

  set oneWay(value: boolean) {
    for (let at = 0; at < this.end; at += SEGMENT_SIZE) this.edges[at + MATERIAL] = value ? LEDGE : 0;
  }

  /** Sets its `path`, from where it is to a place. */
  headFor({ x, y }: Point, isTurning: boolean): void {
    const across = isTurning ? this.reach : this.halfWidth;
    const down = isTurning ? this.reach : this.halfHeight;
    this.path.left = Math.min(this.x, x) - across;
    this.path.top = Math.min(this.y, y) - down;
    this.path.right = Math.max(this.x, x) + across;
    this.path.bottom = Math.max(this.y, y) + down;
  }

  /** The result depends on the angle alone, and not on how it got there. */
  turnTo(angle: number): void {
    if (angle === this.angle) return;
    const { edges, end, halfWidth, halfHeight } = this;
    this.unturned ??= { edges: edges.slice(), halfWidth, halfHeight };
    const from = this.unturned.edges;
    this.angle = rotation.angle = angle;
    updateRotation(rotation);
    const { cos, sin } = rotation;
    this.halfWidth = angle === 0 ? this.unturned.halfWidth : 0;
    this.halfHeight = angle === 0 ? this.unturned.halfHeight : 0;
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      for (let i = 0; i < VECTORS.length; i += 2) {
        const x = from[at + VECTORS[i]];
        const y = from[at + VECTORS[i + 1]];
        edges[at + VECTORS[i]] = angle === 0 ? x : cos * x - sin * y;
        edges[at + VECTORS[i + 1]] = angle === 0 ? y : sin * x + cos * y;
      }
      if (angle === 0) continue;
      this.halfWidth = Math.max(this.halfWidth, Math.abs(edges[at + AX]));
      this.halfHeight = Math.max(this.halfHeight, Math.abs(edges[at + AY]));
    }
  }
}

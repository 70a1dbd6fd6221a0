import { ColliderShape, edgesOf } from '../geometry/collider-shape.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import { LEDGE, MATERIAL, OWNER, SEGMENT_SIZE } from '../geometry/segment.ts';
import { boundsOfShape, loopsOf, moveShape, type Shape } from '../geometry/shape.ts';

/** A shape that the game moves and that never turns: the geometry of a platform or a sensor. */
export class KinematicShape extends ColliderShape {
  /** About (x, y), which is the middle of its box. */
  readonly shape: Shape;
  /** Where it was added. Making one from `shape` would round differently. */
  readonly given: Shape;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Its row in the table of things. */
  readonly row: number;
  /** The rows that are inside it: those that a sensor has sensed, or that a platform is passing through. */
  readonly holding = new Set<number>();
  /** It has yet to make its move in this step. Until then it stops nothing, and answers for that when it does move. */
  isWaiting = false;
  /** The box round all of its move in the step in hand. */
  readonly path: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  /** `shape` has been checked. */
  constructor(shape: Shape, row: number) {
    super();
    const { left, top, right, bottom } = boundsOfShape(shape);
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.halfWidth = (right - left) / 2;
    this.halfHeight = (bottom - top) / 2;
    this.row = row;
    this.given = shape;
    this.shape = moveShape(shape, -this.x, -this.y);
    this.use(edgesOf(loopsOf(this.shape)));
    for (let at = 0; at < this.end; at += SEGMENT_SIZE) this.edges[at + OWNER] = row + 1;
    this.headFor(this);
  }

  /** Sets its `path`, from where it is to a place. */
  headFor({ x, y }: Point): void {
    this.path.left = Math.min(this.x, x) - this.halfWidth;
    this.path.top = Math.min(this.y, y) - this.halfHeight;
    this.path.right = Math.max(this.x, x) + this.halfWidth;
    this.path.bottom = Math.max(this.y, y) + this.halfHeight;
  }

  get oneWay(): boolean {
    return this.edges[MATERIAL] === LEDGE;
  }

  set oneWay(value: boolean) {
    for (let at = 0; at < this.end; at += SEGMENT_SIZE) this.edges[at + MATERIAL] = value ? LEDGE : 0;
  }
}

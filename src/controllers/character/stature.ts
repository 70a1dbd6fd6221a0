import { CHARACTER, DISC, DRIFTING, IMMOVABLE, POLYGON } from '../../dynamics/bodies.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { roundedBox, shapeOf, turnShape } from '../../dynamics/shape-of.ts';
import { fitsShape } from '../../dynamics/sweeps/free-place.ts';
import { ColliderShape } from '../../geometry/collider-shape.ts';
import { length } from '../../geometry/scalar.ts';

/** Where the growth may go, best first: as shares to the right, and upward. The new box always holds the old one. */
const WAYS = [
  [0.5, 1],
  [0, 1],
  [1, 1],
  [0.5, 0.5],
  [0.5, 0],
  [0, 0],
  [1, 0],
];

/** What it touches may be this many px inside it, and is no reason not to grow away from that. */
const SUNK = 0.3;

const outline = new ColliderShape();
const core = new ColliderShape();
const other = new ColliderShape();

/** A character's size. It shrinks at once, keeping its feet where they are, and grows as soon as there is room. */
export class Stature {
  /** The size that has been asked for. */
  width = 0;
  height = 0;
  /** The most height that it may have for now, as it crouches. */
  limit = Infinity;
  /** The share of its last widening that went to the right. It narrows the same way, or it would wander. */
  widened = 0.5;
  private readonly scene: Scene;
  readonly row: number;

  constructor(scene: Scene, row: number) {
    this.scene = scene;
    this.row = row;
  }

  grow(): void {
    const { scene, row } = this;
    const { width, height } = scene.bodies;
    const tallest = Math.min(this.height, this.limit);
    if (width[row] === this.width && height[row] === tallest) return;
    this.resize(Math.min(width[row], this.width), Math.min(height[row], tallest), [this.widened, 1]);
    scene.focus(row);
    if (this.tryFor(this.width, height[row])) this.tryFor(this.width, tallest);
    else this.tryFor(width[row], tallest);
  }

  private tryFor(width: number, height: number): boolean {
    const { scene, row } = this;
    const { bodies } = scene;
    if (width === bodies.width[row] && height === bodies.height[row]) return true;
    turnShape(roundedBox(outline, width, height), bodies.cos[row], bodies.sin[row]);
    turnShape(roundedBox(core, width - 2 * SUNK, height - 2 * SUNK), bodies.cos[row], bodies.sin[row]);
    const way = WAYS.find((each) => {
      const [dx, dy] = this.shiftFor(width, height, each);
      const place = { x: bodies.x[row] + dx, y: bodies.y[row] + dy };
      Object.assign(core, place);
      return fitsShape(scene, outline, place.x, place.y) && !this.isBlocked();
    });
    if (way && width > bodies.width[row]) [this.widened] = way;
    if (way) this.resize(width, height, way);
    // That wakes what it is near, which it may now have to push aside.
    if (way) bodies.wake(row);
    return way !== undefined;
  }

  /** Whether `core` is in a thing that it cannot push aside. */
  private isBlocked(): boolean {
    const { scene, row } = this;
    const { flags, count } = scene.bodies;
    for (let each = 0; each < count; each++) {
      const isFixed = flags[each] & (IMMOVABLE | DRIFTING) && flags[each] & (DISC | POLYGON | CHARACTER);
      if (isFixed && scene.blocks(row, each) && core.overlaps(shapeOf(scene, each, other))) return true;
    }
    return false;
  }

  private shiftFor(width: number, height: number, [right, up]: number[]): number[] {
    const { bodies } = this.scene;
    const { row } = this;
    const across = (right - 0.5) * (width - bodies.width[row]);
    const down = (0.5 - up) * (height - bodies.height[row]);
    return [across * bodies.cos[row] - down * bodies.sin[row], down * bodies.cos[row] + across * bodies.sin[row]];
  }

  private resize(width: number, height: number, way: number[]): void {
    const { bodies } = this.scene;
    const { row } = this;
    const [dx, dy] = this.shiftFor(width, height, way);
    bodies.x[row] += dx;
    bodies.y[row] += dy;
    bodies.previousX[row] += dx;
    bodies.previousY[row] += dy;
    bodies.width[row] = width;
    bodies.height[row] = height;
    bodies.radius[row] = length(width, height) / 2;
    bodies.revision++;
  }
}

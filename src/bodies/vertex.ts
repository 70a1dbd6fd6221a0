import { type Anchor, FIXED } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { checkBoolean, GarabatoError } from '../errors.ts';
import { mean, type Point } from '../geometry/point.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { Particle } from '../types/thing.ts';
import { COLUMN_OPTIONS } from './options.ts';
import { PhysicalHandle } from './physical-handle.ts';

/** A particle of a swept polygon. It shares the polygon's row, and is worked out from its pose. */
export class VertexHandle extends PhysicalHandle implements Particle {
  readonly kind = 'particle';
  readonly #index: number;
  readonly #offset: Point;
  #pin = -1;

  constructor(scene: Scene, row: number, index: number) {
    super(scene, row);
    this.#index = index;
    this.#offset = scene.bodies.hull(row).points[index];
  }

  override get x(): number {
    return super.x + this.arm(this.#offset).x;
  }
  override get y(): number {
    return super.y + this.arm(this.#offset).y;
  }
  override get renderX(): number {
    return super.renderX + this.turned(this.blended('previousAngle', 'angle')).x;
  }
  override get renderY(): number {
    return super.renderY + this.turned(this.blended('previousAngle', 'angle')).y;
  }
  override get vx(): number {
    return (this.written()?.[this.#index] ?? this.velocityAt(this.#offset)).x;
  }
  override set vx(value: number) {
    this.push({ x: COLUMN_OPTIONS.vx.check('vx', value), y: this.vy });
  }
  override get vy(): number {
    return (this.written()?.[this.#index] ?? this.velocityAt(this.#offset)).y;
  }
  override set vy(value: number) {
    this.push({ x: this.vx, y: COLUMN_OPTIONS.vy.check('vy', value) });
  }
  override get anchor(): Anchor {
    return { row: this.row, ...this.#offset };
  }
  get lastGood(): Point {
    return { x: this.x, y: this.y };
  }

  get previous(): Point {
    const arm = this.turned(this.read('previousAngle'));
    return { x: this.read('previousX') + arm.x, y: this.read('previousY') + arm.y };
  }

  get radius(): number {
    return 0;
  }
  set radius(_: number) {
    throw new GarabatoError('part-of-body', 'A vertex of a polygon has no radius. For a disc, use addParticle.');
  }

  /** The row of the link that pins it, or -1. */
  get pin(): number {
    return this.#pin;
  }
  set pin(link: number) {
    this.#pin = link;
  }

  /** The polygon swings about a pinned vertex, which is a hinge with no handle. */
  override get pinned(): boolean {
    return this.alive && this.#pin >= 0;
  }
  override set pinned(value: boolean) {
    const bodies = this.living();
    const { links } = this.scene;
    if (checkBoolean('pinned', value) === this.pinned) return;
    if (!value) links.cut(bodies, this.#pin);
    this.#pin = value ? links.join(bodies, this.anchor, { row: FIXED, x: this.x, y: this.y }, 0) : -1;
  }

  private arm({ x, y }: Point): Point {
    return { x: this.read('cos') * x - this.read('sin') * y, y: this.read('sin') * x + this.read('cos') * y };
  }

  private turned(angle: number): Point {
    const { cos, sin } = rotationOf(angle);
    return { x: cos * this.#offset.x - sin * this.#offset.y, y: sin * this.#offset.x + cos * this.#offset.y };
  }

  private velocityAt(offset: Point): Point {
    const arm = this.arm(offset);
    return { x: this.read('vx') - this.read('spin') * arm.y, y: this.read('vy') + this.read('spin') * arm.x };
  }

  private written(): Point[] | undefined {
    const written = this.alive ? this.scene.bodies.restingOf(this.row).written : null;
    return written?.steps === this.scene.steps ? written.velocities : undefined;
  }

  /**
   * As with linked particles, each vertex keeps what was written to it until the next step, and the polygon takes the
   * rigid motion that fits them best. So writing one spins it, and writing the same to all does not.
   */
  private push(velocity: Point): void {
    const hull = this.living().hull(this.row);
    const velocities = this.written() ?? hull.points.map((point) => this.velocityAt(point));
    velocities[this.#index] = velocity;
    const arms = hull.points.map((point) => this.arm(point));
    const middle = mean(arms);
    const drift = mean(velocities);
    let momentum = 0;
    let inertia = 0;
    arms.forEach((arm, i) => {
      const x = arm.x - middle.x;
      const y = arm.y - middle.y;
      momentum += x * (velocities[i].y - drift.y) - y * (velocities[i].x - drift.x);
      inertia += x * x + y * y;
    });
    const spin = momentum / inertia;
    this.knock(drift.x + spin * middle.y, drift.y - spin * middle.x, spin);
    this.scene.bodies.restingOf(this.row).written = { steps: this.scene.steps, velocities };
  }
}

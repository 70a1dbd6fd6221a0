import { CLASSIC, CLUSTER, FROZEN, MAX_SPIN, PINNED, ROLES } from '../dynamics/bodies.ts';
import { addForce } from '../dynamics/forces.ts';
import { unbury } from '../dynamics/sweeps/free-place.ts';
import { checkBoolean, checkNumber } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Collision, FighterThing, PhysicalThing } from '../types/thing.ts';
import { Handle } from './handle.ts';

/** A thing that falls and can fight: a particle, a polygon or a character. */
export abstract class FighterHandle extends Handle implements FighterThing {
  get mass(): number {
    return this.read('mass');
  }
  set mass(value: number) {
    this.write('mass', value);
  }
  get gravityScale(): number {
    return this.read('gravityScale');
  }
  set gravityScale(value: number) {
    this.write('gravityScale', value);
  }

  get role(): FighterThing['role'] {
    return ROLES[this.read('role')];
  }
  set role(value: FighterThing['role']) {
    this.write('role', value);
  }
  get stompable(): boolean {
    return this.read('stompable') === 1;
  }
  set stompable(value: boolean) {
    this.write('stompable', value);
  }
  get stompBounce(): number | undefined {
    return this.read('stompBounce') < 0 ? undefined : this.read('stompBounce');
  }
  set stompBounce(value: number | undefined) {
    this.write('stompBounce', value);
  }

  applyForce(force: Point, at: Point = this): void {
    const { x, y } = checkPoint('force', force);
    const place = checkPoint('at', at);
    const bodies = this.living();
    const { row } = this;
    addForce(bodies, row, x, y, (place.x - bodies.x[row]) * y - (place.y - bodies.y[row]) * x);
  }

  applyImpulse(impulse: Point, at: Point = this): void {
    const { x, y } = checkPoint('impulse', impulse);
    const place = checkPoint('at', at);
    const bodies = this.living();
    const { row, mass } = this;
    const flags = bodies.flags[row];
    if (flags & (PINNED | FROZEN)) return;
    const turns = bodies.turnability(row);
    const twist = (((place.x - bodies.x[row]) * y - (place.y - bodies.y[row]) * x) * turns) / mass;
    this.knock(
      bodies.vx[row] + x / mass,
      bodies.vy[row] + y / mass,
      clamp(bodies.spin[row] + twist, -MAX_SPIN, MAX_SPIN),
    );
  }
}

export abstract class PhysicalHandle extends FighterHandle implements PhysicalThing {
  get collision(): Collision {
    return this.read('flags') & (CLASSIC | CLUSTER) ? 'classic' : 'swept';
  }
  get pinned(): boolean {
    return (this.read('flags') & PINNED) !== 0;
  }
  set pinned(value: boolean) {
    const bodies = this.living();
    bodies.mark(this.row, PINNED, checkBoolean('pinned', value));
    if (value) {
      bodies.stop(this.row);
      bodies.mark(this.row, FROZEN, false);
    }
    unbury(this.scene, this.row);
  }
  get friction(): number {
    return this.read('friction');
  }
  set friction(value: number) {
    this.write('friction', value);
  }
  get bounce(): number {
    return this.read('bounce');
  }
  set bounce(value: number) {
    this.write('bounce', value);
  }
  get damping(): number {
    return this.read('damping');
  }
  set damping(value: number) {
    this.write('damping', value);
  }
  get angularDamping(): number {
    return this.read('angularDamping');
  }
  set angularDamping(value: number) {
    this.write('angularDamping', value);
  }
}

/** A thing that turns. */
export abstract class BodyHandle extends PhysicalHandle {
  get angle(): number {
    return this.read('angle');
  }
  get renderAngle(): number {
    return this.blended('previousAngle', 'angle');
  }
  get spin(): number {
    return this.read('spin');
  }
  set spin(value: number) {
    this.knock(this.vx, this.vy, clamp(checkNumber('spin', value), -MAX_SPIN, MAX_SPIN));
  }

  applyTorque(torque: number): void {
    checkNumber('torque', torque, -1e18, 1e18);
    addForce(this.living(), this.row, 0, 0, torque);
  }
}

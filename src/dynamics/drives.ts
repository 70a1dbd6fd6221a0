// What turns or swells things: wheels' motors, and the air in blobs.
import { grown, IntList } from '../geometry/int-list.ts';
import { clamp } from '../geometry/scalar.ts';
import { IMMOVABLE, MOTORISED } from './bodies.ts';
import type { Island } from './islands.ts';
import { DX, DY, INVERSE_INERTIA, INVERSE_MASS, SPIN, VX, VY, X, Y } from './kernel/layout.ts';
import { solverBodyOf } from './solver-bodies.ts';
import type { Space } from './space.ts';

/** The share of its lost area that a blob makes up in a substep, and the most of its area that it may in a second. */
const INFLATION = 0.1;
const MAX_INFLATION = 8;
/** A crumpled skin has no side for the air to push on. The push is as if it had this share of a round one's, squared. */
const CRUMPLED = 0.25;

export class Drives {
  /** Rows. */
  private readonly motors = new IntList();
  private readonly blobs = new IntList();
  /** The angular impulse of each motor, in the latest substep. */
  private impulses = new Float64Array(16);

  get isIdle(): boolean {
    return this.motors.count + this.blobs.count === 0;
  }

  /** Starts from the last step's torques. */
  prepare({ bodies, dt }: Space, { rows, ownRows }: Island): void {
    const { motors, blobs } = this;
    const { flags, whole, area } = bodies;
    motors.count = blobs.count = 0;
    for (let i = 0; i < ownRows; i++) {
      const row = rows.items[i];
      if (flags[row] & MOTORISED) motors.push(row);
      // A blob's nodes were added together, and so come together.
      const isBlob = whole[row] !== row && area[whole[row]] > 0 && !(flags[row] & IMMOVABLE);
      if (isBlob && (blobs.count === 0 || blobs.items[blobs.count - 1] !== whole[row])) blobs.push(whole[row]);
    }
    this.impulses = grown(this.impulses, motors.count);
    for (let i = 0; i < motors.count; i++) this.impulses[i] = bodies.torque[motors.items[i]] * dt;
  }

  /** Once in each substep. */
  apply(space: Space, states: Float64Array): void {
    if (this.motors.count > 0) this.turnMotors(space, states);
    if (this.blobs.count > 0) this.inflate(space, states);
  }

  store({ bodies, dt }: Space): void {
    const { motors, impulses } = this;
    for (let i = 0; i < motors.count; i++) bodies.torque[motors.items[i]] = impulses[i] / dt;
  }

  /** A motor turns against the world, so a cart needs no more than two wheels and a link. */
  private turnMotors({ bodies, dt }: Space, states: Float64Array): void {
    const { motors, impulses } = this;
    for (let i = 0; i < motors.count; i++) {
      const row = motors.items[i];
      const body = solverBodyOf(row);
      const most = bodies.motorTorque[row] * dt;
      const inverseInertia = states[body + INVERSE_INERTIA];
      impulses[i] = clamp((bodies.motorSpeed[row] - states[body + SPIN]) / inverseInertia, -most, most);
      states[body + SPIN] += impulses[i] * inverseInertia;
    }
  }

  private inflate({ bodies, dt }: Space, states: Float64Array): void {
    for (let i = 0; i < this.blobs.count; i++) {
      const row = this.blobs.items[i];
      const ring = bodies.membersOf(row);
      const { length: count } = ring;
      let area = 0;
      let growth = 0;
      let response = 0;
      let inverseMasses = 0;
      for (let isPushing = 0, push = 0; isPushing < 2; isPushing++) {
        for (let j = 0; j < count; j++) {
          const body = solverBodyOf(ring[j]);
          const before = solverBodyOf(ring[(j + count - 1) % count]);
          const after = solverBodyOf(ring[(j + 1) % count]);
          const outX = (states[after + Y] + states[after + DY] - states[before + Y] - states[before + DY]) / 2;
          const outY = (states[before + X] + states[before + DX] - states[after + X] - states[after + DX]) / 2;
          const inverseMass = states[body + INVERSE_MASS];
          states[body + VX] += push * inverseMass * outX;
          states[body + VY] += push * inverseMass * outY;
          area += (states[body + X] + states[body + DX] - bodies.x[row]) * outX;
          growth += states[body + VX] * outX + states[body + VY] * outY;
          response += inverseMass * (outX * outX + outY * outY);
          inverseMasses += inverseMass;
        }
        response = Math.max(response, (CRUMPLED * inverseMasses * 4 * Math.PI * bodies.area[row]) / (count * count));
        const most = MAX_INFLATION * bodies.area[row];
        push =
          response > 0 ? (clamp((INFLATION * (bodies.area[row] - area)) / dt, -most, most) - growth) / response : 0;
      }
    }
  }
}

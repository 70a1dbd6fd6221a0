// What turns or swells things: wheels' motors, and the air in blobs.
import { grown, IntList } from '../geometry/int-list.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Scene } from './scene.ts';
import { DX, DY, GAIN_SPIN, INVERSE_INERTIA, INVERSE_MASS, SPIN, slotOf, VX, VY, X, Y } from './solver-bodies.ts';

/** The share of its lost area that a blob makes up in a substep, and the most of its area that it may in a second. */
const INFLATION = 0.1;
const MAX_INFLATION = 8;
/** A crumpled skin has no side for the air to push on. The push is as if it had this share of a round one's, squared. */
const CRUMPLED = 0.25;

export class Drives {
  /** Rows. */
  readonly motors = new IntList();
  readonly blobs = new IntList();
  /** The angular impulse of each motor, in the latest substep. */
  private twists = new Float64Array(16);

  clear(): void {
    this.motors.count = this.blobs.count = 0;
  }

  /** Starts from the last step's torques. */
  prepare({ bodies, dt }: Scene, slots: Float64Array): void {
    const { motors } = this;
    this.twists = grown(this.twists, motors.count);
    for (let i = 0; i < motors.count; i++) {
      const slot = slotOf(motors.items[i]);
      this.twists[i] = bodies.torque[motors.items[i]] * dt;
      slots[slot + GAIN_SPIN] += this.twists[i] * slots[slot + INVERSE_INERTIA];
    }
  }

  remember({ bodies, dt }: Scene): void {
    const { motors, twists } = this;
    for (let i = 0; i < motors.count; i++) bodies.torque[motors.items[i]] = twists[i] / dt;
  }

  /** A motor turns against the world, so a cart needs no more than two wheels and a link. */
  turnMotors({ bodies, dt }: Scene, slots: Float64Array): void {
    const { motors, twists } = this;
    for (let i = 0; i < motors.count; i++) {
      const row = motors.items[i];
      const slot = slotOf(row);
      const most = bodies.motorTorque[row] * dt;
      const turn = slots[slot + INVERSE_INERTIA];
      const twist = clamp(twists[i] + (bodies.motorSpeed[row] - slots[slot + SPIN]) / turn, -most, most);
      slots[slot + SPIN] += (twist - twists[i]) * turn;
      slots[slot + GAIN_SPIN] += (twist - twists[i]) * turn;
      twists[i] = twist;
    }
  }

  inflate({ bodies, dt }: Scene, slots: Float64Array): void {
    for (let i = 0; i < this.blobs.count; i++) {
      const row = this.blobs.items[i];
      const ring = bodies.membersOf(row);
      const { length: count } = ring;
      let area = 0;
      let growth = 0;
      let give = 0;
      let lightness = 0;
      for (let isPushing = 0, push = 0; isPushing < 2; isPushing++) {
        for (let j = 0; j < count; j++) {
          const slot = slotOf(ring[j]);
          const before = slotOf(ring[(j + count - 1) % count]);
          const after = slotOf(ring[(j + 1) % count]);
          const outX = (slots[after + Y] + slots[after + DY] - slots[before + Y] - slots[before + DY]) / 2;
          const outY = (slots[before + X] + slots[before + DX] - slots[after + X] - slots[after + DX]) / 2;
          const light = slots[slot + INVERSE_MASS];
          slots[slot + VX] += push * light * outX;
          slots[slot + VY] += push * light * outY;
          area += (slots[slot + X] + slots[slot + DX] - bodies.x[row]) * outX;
          growth += slots[slot + VX] * outX + slots[slot + VY] * outY;
          give += light * (outX * outX + outY * outY);
          lightness += light;
        }
        give = Math.max(give, (CRUMPLED * lightness * 4 * Math.PI * bodies.area[row]) / (count * count));
        const most = MAX_INFLATION * bodies.area[row];
        push = give > 0 ? (clamp((INFLATION * (bodies.area[row] - area)) / dt, -most, most) - growth) / give : 0;
      }
    }
  }
}

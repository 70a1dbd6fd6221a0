import { updateRotation } from '../../geometry/trig.ts';
import { INVERSE_INERTIA, SPIN, TURN } from '../kernel/layout.ts';
import { FIXED } from '../links.ts';
import { solverBodyOf } from '../solver-bodies.ts';
import type { JointContext } from './joint.ts';
import { SLOP } from './softness.ts';

/** Up to this many radians, a short series gives a cosine and a sine to ten digits. */
const SMALL_TURN = 0.1;
/** In radians a substep. */
const SMOOTH_TURN = 0.2;
/** A pull on an arm swings its body as a pendulum. Past this many radians of that swing a substep, squared, the swing would grow. */
const SWING = 4;

/** One of a joint's two bodies, and the joint's place on it. */
export class Anchor {
  body = 0;
  /** From its centre now. */
  armX = 0.5;
  armY = 0.5;
  /** How its body is turned now. */
  angle = 0.5;
  cos = 0.5;
  sin = 0.5;
  startAngle = 0.5;
  /** About how large the joint's impulse is. */
  pull = 0.5;
  private startCos = 0.5;
  private startSin = 0.5;
  /** From its centre before any turning, or in the world. */
  private localX = 0.5;
  private localY = 0.5;

  prepare({ bodies, links }: JointContext, link: number, isB: boolean): void {
    const row = isB ? links.rowB[link] : links.rowA[link];
    this.body = solverBodyOf(row);
    this.localX = isB ? links.bx[link] : links.ax[link];
    this.localY = isB ? links.by[link] : links.ay[link];
    this.angle = this.startAngle = row === FIXED ? 0 : bodies.previousAngle[row];
    this.cos = row === FIXED ? 1 : bodies.cos[row];
    this.sin = row === FIXED ? 0 : bodies.sin[row];
    if (row !== FIXED && this.angle !== bodies.angle[row]) updateRotation(this);
    this.startCos = this.cos;
    this.startSin = this.sin;
  }

  /**
   * Whether its arm, with `beyond` px more, swings round so fast that the last substep is no guide to the next. A warm start or
   * a bias would then feed the spin. A joint that does without both can only take energy away.
   */
  isWhirling(states: Float64Array, dt: number, beyond = 0): boolean {
    const arm = Math.abs(this.localX) + Math.abs(this.localY) + Math.abs(beyond);
    if (this.pull * arm * states[this.body + INVERSE_INERTIA] * dt > SWING) return true;
    return arm > SLOP && Math.abs(states[this.body + SPIN]) * dt > SMOOTH_TURN;
  }

  place(states: Float64Array): void {
    const turn = states[this.body + TURN];
    this.angle = this.startAngle + turn;
    if (Math.abs(turn) > SMALL_TURN) updateRotation(this);
    else {
      const square = turn * turn;
      const cos = 1 - square * (1 / 2 - square * (1 / 24 - square * (1 / 720)));
      const sin = turn * (1 - square * (1 / 6 - square * (1 / 120)));
      this.cos = this.startCos * cos - this.startSin * sin;
      this.sin = this.startSin * cos + this.startCos * sin;
    }
    this.armX = this.cos * this.localX - this.sin * this.localY;
    this.armY = this.sin * this.localX + this.cos * this.localY;
  }
}

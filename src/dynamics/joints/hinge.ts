// A revolute joint: it holds a point of one body to a point of another, or of the world. Its turning may have limits, a
// motor and a spring.
import { clamp, length } from '../../geometry/scalar.ts';
import { type Bodies, KINEMATIC, POLYGON, WHEEL } from '../bodies.ts';
import { DX, DY, INVERSE_INERTIA, INVERSE_MASS, SPIN, VX, VY, X, Y } from '../kernel/layout.ts';
import { FIXED, HINGE, LIMITED, type Links, SHORTEST_ROD, SLIDER, WELD } from '../links.ts';
import { Anchor } from './anchor.ts';
import type { Joint, JointContext } from './joint.ts';
import { JointAxis, SPRING_AND_LIMITS, WITH_MOTOR } from './joint-axis.ts';
import {
  ANGULAR_SLOP,
  BIAS_SHARE,
  KEPT_SHARE,
  MAX_ANGULAR_CORRECTION,
  MAX_CORRECTION,
  SETTLED_SPEED,
  SETTLED_SPIN,
  SLOP,
  STRETCH,
} from './softness.ts';

export class Hinge implements Joint {
  protected readonly axis = new JointAxis();
  private link = 0;
  private readonly a = new Anchor();
  private readonly b = new Anchor();
  /** False if the direct solve for ropes holds the point, and this has only the turning. */
  private holdsPoint = true;
  private restAngle = 0.5;
  /** From A's anchor to B's. */
  private errorX = 0.5;
  private errorY = 0.5;
  /** The part of that which no load explains, as after a teleport. Closing it must add no speed, so `correct` does. */
  private slackX = 0.5;
  private slackY = 0.5;
  /** The speed that the substep wants of B's anchor, relative to A's. */
  private wantedX = 0.5;
  private wantedY = 0.5;
  /** The effective mass, a symmetric 2 × 2 matrix, and the trace of its inverse. */
  private massXX = 0.5;
  private massXY = 0.5;
  private massYY = 0.5;
  private inverseMass = 0.5;
  /** What a unit angular impulse on A adds to the speed of B's anchor, relative to A's. */
  private couplingX = 0.5;
  private couplingY = 0.5;
  /** On B, in the latest substep. */
  private impulseX = 0.5;
  private impulseY = 0.5;
  /** What `apply` gives to B, and to A as an angular impulse. Numbers go by these and not as arguments, which V8 would box. */
  private changeX = 0.5;
  private changeY = 0.5;
  private twist = 0.5;
  /** The impulse that it can yet bear in this step, and what it is now bearing. Once the first is less, it has snapped. */
  private strength = 0.5;
  private load = 0.5;

  static isOn(bodies: Bodies, links: Links, link: number): boolean {
    if (links.flags[link] & (SLIDER | WELD)) return false;
    return (links.flags[link] & (HINGE | LIMITED)) !== 0 || Hinge.holdsAnchors(bodies, links, link);
  }

  /** A hinge on a free particle may be part of a rope, and is left to the direct solve. */
  static holdsAnchors({ flags }: Bodies, links: Links, link: number): boolean {
    if (links.length[link] >= SHORTEST_ROD || links.compliance[link] > 0) return false;
    const a = flags[links.rowA[link]];
    const b = links.rowB[link] === FIXED ? KINEMATIC : flags[links.rowB[link]];
    return (
      (a & (POLYGON | WHEEL | KINEMATIC)) !== 0 &&
      (b & (POLYGON | WHEEL | KINEMATIC)) !== 0 &&
      ((a | b) & (POLYGON | WHEEL)) !== 0
    );
  }

  prepare(context: JointContext, link: number): void {
    const { bodies, links, states, dt, stepTime } = context;
    const { axis } = this;
    this.link = link;
    this.holdsPoint = (links.flags[link] & WELD) !== 0 || Hinge.holdsAnchors(bodies, links, link);
    this.restAngle = links.restAngle[link];
    this.a.prepare(context, link, false);
    this.b.prepare(context, link, true);
    axis.prepare(context, link, SPRING_AND_LIMITS | WITH_MOTOR);
    axis.impulse = axis.isActive ? links.torque[link] * dt : 0;
    this.measure(states);
    this.impulseX = this.inverseMass > 0 ? links.forceX[link] * dt : 0;
    this.impulseY = this.inverseMass > 0 ? links.forceY[link] * dt : 0;
    this.strength = links.strength[link] * stepTime;
    this.load = 0;
    const explained = SLOP + STRETCH * length(this.impulseX, this.impulseY) * this.inverseMass * dt;
    const share = 1 - explained / Math.max(explained, length(this.errorX, this.errorY));
    this.slackX = share * this.errorX;
    this.slackY = share * this.errorY;
  }

  warmStart({ states, dt }: JointContext): void {
    if (this.load > this.strength) return;
    const { a, b } = this;
    this.strength -= this.load;
    this.load = 0;
    this.measure(states);
    a.pull = b.pull = Math.abs(this.impulseX) + Math.abs(this.impulseY);
    if (a.isWhirling(states, dt) || b.isWhirling(states, dt)) {
      this.wantedX = this.wantedY = this.impulseX = this.impulseY = this.axis.impulse = 0;
      this.slackX = this.errorX;
      this.slackY = this.errorY;
      this.axis.slacken();
      return;
    }
    // An anchor that is carried round curves inward, whatever the hinge does.
    const spinA = states[a.body + SPIN];
    const spinB = states[b.body + SPIN];
    const curveA = 0.5 * dt * spinA * spinA;
    const curveB = 0.5 * dt * spinB * spinB;
    const rate = BIAS_SHARE / dt;
    this.wantedX = curveB * b.armX - curveA * a.armX - rate * (this.errorX - this.slackX);
    this.wantedY = curveB * b.armY - curveA * a.armY - rate * (this.errorY - this.slackY);
    this.changeX = this.impulseX;
    this.changeY = this.impulseY;
    this.twist = this.axis.impulse;
    this.apply(states, VX);
  }

  /** The turning is solved as it would be with the point held, so that one iteration meets both. */
  solve({ states }: JointContext): boolean {
    if (this.load > this.strength) return false;
    const { a, b, axis, impulseX, impulseY, massXX, massXY, massYY } = this;
    const spinA = states[a.body + SPIN];
    const spinB = states[b.body + SPIN];
    let x = this.wantedX - (states[b.body + VX] - spinB * b.armY) + (states[a.body + VX] - spinA * a.armY);
    let y = this.wantedY - (states[b.body + VY] + spinB * b.armX) + (states[a.body + VY] + spinA * a.armX);
    this.twist = 0;
    if (axis.isActive) {
      const { couplingX, couplingY } = this;
      const pullX = KEPT_SHARE * (impulseX + massXX * x + massXY * y) - impulseX;
      const pullY = KEPT_SHARE * (impulseY + massXY * x + massYY * y) - impulseY;
      axis.speed = spinA - spinB + couplingX * pullX + couplingY * pullY;
      axis.solve();
      this.twist = axis.change;
      x -= couplingX * axis.change;
      y -= couplingY * axis.change;
    }
    this.impulseX = KEPT_SHARE * (impulseX + massXX * x + massXY * y);
    this.impulseY = KEPT_SHARE * (impulseY + massXY * x + massYY * y);
    if (this.strength < Infinity) this.load = length(this.impulseX, this.impulseY);
    if (this.load > this.strength) {
      this.twist -= axis.impulse;
      this.impulseX = this.impulseY = axis.impulse = 0;
    }
    this.changeX = this.impulseX - impulseX;
    this.changeY = this.impulseY - impulseY;
    this.apply(states, VX);
    const speed = (Math.abs(this.changeX) + Math.abs(this.changeY)) * this.inverseMass;
    return speed > SETTLED_SPEED || Math.abs(this.twist) * axis.inverseMass > SETTLED_SPIN;
  }

  store(context: JointContext): boolean {
    const { links, dt } = context;
    links.torque[this.link] = this.axis.impulse / dt;
    this.axis.keepAwake(context, this.link);
    if (!this.holdsPoint) return false;
    links.forceX[this.link] = this.impulseX / dt;
    links.forceY[this.link] = this.impulseY / dt;
    return this.load > this.strength;
  }

  correct({ states, dt }: JointContext): void {
    if (this.load > this.strength) return;
    const { axis } = this;
    this.measure(states);
    const error = length(this.errorX, this.errorY);
    const excess = error - SLOP - STRETCH * length(this.impulseX, this.impulseY) * this.inverseMass * dt;
    const turn = axis.excess(ANGULAR_SLOP);
    if (excess <= 0 && turn === 0) return;
    const share = excess > 0 ? -Math.min(excess, MAX_CORRECTION) / error : 0;
    this.twist =
      axis.inverseMass > 0 ? clamp(turn, -MAX_ANGULAR_CORRECTION, MAX_ANGULAR_CORRECTION) / axis.inverseMass : 0;
    const x = share * this.errorX - this.couplingX * this.twist;
    const y = share * this.errorY - this.couplingY * this.twist;
    this.changeX = this.massXX * x + this.massXY * y;
    this.changeY = this.massXY * x + this.massYY * y;
    this.apply(states, DX);
  }

  /** Finds the error and the effective masses where the bodies are now. */
  private measure(states: Float64Array): void {
    const { a, b, axis } = this;
    a.place(states);
    b.place(states);
    this.errorX = states[b.body + X] - states[a.body + X] + states[b.body + DX] - states[a.body + DX] + b.armX - a.armX;
    this.errorY = states[b.body + Y] - states[a.body + Y] + states[b.body + DY] - states[a.body + DY] + b.armY - a.armY;
    const linear = states[a.body + INVERSE_MASS] + states[b.body + INVERSE_MASS];
    const angularA = states[a.body + INVERSE_INERTIA];
    const angularB = states[b.body + INVERSE_INERTIA];
    const xx = linear + angularA * a.armY * a.armY + angularB * b.armY * b.armY;
    const xy = -angularA * a.armX * a.armY - angularB * b.armX * b.armY;
    const yy = linear + angularA * a.armX * a.armX + angularB * b.armX * b.armX;
    const scale = linear > 0 && this.holdsPoint ? 1 / (xx * yy - xy * xy) : 0;
    this.massXX = yy * scale;
    this.massXY = -xy * scale;
    this.massYY = xx * scale;
    this.inverseMass = scale > 0 ? xx + yy : 0;
    const x = angularA * a.armY + angularB * b.armY;
    const y = -angularA * a.armX - angularB * b.armX;
    this.couplingX = x;
    this.couplingY = y;
    axis.position = a.angle - b.angle - this.restAngle;
    const held = scale * (yy * x * x - 2 * xy * x * y + xx * y * y);
    axis.inverseMass = angularA + angularB - KEPT_SHARE * held;
    axis.rigidInverseMass = Math.max(angularA + angularB - held, 1e-6 * axis.inverseMass);
  }

  /** `field` is VX to change the velocities, or DX to change the positions. */
  private apply(states: Float64Array, field: number): void {
    const { a, b, changeX: x, changeY: y, twist } = this;
    states[a.body + field] -= x * states[a.body + INVERSE_MASS];
    states[a.body + field + 1] -= y * states[a.body + INVERSE_MASS];
    states[a.body + field + 2] -= (a.armX * y - a.armY * x - twist) * states[a.body + INVERSE_INERTIA];
    states[b.body + field] += x * states[b.body + INVERSE_MASS];
    states[b.body + field + 1] += y * states[b.body + INVERSE_MASS];
    states[b.body + field + 2] += (b.armX * y - b.armY * x - twist) * states[b.body + INVERSE_INERTIA];
  }
}

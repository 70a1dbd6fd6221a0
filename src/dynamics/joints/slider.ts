// A prismatic joint: A's anchor keeps to a line that is fixed in B, and A keeps its angle to B. With TURNS it may spin, and
// is then Box2D's wheel joint. Its sliding may have limits, a spring and a motor.
import { clamp } from '../../geometry/scalar.ts';
import type { Bodies } from '../bodies.ts';
import { DX, DY, INVERSE_INERTIA, INVERSE_MASS, SPIN, VX, VY, X, Y } from '../kernel/layout.ts';
import { type Links, SLIDER, TURNS } from '../links.ts';
import { Anchor } from './anchor.ts';
import type { Joint, JointContext } from './joint.ts';
import { JointAxis, SPRING_AND_LIMITS, WITH_MOTOR } from './joint-axis.ts';
import {
  BIAS_SHARE,
  KEPT_SHARE,
  MAX_ANGULAR_CORRECTION,
  MAX_CORRECTION,
  SETTLED_SPEED,
  SETTLED_SPIN,
  SLOP,
  STRETCH,
} from './softness.ts';
import { hasAngle } from './weld.ts';

export class Slider implements Joint {
  private link = 0;
  private readonly a = new Anchor();
  private readonly b = new Anchor();
  private readonly slide = new JointAxis();
  private readonly turn = new JointAxis();
  /** Whether A keeps its angle. */
  private isLocked = false;
  private restAngle = 0.5;
  /** The line's direction in B, and in the world now. */
  private localX = 0.5;
  private localY = 0.5;
  private axisX = 0.5;
  private axisY = 0.5;
  /** Each body's lever for an impulse along the line, and for one across it. */
  private alongA = 0.5;
  private alongB = 0.5;
  private acrossA = 0.5;
  private acrossB = 0.5;
  /** How far A is off the line, and the part of that which no load explains. */
  private error = 0.5;
  private slack = 0.5;
  /** What a unit impulse across the line adds to the speed across it, to the spin, and to the speed along it. */
  private inverseMass = 0.5;
  private acrossToTurn = 0.5;
  private acrossToAlong = 0.5;
  /** What a unit angular impulse adds to the speed along it. */
  private turnToAlong = 0.5;
  /** On A and across the line, in the latest substep. */
  private impulse = 0.5;
  /** What `apply` gives to A. */
  private along = 0.5;
  private across = 0.5;
  private twist = 0.5;
  /** As a Hinge's. */
  private strength = 0.5;
  private load = 0.5;

  static isOn(_: Bodies, links: Links, link: number): boolean {
    return (links.flags[link] & SLIDER) !== 0;
  }

  static holdsAnchors(): boolean {
    return true;
  }

  prepare(context: JointContext, link: number): void {
    const { bodies, links, states, dt, stepTime } = context;
    const { slide, turn } = this;
    const turns = (links.flags[link] & TURNS) !== 0;
    this.link = link;
    this.isLocked = !turns && hasAngle(bodies, links.rowA[link]);
    this.restAngle = links.restAngle[link];
    this.localX = links.axisX[link];
    this.localY = links.axisY[link];
    this.a.prepare(context, link, false);
    this.b.prepare(context, link, true);
    slide.prepare(context, link, turns ? SPRING_AND_LIMITS : SPRING_AND_LIMITS | WITH_MOTOR);
    turn.prepare(context, link, turns ? WITH_MOTOR : 0);
    this.measure(states);
    const { axisX, axisY } = this;
    this.impulse = (links.forceX[link] * axisY - links.forceY[link] * axisX) * dt;
    slide.impulse = slide.isActive ? -(links.forceX[link] * axisX + links.forceY[link] * axisY) * dt : 0;
    turn.impulse = turn.isActive || this.isLocked ? links.torque[link] * dt : 0;
    if (this.isLocked) turn.lock();
    this.strength = links.strength[link] * stepTime;
    this.load = 0;
    const explained = SLOP + STRETCH * Math.abs(this.impulse) * this.inverseMass * dt;
    this.slack = this.error - clamp(this.error, -explained, explained);
  }

  warmStart({ states, dt }: JointContext): void {
    if (this.load > this.strength) return;
    this.strength -= this.load;
    this.load = 0;
    this.measure(states);
    this.a.pull = this.b.pull = Math.abs(this.impulse) + Math.abs(this.slide.impulse);
    if (this.a.isWhirling(states, dt) || this.b.isWhirling(states, dt, this.slide.position)) {
      this.impulse = this.slide.impulse = this.turn.impulse = 0;
      this.slack = this.error;
      this.turn.slacken();
    }
    this.along = this.slide.impulse;
    this.across = this.impulse;
    this.twist = this.turn.impulse;
    this.apply(states, VX);
  }

  /** The turning is solved as it would be with A held to the line, and the sliding as it would be with both. */
  solve({ states, dt }: JointContext): boolean {
    if (this.load > this.strength || this.inverseMass === 0) return false;
    const { a, b, slide, turn, axisX, axisY, acrossToTurn, acrossToAlong } = this;
    const vx = states[a.body + VX] - states[b.body + VX];
    const vy = states[a.body + VY] - states[b.body + VY];
    const spinA = states[a.body + SPIN];
    const spinB = states[b.body + SPIN];
    const drift = vy * axisX - vx * axisY + spinA * this.acrossA - spinB * this.acrossB;
    const mass = KEPT_SHARE / this.inverseMass;
    this.across = (KEPT_SHARE - 1) * this.impulse - mass * (drift + (BIAS_SHARE * (this.error - this.slack)) / dt);
    this.along = this.twist = 0;
    if (turn.isActive) {
      turn.speed = spinA - spinB + acrossToTurn * this.across;
      turn.solve();
      this.twist = turn.change;
      this.across -= mass * acrossToTurn * turn.change;
    }
    if (slide.isActive) {
      const speed = vx * axisX + vy * axisY + spinA * this.alongA - spinB * this.alongB;
      slide.speed = speed + acrossToAlong * this.across + this.turnToAlong * this.twist;
      slide.solve();
      this.along = slide.change;
      this.react();
      turn.impulse += this.twist - (turn.isActive ? turn.change : 0);
    }
    this.impulse += this.across;
    if (this.strength < Infinity) this.load = Math.sqrt(this.impulse * this.impulse + slide.impulse * slide.impulse);
    if (this.load > this.strength) {
      this.along -= slide.impulse;
      this.across -= this.impulse;
      this.twist -= turn.impulse;
      this.impulse = slide.impulse = turn.impulse = 0;
    }
    this.apply(states, VX);
    const speed = Math.abs(this.across) * this.inverseMass + Math.abs(this.along) * slide.inverseMass;
    return speed > SETTLED_SPEED || Math.abs(this.twist) * turn.inverseMass > SETTLED_SPIN;
  }

  store(context: JointContext): boolean {
    const { links, dt } = context;
    const { link, slide, turn, axisX, axisY } = this;
    links.forceX[link] = (this.impulse * axisY - slide.impulse * axisX) / dt;
    links.forceY[link] = (-this.impulse * axisX - slide.impulse * axisY) / dt;
    links.torque[link] = turn.impulse / dt;
    slide.keepAwake(context, link);
    turn.keepAwake(context, link);
    return this.load > this.strength;
  }

  correct({ states, dt }: JointContext): void {
    if (this.load > this.strength || this.inverseMass === 0) return;
    const { slide, turn } = this;
    this.measure(states);
    const explained = SLOP + STRETCH * Math.abs(this.impulse) * this.inverseMass * dt;
    const across = clamp(0, -this.error - explained, -this.error + explained);
    const twist = turn.excess(0);
    const along = slide.excess(SLOP);
    if (across === 0 && twist === 0 && along === 0) return;
    this.twist =
      turn.inverseMass > 0 ? clamp(twist, -MAX_ANGULAR_CORRECTION, MAX_ANGULAR_CORRECTION) / turn.inverseMass : 0;
    this.across = (clamp(across, -MAX_CORRECTION, MAX_CORRECTION) - this.acrossToTurn * this.twist) / this.inverseMass;
    this.along = clamp(along, -MAX_CORRECTION, MAX_CORRECTION) / slide.inverseMass;
    this.react();
    this.apply(states, DX);
  }

  /** Adds what the line and the locked angle do in answer to the impulse `along`. */
  private react(): void {
    const mass = KEPT_SHARE / this.inverseMass;
    const coupling = this.turnToAlong - mass * this.acrossToTurn * this.acrossToAlong;
    const isHeld = this.isLocked && this.turn.inverseMass > 0;
    const twist = isHeld ? (-KEPT_SHARE * coupling * this.along) / this.turn.inverseMass : 0;
    this.twist += twist;
    this.across -= mass * (this.acrossToAlong * this.along + this.acrossToTurn * twist);
  }

  private measure(states: Float64Array): void {
    const { a, b, slide, turn } = this;
    a.place(states);
    b.place(states);
    const axisX = b.cos * this.localX - b.sin * this.localY;
    const axisY = b.sin * this.localX + b.cos * this.localY;
    // From B's centre to A's anchor.
    const x = states[a.body + X] - states[b.body + X] + states[a.body + DX] - states[b.body + DX] + a.armX;
    const y = states[a.body + Y] - states[b.body + Y] + states[a.body + DY] - states[b.body + DY] + a.armY;
    this.axisX = axisX;
    this.axisY = axisY;
    this.error = (y - b.armY) * axisX - (x - b.armX) * axisY;
    slide.position = (x - b.armX) * axisX + (y - b.armY) * axisY;
    turn.position = a.angle - b.angle - this.restAngle;
    this.alongA = a.armX * axisY - a.armY * axisX;
    this.alongB = x * axisY - y * axisX;
    this.acrossA = a.armX * axisX + a.armY * axisY;
    this.acrossB = x * axisX + y * axisY;
    const { alongA, alongB, acrossA, acrossB } = this;
    const linear = states[a.body + INVERSE_MASS] + states[b.body + INVERSE_MASS];
    const angularA = states[a.body + INVERSE_INERTIA];
    const angularB = states[b.body + INVERSE_INERTIA];
    this.inverseMass = linear + angularA * acrossA * acrossA + angularB * acrossB * acrossB;
    this.acrossToTurn = angularA * acrossA + angularB * acrossB;
    this.acrossToAlong = angularA * acrossA * alongA + angularB * acrossB * alongB;
    this.turnToAlong = angularA * alongA + angularB * alongB;
    const free = linear + angularA * alongA * alongA + angularB * alongB * alongB;
    // First as if A were held to the line rigidly, and then softly, as it is.
    for (let pass = 0; pass < 2; pass++) {
      const kept = pass === 0 ? 1 : KEPT_SHARE;
      const mass = linear > 0 ? kept / this.inverseMass : 0;
      const coupling = this.turnToAlong - mass * this.acrossToTurn * this.acrossToAlong;
      turn.inverseMass = angularA + angularB - mass * this.acrossToTurn * this.acrossToTurn;
      slide.inverseMass = free - mass * this.acrossToAlong * this.acrossToAlong;
      if (this.isLocked && turn.inverseMass > 0) slide.inverseMass -= (kept * coupling * coupling) / turn.inverseMass;
      if (pass === 0) slide.rigidInverseMass = Math.max(slide.inverseMass, 1e-6 * free);
    }
  }

  /** `field` is VX to change the velocities, or DX to change the positions. */
  private apply(states: Float64Array, field: number): void {
    const { a, b, along, across, twist } = this;
    const x = along * this.axisX - across * this.axisY;
    const y = along * this.axisY + across * this.axisX;
    states[a.body + field] += x * states[a.body + INVERSE_MASS];
    states[a.body + field + 1] += y * states[a.body + INVERSE_MASS];
    states[a.body + field + 2] +=
      (along * this.alongA + across * this.acrossA + twist) * states[a.body + INVERSE_INERTIA];
    states[b.body + field] -= x * states[b.body + INVERSE_MASS];
    states[b.body + field + 1] -= y * states[b.body + INVERSE_MASS];
    states[b.body + field + 2] -=
      (along * this.alongB + across * this.acrossB + twist) * states[b.body + INVERSE_INERTIA];
  }
}

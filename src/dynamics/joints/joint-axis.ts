// The way that a joint is free to move, be it a turn or a slide, with its spring, motor, friction and limits. One
// direction can be solved exactly, so they share one impulse.
import { clamp } from '../../geometry/scalar.ts';
import { LIMITED, MOTOR } from '../links.ts';
import type { JointContext } from './joint.ts';
import { BIAS_SHARE, KEPT_SHARE, STRETCH } from './softness.ts';

/** Below this speed a viscous joint resists as much as it does at that, so that it comes to a stop. */
const DRY_SPEED = 5;
/** A spring that swings through more radians than this in a substep is integrated implicitly, which is stable but damps it. */
const STIFF = 0.5;
/** A motor that goes at less than this share of its speed has stalled. */
const STALLED = 0.1;
/** A locked angle may be off by this many radians, besides what its load explains. */
const LOCK_SLOP = 0.002;

/** What of a link an axis takes. */
export const SPRING_AND_LIMITS = 1;
export const WITH_MOTOR = 2;

export class JointAxis {
  /** Whether there is anything to solve. */
  isActive = false;
  /** The caller of `solve` sets these: where A is relative to B, how fast it is going, and what a unit impulse adds to that. */
  position = 0.5;
  speed = 0.5;
  inverseMass = 0.5;
  /** And what it would add if the rest of the joint were rigid. That is the mass which the spring swings. */
  rigidInverseMass = 0.5;
  /** On A, in the latest substep, and what the latest `solve` added to it. */
  impulse = 0.5;
  change = 0.5;
  isLocked = false;
  /** Of a locked one: the part of its position that no load explains. */
  private slack = 0.5;
  private lower = 0.5;
  private upper = 0.5;
  private motorSpeed = 0.5;
  private motorImpulse = 0.5;
  private viscosity = 0.5;
  /** The spring's change of speed for each unit of position, and its damping's for each unit of speed. */
  private stiffness = 0.5;
  private damping = 0.5;
  private rate = 0.5;

  prepare({ links, dt }: JointContext, link: number, parts: number): void {
    const flags = links.flags[link];
    const isLimited = parts & SPRING_AND_LIMITS && flags & LIMITED;
    const omega = parts & SPRING_AND_LIMITS ? 2 * Math.PI * links.frequency[link] * dt : 0;
    this.lower = isLimited ? links.lower[link] : -Infinity;
    this.upper = isLimited ? links.upper[link] : Infinity;
    this.viscosity = isLimited ? links.viscosity[link] * dt : 0;
    this.motorSpeed = links.motorSpeed[link];
    this.motorImpulse = parts & WITH_MOTOR && flags & MOTOR ? links.motorLimit[link] * dt : 0;
    this.rate = 1 / dt;
    this.stiffness = omega * omega * this.rate;
    this.damping = 2 * links.dampingRatio[link] * omega + (omega > STIFF ? omega * omega : 0);
    this.isLocked = false;
    this.isActive = Boolean(isLimited) || omega > 0 || this.motorImpulse > 0;
  }

  /** In place of all that, holds it at 0 as a soft constraint. Call it once it has its position, mass and impulse. */
  lock(): void {
    this.isActive = this.isLocked = true;
    this.lower = this.upper = 0;
    this.slack = -this.excess(LOCK_SLOP);
  }

  /** Leaves all of a locked one's error to position correction. */
  slacken(): void {
    this.slack = this.position;
  }

  /** How far position correction should move it. */
  excess(slop: number): number {
    const allowed = this.isLocked
      ? LOCK_SLOP + (STRETCH * Math.abs(this.impulse) * this.inverseMass) / this.rate
      : slop;
    return clamp(0, this.lower - this.position - allowed, this.upper - this.position + allowed);
  }

  solve(): void {
    const { position, speed, inverseMass } = this;
    this.change = 0;
    if (inverseMass <= 0) return;
    if (this.isLocked) {
      const shortfall = -BIAS_SHARE * (position - this.slack) * this.rate - speed;
      this.change = KEPT_SHARE * (this.impulse + shortfall / inverseMass) - this.impulse;
      this.impulse += this.change;
      return;
    }
    let wanted = speed - this.impulse * inverseMass;
    if (this.stiffness > 0) {
      const share = inverseMass / this.rigidInverseMass;
      wanted = (wanted - share * this.stiffness * position) / (1 + share * this.damping);
    }
    const drive = this.motorImpulse * inverseMass;
    wanted += clamp(this.motorSpeed - wanted, -drive, drive);
    const friction = this.viscosity * Math.max(DRY_SPEED, Math.abs(speed));
    wanted -= clamp(wanted, -friction, friction);
    // It may close the gap to a limit, and no more. What is past one already is left to position correction.
    const least = Math.min(0, this.lower - position) * this.rate;
    const most = Math.max(0, this.upper - position) * this.rate;
    this.change = (clamp(wanted, least, most) - speed) / inverseMass;
    this.impulse += this.change;
  }

  /** What a motor is moving does not sleep, however slowly it goes. */
  keepAwake({ bodies, links }: JointContext, link: number): void {
    const speed = this.speed + this.change * this.inverseMass;
    if (this.motorImpulse === 0 || this.motorSpeed === 0 || speed / this.motorSpeed <= STALLED) return;
    bodies.quiet[links.rowA[link]] = 0;
    if (links.rowB[link] >= 0) bodies.quiet[links.rowB[link]] = 0;
  }
}

import { clamp } from '../../geometry/scalar.ts';
import type { Bodies } from '../bodies.ts';
import { INVERSE_INERTIA, SPIN, TURN } from '../kernel/layout.ts';
import { FIXED, LIMITED, type Links } from '../links.ts';
import { slotOf } from '../solver-bodies.ts';
import type { Joint, JointContext } from './joint.ts';

/** The most that a hinge is turned back within its limits in one pass, and how far past them it is left, in radians. */
const MAX_CORRECTION = 0.035;
const SLOP = 0.01;
/** Below this many radians a second a viscous hinge resists as much as it does at that, so that it comes to a stop. */
const DRY_SPIN = 5;

/** Keeps a hinge between its least and greatest angles, and damps its turning. */
export class AngleLimit implements Joint {
  static readonly holdsAnchors = false;
  private link = 0;
  private a = 0;
  private b = 0;
  /** How far A had turned from its rest on B when the step began. */
  private startAngle = 0.5;
  private inverseInertia = 0.5;
  /** On A. */
  private impulse = 0.5;

  static isOn(_: Bodies, links: Links, link: number): boolean {
    return (links.flags[link] & LIMITED) !== 0;
  }

  prepare({ bodies, links, slots, dt }: JointContext, link: number): void {
    const rowA = links.rowA[link];
    const rowB = links.rowB[link];
    this.link = link;
    this.a = slotOf(rowA);
    this.b = slotOf(rowB);
    this.startAngle = bodies.angle[rowA] - (rowB === FIXED ? 0 : bodies.angle[rowB]) - links.restAngle[link];
    this.inverseInertia = slots[this.a + INVERSE_INERTIA] + slots[this.b + INVERSE_INERTIA];
    this.impulse = links.torque[link] * dt;
  }

  warmStart({ slots }: JointContext): void {
    slots[this.a + SPIN] += this.impulse * slots[this.a + INVERSE_INERTIA];
    slots[this.b + SPIN] -= this.impulse * slots[this.b + INVERSE_INERTIA];
  }

  solve({ links, slots, dt }: JointContext): void {
    const { link, a, b, inverseInertia } = this;
    if (inverseInertia === 0) return;
    const angle = this.startAngle + slots[a + TURN] - slots[b + TURN];
    const spin = slots[a + SPIN] - slots[b + SPIN];
    const free = spin - this.impulse * inverseInertia;
    const friction = links.viscosity[link] * dt * Math.max(DRY_SPIN, Math.abs(spin));
    const damped = free - clamp(free, -friction, friction);
    const least = Math.min(0, links.minAngle[link] - angle) / dt;
    const most = Math.max(0, links.maxAngle[link] - angle) / dt;
    const change = (clamp(damped, least, most) - spin) / inverseInertia;
    this.impulse += change;
    slots[a + SPIN] += change * slots[a + INVERSE_INERTIA];
    slots[b + SPIN] -= change * slots[b + INVERSE_INERTIA];
  }

  store({ links, dt }: JointContext): boolean {
    links.torque[this.link] = this.impulse / dt;
    return false;
  }

  correct({ links, slots }: JointContext): void {
    const { link, a, b, inverseInertia } = this;
    if (inverseInertia === 0) return;
    const angle = this.startAngle + slots[a + TURN] - slots[b + TURN];
    const error = clamp(0, links.minAngle[link] - angle - SLOP, links.maxAngle[link] - angle + SLOP);
    const change = clamp(error, -MAX_CORRECTION, MAX_CORRECTION) / inverseInertia;
    slots[a + TURN] += change * slots[a + INVERSE_INERTIA];
    slots[b + TURN] -= change * slots[b + INVERSE_INERTIA];
  }
}

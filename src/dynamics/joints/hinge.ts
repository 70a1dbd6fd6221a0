// A revolute joint, as a soft constraint: Erin Catto, "Soft Constraints" (GDC 2011) and "Solver2D" (2024).
import { length } from '../../geometry/scalar.ts';
import { updateRotation } from '../../geometry/trig.ts';
import { type Bodies, POLYGON, WHEEL } from '../bodies.ts';
import { DX, DY, INVERSE_INERTIA, INVERSE_MASS, SPIN, TURN, VX, VY, X, Y } from '../kernel/layout.ts';
import { FIXED, type Links, SHORTEST_ROD } from '../links.ts';
import { slotOf } from '../solver-bodies.ts';
import type { Joint, JointContext } from './joint.ts';

/** It is a damped spring that swings through this many radians in a substep, so more substeps make it stiffer. */
const OMEGA = Math.PI / 2;
const DAMPING_RATIO = 5;
/** The share of its error that a substep undoes, and of its impulse that an iteration gives up. */
const BIAS_RATE = OMEGA / (2 * DAMPING_RATIO + OMEGA);
const IMPULSE_SCALE = 1 / (1 + OMEGA * (2 * DAMPING_RATIO + OMEGA));
/** A load opens it by this many times the distance that it would move the hinge in a substep. */
const STRETCH = 1 / (OMEGA * OMEGA);
/** And any hinge may be open by this many px. One pass closes the rest by at most this many. */
const SLOP = 0.02;
const MAX_CORRECTION = 16 / 3;
/** Past this many radians a substep, allowing for an anchor's curved path would feed the spin that causes it. */
const SMOOTH_TURN = 0.2;

/** One of the two bodies, and the hinge's place on it. */
class Anchor {
  slot = 0;
  /** From its centre before any turning, or in the world. */
  localX = 0.5;
  localY = 0.5;
  startAngle = 0.5;
  /** From its centre now. */
  armX = 0.5;
  armY = 0.5;
  angle = 0.5;
  cos = 0.5;
  sin = 0.5;

  place(slots: Float64Array): void {
    this.angle = this.startAngle + slots[this.slot + TURN];
    updateRotation(this);
    this.armX = this.cos * this.localX - this.sin * this.localY;
    this.armY = this.sin * this.localX + this.cos * this.localY;
  }
}

/** Holds a point of one body that turns to a point of another, or of the world. */
export class Hinge implements Joint {
  static readonly holdsAnchors = true;
  private link = 0;
  private readonly a = new Anchor();
  private readonly b = new Anchor();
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
  /** On B, in the latest substep. */
  private impulseX = 0.5;
  private impulseY = 0.5;
  /** What `apply` gives to B. Numbers go by these and not as arguments, which V8 would box. */
  private changeX = 0.5;
  private changeY = 0.5;
  /** The impulse that it can yet bear in this step, and what it is now bearing. Once the first is less, it has snapped. */
  private strength = 0.5;
  private load = 0.5;

  /** A hinge on a particle may be part of a rope, and is left to the direct solve. */
  static isOn({ flags }: Bodies, links: Links, link: number): boolean {
    if (links.length[link] >= SHORTEST_ROD || links.compliance[link] > 0) return false;
    const b = links.rowB[link];
    return (flags[links.rowA[link]] & (POLYGON | WHEEL)) !== 0 && (b === FIXED || (flags[b] & (POLYGON | WHEEL)) !== 0);
  }

  prepare({ bodies, links, slots, dt, stepTime }: JointContext, link: number): void {
    const { a, b } = this;
    this.link = link;
    a.slot = slotOf(links.rowA[link]);
    a.localX = links.ax[link];
    a.localY = links.ay[link];
    a.startAngle = bodies.angle[links.rowA[link]];
    b.slot = slotOf(links.rowB[link]);
    b.localX = links.bx[link];
    b.localY = links.by[link];
    b.startAngle = links.rowB[link] === FIXED ? 0 : bodies.angle[links.rowB[link]];
    this.measure(slots);
    this.impulseX = this.inverseMass > 0 ? links.forceX[link] * dt : 0;
    this.impulseY = this.inverseMass > 0 ? links.forceY[link] * dt : 0;
    this.strength = links.strength[link] * stepTime;
    this.load = 0;
    const explained = SLOP + STRETCH * length(this.impulseX, this.impulseY) * this.inverseMass * dt;
    const share = 1 - explained / Math.max(explained, length(this.errorX, this.errorY));
    this.slackX = share * this.errorX;
    this.slackY = share * this.errorY;
  }

  warmStart({ slots, dt }: JointContext): void {
    if (this.load > this.strength) return;
    const { a, b } = this;
    this.strength -= this.load;
    this.load = 0;
    this.measure(slots);
    // An anchor that is carried round curves inward, whatever the hinge does.
    const spinA = slots[a.slot + SPIN];
    const spinB = slots[b.slot + SPIN];
    const curveA = Math.abs(spinA) * dt < SMOOTH_TURN ? 0.5 * dt * spinA * spinA : 0;
    const curveB = Math.abs(spinB) * dt < SMOOTH_TURN ? 0.5 * dt * spinB * spinB : 0;
    this.wantedX = curveB * b.armX - curveA * a.armX - (BIAS_RATE * (this.errorX - this.slackX)) / dt;
    this.wantedY = curveB * b.armY - curveA * a.armY - (BIAS_RATE * (this.errorY - this.slackY)) / dt;
    this.changeX = this.impulseX;
    this.changeY = this.impulseY;
    this.apply(slots, VX);
  }

  solve({ slots }: JointContext): void {
    if (this.load > this.strength) return;
    const { a, b, impulseX, impulseY } = this;
    const spinA = slots[a.slot + SPIN];
    const spinB = slots[b.slot + SPIN];
    const x = this.wantedX - (slots[b.slot + VX] - spinB * b.armY) + (slots[a.slot + VX] - spinA * a.armY);
    const y = this.wantedY - (slots[b.slot + VY] + spinB * b.armX) + (slots[a.slot + VY] + spinA * a.armX);
    this.impulseX = (1 - IMPULSE_SCALE) * (impulseX + this.massXX * x + this.massXY * y);
    this.impulseY = (1 - IMPULSE_SCALE) * (impulseY + this.massXY * x + this.massYY * y);
    this.load = length(this.impulseX, this.impulseY);
    if (this.load > this.strength) this.impulseX = this.impulseY = 0;
    this.changeX = this.impulseX - impulseX;
    this.changeY = this.impulseY - impulseY;
    this.apply(slots, VX);
  }

  store({ links, dt }: JointContext): boolean {
    links.forceX[this.link] = this.impulseX / dt;
    links.forceY[this.link] = this.impulseY / dt;
    return this.load > this.strength;
  }

  correct({ slots, dt }: JointContext): void {
    if (this.load > this.strength) return;
    this.measure(slots);
    const error = length(this.errorX, this.errorY);
    const excess = error - SLOP - STRETCH * this.load * this.inverseMass * dt;
    if (excess <= 0) return;
    const share = -Math.min(excess, MAX_CORRECTION) / error;
    this.changeX = share * (this.massXX * this.errorX + this.massXY * this.errorY);
    this.changeY = share * (this.massXY * this.errorX + this.massYY * this.errorY);
    this.apply(slots, DX);
  }

  /** Finds the error and the effective mass where the bodies are now. */
  private measure(slots: Float64Array): void {
    const { a, b } = this;
    a.place(slots);
    b.place(slots);
    this.errorX = slots[b.slot + X] - slots[a.slot + X] + slots[b.slot + DX] - slots[a.slot + DX] + b.armX - a.armX;
    this.errorY = slots[b.slot + Y] - slots[a.slot + Y] + slots[b.slot + DY] - slots[a.slot + DY] + b.armY - a.armY;
    const linear = slots[a.slot + INVERSE_MASS] + slots[b.slot + INVERSE_MASS];
    const angularA = slots[a.slot + INVERSE_INERTIA];
    const angularB = slots[b.slot + INVERSE_INERTIA];
    const xx = linear + angularA * a.armY * a.armY + angularB * b.armY * b.armY;
    const xy = -angularA * a.armX * a.armY - angularB * b.armX * b.armY;
    const yy = linear + angularA * a.armX * a.armX + angularB * b.armX * b.armX;
    const scale = linear > 0 ? 1 / (xx * yy - xy * xy) : 0;
    this.massXX = yy * scale;
    this.massXY = -xy * scale;
    this.massYY = xx * scale;
    this.inverseMass = xx + yy;
  }

  /** `field` is VX to change the velocities, or DX to change the positions. */
  private apply(slots: Float64Array, field: number): void {
    const { a, b, changeX: x, changeY: y } = this;
    slots[a.slot + field] -= x * slots[a.slot + INVERSE_MASS];
    slots[a.slot + field + 1] -= y * slots[a.slot + INVERSE_MASS];
    slots[a.slot + field + 2] -= (a.armX * y - a.armY * x) * slots[a.slot + INVERSE_INERTIA];
    slots[b.slot + field] += x * slots[b.slot + INVERSE_MASS];
    slots[b.slot + field + 1] += y * slots[b.slot + INVERSE_MASS];
    slots[b.slot + field + 2] += (b.armX * y - b.armY * x) * slots[b.slot + INVERSE_INERTIA];
  }
}

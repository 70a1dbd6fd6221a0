import { ANCHORED, type Bodies, CLASSIC } from './bodies.ts';
import { OrderedTable } from './table.ts';

/** Solved in every substep. A free row has no flags. */
export const SWEPT_LINK = 1;
/** It has a classic end, and is solved once a step. */
export const CLASSIC_LINK = 2;
/** It pulls but does not push. */
export const SLACK = 4;
/** A piece of a rope or of a blob's skin, which collides along its length. */
export const ROPE_SEGMENT = 8;
/** A hinge or a slider that goes only so far. */
export const LIMITED = 16;
/** The two things that it joins pass through each other. */
export const TIES = 32;
/** A hero's hold on a rope. */
export const HOLD = 64;
/** A spring that pulls no harder however far it is stretched. */
export const BOUNDED = 128;
/** A cloth's thread that runs across. It joins no tree, so that each thread that hangs down is solved alike. */
export const WEFT = 256;
/** The kinds of joint. */
export const HINGE = 1 << 9;
export const SLIDER = 1 << 10;
export const WELD = 1 << 11;
/** A joint whose motor is on. */
export const MOTOR = 1 << 12;
/** A slider on which A may spin. */
export const TURNS = 1 << 13;

/** A link shorter than this, in px, has no direction: it holds its ends together as a hinge does. */
export const SHORTEST_ROD = 0.01;

/** Stands for the row of an end that is a fixed point. */
export const FIXED = -1;

/** Where a link ends: a place on a row, about its centre and before any turning, or a place in the world. */
export interface Anchor {
  row: number;
  x: number;
  y: number;
}

export const centreOf = (row: number): Anchor => ({ row, x: 0, y: 0 });

export class Links extends OrderedTable {
  flags = new Int32Array(0);
  rowA = new Int32Array(0);
  rowB = new Int32Array(0);
  /** The two anchors' x and y. */
  ax = new Float64Array(0);
  ay = new Float64Array(0);
  bx = new Float64Array(0);
  by = new Float64Array(0);
  length = new Float64Array(0);
  compliance = new Float64Array(0);
  damping = new Float64Array(0);
  strength = new Float64Array(0);
  /** How fast its ends lose their speed across it, or at a LIMITED hinge their spin, relative to each other, as a share a second. */
  viscosity = new Float64Array(0);
  /** How far A had turned from B when they were joined. */
  restAngle = new Float64Array(0);
  /** A joint's limits, from how it was then: in radians, or for a slider in px. */
  lower = new Float64Array(0);
  upper = new Float64Array(0);
  /** Its motor's speed, and the most force or torque that it has. */
  motorSpeed = new Float64Array(0);
  motorLimit = new Float64Array(0);
  /** Its spring, which it has if the frequency is not 0. */
  frequency = new Float64Array(0);
  dampingRatio = new Float64Array(0);
  /** A slider's direction, in B before any turning. */
  axisX = new Float64Array(0);
  axisY = new Float64Array(0);
  /** On B, in the last substep. */
  forceX = new Float64Array(0);
  forceY = new Float64Array(0);
  /** On A, in the last substep. */
  torque = new Float64Array(0);
  /** 1 if it has snapped in the step in hand. */
  hasSnapped = new Int32Array(0);
  /** How many links with TIES join each pair of whole things. */
  readonly ties = new Map<number, number>();

  join(bodies: Bodies, a: Anchor, b: Anchor, restLength: number, flags = 0): number {
    const link = this.add();
    const isClassic = ({ row }: Anchor): boolean => row !== FIXED && (bodies.flags[row] & CLASSIC) !== 0;
    this.flags[link] = flags | (isClassic(a) || isClassic(b) ? CLASSIC_LINK : SWEPT_LINK);
    this.rowA[link] = a.row;
    this.ax[link] = a.x;
    this.ay[link] = a.y;
    this.rowB[link] = b.row;
    this.bx[link] = b.x;
    this.by[link] = b.y;
    this.length[link] = restLength;
    this.strength[link] = Infinity;
    this.enter(bodies, link, 1);
    return link;
  }

  cut(bodies: Bodies, link: number): void {
    if (this.flags[link] & ROPE_SEGMENT) bodies.area[bodies.whole[this.rowA[link]]] = 0;
    this.enter(bodies, link, -1);
    this.remove(link);
  }

  wake(bodies: Bodies, link: number): void {
    bodies.wake(this.rowA[link]);
    if (this.rowB[link] !== FIXED) bodies.wake(this.rowB[link]);
  }

  /** Whether two whole things are tied. */
  areTied(a: number, b: number): boolean {
    return this.ties.has(pairKey(a, b));
  }

  /** Enters a link in its ends' books, or with -1 strikes it out. */
  private enter(bodies: Bodies, link: number, change: 1 | -1): void {
    const a = this.rowA[link];
    const b = this.rowB[link];
    this.wake(bodies, link);
    bodies.links[a] += change;
    if (b === FIXED) return;
    bodies.links[b] += change;
    if (this.flags[link] & ROPE_SEGMENT) bodies.ahead[a] = bodies.behind[b] = change > 0 ? link + 1 : 0;
    if (this.flags[link] & TIES) this.tie(bodies, a, b, change);
  }

  /** Lets the things of two rows pass through each other, until it is undone with -1. */
  tie(bodies: Bodies, a: number, b: number, change: 1 | -1): void {
    const key = pairKey(bodies.whole[a], bodies.whole[b]);
    const count = (this.ties.get(key) ?? 0) + change;
    if (count > 0) this.ties.set(key, count);
    else this.ties.delete(key);
    bodies.mark(bodies.whole[a], ANCHORED, false);
    bodies.mark(bodies.whole[b], ANCHORED, false);
    bodies.ties[bodies.whole[a]] += change;
    bodies.ties[bodies.whole[b]] += change;
  }
}

/** One number for two, in either order. */
export const pairKey = (a: number, b: number): number => Math.min(a, b) * 0x4000000 + Math.max(a, b);

import type { Hull } from './hull.ts';
import { Table } from './table.ts';

// What a row is. A free row has no flags.
/** A swept particle. */
export const DISC = 1;
/** A swept polygon: one rigid frame, of which its particles are views. */
export const POLYGON = 2;
/** A classic particle. */
export const CLASSIC = 4;
/** A classic polygon. Its particles are rows of their own, and this row is their average. */
export const CLUSTER = 8;
export const CHARACTER = 16;
export const PLATFORM = 32;
export const SENSOR = 64;

// What state it is in.
export const PINNED = 1 << 8;
/** Buried, with no free place near. */
export const FROZEN = 1 << 9;
/** On its way to a `moveTo` target in this step. */
export const DRAGGED = 1 << 10;
/** It has pressed on the terrain in this step. */
export const TOUCHING = 1 << 11;
/** It did in the step before. */
export const TOUCHED = 1 << 12;
export const OUT_OF_BOUNDS = 1 << 13;
/** The game has written its velocity since the last step. */
export const KNOCKED = 1 << 14;
/** A motor turns it: contacts neither rub nor easily stall it. */
export const DRIVEN = 1 << 15;
/** It holds a surface, which bears its weight. */
export const GRIPPING = 1 << 16;
/** It has not moved since it came to rest, so its contacts are still good: a disc's `touch…`, or a hull's `contacts`. */
export const SEATED = 1 << 17;
/** A hero or other character that is on the ground, and one that was when the step began. */
export const STANDING = 1 << 18;
export const STOOD = 1 << 19;
/** One-way ledges do not stop it. */
export const DROPPING = 1 << 20;
/** A platform is carrying it in this step, and its velocity is relative to `carryX` and `carryY` until the end. */
export const CARRIED = 1 << 21;
/** A platform whose velocity is only what its last `moveTo` came to. */
export const WAS_DRAGGED = 1 << 22;

/** The values of `role`. */
export const ROLES = [undefined, 'player', 'enemy'] as const;

/** Nothing but the game moves it. */
export const IMMOVABLE = PINNED | FROZEN | DRAGGED;
export const WEIGHTLESS = IMMOVABLE | GRIPPING;

/** A quick test of nearness allows this many times a thing's radius, because a classic polygon can stretch past it. */
export const OVERREACH = 1.5;

/** The speed limit, in px/s. */
export const MAX_SPEED = 200_000;

const NO_MEMBERS: readonly number[] = [];

/** Everything that moves. Between steps each row is at its last good position. */
export class Bodies extends Table {
  flags = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  angle = new Float64Array(0);
  cos = new Float64Array(0);
  sin = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  spin = new Float64Array(0);
  /** The pose at the start of the latest step. */
  previousX = new Float64Array(0);
  previousY = new Float64Array(0);
  previousAngle = new Float64Array(0);
  targetX = new Float64Array(0);
  targetY = new Float64Array(0);
  /** Which way the terrain last pushed. */
  touchX = new Float64Array(0);
  touchY = new Float64Array(0);
  touchMaterial = new Int32Array(0);
  /** The OWNER of the segment that did: a platform's row plus one, or 0. */
  touchOwner = new Int32Array(0);
  /** The velocity of the platform that last carried it. */
  carryX = new Float64Array(0);
  carryY = new Float64Array(0);
  /** Where its path through the latest step was bent by an impact, and at what share of the step. 1 if it was not. */
  bendX = new Float64Array(0);
  bendY = new Float64Array(0);
  bendTime = new Float64Array(0);
  /** A character's box. */
  width = new Float64Array(0);
  height = new Float64Array(0);
  /** A disc's radius, or that of the circle round anything else. */
  radius = new Float64Array(0);
  mass = new Float64Array(0);
  friction = new Float64Array(0);
  bounce = new Float64Array(0);
  gravityScale = new Float64Array(0);
  category = new Float64Array(0);
  collidesWith = new Float64Array(0);
  group = new Float64Array(0);
  role = new Int32Array(0);
  stompable = new Int32Array(0);
  /** Negative for the default. */
  stompBounce = new Float64Array(0);
  /** The row that speaks for this one in events and queries: its CLUSTER, or itself. */
  whole = new Int32Array(0);
  /** How many links end here. */
  links = new Int32Array(0);
  /** The shape of each POLYGON and CLUSTER. */
  readonly hulls: (Hull | null)[] = [];

  override add(): number {
    const row = super.add();
    this.hulls[row] = null;
    this.whole[row] = row;
    return row;
  }

  hull(row: number): Hull {
    return this.hulls[row] as Hull;
  }

  /** The rows of a classic polygon's particles. Other things have none. */
  membersOf(row: number): readonly number[] {
    return this.hulls[row]?.members ?? NO_MEMBERS;
  }

  /** Raises or lowers flags, on a classic polygon's particles too. */
  mark(row: number, flags: number, raised: boolean): void {
    this.flags[row] = raised ? this.flags[row] | flags : this.flags[row] & ~flags;
    for (const member of this.membersOf(row)) this.mark(member, flags, raised);
  }

  /** A classic polygon's particles gain the same change, and keep their motion relative to each other. */
  setMotion(row: number, vx: number, vy: number, spin: number): void {
    for (const member of this.membersOf(row)) {
      this.vx[member] += vx - this.vx[row] - (spin - this.spin[row]) * (this.y[member] - this.y[row]);
      this.vy[member] += vy - this.vy[row] + (spin - this.spin[row]) * (this.x[member] - this.x[row]);
    }
    this.vx[row] = vx;
    this.vy[row] = vy;
    this.spin[row] = spin;
  }

  /** Whether two rows' filters let them meet. */
  meet(a: number, b: number): boolean {
    const { category, collidesWith, group } = this;
    if (group[a] === group[b] && group[a] !== 0) return group[a] > 0;
    return (category[a] & collidesWith[b]) !== 0 && (category[b] & collidesWith[a]) !== 0;
  }

  stop(row: number): void {
    this.vx[row] = this.vy[row] = this.spin[row] = 0;
    for (const member of this.membersOf(row)) this.stop(member);
  }

  /** Displaces a row, unswept. */
  shift(row: number, dx: number, dy: number): void {
    this.x[row] += dx;
    this.y[row] += dy;
    for (const member of this.membersOf(row)) this.shift(member, dx, dy);
  }

  /** Puts a row somewhere else, as if it had always been there. */
  jumpTo(row: number, x: number, y: number): void {
    for (const member of this.membersOf(row)) {
      this.jumpTo(member, this.x[member] + x - this.x[row], this.y[member] + y - this.y[row]);
    }
    this.x[row] = this.previousX[row] = x;
    this.y[row] = this.previousY[row] = y;
    this.previousAngle[row] = this.angle[row];
    this.bendTime[row] = 1;
  }
}

import type { Hull } from '../collision/hull.ts';
import { rotationOf } from '../geometry/trig.ts';
import { RestingContacts } from './sweeps/resting-contacts.ts';
import { OrderedTable } from './table.ts';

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
/** A rope, a blob, a cloth or a ragdoll. Its members are rows of their own, and this row is their average. */
export const GROUP = 128;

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
/** A motor turns it: contacts have no friction on it, and do not easily stall it. */
export const DRIVEN = 1 << 15;
/** It holds a surface, which bears its weight. */
export const GRIPPING = 1 << 16;
/** It has not moved since it came to rest, so its contacts are still good: a disc's `touch…`, or a polygon's RestingContacts. */
export const SETTLED = 1 << 17;
/** A hero or other character that is on the ground, and one that was when the step began. */
export const STANDING = 1 << 18;
export const STOOD = 1 << 19;
/** One-way ledges do not stop it. */
export const DROPPING = 1 << 20;
/** A platform is carrying it in this step, and its velocity is relative to `carryX` and `carryY` until the end. */
export const CARRIED = 1 << 21;
/** A platform whose velocity is only what its last `moveTo` came to. */
export const WAS_DRAGGED = 1 << 22;
export const ASLEEP = 1 << 23;
/** A DISC that turns. */
export const WHEEL = 1 << 24;
/** The solver moves it in this step, with what it touches or is linked to. */
export const COUPLED = 1 << 25;
/** Its contacts were measured at its anchor, and it has not been changed since. */
export const ANCHORED = 1 << 26;
/** The terrain stopped it in the last step, by a corner that the solver did not count. */
export const SNAGGED = 1 << 27;
/** A character that keeps the velocity that it is given. */
export const DRIFTING = 1 << 28;
/** A GROUP that heroes can hold. */
export const ROPE = 1 << 29;
/** A WHEEL whose motor is on. */
export const MOTORISED = 1 << 30;
/** A force, its damping or a zone acts on it: see forces.ts. */
export const AFFECTED = 1 << 31;

/** The values of `role`. */
export const ROLES = [undefined, 'player', 'enemy'] as const;

/** Nothing but the game moves it. */
export const IMMOVABLE = PINNED | FROZEN | DRAGGED;
/** Nothing pushes it. */
export const KINEMATIC = IMMOVABLE | DRIFTING | PLATFORM;
export const WEIGHTLESS = IMMOVABLE | GRIPPING;

/** A quick test of nearness allows this many times a thing's radius, because a classic polygon can stretch past it. */
export const OVERREACH = 1.5;

/** A rope segment's node keeps its radius from the terrain as a rule, and whatever happens keeps this many px of that. */
export const ROPE_CORE = 0.75;

/** The speed limit, in px/s. */
export const MAX_SPEED = 200_000;
/** The limit on spin between moves, in radians a second. */
export const MAX_SPIN = 200;

/** How long a thing must be still before it sleeps, in seconds. */
export const SLEEP_TIME = 0.5;

/** How many times its own inertia a DRIVEN polygon seems to have. This is its motor's strength. */
export const FLYWHEEL = 12;
/** It bounces only if its centre closes faster than this, in px/s. Dipping between tips is slower. */
export const DRIVEN_BOUNCE_SPEED = 150;

const NO_MEMBERS: readonly number[] = [];

/** Everything that moves. Between steps each row is at its last good position. */
export class Bodies extends OrderedTable {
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
  /** The last role that it had. A player who is made invincible still passes through enemies. */
  side = new Int32Array(0);
  stompable = new Int32Array(0);
  /** Negative for the default. */
  stompBounce = new Float64Array(0);
  /** The row that speaks for this one in events and queries: its CLUSTER or GROUP, or itself. */
  whole = new Int32Array(0);
  /** How many links end here. */
  links = new Int32Array(0);
  /** How many of them join it to a thing that it then passes through. Counted on its `whole`. */
  ties = new Int32Array(0);
  /** The rope segments that start and that end here, as a link's row plus one. */
  ahead = new Int32Array(0);
  behind = new Int32Array(0);
  /** A wheel's. */
  motorSpeed = new Float64Array(0);
  motorTorque = new Float64Array(0);
  /** What the motor gave in the last substep. */
  torque = new Float64Array(0);
  /** What a blob keeps inside its nodes, in px². 0 once it is cut. */
  area = new Float64Array(0);
  /** The pose at which its contacts were measured. */
  anchorX = new Float64Array(0);
  anchorY = new Float64Array(0);
  anchorAngle = new Float64Array(0);
  /** It can go this far from there, in px, and meet no terrain. Negative until its contacts with the ground are found. */
  clearance = new Float64Array(0);
  /** Its runs of contacts, with newer things and with the ground: where each starts in the cache, and how long it is. */
  pairStart = new Int32Array(0);
  pairCount = new Int32Array(0);
  groundStart = new Int32Array(0);
  groundCount = new Int32Array(0);
  /** The mass that the solver adds to it while it is squeezed, as a share of its own. */
  addedMass = new Float64Array(0);
  /** How fast its speed and its spin die away, a second. */
  damping = new Float64Array(0);
  angularDamping = new Float64Array(0);
  /** What the game has applied for the next step. */
  forceX = new Float64Array(0);
  forceY = new Float64Array(0);
  forceTorque = new Float64Array(0);
  /** The gravity where it is, before `gravityScale`. */
  gravityX = new Float64Array(0);
  gravityY = new Float64Array(0);
  /** The acceleration that forces, wind and buoyancy give it. */
  pushX = new Float64Array(0);
  pushY = new Float64Array(0);
  pushSpin = new Float64Array(0);
  /** The share of its area that is in a fluid, how fast its velocity tends to the fluid's, a second, and that velocity. */
  submerged = new Float64Array(0);
  fluidDrag = new Float64Array(0);
  flowX = new Float64Array(0);
  flowY = new Float64Array(0);
  /** The seconds for which it has been still. */
  quiet = new Float64Array(0);
  /** Its pose when that began. */
  restX = new Float64Array(0);
  restY = new Float64Array(0);
  restAngle = new Float64Array(0);
  /** The next sleeper of its island, round in a ring. */
  island = new Int32Array(0);
  /** Goes up whenever a row may have changed its place or its size. */
  revision = 0;
  sleepers = 0;
  /** Goes up whenever something falls asleep or wakes. */
  sleepRevision = 0;
  /** Whether something has fallen asleep since the sleepers were last filed. */
  newSleepers = false;
  /** The rows that make up each CLUSTER and GROUP. */
  readonly members: (readonly number[] | null)[] = [];
  /** The shape of each POLYGON and CLUSTER. */
  readonly hulls: (Hull | null)[] = [];
  readonly restingContacts: (RestingContacts | null)[] = [];

  override add(): number {
    const row = super.add();
    this.hulls[row] = this.restingContacts[row] = this.members[row] = null;
    this.whole[row] = row;
    return row;
  }

  hull(row: number): Hull {
    return this.hulls[row] as Hull;
  }

  restingOf(row: number): RestingContacts {
    return this.restingContacts[row] as RestingContacts;
  }

  setHull(row: number, hull: Hull | null): void {
    this.hulls[row] = hull;
    this.restingContacts[row] = hull && new RestingContacts();
  }

  membersOf(row: number): readonly number[] {
    return this.members[row] ?? NO_MEMBERS;
  }

  isRopeNode(row: number): boolean {
    return (this.ahead[row] | this.behind[row]) !== 0;
  }

  /** Its mass over its inertia, or 0 if it does not turn. */
  turnability(row: number): number {
    const flags = this.flags[row];
    return flags & (POLYGON | CLUSTER)
      ? this.hull(row).inverseInertia
      : flags & WHEEL
        ? 2 / (this.radius[row] * this.radius[row])
        : 0;
  }

  /** Whether it can meet other things at all. */
  isSolid(row: number): boolean {
    return this.collidesWith[row] !== 0 || this.group[row] > 0;
  }

  /** `root` is any row of its island, and the same for all of them. */
  sleep(row: number, root: number): void {
    this.flags[row] = (this.flags[row] & ~(COUPLED | KNOCKED | ANCHORED)) | ASLEEP;
    this.stop(row);
    this.jumpTo(row, this.x[row], this.y[row]);
    if (row !== root) this.island[row] = this.island[root];
    if (row !== root) this.island[root] = row;
    this.sleepers++;
    this.sleepRevision++;
    this.newSleepers = true;
  }

  /** Wakes a row and its island. One that never sleeps will wake what is near it in the next step. */
  wake(row: number): void {
    const { flags } = this;
    this.quiet[row] = 0;
    flags[row] &= ~ANCHORED;
    if (flags[row] & GROUP) for (const member of this.membersOf(row)) this.wake(member);
    if ((flags[row] & (ASLEEP | GROUP)) !== ASLEEP) return;
    this.sleepRevision++;
    for (let next = row; flags[next] & ASLEEP; next = this.island[next]) {
      flags[next] &= ~ASLEEP;
      flags[this.whole[next]] &= ~ASLEEP;
      this.quiet[next] = 0;
      this.sleepers--;
    }
  }

  /** Raises or lowers flags, on its members too. */
  mark(row: number, flags: number, raised: boolean): void {
    this.flags[row] = raised ? this.flags[row] | flags : this.flags[row] & ~flags;
    for (const member of this.membersOf(row)) this.mark(member, flags, raised);
  }

  /** Its members gain the same change, and keep their motion relative to each other. */
  setMotion(row: number, vx: number, vy: number, spin: number): void {
    for (const member of this.membersOf(row)) {
      this.vx[member] += vx - this.vx[row] - (spin - this.spin[row]) * (this.y[member] - this.y[row]);
      this.vy[member] += vy - this.vy[row] + (spin - this.spin[row]) * (this.x[member] - this.x[row]);
      if (this.flags[member] & POLYGON) this.spin[member] += spin - this.spin[row];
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

  /** Turns a row and its members about a point, as if they had always been so. */
  turnAbout(row: number, x: number, y: number, angle: number): void {
    const { cos, sin } = rotationOf(angle);
    const [dx, dy] = [this.x[row] - x, this.y[row] - y];
    for (const member of this.membersOf(row)) this.turnAbout(member, x, y, angle);
    this.x[row] = this.previousX[row] = x + cos * dx - sin * dy;
    this.y[row] = this.previousY[row] = y + sin * dx + cos * dy;
    if (this.flags[row] & (POLYGON | WHEEL | CLUSTER | GROUP | PLATFORM)) this.setAngle(row, this.angle[row] + angle);
    this.previousAngle[row] = this.angle[row];
  }

  setAngle(row: number, angle: number): void {
    const { cos, sin } = rotationOf(angle);
    this.angle[row] = angle;
    this.cos[row] = cos;
    this.sin[row] = sin;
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
      this.jumpTo(member, this.x[member] + (x - this.x[row]), this.y[member] + (y - this.y[row]));
    }
    this.revision++;
    this.x[row] = this.previousX[row] = x;
    this.y[row] = this.previousY[row] = y;
    this.previousAngle[row] = this.angle[row];
    this.bendTime[row] = 1;
  }
}

// How a character's box gets about: walking, stepping, rising and falling. Nothing here knows of time or velocity.
import { ROUNDING } from '../../dynamics/shape-of.ts';
import { CORNER_TOLERANCE, IN_X, UX } from '../../geometry/segment.ts';
import { LIFT } from '../../geometry/sweep.ts';
import { Box, REACH } from './box.ts';
import { WALL_RANGE } from './feel.ts';

/** Surfaces that one move may meet. */
const MAX_HITS = 16;
/** A slope this much over `maxSlope`, in radians, is still walked: about the error in measuring one. */
export const SLOPE_TOLERANCE = 0.012;
/** A step this much over `stepHeight`, in px, is still taken, as the ground is only so exact. */
const STEP_TOLERANCE = 0.25;
/** A ceiling flatter than this cosine, 35°, ends a jump. A steeper one turns it aside. */
const CEILING = 0.82;
/** Corner correction looks sideways in steps of this many px. */
const NUDGE = 0.5;
/** The steepest rise that is followed as a slope, for each px across. */
const MAX_GRADIENT = 12;

/** A hit, put by while other moves are tried. */
class Hit {
  nx = 0.5;
  ny = 0.5;
  hitX = 0.5;
  hitY = 0.5;
  owner = 0;
}

const strideHit = new Hit();
const trialHit = new Hit();

export class Mover extends Box {
  /** The cosine of the steepest ground. */
  steepest = 0;
  /** The most that such ground rises or falls for each px across. */
  gradient = 0;
  stepHeight = 0;
  /** How far a `stride` goes across, and how far down it then looks for ground. V8 would box these as arguments. */
  pace = 0;
  reach = 0;
  /** Whether the last `slide` met anything. */
  hasSlid = false;
  /** Which way the first steep face of a fall turned it. */
  private slipX = 0;

  /** Whether the last hit was on ground. */
  get onGround(): boolean {
    return -this.slopeY >= this.steepest && this.ny < 0;
  }

  /** Brings `gradient` up to date with `steepest`. */
  gauge(): void {
    this.gradient = Math.min(MAX_GRADIENT, Math.sqrt(1 - this.steepest * this.steepest) / this.steepest);
  }

  /** Goes `pace` across, up any ground in the way and, if `stepping`, any low step. False if a wall stops it. */
  walk(stepping: boolean): boolean {
    let left = this.pace;
    let rise = 0;
    for (let hits = 0; hits < MAX_HITS; hits++) {
      if (!this.move(left, -Math.abs(left) * rise - LIFT)) return true;
      left -= left * this.time;
      // The true face may be a little steeper than the slope that it is part of.
      const gradient = Math.abs(this.nx / this.ny);
      const opposes = this.nx * left < 0;
      if (opposes && this.onGround && gradient > rise && gradient < 1.5 * this.gradient + 0.2) rise = gradient;
      else if (!opposes && rise > 0) rise = 0;
      else return stepping && this.stepUp(left);
    }
    return false;
  }

  /** Falls by up to `reach`, sliding off what is too steep. True if it has come to stand on something. */
  fall(): boolean {
    let left = this.reach;
    let dx = 0;
    let dy = left;
    let lastX = 0;
    for (let hits = 0; hits < MAX_HITS; hits++) {
      if (!this.move(dx, dy)) return false;
      if (this.onGround) return true;
      left -= left * this.time;
      const { nx, ny } = this;
      const moved = (Math.abs(dx) + Math.abs(dy)) * this.time;
      // Between two steep sides, or on a level spot of a steep slope, it can fall no further, and so it stands.
      if ((nx * lastX < 0 && moved < 0.01) || (ny < 0 && Math.abs(nx) < 0.05)) break;
      lastX = nx;
      this.slipX ||= nx;
      // Under an overhang it carries straight on down.
      dx = (ny < 0 ? -left * ny * nx : 0) + nx * LIFT;
      dy = (ny < 0 ? left * nx * nx : left) + ny * LIFT;
    }
    this.slopeX = 0;
    this.slopeY = -1;
    return true;
  }

  /**
   * One stride on the ground: across, and then down by up to `reach`. Climbing onto a face only to slide back off it
   * would be a tremble, so that is a wall, and the stride is taken back.
   */
  stride(): 'ground' | 'wall' | 'air' {
    const { x, y, pace } = this;
    const free = pace === 0 || this.walk(true);
    this.keep(strideHit);
    const climbed = this.y < y - STEP_TOLERANCE / 8;
    this.slipX = 0;
    const grounded = this.cling();
    const slidBack = this.slipX * pace < 0 && (grounded ? (this.x - x) / pace < 0.25 : climbed);
    if (slidBack) {
      this.x = x;
      this.y = y;
    }
    if (free && !slidBack) return grounded ? 'ground' : 'air';
    if (!grounded && !slidBack) return 'air';
    if (free) {
      this.nx = -Math.sign(pace);
      this.ny = 0;
    } else this.recall(strideHit);
    return 'wall';
  }

  /** Keeps to the ground if it is within `reach` below. Otherwise stays where it is. */
  cling(): boolean {
    const { x, y } = this;
    if (this.fall()) return true;
    this.x = x;
    this.y = y;
    return false;
  }

  /**
   * Rises by `distance`. A corner that its head clips by up to `leeway` is slipped past, but never against the way that
   * it is `heading`. False if a ceiling stops it.
   */
  rise(distance: number, leeway: number, heading: number): boolean {
    let left = distance;
    let aside = 0;
    for (let hits = 0; hits < MAX_HITS; hits++) {
      if (!this.move(aside * left, -left)) return true;
      left -= left * this.time;
      if (this.ny < CEILING && this.nx * aside >= 0) {
        aside = (this.ny > 0 ? this.ny / this.nx : 0) + this.nx * LIFT;
        continue;
      }
      return this.slipPast(left, leeway, heading);
    }
    return false;
  }

  /** Goes as far as it can in any direction, sliding along everything alike. Returns the side of any wall that it met. */
  slide(distanceX: number, distanceY: number): -1 | 0 | 1 {
    let dx = distanceX;
    let dy = distanceY;
    let wall: -1 | 0 | 1 = 0;
    this.hasSlid = false;
    for (let hits = 0; hits < MAX_HITS && this.move(dx, dy); hits++) {
      const { nx, ny } = this;
      this.hasSlid = true;
      if (Math.abs(ny) < this.steepest) wall = nx > 0 ? -1 : 1;
      const along = (dy * nx - dx * ny) * (1 - this.time);
      dx = -ny * along + nx * LIFT;
      dy = nx * along + ny * LIFT;
      if (dx * distanceX + dy * distanceY <= 0) break;
    }
    return wall;
  }

  /** Whether there is a wall right beside it, on that side. */
  isBeside(side: number): boolean {
    if (this.isAmongSlopes()) return false;
    const { x, y } = this;
    const hit = this.move(side * WALL_RANGE, -LIFT);
    this.x = x;
    this.y = y;
    return hit && Math.abs(this.ny) < this.steepest && !this.onGround;
  }

  /** Whether anything that is neither ground nor a ceiling is within `pace` across. It is then the last hit. */
  findsWall(): boolean {
    const { x, y } = this;
    const hit = this.move(this.pace, -LIFT);
    this.x = x;
    this.y = y;
    return hit && this.ny < CEILING && !this.onGround;
  }

  /** Whether there is ground under the foot on that side. Its slope is then in `slopeX` and `slopeY`. */
  feel(side: number): boolean {
    return this.lookDown(side) && -this.slopeY >= this.steepest;
  }

  /** Whether all that is beside it is ground, corners included. That is the usual case, and is quicker than a sweep. */
  private isAmongSlopes(): boolean {
    const { nearby } = this.obstacles;
    nearby.left = this.x - this.halfWidth - REACH - WALL_RANGE;
    nearby.right = this.x + this.halfWidth + REACH + WALL_RANGE;
    nearby.top = this.y - LIFT - this.halfHeight - REACH;
    nearby.bottom = this.y + this.halfHeight + REACH;
    this.gather();
    const { data, offsets, count } = nearby;
    const least = this.steepest + CORNER_TOLERANCE;
    for (let i = 0; i < count; i++) if (data[offsets[i] + UX] < least || data[offsets[i] + IN_X] < least) return false;
    return true;
  }

  /** Up, across and down again, which counts only if that ends on ground. */
  private stepUp(distance: number): boolean {
    const { x, y } = this;
    this.keep(trialHit);
    const feet = y + this.halfHeight + ROUNDING;
    const limit = this.stepHeight + STEP_TOLERANCE;
    // A bump's own face may be all that a slow walker would reach, so look further for its top.
    for (let reach = Math.abs(distance); this.stepHeight > 0; reach = Math.max(2 * reach, 1)) {
      this.move(0, -limit);
      const raised = y - this.y;
      const blocked = this.move(Math.sign(distance) * reach, 0);
      const advanced = Math.abs(this.x - x) > Math.min(reach / 2, 0.1);
      if (advanced && (!this.move(0, raised) || (this.onGround && feet - this.hitY <= limit))) return true;
      this.x = x;
      this.y = y;
      if (blocked || reach >= limit / 2) break;
    }
    this.recall(trialHit);
    return false;
  }

  private slipPast(distance: number, leeway: number, heading: number): boolean {
    const { x, y } = this;
    this.keep(trialHit);
    for (let offset = NUDGE; offset <= leeway; offset += NUDGE) {
      for (let side = -1; side <= 1; side += 2) {
        if (side * heading < 0) continue;
        // It must get a little way further, or a ceiling that slopes gently would carry it along.
        if (!this.move(side * offset, LIFT) && !this.move(0, -Math.max(distance, leeway))) {
          this.y = y - distance;
          return true;
        }
        this.x = x;
        this.y = y;
      }
    }
    this.recall(trialHit);
    return false;
  }

  private keep(hit: Hit): void {
    hit.nx = this.nx;
    hit.ny = this.ny;
    hit.hitX = this.hitX;
    hit.hitY = this.hitY;
    hit.owner = this.owner;
  }

  private recall({ nx, ny, hitX, hitY, owner }: Hit): void {
    this.nx = nx;
    this.ny = ny;
    this.hitX = hitX;
    this.hitY = hitY;
    this.owner = owner;
  }
}

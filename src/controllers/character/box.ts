// A character's rounded box, swept through the segments. It works in the character's own frame, where it is upright.

import type { Obstacles } from '../../collision/obstacles.ts';
import type { Bodies } from '../../dynamics/bodies.ts';
import { ROUNDING } from '../../dynamics/shape-of.ts';
import type { Space } from '../../dynamics/space.ts';
import { DISC_SKIN } from '../../dynamics/sweeps/move-disc.ts';
import { grown } from '../../geometry/int-list.ts';
import { length } from '../../geometry/scalar.ts';
import {
  AX,
  AY,
  CORNER_TOLERANCE,
  facesCorner,
  IN_X,
  IN_Y,
  LEDGE,
  LEDGE_NORMAL,
  LENGTH,
  MATERIAL,
  OWNER,
  SEGMENT_SIZE,
  SLOPE_X,
  SLOPE_Y,
  UX,
  UY,
} from '../../geometry/segment.ts';
import { LEDGE_DEPTH, LIFT, Sweep } from '../../geometry/sweep.ts';
import { Frame } from './frame.ts';

/** The box's core is kept this far from everything, in px. */
export const REACH = ROUNDING + DISC_SKIN;
/** A corner whose faces are further apart than this cosine, 40°, is a real corner and not a joint in a curve. */
const SHARP = 0.77;
/** The box's underside rests on a corner that pushes within this cosine of straight up. */
const UNDERFOOT = 0.95;
/** Its rounded edge still catches a sharp corner that pushes up by this much. */
const TOEHOLD = 0.05;

/** It gathers segments from this many px to each side of a move, so that a look to the side from where that ends needs no more. */
const SPARE = 0.3;

const sweep = new Sweep();
sweep.radius = REACH;
const ray = new Sweep();
/** The places in a segment that hold a direction. */
const DIRECTIONS = [UX, IN_X, SLOPE_X];

export class Box extends Frame {
  /** Where in the World `x` and `y` count from. An upright box keeps the World's own numbers. */
  originX = 0;
  originY = 0;
  x = 0;
  y = 0;
  /** Half the size of its core, which is the box less its rounding. */
  halfWidth = 0;
  halfHeight = 0;

  // The last hit.
  /** The share of the move that was made. */
  time = 1;
  /** The true normal, to slide along. */
  nx = 0;
  ny = 0;
  /** The slope as a player sees it, to stand on or not. */
  slopeX = 0;
  slopeY = 0;
  hitX = 0;
  hitY = 0;
  material = 0;
  owner = 0;

  protected obstacles!: Obstacles;
  private isTurned = false;
  /** The box in this frame whose segments are in the obstacles' `nearby`. */
  private readonly gathered = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  /** The segments round a turned box, in its frame. */
  private turned = new Float64Array(32 * SEGMENT_SIZE);

  /** Until the next call, nothing else may use the obstacles between its moves. */
  begin({ obstacles, bodies }: Space, row: number): void {
    this.obstacles = obstacles;
    this.gathered.left = Infinity;
    this.cos = bodies.cos[row];
    this.sin = bodies.sin[row];
    this.isTurned = this.sin !== 0 || this.cos !== 1;
    this.originX = this.isTurned ? bodies.x[row] : 0;
    this.originY = this.isTurned ? bodies.y[row] : 0;
    this.x = bodies.x[row] - this.originX;
    this.y = bodies.y[row] - this.originY;
    this.halfWidth = bodies.width[row] / 2 - ROUNDING;
    this.halfHeight = bodies.height[row] / 2 - ROUNDING;
  }

  /** Puts a row where the box is. */
  place(bodies: Bodies, row: number): void {
    bodies.x[row] = this.originX + this.worldX(this.x, this.y);
    bodies.y[row] = this.originY + this.worldY(this.x, this.y);
  }

  /** Looks straight down from a lower corner, for three quarters of its width. True if that finds a face, whose slope it takes. */
  protected lookDown(side: number): boolean {
    const { nearby } = this.obstacles;
    ray.x = nearby.left = nearby.right = this.x + side * this.halfWidth;
    ray.y = nearby.top = this.y + this.halfHeight;
    ray.dy = 1.5 * (this.halfWidth + REACH);
    nearby.bottom = ray.y + ray.dy;
    this.gather();
    const { data, offsets, count } = nearby;
    ray.time = 1;
    for (let i = 0; i < count; i++) {
      if (!ray.againstFace(data, offsets[i])) continue;
      this.slopeX = data[offsets[i] + SLOPE_X];
      this.slopeY = data[offsets[i] + SLOPE_Y];
    }
    return ray.time < 1;
  }

  /** Moves until it hits something. True if it did. It is short so that V8 inlines it, and boxes no numbers. */
  move(dx: number, dy: number): boolean {
    sweep.dx = dx;
    sweep.dy = dy;
    return this.sweep();
  }

  private sweep(): boolean {
    const { dx, dy } = sweep;
    const { obstacles, x, y, halfWidth, halfHeight } = this;
    const { nearby } = obstacles;
    nearby.left = (dx < 0 ? x + dx : x) - halfWidth - REACH;
    nearby.right = (dx < 0 ? x : x + dx) + halfWidth + REACH;
    nearby.top = (dy < 0 ? y + dy : y) - halfHeight - REACH;
    nearby.bottom = (dy < 0 ? y : y + dy) + halfHeight + REACH;
    this.gather();
    const { data, offsets, count } = nearby;
    sweep.time = 1;
    let face = -1;
    for (let i = 0; i < count; i++) if (this.hitsFace(data, offsets[i])) face = offsets[i];
    if (face >= 0) {
      this.nx = sweep.nx;
      this.ny = sweep.ny;
    }
    // Corners come second, and must be clearly first: on a flat floor every joint ties with the faces beside it.
    const faceTime = sweep.time;
    if (face >= 0) sweep.time -= 1e-9;
    let corner = -1;
    for (let i = 0; i < count; i++) if (this.hitsCorner(data, offsets[i])) corner = offsets[i];

    this.time = corner >= 0 ? sweep.time : faceTime;
    this.x += dx * this.time;
    this.y += dy * this.time;
    if (corner >= 0) this.describeCorner(data, corner);
    else if (face >= 0) this.describeFace(data, face);
    return this.time < 1;
  }

  /** Fills the obstacles' `nearby`, whose box has been set in this frame, with segments in this frame. */
  protected gather(): void {
    const { gathered } = this;
    const { nearby } = this.obstacles;
    const { left, top, right, bottom } = nearby;
    if (left >= gathered.left && right <= gathered.right && top >= gathered.top && bottom <= gathered.bottom) return;
    gathered.left = nearby.left = left - SPARE;
    gathered.right = nearby.right = right + SPARE;
    gathered.top = nearby.top = top - 2 * LIFT;
    gathered.bottom = bottom;
    if (this.isTurned) this.gatherTurned();
    else this.obstacles.gather();
  }

  private gatherTurned(): void {
    const { obstacles, cos, sin, originX, originY } = this;
    const { nearby } = obstacles;
    const middleX = (nearby.left + nearby.right) / 2;
    const middleY = (nearby.top + nearby.bottom) / 2;
    const x = originX + middleX * cos - middleY * sin;
    const y = originY + middleY * cos + middleX * sin;
    const reachX = Math.abs((nearby.right - middleX) * cos) + Math.abs((nearby.bottom - middleY) * sin);
    const reachY = Math.abs((nearby.right - middleX) * sin) + Math.abs((nearby.bottom - middleY) * cos);
    nearby.left = x - reachX;
    nearby.right = x + reachX;
    nearby.top = y - reachY;
    nearby.bottom = y + reachY;
    obstacles.gather();
    const { data, offsets, count } = nearby;
    if (count * SEGMENT_SIZE > this.turned.length) this.turned = grown(this.turned, count * SEGMENT_SIZE);
    const { turned } = this;
    for (let i = 0, to = 0; i < count; i++, to += SEGMENT_SIZE) {
      const at = offsets[i];
      turned[to + AX] = (data[at + AX] - originX) * cos + (data[at + AY] - originY) * sin;
      turned[to + AY] = (data[at + AY] - originY) * cos - (data[at + AX] - originX) * sin;
      for (let j = 0; j < DIRECTIONS.length; j++) {
        const field = DIRECTIONS[j];
        turned[to + field] = data[at + field] * cos + data[at + field + 1] * sin;
        turned[to + field + 1] = data[at + field + 1] * cos - data[at + field] * sin;
      }
      turned[to + LENGTH] = data[at + LENGTH];
      turned[to + MATERIAL] = data[at + MATERIAL];
      turned[to + OWNER] = data[at + OWNER];
      offsets[i] = to;
    }
    nearby.data = turned;
  }

  /** Only the corner of the box that sticks out furthest toward a face can reach it first. */
  private hitsFace(data: Float64Array, at: number): boolean {
    const nx = data[at + UY];
    const ny = -data[at + UX];
    sweep.x = this.x + (nx > 0 ? -this.halfWidth : this.halfWidth);
    sweep.y = this.y + (ny > 0 ? -this.halfHeight : this.halfHeight);
    if (data[at + MATERIAL] === LEDGE) {
      const height = (sweep.x - data[at + AX]) * nx + (sweep.y - data[at + AY]) * ny;
      if (ny >= LEDGE_NORMAL || height < REACH - LEDGE_DEPTH) return false;
    }
    return sweep.againstFace(data, at);
  }

  /** The corner at the start of a segment, against the box's two leading sides and then its rounded corners. */
  private hitsCorner(data: Float64Array, at: number): boolean {
    const { halfWidth, halfHeight } = this;
    const { dx, dy, time: latest } = sweep;
    const x = data[at + AX] - this.x;
    const y = data[at + AY] - this.y;
    // When the corner is within the box grown by REACH, on each axis and so on both.
    const outX = Math.abs(x) - halfWidth - REACH;
    const outY = Math.abs(y) - halfHeight - REACH;
    if ((outX >= 0 && x * dx <= 0) || (outY >= 0 && y * dy <= 0)) return false;
    const timeX = outX > 0 ? outX / Math.abs(dx) : 0;
    const timeY = outY > 0 ? outY / Math.abs(dy) : 0;
    const time = Math.max(timeX, timeY);
    if (time >= latest) return false;
    const pastX = Math.abs(x - dx * time) - halfWidth;
    const pastY = Math.abs(y - dy * time) - halfHeight;
    const sideX = Math.sign(x - dx * time);
    const sideY = Math.sign(y - dy * time);

    let nx = pastX > pastY ? -sideX : 0;
    let ny = pastX > pastY ? 0 : -sideY;
    if (pastX > 0 && pastY > 0) {
      sweep.x = this.x + sideX * halfWidth;
      sweep.y = this.y + sideY * halfHeight;
      // A path that enters by a rounded corner and misses it cannot reach a side, nor any other corner.
      if (!sweep.againstCorner(data, at)) return false;
      nx = sweep.nx;
      ny = sweep.ny;
    } else if (nx * dx + ny * dy < 0 && Math.max(pastX, pastY) <= REACH + 1e-9) sweep.time = time;
    else return false;

    if (data[at + MATERIAL] === LEDGE) {
      const wasAbove = length(Math.max(0, outX + REACH), Math.max(0, outY + REACH)) >= REACH - LEDGE_DEPTH;
      if (!wasAbove || ny >= LEDGE_NORMAL || !facesCorner(data, at, nx, ny, CORNER_TOLERANCE)) {
        sweep.time = latest;
        return false;
      }
    }
    this.nx = nx;
    this.ny = ny;
    return true;
  }

  private describeFace(data: Float64Array, at: number): void {
    this.slopeX = data[at + SLOPE_X];
    this.slopeY = data[at + SLOPE_Y];
    // Flat against a face, it touches with the middle of its side.
    this.hitX = this.x - Math.sign(this.nx) * this.halfWidth - this.nx * REACH;
    this.hitY = this.y - Math.sign(this.ny) * this.halfHeight - this.ny * REACH;
    this.material = data[at + MATERIAL] | 0;
    this.owner = data[at + OWNER] | 0;
  }

  private describeCorner(data: Float64Array, at: number): void {
    this.describeFace(data, at);
    this.hitX = data[at + AX];
    this.hitY = data[at + AY];
    const ux = data[at + UX];
    const inX = data[at + IN_X];
    const isSharp = ux * inX + data[at + UY] * data[at + IN_Y] < SHARP;
    if ((-this.ny > UNDERFOOT && (isSharp || this.slopeY > this.ny)) || (isSharp && -this.ny <= TOEHOLD)) {
      this.slopeX = this.nx;
      this.slopeY = this.ny;
    } else if (isSharp && inX > ux) {
      // On the brink of a ledge, the slope is that of its top.
      this.slopeX = data[at + IN_Y];
      this.slopeY = -inX;
    }
  }
}

import type { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { AX, AY, SEGMENT_SIZE } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import { updateRotation } from '../geometry/trig.ts';
import {
  ANCHORED,
  ASLEEP,
  type Bodies,
  CARRIED,
  CHARACTER,
  DISC,
  DRAGGED,
  KINEMATIC,
  POLYGON,
  SNAGGED,
} from './bodies.ts';
import { acceleration, accelerationOf } from './forces.ts';
import type { Space } from './space.ts';
import { Table } from './table.ts';

/** Every thing may stray this far from its prediction, in px, so two that are within twice this are in contact. */
const LEAST_MARGIN = 0.25;
/** One that moves may be stopped short, and what follows it would then run into it. That adds up to this, in px. */
const MOST_MARGIN = 8;
/** A thing keeps its contacts while it stays this many px from its anchor, and at most this share of its radius. */
const CALM_RANGE = 0.15;
const CALM_SHARE = 0.03;

/** The values of `calm`: its contacts must be measured again, or are still good, or were in the last step as well. */
export const MOVING = 0;
export const NEWLY_CALM = 1;
const STILL_CALM = 2;

const ray = new Sweep();
const rotation = { angle: 0.5, cos: 0.5, sin: 0.5 };

/** Where each thing starts the step and where it is heading, by row. A snapshot needs none of it. */
export class Predictions extends Table {
  calm = new Int32Array(0);
  /** The pose at which its contacts are measured. A calm thing's is its anchor. */
  x = new Float64Array(0);
  y = new Float64Array(0);
  cos = new Float64Array(0);
  sin = new Float64Array(0);
  /** How far a polygon has turned from that. */
  turned = new Float64Array(0);
  /** How far before that pose a character's step begins. It has walked already, and the solver goes over that again. */
  walkedX = new Float64Array(0);
  walkedY = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  /** Its whole acceleration, of which gravity is most. */
  gravityX = new Float64Array(0);
  gravityY = new Float64Array(0);
  /** The move that it is expected to make from that pose, and how far it may stray from that. */
  dx = new Float64Array(0);
  dy = new Float64Array(0);
  margin = new Float64Array(0);
  /** How far it may go on, in any direction, after the terrain has turned it. 0 if it will not. */
  rebound = new Float64Array(0);
  /** The speed at which a character's feet walk over the thing that it is standing on. */
  tread = new Float64Array(0);
  /** A character's up. */
  upX = new Float64Array(0);
  upY = new Float64Array(0);

  /** At the start of a step. */
  makeEach(space: Space, { items, count }: IntList): void {
    const { bodies, stepTime } = space;
    const { flags, x, y, vx, vy, anchorX, anchorY, radius } = bodies;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      const state = flags[row];
      const turned = state & POLYGON ? bodies.angle[row] - bodies.anchorAngle[row] : 0;
      const swing = state & POLYGON ? (Math.abs(turned) + Math.abs(bodies.spin[row]) * stepTime) * radius[row] : 0;
      const drift = Math.abs(x[row] - anchorX[row]) + Math.abs(y[row] - anchorY[row]) + swing;
      const range = drift + (Math.abs(vx[row]) + Math.abs(vy[row])) * stepTime;
      if (
        (state & (ANCHORED | CARRIED | DRAGGED | SNAGGED)) !== ANCHORED ||
        range > CALM_RANGE ||
        range > CALM_SHARE * radius[row]
      ) {
        this.make(space, row);
        continue;
      }
      accelerationOf(space, row);
      this.vx[row] = vx[row];
      this.vy[row] = vy[row];
      this.gravityX[row] = acceleration.x;
      this.gravityY[row] = acceleration.y;
      this.turned[row] = turned;
      if (this.calm[row] === MOVING) this.returnToAnchor(bodies, row);
      else this.calm[row] = STILL_CALM;
    }
  }

  /** From its velocity. What has been moved already, as by a platform, goes that way again from where it began. */
  make(space: Space, row: number): void {
    const { bodies, stepTime } = space;
    const state = bodies.flags[row];
    const isLed = state & KINEMATIC;
    accelerationOf(space, row);
    if (isLed || state & ASLEEP) acceleration.x = acceleration.y = 0;
    const isRelative = (state & (CARRIED | CHARACTER)) === CARRIED;
    const x = bodies.previousX[row];
    const y = bodies.previousY[row];
    const vx = isLed ? (bodies.x[row] - x) / stepTime : bodies.vx[row] + (isRelative ? bodies.carryX[row] : 0);
    const vy = isLed ? (bodies.y[row] - y) / stepTime : bodies.vy[row] + (isRelative ? bodies.carryY[row] : 0);
    const dx = (vx + 0.5 * acceleration.x * stepTime) * stepTime;
    const dy = (vy + 0.5 * acceleration.y * stepTime) * stepTime;
    const stray = Math.min(MOST_MARGIN, 0.5 * Math.sqrt(dx * dx + dy * dy));
    this.calm[row] = MOVING;
    this.x[row] = x;
    this.y[row] = y;
    this.vx[row] = vx;
    this.vy[row] = vy;
    this.gravityX[row] = acceleration.x;
    this.gravityY[row] = acceleration.y;
    this.dx[row] = dx;
    this.dy[row] = dy;
    this.margin[row] = LEAST_MARGIN + stray;
    this.rebound[row] = this.turned[row] = 0;
    if (state & CHARACTER) this.walkedX[row] = this.walkedY[row] = this.tread[row] = 0;
    if (state & POLYGON) {
      this.cos[row] = bodies.cos[row];
      this.sin[row] = bodies.sin[row];
      if (bodies.angle[row] !== bodies.previousAngle[row]) this.turnTo(bodies, bodies.previousAngle, row);
      this.margin[row] += Math.min(1, Math.abs(bodies.spin[row]) * stepTime) * bodies.radius[row];
    }
    if (stray > MOST_MARGIN / 2 && !isLed && state & (DISC | POLYGON)) this.stopAtTerrain(space, row);
  }

  /** Works out a character's expected move and its margin from the rest. */
  extend({ stepTime }: Space, row: number): void {
    const dx = (this.vx[row] + 0.5 * this.gravityX[row] * stepTime) * stepTime - this.walkedX[row];
    const dy = (this.vy[row] + 0.5 * this.gravityY[row] * stepTime) * stepTime - this.walkedY[row];
    this.dx[row] = dx;
    this.dy[row] = dy;
    this.margin[row] = LEAST_MARGIN + Math.min(MOST_MARGIN, 0.5 * length(dx, dy));
  }

  /** Sets `box` round all of the row's way. A rope's node answers for the segment ahead of it too. */
  enclose({ bodies, links }: Space, row: number, box: Bounds): void {
    box.left = box.top = Infinity;
    box.right = box.bottom = -Infinity;
    this.include(bodies, row, box);
    if (bodies.ahead[row] === 0) return;
    const next = links.rowB[bodies.ahead[row] - 1];
    if (!(bodies.flags[next] & ASLEEP)) this.include(bodies, next, box);
  }

  /** Grows `box` round the row's way. */
  include(bodies: Bodies, row: number, box: Bounds): void {
    const flags = bodies.flags[row];
    let right = flags & DISC ? bodies.radius[row] : 0;
    let bottom = right;
    if (flags & CHARACTER) {
      const cos = Math.abs(bodies.cos[row]);
      const sin = Math.abs(bodies.sin[row]);
      right = (cos * bodies.width[row] + sin * bodies.height[row]) / 2;
      bottom = (sin * bodies.width[row] + cos * bodies.height[row]) / 2;
    }
    let left = -right;
    let top = -bottom;
    if (flags & POLYGON) {
      const { edges } = bodies.hull(row);
      const cos = this.cos[row];
      const sin = this.sin[row];
      for (let at = 0; at < edges.length; at += SEGMENT_SIZE) {
        const x = cos * edges[at + AX] - sin * edges[at + AY];
        const y = sin * edges[at + AX] + cos * edges[at + AY];
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
      }
    }
    const reach = this.margin[row] + this.rebound[row];
    const halfX = 0.5 * this.dx[row];
    const halfY = 0.5 * this.dy[row];
    left += this.x[row] - reach + (halfX - Math.abs(halfX));
    top += this.y[row] - reach + (halfY - Math.abs(halfY));
    right += this.x[row] + reach + (halfX + Math.abs(halfX));
    bottom += this.y[row] + reach + (halfY + Math.abs(halfY));
    if (left < box.left) box.left = left;
    if (top < box.top) box.top = top;
    if (right > box.right) box.right = right;
    if (bottom > box.bottom) box.bottom = bottom;
  }

  private returnToAnchor(bodies: Bodies, row: number): void {
    this.calm[row] = NEWLY_CALM;
    this.x[row] = bodies.anchorX[row];
    this.y[row] = bodies.anchorY[row];
    this.dx[row] = this.dy[row] = this.rebound[row] = 0;
    this.margin[row] = LEAST_MARGIN;
    if (bodies.flags[row] & POLYGON) this.turnTo(bodies, bodies.anchorAngle, row);
  }

  private turnTo(bodies: Bodies, angles: Float64Array, row: number): void {
    this.turned[row] = bodies.angle[row] - angles[row];
    rotation.angle = angles[row];
    updateRotation(rotation);
    this.cos[row] = rotation.cos;
    this.sin[row] = rotation.sin;
  }

  /** A fast thing meets nothing behind a wall, but may meet anything that is near where it hits. */
  private stopAtTerrain(space: Space, row: number): void {
    const { bodies, obstacles } = space;
    if (bodies.flags[row] & CARRIED) return;
    ray.x = bodies.x[row];
    ray.y = bodies.y[row];
    ray.dx = this.dx[row];
    ray.dy = this.dy[row];
    ray.radius = bodies.flags[row] & DISC ? 0.99 * bodies.radius[row] : 0;
    space.focus(row);
    if (obstacles.cast(ray) < 0) return;
    this.dx[row] *= ray.time;
    this.dy[row] *= ray.time;
    this.rebound[row] = Math.max(LEAST_MARGIN, (1 - ray.time) * length(ray.dx, ray.dy) - this.margin[row]);
  }
}

// Turns a character's box about its centre, and eases it away from what it turns into.
// It gathers the segments round the box, turns a little, and solves the planes that it touches for the least push that
// clears them all, as the mover of Box2D 3 does. No turn or push is as long as the box's rounding, so its core crosses no wall.
import type { Obstacles } from '../../collision/obstacles.ts';
import { grown } from '../../geometry/int-list.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { AX, AY, BX, BY, LEDGE, LEDGE_NORMAL, LENGTH, MATERIAL, UX, UY } from '../../geometry/segment.ts';
import { LEDGE_DEPTH, LIFT } from '../../geometry/sweep.ts';
import { updateRotation } from '../../geometry/trig.ts';
import { REACH } from './box.ts';
import { Frame } from './frame.ts';

/** How far a corner of the box swings in one notch of a turn, in px, and the most notches in a turn. */
const NOTCH = 0.6;
const MAX_NOTCHES = 64;
/** The pushes that may follow a notch, and the iterations that solve for each. */
const PUSHES = 3;
const ITERATIONS = 12;
/** What is left of an overlap below this, in px, is rounding. */
const ROUNDED_OFF = 1e-10;

const rotation = { angle: 0.5, cos: 0.5, sin: 0.5 };

export class Pivot extends Frame {
  /** The box's centre in the World, and half the size of its core. */
  x = 0.5;
  y = 0.5;
  halfWidth = 0.5;
  halfHeight = 0.5;
  /** How far `turn` is to go, in radians, and the cosine and sine at which that ends. */
  angle = 0.5;
  endCos = 0.5;
  endSin = 0.5;

  /** From the last segment measured to the core: how far, which way in the box's frame, and how far down the core. */
  private distance = 0.5;
  private nx = 0.5;
  private ny = 0.5;
  private level = 0.5;
  /** The offsets of the segments that can stop this notch. */
  private solid = new Int32Array(32);
  private solidCount = 0;
  /** A normal and a depth for each. */
  private planes = new Float64Array(96);

  /** Turns as far as there is room. Returns whether that was all the way. */
  turn(obstacles: Obstacles): boolean {
    const radius = length(this.halfWidth, this.halfHeight);
    const notches = Math.max(1, Math.ceil((Math.abs(this.angle) * radius) / NOTCH));
    rotation.angle = this.angle / notches;
    updateRotation(rotation);
    for (let notch = 1; notch <= Math.min(notches, MAX_NOTCHES); notch++) {
      const { x, y, cos, sin } = this;
      const { nearby } = obstacles;
      const spare = REACH + NOTCH + PUSHES * REACH;
      const reachX = Math.abs(cos) * this.halfWidth + Math.abs(sin) * this.halfHeight + spare;
      const reachY = Math.abs(sin) * this.halfWidth + Math.abs(cos) * this.halfHeight + spare;
      nearby.left = x - reachX;
      nearby.right = x + reachX;
      nearby.top = y - reachY;
      nearby.bottom = y + reachY;
      obstacles.gather();
      this.findSolid(obstacles);
      const isLast = notch === notches;
      this.cos = isLast ? this.endCos : cos * rotation.cos - sin * rotation.sin;
      this.sin = isLast ? this.endSin : sin * rotation.cos + cos * rotation.sin;
      if (!this.pushClear(nearby.data)) {
        this.x = x;
        this.y = y;
        this.cos = cos;
        this.sin = sin;
        return false;
      }
      if (isLast) return true;
    }
    return false;
  }

  /** A ledge counts only while it is under the box's feet. */
  private findSolid({ nearby: { data, offsets, count } }: Obstacles): void {
    this.solid = grown(this.solid, count);
    this.planes = grown(this.planes, 3 * count);
    this.solidCount = 0;
    for (let i = 0; i < count; i++) {
      const at = offsets[i];
      if (data[at + MATERIAL] === LEDGE) {
        this.measure(data, at);
        const isUnderfoot = this.level > 0 && this.ny < LEDGE_NORMAL && this.distance >= REACH - LEDGE_DEPTH;
        if (!isUnderfoot || this.down(data[at + UY], -data[at + UX]) >= LEDGE_NORMAL) continue;
      }
      this.solid[this.solidCount++] = at;
    }
  }

  /** False if there is no room. */
  private pushClear(data: Float64Array): boolean {
    const { planes, solid } = this;
    for (let pushes = 0; ; pushes++) {
      let least = Infinity;
      let end = 0;
      const { solidCount } = this;
      this.solidCount = 0;
      for (let i = 0; i < solidCount; i++) {
        this.measure(data, solid[i]);
        // No push is longer than REACH, so those that are left cannot reach the rest.
        if (this.distance < (1 + PUSHES - pushes) * REACH) solid[this.solidCount++] = solid[i];
        least = Math.min(least, this.distance);
        if (this.distance > 2 * REACH) continue;
        planes[end++] = this.nx;
        planes[end++] = this.ny;
        planes[end++] = REACH + LIFT - this.distance;
      }
      if (least >= REACH - ROUNDED_OFF) return true;
      if (pushes === PUSHES || least < LEDGE_DEPTH) return false;
      let dx = 0;
      let dy = 0;
      for (let i = 0, isSolved = false; i < ITERATIONS && !isSolved; i++) {
        isSolved = true;
        for (let at = 0; at < end; at += 3) {
          const depth = planes[at + 2] - planes[at] * dx - planes[at + 1] * dy;
          if (depth <= LIFT / 2) continue;
          dx += planes[at] * depth;
          dy += planes[at + 1] * depth;
          isSolved = false;
        }
      }
      const share = Math.min(1, (0.9 * least) / length(dx, dy));
      this.x += share * this.worldX(dx, dy);
      this.y += share * this.worldY(dx, dy);
    }
  }

  /** The nearest pair of points is an end of the segment and the core, or its face and the corner that points at it. */
  private measure(data: Float64Array, at: number): void {
    const { halfWidth, halfHeight } = this;
    const ax = this.across(data[at + AX] - this.x, data[at + AY] - this.y);
    const ay = this.down(data[at + AX] - this.x, data[at + AY] - this.y);
    const bx = this.across(data[at + BX] - this.x, data[at + BY] - this.y);
    const by = this.down(data[at + BX] - this.x, data[at + BY] - this.y);
    const ux = (bx - ax) / data[at + LENGTH];
    const uy = (by - ay) / data[at + LENGTH];
    const side = ay * ux - ax * uy;
    const cornerX = side * uy > 0 ? -halfWidth : halfWidth;
    const cornerY = side * ux > 0 ? halfHeight : -halfHeight;
    const along = clamp((cornerX - ax) * ux + (cornerY - ay) * uy, 0, data[at + LENGTH]);
    let least = Infinity;
    for (let i = 0; i < 3; i++) {
      const x = i === 0 ? ax : i === 1 ? bx : ax + ux * along;
      const y = i === 0 ? ay : i === 1 ? by : ay + uy * along;
      const offX = Math.max(-halfWidth, Math.min(halfWidth, x)) - x;
      const offY = Math.max(-halfHeight, Math.min(halfHeight, y)) - y;
      if (offX * offX + offY * offY >= least) continue;
      least = offX * offX + offY * offY;
      this.nx = offX;
      this.ny = offY;
      this.level = y + offY;
    }
    this.distance = Math.sqrt(least);
    this.nx /= this.distance;
    this.ny /= this.distance;
  }
}

import type { BoxGrid } from '../geometry/box-grid.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { AX, AY, SEGMENT_SIZE } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import {
  ASLEEP,
  CARRIED,
  CHARACTER,
  COUPLED,
  DISC,
  DRIFTING,
  IMMOVABLE,
  PLATFORM,
  POLYGON,
  WEIGHTLESS,
} from './bodies.ts';
import type { Scene } from './scene.ts';
import { Table } from './table.ts';

/** Every thing may stray this far from its prediction, in px, so two that are within twice this are in contact. */
const LEAST_MARGIN = 0.25;
/** One that moves may be stopped short, and what follows it would then run into it. That adds up to this, in px. */
const MOST_MARGIN = 8;

/** The values of `turn`: it is solved first with every substep, or then with a few, or it has been. */
export const FINE = 1;
export const ROUGH = 2;
export const MOVED = 4;

const ray = new Sweep();
const one = new IntList();
one.push(0);

/** Where each thing starts the step and where it is heading, by row. Good for one step. */
export class Predictions extends Table {
  /** The pose at which its contacts with other things are measured. */
  x = new Float64Array(0);
  y = new Float64Array(0);
  /** How far before that pose the step begins. A character has walked already, and the solver goes over that again. */
  walkedX = new Float64Array(0);
  walkedY = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  gravityX = new Float64Array(0);
  gravityY = new Float64Array(0);
  /** The move that it is expected to make from that pose, and how far it may stray from that. */
  dx = new Float64Array(0);
  dy = new Float64Array(0);
  margin = new Float64Array(0);
  /** How far it may go on, in any direction, after the terrain has turned it. */
  rebound = new Float64Array(0);
  /** It can go this far from where it is and meet no terrain. */
  clear = new Float64Array(0);
  /** The speed at which a character's feet walk over the thing that it is standing on. */
  tread = new Float64Array(0);
  turn = new Int32Array(0);

  make(scene: Scene, row: number): void {
    one.items[0] = row;
    this.makeEach(scene, one);
  }

  /** From their velocities. What has been moved already, as by a platform, goes that way again from where it began. */
  makeEach(scene: Scene, { items, count }: IntList): void {
    const { bodies, stepTime } = scene;
    const { x: gravityX, y: gravityY } = scene.gravity;
    const { flags, previousX, previousY, vx, vy, gravityScale } = bodies;
    const { x, y, dx, dy, margin, rebound, clear, vx: speedX, vy: speedY, gravityX: pullX, gravityY: pullY } = this;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      const state = flags[row];
      const isLed = state & (IMMOVABLE | PLATFORM | DRIFTING) || (state & COUPLED && this.turn[row] === MOVED);
      const weight = isLed || state & (WEIGHTLESS | ASLEEP) ? 0 : gravityScale[row];
      const isRelative = (state & (CARRIED | CHARACTER)) === CARRIED;
      const startX = isLed
        ? (bodies.x[row] - previousX[row]) / stepTime
        : vx[row] + (isRelative ? bodies.carryX[row] : 0);
      const startY = isLed
        ? (bodies.y[row] - previousY[row]) / stepTime
        : vy[row] + (isRelative ? bodies.carryY[row] : 0);
      const moveX = (startX + 0.5 * gravityX * weight * stepTime) * stepTime;
      const moveY = (startY + 0.5 * gravityY * weight * stepTime) * stepTime;
      const stray = Math.min(MOST_MARGIN, 0.5 * Math.sqrt(moveX * moveX + moveY * moveY));
      x[row] = previousX[row];
      y[row] = previousY[row];
      speedX[row] = startX;
      speedY[row] = startY;
      pullX[row] = gravityX * weight;
      pullY[row] = gravityY * weight;
      dx[row] = moveX;
      dy[row] = moveY;
      margin[row] = LEAST_MARGIN + stray;
      rebound[row] = clear[row] = 0;
      if (state & (POLYGON | CHARACTER)) {
        this.walkedX[row] = this.walkedY[row] = this.tread[row] = 0;
        if (state & POLYGON) margin[row] += Math.min(1, Math.abs(bodies.spin[row]) * stepTime) * bodies.radius[row];
      }
      if (stray > MOST_MARGIN / 2 && !isLed && state & (DISC | POLYGON)) this.stopAtTerrain(scene, row);
    }
  }

  /** Works out a character's expected move and its margin from the rest. */
  extend({ stepTime }: Scene, row: number): void {
    const dx = (this.vx[row] + 0.5 * this.gravityX[row] * stepTime) * stepTime - this.walkedX[row];
    const dy = (this.vy[row] + 0.5 * this.gravityY[row] * stepTime) * stepTime - this.walkedY[row];
    this.dx[row] = dx;
    this.dy[row] = dy;
    this.margin[row] = LEAST_MARGIN + Math.min(MOST_MARGIN, 0.5 * length(dx, dy));
  }

  /** Adds the box round each row's way to a grid. */
  fileEach(scene: Scene, { items, count }: IntList, grid: BoxGrid, box: Bounds): void {
    const { flags, ahead, radius } = scene.bodies;
    const { x, y, dx, dy, margin, rebound } = this;
    grid.reserve(count);
    const { boxes, ids } = grid;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      const at = 4 * grid.count;
      if (!(flags[row] & DISC) || ahead[row] > 0) {
        this.enclose(scene, row, box);
        grid.add(row, box);
        continue;
      }
      const reach = radius[row] + margin[row] + rebound[row];
      const halfX = 0.5 * dx[row];
      const halfY = 0.5 * dy[row];
      boxes[at] = x[row] + halfX - Math.abs(halfX) - reach;
      boxes[at + 1] = y[row] + halfY - Math.abs(halfY) - reach;
      boxes[at + 2] = x[row] + halfX + Math.abs(halfX) + reach;
      boxes[at + 3] = y[row] + halfY + Math.abs(halfY) + reach;
      ids[grid.count++] = row;
    }
  }

  /** Sets `box` round all of the row's way. A rope segment's node answers for the link ahead of it too. */
  enclose(scene: Scene, row: number, box: Bounds): void {
    const { bodies, links } = scene;
    box.left = box.top = Infinity;
    box.right = box.bottom = -Infinity;
    this.include(scene, row, box);
    if (bodies.ahead[row] > 0) this.include(scene, links.rowB[bodies.ahead[row] - 1], box);
  }

  private include({ bodies }: Scene, row: number, box: Bounds): void {
    const flags = bodies.flags[row];
    let right = flags & CHARACTER ? bodies.width[row] / 2 : flags & DISC ? bodies.radius[row] : 0;
    let bottom = flags & CHARACTER ? bodies.height[row] / 2 : right;
    let left = -right;
    let top = -bottom;
    if (flags & POLYGON) {
      const { edges } = bodies.hull(row);
      const cos = bodies.cos[row];
      const sin = bodies.sin[row];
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
    const dx = this.dx[row];
    const dy = this.dy[row];
    left += this.x[row] - reach + (dx < 0 ? dx : 0);
    top += this.y[row] - reach + (dy < 0 ? dy : 0);
    right += this.x[row] + reach + (dx > 0 ? dx : 0);
    bottom += this.y[row] + reach + (dy > 0 ? dy : 0);
    if (left < box.left) box.left = left;
    if (top < box.top) box.top = top;
    if (right > box.right) box.right = right;
    if (bottom > box.bottom) box.bottom = bottom;
  }

  /** A fast thing meets nothing behind a wall, but may meet anything that is near where it hits. */
  private stopAtTerrain(scene: Scene, row: number): void {
    const { bodies, obstacles } = scene;
    if (bodies.flags[row] & CARRIED) return;
    ray.x = bodies.x[row];
    ray.y = bodies.y[row];
    ray.dx = this.dx[row];
    ray.dy = this.dy[row];
    ray.radius = bodies.flags[row] & DISC ? 0.99 * bodies.radius[row] : 0;
    scene.focus(row);
    if (obstacles.cast(ray) < 0) return;
    this.dx[row] *= ray.time;
    this.dy[row] *= ray.time;
    this.rebound[row] = Math.max(0, (1 - ray.time) * length(ray.dx, ray.dy) - this.margin[row]);
  }
}

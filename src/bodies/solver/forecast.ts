import type { Bounds } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { AX, AY, SEGMENT_SIZE } from '../../geometry/segment.ts';
import { Sweep } from '../../geometry/sweep.ts';
import { ASLEEP, CARRIED, CHARACTER, DISC, IMMOVABLE, PLATFORM, POLYGON, WEIGHTLESS } from '../bodies.ts';
import type { Scene } from '../scene.ts';
import { Table } from '../table.ts';

/** Every thing may stray this far from its forecast, in px, so two that are within twice this are in contact. */
const LEAST_MARGIN = 0.25;
/** One that moves may be stopped short, and what follows it would then run into it. That adds up to this, in px. */
const MOST_MARGIN = 8;

const ray = new Sweep();

/** Where each thing starts the step and where it is heading, by row. Good for one step. */
export class Forecast extends Table {
  /** The pose at which its contacts with other things are measured. */
  x = new Float64Array(0);
  y = new Float64Array(0);
  angle = new Float64Array(0);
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

  /** From its velocity. What a platform or the game has moved already goes that way again, from where it began. */
  make(scene: Scene, row: number): void {
    const { bodies, gravity, stepTime } = scene;
    const flags = bodies.flags[row];
    const isLed = flags & (IMMOVABLE | PLATFORM);
    const weight = flags & (WEIGHTLESS | PLATFORM | ASLEEP) ? 0 : bodies.gravityScale[row];
    this.x[row] = bodies.previousX[row];
    this.y[row] = bodies.previousY[row];
    this.angle[row] = bodies.angle[row];
    this.walkedX[row] = this.walkedY[row] = this.rebound[row] = this.clear[row] = this.tread[row] = 0;
    if (isLed) {
      this.vx[row] = (bodies.x[row] - this.x[row]) / stepTime;
      this.vy[row] = (bodies.y[row] - this.y[row]) / stepTime;
    } else {
      const isRelative = (flags & (CARRIED | CHARACTER)) === CARRIED;
      this.vx[row] = bodies.vx[row] + (isRelative ? bodies.carryX[row] : 0);
      this.vy[row] = bodies.vy[row] + (isRelative ? bodies.carryY[row] : 0);
    }
    this.gravityX[row] = gravity.x * weight;
    this.gravityY[row] = gravity.y * weight;
    this.extend(scene, row);
    if (!isLed && this.margin[row] > MOST_MARGIN / 2 && flags & (DISC | POLYGON)) this.stopAtTerrain(scene, row);
  }

  /** Works out the expected move and the margin from the rest. */
  extend({ bodies, stepTime }: Scene, row: number): void {
    const dx = (this.vx[row] + 0.5 * this.gravityX[row] * stepTime) * stepTime - this.walkedX[row];
    const dy = (this.vy[row] + 0.5 * this.gravityY[row] * stepTime) * stepTime - this.walkedY[row];
    const turn = bodies.flags[row] & POLYGON ? Math.min(1, Math.abs(bodies.spin[row]) * stepTime) : 0;
    this.dx[row] = dx;
    this.dy[row] = dy;
    this.margin[row] = LEAST_MARGIN + Math.min(MOST_MARGIN, 0.5 * length(dx, dy)) + turn * bodies.radius[row];
  }

  /** Sets `box` round all of the row's way. A strand's node answers for the link ahead of it too. */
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

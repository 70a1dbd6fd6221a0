import { approach, length } from '../geometry/scalar.ts';
import { isWallBetween } from './across-wall.ts';
import { ROPE } from './bodies.ts';
import { centreOf, HOLD, SLACK, TIES } from './links.ts';
import type { Scene } from './scene.ts';
import type { Body } from './thing.ts';

/** A hero takes hold of a node that is within this many px of the circle round it. */
const REACH = 4;
/** It then draws itself in at this many px/s, to this many px. */
const REEL_SPEED = 120;
const ARM = 2;
/** After it jumps off a rope it cannot take that one again for this long, in seconds. */
const LET_GO_TIME = 0.6;

/** A hero's hold on a rope: a short slack link from its centre to the nearest node. */
export class Hold {
  private link = -1;
  /** The rope that it last jumped from, and the seconds left of that. */
  private left = -1;
  private lettingGo = 0;
  private readonly scene: Scene;
  private readonly row: number;

  constructor(scene: Scene, row: number) {
    this.scene = scene;
    this.row = row;
  }

  /** The link goes with the rope, if that is removed. */
  get isHeld(): boolean {
    const { flags, rowA } = this.scene.links;
    return this.link >= 0 && (flags[this.link] & HOLD) !== 0 && rowA[this.link] === this.row;
  }

  get rope(): Body | null {
    return this.isHeld ? (this.scene.ownerOf(this.scene.links.rowB[this.link]) as Body) : null;
  }

  /** At the start of each step. */
  tick(isWanted: boolean): void {
    const { links, stepTime } = this.scene;
    this.lettingGo = Math.max(0, this.lettingGo - stepTime);
    if (!isWanted) this.release();
    else if (this.isHeld) links.length[this.link] = approach(links.length[this.link], ARM, REEL_SPEED * stepTime);
    else this.take();
  }

  release(): void {
    if (this.isHeld) this.scene.links.cut(this.scene.bodies, this.link);
    this.link = -1;
  }

  jumpOff(): void {
    if (!this.isHeld) return;
    this.left = this.scene.bodies.whole[this.scene.links.rowB[this.link]];
    this.lettingGo = LET_GO_TIME;
    this.release();
  }

  private take(): void {
    const { scene, row } = this;
    const { bodies } = scene;
    const { x, y, radius } = bodies;
    let nearest = -1;
    let least = radius[row] + REACH;
    for (const rope of scene.groups) {
      if (!(bodies.flags[rope] & ROPE) || (rope === this.left && this.lettingGo > 0)) continue;
      if (length(x[rope] - x[row], y[rope] - y[row]) > radius[rope] + least) continue;
      for (const node of bodies.membersOf(rope)) {
        const distance = length(x[node] - x[row], y[node] - y[row]);
        if (distance >= least || isWallBetween(scene.obstacles, { x: x[row], y: y[row] }, { x: x[node], y: y[node] }))
          continue;
        least = distance;
        nearest = node;
      }
    }
    if (nearest >= 0)
      this.link = scene.links.join(bodies, centreOf(row), centreOf(nearest), Math.max(ARM, least), HOLD | SLACK | TIES);
  }
}

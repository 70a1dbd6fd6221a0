import { ROPE } from '../dynamics/bodies.ts';
import { centreOf, HOLD, SLACK } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { isWallBetween } from '../dynamics/sweeps/across-wall.ts';
import { approach, length } from '../geometry/scalar.ts';
import type { Body } from '../types/thing.ts';

/** A hero takes hold of a node that is within this many px of the circle round it. */
const REACH = 4;
/** It then draws itself in at this many px/s, to this many px. */
const REEL_SPEED = 120;
const ARM = 2;
/** After it jumps off a rope it cannot take that one again for this long, in seconds. */
const LET_GO_TIME = 0.6;

/** A hero's hold on a rope: a short slack link from its centre to the nearest node. */
export class Hold {
  link = -1;
  /** The rope that it holds or has just let go of. It passes through that until it is clear of it. */
  tied = -1;
  /** Seconds left. */
  lettingGo = 0;
  private readonly scene: Scene;
  readonly row: number;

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
    if (this.tied >= 0 && !this.isHeld && this.lettingGo === 0 && this.nearestOf(this.tied) < 0) this.tieTo(-1);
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
    this.lettingGo = LET_GO_TIME;
    this.release();
  }

  /** A thing is about to be removed. */
  forget(row: number): void {
    if (row === this.row || row === this.tied) this.tieTo(-1);
  }

  private take(): void {
    const { scene, row } = this;
    const { bodies } = scene;
    for (const rope of scene.groups) {
      const node =
        bodies.flags[rope] & ROPE && (rope !== this.tied || this.lettingGo === 0) ? this.nearestOf(rope) : -1;
      if (node < 0) continue;
      const [from, to] = [row, node].map((each) => ({ x: bodies.x[each], y: bodies.y[each] }));
      if (isWallBetween(scene.obstacles, from, to)) continue;
      const reach = Math.max(ARM, length(to.x - from.x, to.y - from.y));
      this.link = scene.links.join(bodies, centreOf(row), centreOf(node), reach, HOLD | SLACK);
      this.tieTo(rope);
      if (!bodies.isSolid(row) && bodies.links[row] === 1) scene.awake.admit(row);
      return;
    }
  }

  /** The nearest of a rope's nodes that is within reach, or -1. */
  private nearestOf(rope: number): number {
    const { row } = this;
    const { bodies } = this.scene;
    const { x, y, radius } = bodies;
    let nearest = -1;
    let least = radius[row] + REACH;
    if (length(x[rope] - x[row], y[rope] - y[row]) > radius[rope] + least) return nearest;
    for (const node of bodies.membersOf(rope)) {
      const distance = length(x[node] - x[row], y[node] - y[row]);
      if (distance < least) nearest = node;
      least = Math.min(least, distance);
    }
    return nearest;
  }

  private tieTo(rope: number): void {
    const { bodies, links } = this.scene;
    if (this.tied >= 0) links.tie(bodies, this.row, this.tied, -1);
    if (rope >= 0) links.tie(bodies, this.row, rope, 1);
    this.tied = rope;
  }
}

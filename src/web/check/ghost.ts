import type { Pose } from '../../canvas/index.ts';
import { legsIn } from '../../check/badges.ts';
import type { Waypoint } from '../../check/index.ts';
import type { Hero } from '../../game/index.ts';

/** A hero that goes along a search's route, and waits at its end. A camera can follow it. */
export class Ghost {
  readonly route: readonly Waypoint[];
  readonly pose: Pose;
  vx = 0;
  vy = 0;
  /** How far along the route it is, which need not be whole. */
  steps = 0;
  readonly #stepRate: number;
  /** It stops where the route leaves the first room. */
  readonly #end: number;

  constructor(hero: Hero, route: readonly Waypoint[], stepRate: number) {
    this.route = route;
    this.pose = { ...route[0], kind: hero === 'runner' ? 'character' : 'triangle', facing: 1 };
    this.#stepRate = stepRate;
    this.#end = legsIn(route)[0].length - 1;
  }

  get renderX(): number {
    return this.pose.x;
  }

  get renderY(): number {
    return this.pose.y;
  }

  advance(seconds: number): void {
    const { route, pose } = this;
    this.steps = Math.min(this.steps + seconds * this.#stepRate, this.#end);
    const from = route[Math.floor(this.steps)];
    const to = route[Math.min(Math.floor(this.steps) + 1, this.#end)];
    for (const key of ['x', 'y', 'angle'] as const) pose[key] = from[key] + (this.steps % 1) * (to[key] - from[key]);
    this.vx = (to.x - from.x) * this.#stepRate;
    this.vy = (to.y - from.y) * this.#stepRate;
    pose.facing = Math.sign(Math.trunc(this.vx)) || pose.facing;
  }
}

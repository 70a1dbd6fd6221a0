import type { KinematicShape } from '../collision/kinematic-shape.ts';
import type { Obstacles } from '../collision/obstacles.ts';
import type { Point } from '../geometry/point.ts';
import { Bodies, CLASSIC, DROPPING } from './bodies.ts';
import { Links } from './links.ts';

/** Slower than this, in px/s, a contact is resting: it counts as no new touch. */
export const RESTING_SPEED = 30;

/** What there is to collide with. It is all that most of the physics needs to know of a World. */
export class Space {
  readonly bodies = new Bodies();
  readonly links = new Links();
  readonly obstacles: Obstacles;
  /** The shapes of platforms and sensors, by row. */
  readonly kinematics = new Map<number, KinematicShape>();
  readonly gravity: Point = { x: 0, y: 1000 };
  /** Two things that close no faster than this, in px/s, do not bounce. */
  bounceThreshold = RESTING_SPEED;
  /** The length of a step, in seconds. */
  stepTime = 1 / 60;
  /** The length of the move in hand: a step or a substep. */
  dt = 0;

  constructor(obstacles: Obstacles) {
    this.obstacles = obstacles;
  }

  /** Makes the obstacles those that stop this row. */
  focus(row: number): void {
    this.obstacles.mover = this.bodies.flags[row] & CLASSIC ? this.bodies.whole[row] : row;
    this.obstacles.dropping = (this.bodies.flags[row] & DROPPING) !== 0;
  }

  /** Whether two rows are in each other's way. */
  blocks(a: number, b: number): boolean {
    const { bodies } = this;
    const { whole, side, ties } = bodies;
    // A role is 1 or 2, so only a player and an enemy make 3.
    if (whole[a] === whole[b] || (side[a] | side[b]) === 3 || !bodies.meet(a, b)) return false;
    return ties[whole[a]] === 0 || ties[whole[b]] === 0 || !this.links.areTied(whole[a], whole[b]);
  }
}

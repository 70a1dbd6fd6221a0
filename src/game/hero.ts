import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';

/** Snapshots and replays store an index into this list. */
export const HEROES = ['triangle', 'runner'] as const;
/** The triangle that rolls and grips, or the platformer character. */
export type Hero = (typeof HEROES)[number];

/** Where a player begins, and how it is moving and turned. */
export type Arrival = Point & { vx?: number; vy?: number; angle?: number };

/** The categories of the game's things. */
export const PLAYER = 2;
export const ENEMY = 4;
export const CRATE = 8;
export const ROPE = 16;

/** One that is drawn in `alive` runs, unless its name says otherwise. */
export function heroOf({ picture, properties }: Marker): Hero {
  const { triangle, classic, runner = Boolean(picture) && !triangle && !classic } = properties;
  return runner ? 'runner' : 'triangle';
}

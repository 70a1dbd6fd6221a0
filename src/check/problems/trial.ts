import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { Explorer } from '../search/explorer.ts';
import { Plot } from '../search/plot.ts';
import { Random } from '../search/random.ts';
import type { CheckedRoom } from '../subject.ts';

/** About six minutes of play, in steps. */
const EFFORT = 20_000;
/** No more than this many ledges, or gaps, are tried. */
export const MOST_TRIALS = 100;

export interface Arrival extends Point {
  grounded: boolean;
}

/**
 * Puts the real hero at a place in the real game, and searches briefly for a way to another. So a ledge with a crate
 * beside it, or a low tunnel with a way over, is no problem.
 */
export function canGet(room: CheckedRoom, from: Point, to: Point, hasArrived: (hero: Arrival) => boolean): boolean {
  const game = room.newGame(from);
  const explorer = new Explorer(game, room.subject, new Plot(), new Random(1), () => [
    (x, y) => length(x - to.x, y - to.y),
  ]);
  let isThere = false;
  explorer.watch = () => {
    isThere ||= game.room === room.name && hasArrived(game.player);
  };
  while (!isThere && explorer.steps < EFFORT) explorer.play();
  return isThere;
}

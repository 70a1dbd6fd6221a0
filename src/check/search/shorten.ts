// A first win wanders. This searches again along it, keeping only what is ahead of time.
import { length } from '../../geometry/scalar.ts';
import { Heap } from '../heap.ts';
import type { Subject } from '../subject.ts';
import { Explorer } from './explorer.ts';
import { cellOf } from './footholds.ts';
import type { Plot } from './plot.ts';
import type { Run } from './proof.ts';
import type { Random } from './random.ts';
import type { Moment } from './types.ts';

/** The route is followed in squares of this side, in px. */
const SIDE = 24;
/** A little under a hero's speed, in px a step: the route's length at this pace stands for the time that is left. */
const PACE = 2.5;
/** Each try from a place counts as this many steps lost. */
const TRY_COST = 12;
/** The tries get this many steps for each px of the route, and end at the second number once they have won again. */
const EFFORT = 40;
const POLISH = 8;

interface Stop {
  moment: Moment;
  left: number;
  tries: number;
}

/** Yields after each try. Returns its quickest win, which may be no quicker than the route. */
export function* shorten(subject: Subject, plot: Plot, random: Random, run: Run): Generator<number, Moment | null> {
  const { route } = run;
  const distances = distancesAlong(run);
  const game = subject.first.newGame();
  const explorer = new Explorer(game, subject, plot, random, ({ number }) => [
    (x, y) => distances.get(cellOf(x, y, SIDE, number)) ?? 1e9,
  ]);
  const here = (): number => cellOf(game.player.x, game.player.y, SIDE, explorer.chapterNumber);
  const stops = new Map<number, Stop>();
  const queue = new Heap<Stop>();
  const rankOf = ({ moment, left, tries }: Stop): number => moment.steps + left / PACE + TRY_COST * tries;
  const add = (cell: number, moment: Moment): void => {
    const stop = { moment, left: distances.get(cell) ?? 0, tries: 0 };
    stops.set(cell, stop);
    queue.push(stop, rankOf(stop));
  };
  add(here(), explorer.beginning);
  const whole = distances.get(here()) ?? 0;
  explorer.watch = (now) => {
    const cell = here();
    if (!game.player.grounded || !distances.has(cell)) return;
    if (now().steps < (stops.get(cell)?.moment.steps ?? route.length)) add(cell, now());
  };
  while (explorer.steps < whole * (explorer.win ? POLISH : EFFORT)) {
    const { steps } = explorer;
    const stop = queue.pop();
    stop.tries++;
    queue.push(stop, rankOf(stop));
    explorer.play(random.chance(0.7) ? stop.moment : undefined);
    yield explorer.steps - steps;
  }
  return explorer.win;
}

/** For the squares on and beside a route, how far it is to its end if every loop is left out. */
function distancesAlong({ route, chapters }: Run): Map<number, number> {
  const distances = new Map<number, number>();
  const beside = new Map<number, number>();
  let left = 0;
  for (let i = route.length - 1; i >= 0; i--) {
    const { x, y } = route[i];
    const next = route[i + 1] ?? route[i];
    const cell = cellOf(x, y, SIDE, chapters[i]);
    if (next.room === route[i].room) left += length(next.x - x, (next.y - y) / 2);
    if (cell === cellOf(next.x, next.y, SIDE, chapters[i + 1] ?? chapters[i]) && distances.has(cell)) continue;
    left = Math.min(left, distances.get(cell) ?? Infinity);
    distances.set(cell, left);
    for (const dx of [-SIDE, 0, SIDE]) {
      for (let dy = -SIDE; dy <= 4 * SIDE; dy += SIDE) {
        const near = cellOf(x + dx, y + dy, SIDE, chapters[i]);
        beside.set(near, Math.min(beside.get(near) ?? Infinity, left + Math.abs(dx) + Math.abs(dy) / 2));
      }
    }
  }
  return new Map([...beside, ...distances]);
}

import type { Waypoint } from '../solution.ts';
import type { Subject } from '../subject.ts';
import { stepWith } from './keys.ts';
import type { Plot } from './plot.ts';

export interface Run {
  route: Waypoint[];
  /** The chapter at each waypoint. */
  chapters: number[];
  /** Null unless it won. */
  replay: Uint8Array | null;
}

/** Plays keys in a new game with no snapshots, as a player would. Nothing else is taken as a win. */
export function playThrough(subject: Subject, plot: Plot, keys: readonly number[]): Run {
  const game = subject.newGame({ record: true });
  const run: Run = { route: [], chapters: [], replay: null };
  const note = (): void => {
    const { x, y, angle } = game.player;
    run.route.push({ x, y, angle, ...(game.room !== subject.first.name && { room: game.room }) });
    run.chapters.push(plot.chapterOf(game));
  };
  note();
  for (const pressed of keys) {
    stepWith(game, pressed);
    note();
  }
  return { ...run, replay: game.status === 'won' ? game.replay() : null };
}

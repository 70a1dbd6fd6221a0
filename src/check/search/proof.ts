import { createGame } from '../../game/index.ts';
import type { Point } from '../../geometry/point.ts';
import type { Subject } from '../subject.ts';
import { stepWith } from './keys.ts';

export interface Run {
  route: Point[];
  /** Null unless it won. */
  replay: Uint8Array | null;
}

/** Plays keys in a new game with no snapshots, as a player would. Nothing else is taken as a win. */
export function playThrough({ level, physique }: Subject, keys: readonly number[]): Run {
  const game = createGame(level, { hero: physique.hero, record: true });
  const { player } = game;
  const route = [{ x: player.x, y: player.y }];
  for (const pressed of keys) {
    stepWith(game, pressed);
    route.push({ x: player.x, y: player.y });
  }
  return { route, replay: game.status === 'won' ? game.replay() : null };
}

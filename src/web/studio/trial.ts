import { createGame } from '../../game/index.ts';
import type { Level } from '../../level/index.ts';

/** Throws if the level's markers are at fault. */
export function tryGame(level: Level): void {
  createGame(level, { tool: false });
}

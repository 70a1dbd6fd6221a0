// The drawings and options of an online game, as the host sends them. The host plays on the same bytes as its clients.
import { createGame, type Game, type Hero, onOwnGround } from '../game/index.ts';
import { readBaked } from '../level/baked/read.ts';
import { reporter } from '../level/progress.ts';
import type { OnlineOptions } from './fingerprint.ts';

export interface GameData {
  /** Baked levels. The game begins in the first. */
  levels: Uint8Array[];
  /** Each room's name, and the index of its level. */
  rooms: [string, number][] | null;
  hero: Hero | null;
  tool: boolean;
  sharedCheckpoints: boolean;
}

/** The answer to a client's `level`. `hash` is of a new game. */
export type Welcome = GameData & { hash: string };

/** Returns a function that makes a new game, with one player. */
export async function gameFactoryOf(data: GameData, { behaviors, setup }: OnlineOptions): Promise<() => Game> {
  const reading = { name: "The host's level", report: reporter(undefined) };
  const levels = await Promise.all(data.levels.map((bytes) => readBaked(bytes, reading)));
  const { hero, tool, sharedCheckpoints } = data;
  const rooms = data.rooms ? Object.fromEntries(data.rooms.map(([name, index]) => [name, levels[index]])) : undefined;
  const options = { behaviors, setup, tool, sharedCheckpoints, hero: hero ?? undefined, rooms };
  return () => createGame(...onOwnGround(levels[0], options));
}

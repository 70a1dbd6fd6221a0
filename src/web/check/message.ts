// A level in a form that can be posted to a worker: all that the simulation reads, and no scenery.
import type { Hero } from '../../game/index.ts';
import type { Level } from '../../level/index.ts';
import { type Mask, maskOf, terrainFrom } from '../../terrain/copy.ts';

interface LevelMessage extends Pick<Level, 'markers' | 'warnings'> {
  mask: Mask;
}

/** It shares the level's bytes, so post it at once. */
export const pack = ({ markers, warnings, terrain }: Level): LevelMessage => ({
  markers,
  warnings,
  mask: maskOf(terrain),
});

export function unpack({ mask, ...rest }: LevelMessage): Level {
  const { width, height } = mask;
  return { ...rest, width, height, terrain: terrainFrom(mask, null), background: null, foreground: null };
}

export interface GameMessage {
  first: LevelMessage;
  /** The first may be among them. */
  rooms?: Record<string, LevelMessage>;
  hero: Hero;
  /** The address of the user's module. */
  rules?: string;
}

/** A level that is given twice arrives as one. */
function mapGame<From, To>(first: From, rooms: Record<string, From> | undefined, change: (from: From) => To) {
  const own = change(first);
  const others = Object.entries(rooms ?? {}).map(([name, room]) => [name, room === first ? own : change(room)]);
  return [own, rooms && Object.fromEntries(others)] as [To, Record<string, To> | undefined];
}

export function packGame(
  level: Level,
  given: Record<string, Level> | undefined,
  hero: Hero,
  rules?: string,
): GameMessage {
  const [first, rooms] = mapGame(level, given, pack);
  return { first, rooms, hero, rules };
}

export const unpackGame = ({ first, rooms }: GameMessage): [Level, Record<string, Level> | undefined] =>
  mapGame(first, rooms, unpack);

// Games on one level share its terrain. One whose tools or rules may edit the ground plays on a copy.
import type { Level } from '../level/level.ts';
import { Art } from '../terrain/art.ts';
import { maskOf, terrainFrom } from '../terrain/copy.ts';
import type { RuleOptions } from './types.ts';

/** Whether any of the user's code takes part. */
export const hasRules = ({ behaviors, setup }: RuleOptions): boolean =>
  setup != null || Object.keys(behaviors ?? {}).length > 0;

/** The same level with a terrain of its own, which can be edited while other games play on the first. */
export function ownLevel(level: Level): Level {
  // By descriptors, so that a baked level's pictures stay packed until they are drawn.
  const own = Object.defineProperties({}, Object.getOwnPropertyDescriptors(level)) as Level;
  const { terrain } = level;
  own.terrain = terrainFrom(maskOf(terrain), () => Art.fromPictures(terrain.toPixels(), null));
  return own;
}

/** The arguments for a game that leaves these levels as they are, whatever its rules do. */
export function onOwnGround<Options extends RuleOptions>(level: Level, options: Options): [Level, Options] {
  if (!hasRules(options)) return [level, options];
  const own = ownLevel(level);
  const rooms = Object.entries(options.rooms ?? {}).map(([name, room]) => [
    name,
    room === level ? own : ownLevel(room),
  ]);
  return [own, { ...options, rooms: options.rooms && Object.fromEntries(rooms) }];
}

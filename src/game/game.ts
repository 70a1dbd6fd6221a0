import { checkBoolean, checkChoice, checkNumber, checkObject, GarabatoError } from '../errors.ts';
import { checkPoint } from '../geometry/point.ts';
import type { Level } from '../level/level.ts';
import { type Arrival, HEROES } from './hero.ts';
import { Rules } from './rules.ts';
import type { Game, GameOptions } from './types.ts';

/** Makes a World on a level, with a player at its `start` and a thing for each of its other markers. */
export function createGame(level: Level, options: GameOptions = {}): Game {
  checkLevel(level);
  const { hero, from, record, tool } = checkObject('The options', options, "{ hero: 'runner' }");
  return new Rules(
    level,
    {
      hero: hero == null ? undefined : checkChoice('hero', hero, HEROES),
      from: from ? checkArrival(from) : undefined,
      hasTool: checkBoolean('tool', tool ?? true),
    },
    checkBoolean('record', record ?? false),
  );
}

export function checkLevel(level: Level): void {
  checkObject('level', level, 'the result of `await loadLevel(…)`');
  if (level.markers?.some(({ kind }) => kind === 'start')) return;
  throw new GarabatoError('no-start', 'The level has no start marker. Pass the result of `await loadLevel(…)`.');
}

/** A copy, since a player that was given moves on. */
function checkArrival(from: Arrival): Required<Arrival> {
  const { x, y } = checkPoint('from', from);
  const [vx, vy, angle] = (['vx', 'vy', 'angle'] as const).map((key) => checkNumber(`from.${key}`, from[key] ?? 0));
  return { x, y, vx, vy, angle };
}

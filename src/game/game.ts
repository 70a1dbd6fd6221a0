import { checkBoolean, checkChoice, checkInteger, checkNumber, checkObject } from '../errors.ts';
import { checkPoint } from '../geometry/point.ts';
import type { Level } from '../level/level.ts';
import { type Arrival, HEROES } from './hero.ts';
import { MAX_SEATS } from './players.ts';
import { checkLevel, checkRooms } from './rooms.ts';
import { Rules } from './rules.ts';
import type { Game, GameOptions } from './types.ts';

/** Makes a World on a level, with a player at its `start` and a thing for each of its other markers. */
export function createGame(level: Level, options: GameOptions = {}): Game {
  checkLevel(level);
  const { hero, from, record, tool, players, rooms } = checkObject('The options', options, "{ hero: 'runner' }");
  return new Rules(checkRooms(level, rooms), options, {
    hero: hero == null ? undefined : checkChoice('hero', hero, HEROES),
    from: from ? checkArrival(from) : undefined,
    hasTool: checkBoolean('tool', tool ?? true),
    players: checkInteger('players', players ?? 1, 0, MAX_SEATS),
    record: checkBoolean('record', record ?? false),
  });
}

/** A copy, since a player that was given moves on. */
function checkArrival(from: Arrival): Required<Arrival> {
  const { x, y } = checkPoint('from', from);
  const [vx, vy, angle] = (['vx', 'vy', 'angle'] as const).map((key) => checkNumber(`from.${key}`, from[key] ?? 0));
  return { x, y, vx, vy, angle };
}

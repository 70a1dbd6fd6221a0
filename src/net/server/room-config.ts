// What every room of one game shares, checked and prepared once.
import { checkChoice, checkFunction, checkInteger, checkObject } from '../../errors.ts';
import type { Game } from '../../game/index.ts';
import { checkLevel } from '../../game/rooms.ts';
import { bakeLevel } from '../../level/baked/write.ts';
import type { Level } from '../../level/level.ts';
import { type Fingerprint, fingerprintOf } from '../fingerprint.ts';
import { type GameData, gameFactoryOf, type Welcome } from '../game-data.ts';
import { DEFAULT_MAX_ROOMS, MAX_PLAYERS } from '../limits.ts';
import { MODES, type Mode } from '../types.ts';
import type { Notice, RoomOptions } from './types.ts';

export interface RoomConfig {
  welcome: Welcome;
  newGame(): Game;
  rules: Fingerprint;
  mode: Mode;
  maxPlayers: number;
  maxRooms: number;
  notify(notice: Notice): void;
}

const logFailure = ({ type, message }: Notice): void => void (type === 'rule-failed' && console.error(message));

export async function roomConfigOf(level: Level, options: RoomOptions): Promise<RoomConfig> {
  const { hero, tool, rooms, sharedCheckpoints } = checkObject('The options', options, '{ maxPlayers: 4 }');
  const limits = {
    mode: checkChoice('mode', options.mode ?? 'together', MODES),
    maxPlayers: checkInteger('maxPlayers', options.maxPlayers ?? MAX_PLAYERS, 1, MAX_PLAYERS),
    maxRooms: checkInteger('maxRooms', options.maxRooms ?? DEFAULT_MAX_ROOMS, 1, 1_000_000),
    notify: checkFunction('onNotice', options.onNotice ?? logFailure),
    rules: fingerprintOf(options),
  };
  checkLevel(level);
  const named = Object.entries(rooms == null ? {} : checkObject('rooms', rooms, '{ cave: level }'));
  const levels = [...new Set([level, ...named.map(([name, room]) => checkLevel(room, `rooms.${name}`))])];
  const data: GameData = {
    levels: await Promise.all(levels.map((each) => bakeLevel(each))),
    rooms: rooms ? named.map(([name, room]) => [name, levels.indexOf(room)]) : null,
    hero: hero ?? null,
    tool: tool ?? true,
    sharedCheckpoints: sharedCheckpoints ?? true,
  };
  const newGame = await gameFactoryOf(data, options);
  return { ...limits, newGame, welcome: { ...data, hash: newGame().hash() } };
}

import type { Room } from '@colyseus/core';
import type { Level } from '../../level/level.ts';
import { explainImport } from '../colyseus-packages.ts';
import { roomConfigOf } from './room-config.ts';
import type { RoomOptions } from './types.ts';

/** The class of a Colyseus room that plays this level, for a server of your own: `server.define('garabato', it)`. */
export async function gameRoom(level: Level, options: RoomOptions = {}): Promise<new () => Room> {
  const { roomClassOf } = await import('./room.ts').catch(explainImport);
  return roomClassOf(await roomConfigOf(level, options), { rooms: new Set() });
}

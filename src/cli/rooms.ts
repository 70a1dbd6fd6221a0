// The drawings that a drawing's exits lead to. They are beside it, and are named as the exits say.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { GarabatoError } from '../errors.ts';
import { exitsOf, loadRooms, roomName } from '../game/rooms.ts';
import type { Level, LoadOptions, Warning } from '../level/index.ts';
import { loadDrawing } from './load.ts';
import { DRAWING } from './outputs.ts';

/** Of two files with one name, a flat picture or a baked level was probably made from the other. */
const DERIVED = /\.(png|jpe?g|webp|gif|bmp|level)$/i;

export interface Rooms {
  /** For `createGame`. Undefined if no exit leads to a room. */
  rooms: Record<string, Level> | undefined;
  /** The paths of the rooms, without the first. */
  files: string[];
  /** Those of the same rooms, each with its path. */
  warnings: Warning[];
}

/** The path of a room's drawing, or null. It is chosen from the folder's list, so a name cannot lead out of the folder. */
export function findRoom(first: string, name: string): string | null {
  const folder = dirname(first);
  const rankOf = (file: string): number =>
    file.toLowerCase() === name.toLowerCase() ? 0 : extname(file) === extname(first) ? 1 : DERIVED.test(file) ? 3 : 2;
  const [found] = readdirSync(folder)
    .filter((file) => DRAWING.test(file) && roomName(file) === roomName(name))
    .filter((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.isFile())
    .sort()
    .sort((a, b) => rankOf(a) - rankOf(b));
  return found === undefined ? null : join(folder, found);
}

/** `level` is the drawing at `path`. A room that is missing is refused by name. */
export async function roomsBeside(path: string, level: Level, options: LoadOptions): Promise<Rooms> {
  const found: Rooms = { rooms: undefined, files: [], warnings: [] };
  const rooms = await loadRooms(level, basename(path), async (name) => {
    const file = findRoom(path, name);
    if (file === null) return null;
    const room = await loadDrawing(file, options);
    found.files.push(file);
    found.warnings.push(...room.warnings.map(({ code, message }) => ({ code, message: `${file}: ${message}` })));
    return room;
  }).catch((cause) => {
    const isMissing = cause instanceof GarabatoError && cause.code === 'missing-room';
    throw isMissing ? new GarabatoError(cause.code, `${path}: ${cause.message}`, { cause }) : cause;
  });
  return { ...found, rooms: exitsOf(level).length > 0 ? rooms : undefined };
}

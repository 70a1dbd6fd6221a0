// The drawings that exits join into one game: their names, and finding them all.
import { checkFunction, checkObject, GarabatoError } from '../errors.ts';
import type { Level, Marker } from '../level/level.ts';
import { nameOf, refuseMarker } from './properties.ts';

/** Letter case and a drawing's extension make no difference. */
export const roomName = (name: string): string =>
  name.toLowerCase().replace(/\.(svg|png|jpe?g|webp|gif|bmp|psd|kra|ora|xcf|ase|aseprite|level)$/, '');

export const exitsIn = (markers: readonly Marker[]): Marker[] =>
  markers.filter(({ kind, picture }) => kind === 'exit' && picture);

/** The room that an exit leads to, as it was typed. Null if it names none. */
export function destinationOf(exit: Marker): string | null {
  const { to = null } = exit.properties;
  if (typeof to === 'boolean' || to === '') throw refuseMarker(exit, 'to must name a drawing, as in to=cave.');
  return to === null ? to : String(to);
}

/** The names that a level's exits lead to, as they were typed, each once. */
export const exitsOf = (level: Level): string[] => [
  ...new Set(exitsIn(level.markers).flatMap((exit) => destinationOf(exit) ?? [])),
];

/**
 * Loads every drawing that can be reached from the first, for `createGame`'s `rooms`. `load` is given each name once, as it
 * was typed, and returns null if there is no such drawing.
 */
export async function loadRooms(
  level: Level,
  name: string,
  load: (name: string) => Promise<Level | null | undefined> | Level | null | undefined,
): Promise<Record<string, Level>> {
  checkFunction('load', load);
  const rooms = new Map([[roomName(String(name)), checkLevel(level)]]);
  for (const [from, { markers }] of rooms) {
    for (const exit of exitsIn(markers)) {
      const to = destinationOf(exit);
      if (to === null || rooms.has(roomName(to))) continue;
      const found = await load(to);
      if (!found) throw missingRoom(from, exit, `Put a drawing named "${to}" beside it, or correct the exit's name.`);
      rooms.set(roomName(to), checkLevel(found));
    }
  }
  return Object.fromEntries(rooms);
}

/** By name, with the first one first. Without `rooms` there is only that one, and its exits lead nowhere. */
export function checkRooms(first: Level, given: Record<string, Level> | undefined): Map<string, Level> {
  if (given == null) return new Map([['', first]]);
  const listed = Object.entries(checkObject('rooms', given, '{ cave: level }')).map(
    ([name, level]) => [roomName(name), checkLevel(level, `rooms.${name}`)] as const,
  );
  const rooms = new Map([[listed.find(([, level]) => level === first)?.[0] ?? '', first], ...listed]);
  for (const [from, { markers }] of rooms) {
    for (const exit of exitsIn(markers)) {
      const to = destinationOf(exit);
      if (to === null || rooms.has(roomName(to))) continue;
      throw missingRoom(from, exit, `Add it to rooms, which has: ${Object.keys(given).join(', ') || 'nothing'}.`);
    }
  }
  return rooms;
}

export function checkLevel(level: Level, field = 'level'): Level {
  checkObject(field, level, 'the result of `await loadLevel(…)`');
  if (level.markers?.some(({ kind }) => kind === 'start')) return level;
  const message = `${field === 'level' ? 'The level' : field} has no start marker. Pass the result of \`await loadLevel(…)\`.`;
  throw new GarabatoError('no-start', message);
}

function missingRoom(from: string, exit: Marker, fix: string): GarabatoError {
  const where = `${nameOf(exit)}${from && ` in "${from}"`}`;
  return new GarabatoError(
    'missing-room',
    `The room "${destinationOf(exit)}" is missing, and ${where} leads to it. ${fix}`,
  );
}

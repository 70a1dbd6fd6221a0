import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';

/** One thing that is wrong with a level. */
export interface Problem {
  /** Stable, for programs: `hairline-gap`, or the code of a loader's warning. */
  code: string;
  /** An error spoils the level, and a warning is very likely a slip. A note may well be meant, and fails nothing. */
  severity: 'error' | 'warning' | 'note';
  /** What is wrong, and where. */
  message: string;
  /** What to do about it. */
  fix: string;
  /** Null for what concerns the whole drawing. */
  place: Point | null;
  /** The room that it is in, unless that is the first. */
  room?: string;
  /** The names of the objects and layers there, where they are known. */
  names: string[];
}

/** A problem whose ground has yet to be named. That takes the drawing itself, which a worker does not have. */
export interface Finding extends Omit<Problem, 'names'> {
  names?: string[];
  /** Points on the ground that is at fault. */
  ground?: readonly Point[];
}

/** The worst first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;

export const placeOf = ({ x, y }: Point): string => `(${Math.round(x) + 0}, ${Math.round(y) + 0})`;

/** `state` ends the sentence that begins with the marker's name and place. */
export function aboutMarker(
  { name, x, y }: Marker,
  code: string,
  isFatal: boolean,
  state: string,
  fix: string,
): Problem {
  const message = `${JSON.stringify(name)} at ${placeOf({ x, y })} ${state}.`;
  return { code, severity: isFatal ? 'error' : 'warning', message, fix, place: { x, y }, names: [name] };
}

/** To the pixel, which is all that a loader's warning gives. */
export const isSamePlace = (a: Point | null, b: Point | null): boolean =>
  a !== null && b !== null && length(a.x - b.x, a.y - b.y) < 1;

/** No more than this many of one code are listed. */
export const MOST_OF_A_KIND = 10;

export function tooMany(code: string): Finding {
  const message = `Only the first ${MOST_OF_A_KIND} problems of the kind ${code} are listed.`;
  return { code: 'more', severity: 'note', message, fix: 'Mend those, and check again.', place: null };
}

import { checkChoice, checkInteger, checkNumber, GarabatoError } from '../errors.ts';
import type { Marker } from '../level/level.ts';

/** A marker's number, such as the 40 of `speed=40`. One that is out of range is refused with the marker's name. */
export function numberOf(marker: Marker, key: string, fallback: number, min: number, max: number): number {
  return naming(marker, () => checkNumber(key, marker.properties[key] ?? fallback, min, max));
}

export function countOf(marker: Marker, key: string, fallback: number, min: number, max: number): number {
  return naming(marker, () => checkInteger(key, marker.properties[key] ?? fallback, min, max));
}

/** For a word that may have a number: `usual` for `dash`, 90 for `dash=90`, and null without it. */
export function optionOf(marker: Marker, key: string, usual: number, min: number, max: number): number | null {
  const value = marker.properties[key] ?? false;
  return value === false ? null : value === true ? usual : numberOf(marker, key, usual, min, max);
}

/** The word that pairs a marker with others, such as the 'red' of `key red`. It is '' if there is none. */
export function labelOf({ properties }: Marker): string {
  for (const key in properties) if (properties[key] === true && key !== 'stay') return key;
  return '';
}

export function choiceOf<Choice extends string>(
  marker: Marker,
  key: string,
  fallback: Choice,
  choices: readonly Choice[],
): Choice {
  return naming(marker, () => checkChoice(key, String(marker.properties[key] ?? fallback).toLowerCase(), choices));
}

/** Says which object of the drawing an error is about. */
export const nameOf = ({ name, x, y }: Marker): string =>
  `${JSON.stringify(name)} at (${Math.round(x)}, ${Math.round(y)})`;

export function refuseMarker(marker: Marker, problem: string, cause?: unknown): GarabatoError {
  return new GarabatoError('bad-marker', `In ${nameOf(marker)}, ${problem} Rename it in the drawing.`, { cause });
}

function naming<Value>(marker: Marker, check: () => Value): Value {
  try {
    return check();
  } catch (cause) {
    throw refuseMarker(marker, (cause as Error).message, cause);
  }
}

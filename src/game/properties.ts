import { checkChoice, checkNumber, GarabatoError } from '../errors.ts';
import type { Marker } from '../level/level.ts';

/** A marker's number, such as the 40 of `speed=40`. */
export function numberOf(marker: Marker, key: string, fallback: number, min: number, max: number): number {
  return naming(marker, () => checkNumber(key, marker.properties[key] ?? fallback, min, max));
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
export function refuseMarker({ name, x, y }: Marker, problem: string, cause?: unknown): GarabatoError {
  const place = `${JSON.stringify(name)} at (${Math.round(x)}, ${Math.round(y)})`;
  return new GarabatoError('bad-marker', `In ${place}, ${problem} Rename it in the drawing.`, { cause });
}

function naming<Value>(marker: Marker, check: () => Value): Value {
  try {
    return check();
  } catch (cause) {
    throw refuseMarker(marker, (cause as Error).message, cause);
  }
}

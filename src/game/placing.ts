import { GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import type { Thing } from '../types/thing.ts';

/** Surely in the open. */
export const NOWHERE: Point = { x: -1e6, y: -1e6 };

/** An artist may draw a marker across a line. The body then goes to the nearest free place, and is not refused. */
export function addNear<Added extends Thing>(place: Point, add: (place: Point) => Added): Added {
  try {
    return add(place);
  } catch (error) {
    if (!(error instanceof GarabatoError && error.code === 'across-wall')) throw error;
    const thing = add(NOWHERE);
    thing.teleport(place.x + thing.x - NOWHERE.x, place.y + thing.y - NOWHERE.y);
    return thing;
  }
}

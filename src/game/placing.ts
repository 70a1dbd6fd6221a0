import { GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import type { Thing } from '../types/thing.ts';
import type { World } from '../world/world.ts';
import type { Arrival } from './hero.ts';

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

/** Puts a hero in the free place nearest to `from`, however far that is, and moving as `from` was. */
export function placeOnPage({ terrain }: World, hero: Thing, { x, y, vx, vy, angle }: Required<Arrival>): void {
  hero.teleport(x, y, hero.kind === 'triangle' ? angle : undefined);
  // Under deep ground the nearest free place can be off the page, so then come up through the ground instead.
  if (terrain && (hero.y > terrain.height || hero.x < 0 || hero.x > terrain.width)) {
    let top = y;
    while (terrain.hitTest(x, top)) top--;
    hero.teleport(x, top);
  }
  Object.assign(hero, { vx, vy });
}

// For a solid that comes and goes, such as a door.
import type { Marker } from '../level/level.ts';
import type { Sensor, Thing } from '../types/thing.ts';
import { ROPE } from './hero.ts';
import { boxOf } from './markers.ts';
import type { Actor, Game } from './types.ts';

/** It is this many px smaller than the solid, so that it does not hold what only leans on that. */
const INSET = 2;

/** Stands in for the solid while that is away, and tells whether anything is in its place. */
export function addGap({ world }: Game, marker: Marker): Sensor {
  const box = boxOf(marker, 2 * INSET);
  return world.addSensor({
    shape: { ...box, width: box.width - INSET, height: box.height - INSET },
    collidesWith: ~ROPE,
  });
}

export function replaceThing({ world }: Game, actor: Pick<Actor, 'thing'>, thing: Thing): void {
  world.remove(actor.thing);
  actor.thing = thing;
}

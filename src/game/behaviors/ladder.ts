import type { Sensor, Triangle } from '../../types/thing.ts';
import { ORDER } from '../order.ts';
import { shapeOf, withoutPicture } from '../silhouette.ts';
import type { Behavior } from '../types.ts';

/** A triangle climbs at this share of its `rollSpeed`. */
const CLIMB = 0.5;

/** A hero climbs it with `up`. */
export const ladder: Behavior = {
  order: ORDER.sensor,
  create: ({ world }, marker) => ({
    thing: withoutPicture(world.addZone({ ...shapeOf(marker, 'filled'), ladder: true })),
  }),
  // A character climbs by itself.
  step({ seats }, { thing: zone }) {
    for (const { thing } of seats)
      if (thing.kind === 'triangle' && (zone as Sensor).things.includes(thing)) climb(thing);
  },
};

function climb(hero: Triangle): void {
  if (hero.input.up || hero.input.grip) hero.vy = Math.min(hero.vy, -CLIMB * hero.rollSpeed);
}

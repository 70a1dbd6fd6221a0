import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import type { Behavior } from '../types.ts';

/** For any other word in `alive`: it is shown where it is, and meets nothing. */
export const decoration: Behavior = {
  order: ORDER.sensor,
  create: ({ world }, marker) => ({ thing: world.addSensor({ shape: boxOf(marker), collidesWith: 0 }) }),
};

import { createBody } from '../drawn-body.ts';
import { ORDER } from '../order.ts';
import type { Behavior } from '../types.ts';

/** A rigid body of the drawn shape. */
export const body: Behavior = {
  order: ORDER.body,
  create: (game, marker) => createBody(game, marker, Infinity),
};

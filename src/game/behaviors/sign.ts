import type { Sensor } from '../../types/thing.ts';
import { PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import type { Behavior } from '../types.ts';

/** A player is near within this many px of it. */
const NEAR = 48;

/** Its `text` is to be shown while a player is `near`. */
export const sign: Behavior<{ text: string; near: boolean }> = {
  order: ORDER.sensor,
  create({ world }, marker) {
    const box = boxOf(marker);
    const shape = { ...box, width: box.width + 2 * NEAR, height: box.height + 2 * NEAR };
    const state = { text: String(marker.properties.text ?? ''), near: false };
    return { thing: world.addSensor({ shape, collidesWith: PLAYER }), state };
  },
  step(_, { thing, state }) {
    state.near = (thing as Sensor).things.length > 0;
  },
};

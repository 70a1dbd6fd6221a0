import { PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { labelOf } from '../properties.ts';
import { SMALLEST } from '../props.ts';
import type { Behavior } from '../types.ts';

/** Adds its word to `game.keys`, which opens the doors with that word in every room. */
export const key: Behavior<{ reached: boolean }> = {
  order: ORDER.sensor,
  persistent: true,
  create: ({ world }, marker) => ({
    thing: world.addSensor({ shape: boxOf(marker, SMALLEST), collidesWith: PLAYER }),
    state: { reached: false },
  }),
  touch(game, actor, player) {
    if (actor.state.reached || !game.emit('collect', { player, actor })) return;
    actor.state.reached = true;
    game.keys.push(labelOf(actor.marker));
    game.remove(actor);
  },
};

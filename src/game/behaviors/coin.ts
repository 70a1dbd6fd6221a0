import { PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { attachProp, type PropState, radiusOf } from '../props.ts';
import type { Behavior } from '../types.ts';

/** Adds one to `game.coins`. */
export const coin: Behavior<PropState> = {
  order: ORDER.sensor,
  persistent: true,
  create({ world }, marker) {
    const { x, y } = boxOf(marker);
    const thing = world.addSensor({ shape: { type: 'circle', x, y, radius: radiusOf(marker) }, collidesWith: PLAYER });
    return { thing, state: { reached: false } };
  },
  attach: attachProp,
  touch(game, actor, player) {
    // Two players may meet it in the same step.
    if (actor.state.reached || !game.emit('collect', { player, actor })) return;
    actor.state.reached = true;
    game.coins++;
    game.remove(actor);
  },
};

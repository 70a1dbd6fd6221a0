import { ORDER } from '../order.ts';
import { attachProp, createFlag, type PropState } from '../props.ts';
import type { Behavior } from '../types.ts';

/** The first player to touch it wins the game for all. */
export const goal: Behavior<PropState> = {
  order: ORDER.sensor,
  persistent: true,
  create: createFlag,
  attach: attachProp,
  touch(game, { state }, player) {
    game.win(player);
    if (game.status === 'won') state.reached = true;
  },
};

import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { attachProp, createFlag, type PropState } from '../props.ts';
import type { Behavior } from '../types.ts';

/** Restarts are from the last one that was touched. A new one refills the pens. */
export const checkpoint: Behavior<PropState> = {
  order: ORDER.sensor,
  persistent: true,
  create: createFlag,
  attach: attachProp,
  touch(game, actor, player) {
    if (!game.emit('checkpoint', { player, actor })) return;
    if (!actor.state.reached) for (const seat of game.seats) seat.ink = game.totalInk;
    Object.assign(actor.state, { reached: true, pose: 'reached' });
    game.setCheckpoint(boxOf(actor.marker), player);
  },
};

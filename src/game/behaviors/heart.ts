import { PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { SMALLEST } from '../props.ts';
import type { Behavior } from '../types.ts';

/** Gives one more health to the player who takes it, even above what it began with. */
export const heart: Behavior<{ reached: boolean }> = {
  order: ORDER.sensor,
  persistent: true,
  create: ({ world }, marker) => ({
    thing: world.addSensor({ shape: boxOf(marker, SMALLEST), collidesWith: PLAYER }),
    state: { reached: false },
  }),
  touch(game, actor, player) {
    const seat = game.seatOf(player);
    if (!seat || actor.state.reached || !game.emit('collect', { player, actor })) return;
    actor.state.reached = true;
    seat.health++;
    game.remove(actor);
  },
};

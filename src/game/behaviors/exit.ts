import { PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { labelOf } from '../properties.ts';
import { SMALLEST } from '../props.ts';
import { destinationOf, roomName } from '../rooms.ts';
import type { Behavior } from '../types.ts';

/** Takes all the players to the room that `to` names. With no `to`, it wins the game. */
export const exit: Behavior = {
  order: ORDER.sensor,
  create({ world }, marker) {
    destinationOf(marker);
    return { thing: world.addSensor({ shape: boxOf(marker, SMALLEST), collidesWith: PLAYER }) };
  },
  touch(game, actor, player) {
    const to = destinationOf(actor.marker);
    // A hero that has just arrived is standing in the way back.
    if (game.seatOf(player)?.age === 1 || !game.emit('exit', { player, actor, to })) return;
    if (to === null) game.win(player);
    else if (game.rooms.includes(roomName(to))) game.enter(to, labelOf(actor.marker));
  },
};

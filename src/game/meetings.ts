// Turns the World's events into calls to behaviours.
import type { Thing } from '../types/thing.ts';
import type { LiveActor } from './actor.ts';
import type { Actors } from './actors.ts';
import type { Outcome } from './outcome.ts';
import type { Game, Player } from './types.ts';

/** Returns a function to call with each new actor. */
export function watchMeetings(game: Game, actors: () => Actors, outcome: Outcome): (actor: LiveActor) => void {
  const { world } = game;
  const touch = (thing: Thing | null, player: Thing | null): void => {
    if (thing && player && outcome.isPlaying(player))
      actors()
        .of(thing)
        ?.call('touch', player as Player);
  };
  const defeat = ({ thing }: { thing: Thing }): void => {
    if (game.seatOf(thing)) game.lose(thing as Player);
    else if ('role' in thing && thing.role === 'enemy' && actors().of(thing)) game.remove({ thing });
  };
  world.on('enter', ({ sensor, thing }) => touch(sensor, thing));
  world.on('crush', defeat);
  world.on('outOfBounds', defeat);
  world.on('hurt', ({ player, enemy, material }) => {
    touch(enemy, player);
    if (!outcome.isPlaying(player) || enemy?.alive === false) return;
    const actor = enemy && actors().of(enemy);
    if (actor?.behavior.hit) actor.call('hit', player as Player);
    else outcome.hurt(player as Player, enemy, material);
  });
  world.on('stomp', ({ player, enemy }) => {
    touch(enemy, player);
    const actor = actors().of(enemy);
    if (!enemy.alive || !game.emit('stomp', { player: player as Player, enemy, actor }) || !actor?.thing.alive) return;
    if (actor.behavior.stomp) actor.call('stomp', player as Player);
    else game.remove(actor);
  });

  // A World that reports touches does more work in each step, so it is asked only once an actor needs them.
  let isListening = false;
  return ({ behavior, thing }) => {
    if (isListening || !behavior.touch || thing.kind === 'sensor') return;
    isListening = true;
    world.on('touch', (event) => {
      touch(event.thing, event.other);
      touch(event.other, event.thing);
    });
  };
}

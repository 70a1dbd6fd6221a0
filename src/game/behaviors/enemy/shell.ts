import type { Character } from '../../../controllers/character/types.ts';
import { rotationOf } from '../../../geometry/trig.ts';
import { ENEMY } from '../../hero.ts';
import type { Actor, Game, Player } from '../../types.ts';
import type { Heading } from './patrol.ts';

/** In px/s. It outruns a hero of the usual size. */
const SPEED = 380;
/** After a stomp or a kick it is harmless for this many seconds, while the player gets clear. */
const GRACE = 0.25;

export type ShellState = Heading & { shell?: 'still' | 'sliding'; stunned?: number; pose?: string };

/** A stomp makes a shell, or stops one that slides. */
export function stopShell({ thing, state }: Actor<ShellState>): void {
  Object.assign(state, { shell: 'still', stunned: GRACE, pose: 'shell' });
  Object.assign(thing, { motion: 'walk', collidesWith: ~ENEMY, runSpeed: SPEED, input: { move: 0 } });
}

export function kickShell(game: Game, actor: Actor<ShellState>, player: Player): void {
  if (!game.emit('kick', { player, actor })) return;
  const body = actor.thing as Character;
  const { cos, sin } = rotationOf(body.angle);
  const heading = (body.x - player.x) * cos + (body.y - player.y) * sin < 0 ? -1 : 1;
  Object.assign(actor.state, { shell: 'sliding', stunned: GRACE, heading });
}

/** It rebounds from walls, goes over ledges, and knocks out the enemies that it meets. */
export function slide(game: Game, { thing, state }: Actor<ShellState>): void {
  const body = thing as Character;
  if (body.wall === state.heading) state.heading = -state.heading;
  body.input.move = state.heading;
  const { x, y, width, height } = body;
  for (const other of game.world.overlap({ type: 'box', x, y, width, height }, { collidesWith: ENEMY })) {
    const victim = other !== thing && game.actorOf(other);
    if (victim) game.remove(victim);
  }
}

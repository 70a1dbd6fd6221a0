import type { Character } from '../../../controllers/character/types.ts';
import { length } from '../../../geometry/scalar.ts';
import { rotationOf } from '../../../geometry/trig.ts';
import type { Game, Player } from '../../types.ts';
import { type Heading, isBlocked } from './patrol.ts';

/** A flier turns toward its prey by this share a second, so that it swoops and can be dodged. */
const AGILITY = 2.5;

/** The nearest player within `range` px. */
export function preyOf({ seats, status }: Game, body: Character, range: number): Player | null {
  let prey: Player | null = null;
  let least = status === 'playing' ? range : 0;
  for (const { thing } of seats) {
    const distance = thing.alive ? length(thing.x - body.x, thing.y - body.y) : Infinity;
    if (distance < least) [prey, least] = [thing, distance];
  }
  return prey;
}

/** A walker waits at a wall or a ledge. */
export function chase({ world }: Game, body: Character, state: Heading, prey: Player): void {
  const [dx, dy] = [prey.x - body.x, prey.y - body.y];
  const { cos, sin } = rotationOf(body.angle);
  const across = dx * cos + dy * sin;
  // It overshoots by its own width before it turns, or it would shiver under a player.
  if (across * state.heading < -body.width) state.heading = -state.heading;
  if (body.motion === 'walk') {
    body.input.move = body.grounded && !isBlocked(world, body, state.heading) ? state.heading : 0;
    return;
  }
  const [scale, share] = [body.runSpeed / (length(dx, dy) || 1), AGILITY / world.stepRate];
  body.vx += (dx * scale - body.vx) * share;
  body.vy += (dy * scale - body.vy) * share;
}

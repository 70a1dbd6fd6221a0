import type { Character } from '../../../controllers/character/types.ts';
import { rotationOf } from '../../../geometry/trig.ts';
import type { World } from '../../../world/world.ts';
import { ENEMY, PLAYER, ROPE } from '../../hero.ts';
import type { Heading } from './patrol.ts';

/** The seconds that it spends on the ground between two hops. */
const REST = 0.8;
/** It lands no more than this many px lower, so that it stays on its own ledge. */
const DROP = 24;

/** After it has chosen its way. In the air it goes on only while there is ground ahead to come down on. */
export function hop(world: World, body: Character, state: Heading & { rested?: number }): void {
  state.rested = body.grounded ? (state.rested ?? 0) + 1 / world.stepRate : 0;
  body.input.jump = state.rested > REST || (body.input.jump && !body.grounded);
  if (state.rested > 2 * REST) state.rested = 0;
  if (body.grounded) return;
  const { cos, sin } = rotationOf(body.angle);
  const [ahead, depth] = [
    state.heading * (body.width / 2 + body.runSpeed / 8),
    body.height / 2 + body.jumpHeight + DROP,
  ];
  const from = { x: body.x + ahead * cos, y: body.y + ahead * sin };
  const to = { x: from.x - depth * sin, y: from.y + depth * cos };
  body.input.move = world.raycast(from, to, { collidesWith: ~(PLAYER | ENEMY | ROPE) }) ? state.heading : 0;
}

import { point } from '../../collision/contact-point.ts';
import { addGround } from '../../dynamics/contacts/collide-ground.ts';
import type { StepContext } from '../../dynamics/context.ts';
import type { Mover } from './mover.ts';

/** How far it looks, in px, beyond where it is heading. */
const LOOK = 6;

/**
 * To the solver a character is a box in a room with level sides, as far off as its legs could go each way. So nothing
 * that leans on it slides it down a slope, and what pushes it along the ground pushes it up one.
 */
export function findWalls(context: StepContext, row: number, mover: Mover, grounded: boolean): void {
  const { predictions } = context;
  const { x, y } = mover;
  const look = LOOK + Math.abs(predictions.dx[row]) + Math.abs(predictions.dy[row]);
  for (let side = 0; side < 4; side++) {
    const dx = side < 2 ? 2 * side - 1 : 0;
    const dy = side < 2 ? 0 : 2 * side - 5;
    mover.pace = dx * look;
    const isBlocked = dx !== 0 ? !mover.walk(grounded) : mover.move(0, dy * look);
    point.nx = 0 - mover.worldX(dx, dy);
    point.ny = 0 - mover.worldY(dx, dy);
    point.gap = (mover.x - x) * dx + (mover.y - y) * dy;
    point.armAX = point.armAY = 0;
    point.feature = side;
    if (isBlocked) addGround(context, row, mover.owner, mover.material);
    mover.x = x;
    mover.y = y;
  }
}

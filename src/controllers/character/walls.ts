import { addGround } from '../../dynamics/contacts/collide-ground.ts';
import { type ContactList, draft } from '../../dynamics/contacts/contact-list.ts';
import type { Predictions } from '../../dynamics/predictions.ts';
import type { Scene } from '../../dynamics/scene.ts';
import type { Mover } from './mover.ts';

/** How far it looks, in px, beyond where it is heading. */
const LOOK = 6;

/**
 * To the solver a character is a box in a room with level sides, as far off as its legs could go each way. So nothing
 * that leans on it slides it down a slope, and what pushes it along the ground pushes it up one.
 */
export function findWalls(
  scene: Scene,
  predictions: Predictions,
  row: number,
  mover: Mover,
  grounded: boolean,
  list: ContactList,
): void {
  const { x, y } = mover;
  const look = LOOK + Math.abs(predictions.dx[row]) + Math.abs(predictions.dy[row]);
  for (let side = 0; side < 4; side++) {
    const dx = side < 2 ? 2 * side - 1 : 0;
    const dy = side < 2 ? 0 : 2 * side - 5;
    mover.pace = dx * look;
    const isBlocked = dx !== 0 ? !mover.walk(grounded) : mover.move(0, dy * look);
    draft.nx = 0 - dx;
    draft.ny = 0 - dy;
    draft.gap = (mover.x - x) * dx + (mover.y - y) * dy;
    draft.armAX = draft.armAY = 0;
    if (isBlocked) addGround(scene, predictions, row, mover.owner, mover.material, list);
    mover.x = x;
    mover.y = y;
  }
}

// Running along the surface, as in Sonic the Hedgehog: `up: 'ground'`.
import { SLOPE_PULL, STICKING_HEIGHT, TOP_SPEED } from '../feel.ts';
import type { Motion } from '../motion.ts';

/** Ground that bears less than this share of its weight is a wall or a ceiling. */
const SHEER = 0.05;

/** Speeds it up downhill and slows it uphill. Too slow for a wall or a ceiling, it falls. Returns whether its feet slip. */
export function pullAlongGround(motion: Motion): boolean {
  const { scene, row, weight, vx, gravityX, gravityY } = motion;
  if (gravityY < SHEER * weight && vx * vx < 2 * weight * STICKING_HEIGHT * scene.bodies.height[row]) {
    motion.leaveGround();
    motion.jumpWindow.open();
    return false;
  }
  if (vx * gravityX < 0 || Math.abs(vx) < TOP_SPEED * motion.maxFallSpeed)
    motion.vx += SLOPE_PULL * gravityX * scene.stepTime;
  return gravityY < motion.steepest * weight;
}

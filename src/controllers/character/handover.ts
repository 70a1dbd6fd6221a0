// Between a character's mover, which works in its own frame, and the solver, which works in the World's.
import { CARRIED, STANDING } from '../../dynamics/bodies.ts';
import { DX, DY, VX, VY } from '../../dynamics/kernel/layout.ts';
import { RESTING_SPEED } from '../../dynamics/space.ts';
import type { Motion } from './motion.ts';

/** The solver's changes are rounding below this, in px or px/s. A link that lifts it by more px takes it off its feet. */
const STILL = 1e-7;
const HOISTED = 0.05;

/**
 * Takes a character as far as the one that it stands on has walked, as a platform would, and returns that one's row. On
 * any other it returns -1, and the solver carries it by friction.
 */
export function ride(motion: Motion): number {
  const { mount, scene } = motion;
  const { bodies } = scene;
  if (mount < 0 || !(bodies.flags[mount] & STANDING)) return -1;
  const { vx, vy } = scene.predictions;
  const dx = bodies.x[mount] - bodies.previousX[mount];
  const dy = bodies.y[mount] - bodies.previousY[mount];
  motion.slide(0, Math.min(0, motion.down(dx, dy)));
  motion.slide(motion.across(dx, dy), Math.max(0, motion.down(dx, dy)));
  // One that is pushing something has only the speed that the solver will leave it.
  if (!scene.controllers.get(mount)?.isPushing) motion.baseX = motion.across(vx[mount], vy[mount]);
  motion.baseY = motion.down(vx[mount], vy[mount]);
  return mount;
}

/** After `handOver`: the solver is to go over the ride as well. */
export function shareWalk(motion: Motion): void {
  const { scene, row, mount } = motion;
  const { walkedX, walkedY } = scene.predictions;
  const across = motion.isPushing ? 0 : motion.across(walkedX[mount], walkedY[mount]);
  const down = motion.down(walkedX[mount], walkedY[mount]);
  walkedX[row] += motion.worldX(across, down);
  walkedY[row] += motion.worldY(across, down);
  scene.predictions.extend(scene, row);
}

/** Has the solver go over the move that a character has just made, so that what it touches or hangs from can have a say. */
export function handOver(motion: Motion, gravity: number): void {
  const { scene, row, grounded, isPushing, cos, sin } = motion;
  const { bodies, stepTime, predictions } = scene;
  const rides = grounded && motion.carrier >= 0;
  const walks = !rides || isPushing;
  const lift = bodies.flags[row] & CARRIED && !rides ? motion.baseY : 0;
  const vx = motion.baseX + (walks ? motion.vx : 0);
  const vy = rides ? motion.baseY : grounded ? lift : motion.vy - gravity * stepTime;
  const pull = rides ? motion.gravityY + motion.pushY : grounded ? 0 : gravity;
  const dx = bodies.x[row] - bodies.previousX[row];
  const dy = bodies.y[row] - bodies.previousY[row];
  // The solver adds gravity at the start of each substep, and so falls this much farther than a parabola does.
  const fall = ((gravity * stepTime) / 2) * stepTime * (1 + 1 / scene.substeps) + vy * stepTime;
  const across = isPushing ? dx * cos + dy * sin : walks ? vx * stepTime : 0;
  const down = rides ? 0 : grounded ? lift * stepTime : motion.isButting ? dy * cos - dx * sin : fall;
  predictions.x[row] = bodies.x[row];
  predictions.y[row] = bodies.y[row];
  predictions.vx[row] = vx * cos - vy * sin;
  predictions.vy[row] = vy * cos + vx * sin;
  predictions.gravityX[row] = 0 - pull * sin;
  predictions.gravityY[row] = pull * cos;
  predictions.walkedX[row] = across * cos - down * sin;
  predictions.walkedY[row] = down * cos + across * sin;
  predictions.tread[row] = rides && walks ? motion.vx : 0;
  predictions.extend(scene, row);
}

/** Takes on what the solver has made of that. */
export function takeBack(motion: Motion, states: Float64Array, body: number): void {
  const { bodies } = motion.scene;
  const { row, carrier } = motion;
  const dx = motion.across(states[body + DX], states[body + DY]);
  const dy = motion.down(states[body + DX], states[body + DY]);
  const vx = motion.across(states[body + VX], states[body + VY]);
  const vy = motion.down(states[body + VX], states[body + VY]);
  if (Math.abs(dx) + Math.abs(dy) > STILL) motion.slide(Math.abs(dx) > STILL ? dx : 0, dy);
  if (motion.grounded && carrier >= 0) {
    motion.baseX = motion.isPushing ? motion.speedAcross(carrier) : vx;
    motion.baseY = vy;
    if (motion.isPushing) motion.vx = vx - motion.baseX;
  } else {
    if (Math.abs(vx - motion.across(motion.shownX, motion.shownY)) > STILL) motion.vx = vx - motion.baseX;
    if (vy < motion.baseY - RESTING_SPEED || (bodies.links[row] > 0 && dy < -HOISTED)) motion.grounded = false;
    if (!motion.grounded) motion.vy = vy;
  }
  if (!motion.grounded) bodies.flags[row] &= ~STANDING;
}

// Between a character's legs and the solver.
import { CARRIED, STANDING } from '../bodies/bodies.ts';
import { RESTING_SPEED } from '../bodies/scene.ts';
import { DX, DY, VX, VY } from '../bodies/solver/slots.ts';
import type { Walker } from './walker.ts';

/** The solver's changes are rounding below this, in px or px/s. A link that lifts it by more px takes it off its feet. */
const STILL = 1e-7;
const HOISTED = 0.05;

/**
 * Takes a character as far as the one that it stands on has walked, as a platform would, and returns that one's row. On
 * any other it returns -1, and the solver carries it by friction.
 */
export function ride(walker: Walker): number {
  const { mount, scene } = walker;
  const { bodies } = scene;
  if (mount < 0 || !(bodies.flags[mount] & STANDING)) return -1;
  const { forecast } = scene.neighbours;
  walker.shove(0, Math.min(0, bodies.y[mount] - bodies.previousY[mount]));
  walker.shove(bodies.x[mount] - bodies.previousX[mount], Math.max(0, bodies.y[mount] - bodies.previousY[mount]));
  // One that is pushing something has only the speed that the solver will leave it.
  if (!(scene.pilots.get(mount) as Walker).isPushing) walker.baseX = forecast.vx[mount];
  walker.baseY = forecast.vy[mount];
  return mount;
}

/** After `handOver`: the solver is to go over the ride as well. */
export function shareWalk({ scene, row, mount, isPushing }: Walker): void {
  const { forecast } = scene.neighbours;
  if (!isPushing) forecast.walkedX[row] += forecast.walkedX[mount];
  forecast.walkedY[row] += forecast.walkedY[mount];
  forecast.extend(scene, row);
}

/** Has the solver go over the move that a character has just made, so that what it touches or hangs from can have a say. */
export function handOver(walker: Walker, gravity: number): void {
  const { scene, row } = walker;
  const { bodies, stepTime } = scene;
  const { forecast } = scene.neighbours;
  const rides = walker.grounded && walker.carrier >= 0;
  const walks = !rides || walker.isPushing;
  const lift = bodies.flags[row] & CARRIED && !rides ? walker.baseY : 0;
  forecast.x[row] = bodies.x[row];
  forecast.y[row] = bodies.y[row];
  forecast.vx[row] = walker.baseX + (walks ? walker.vx : 0);
  forecast.vy[row] = rides ? walker.baseY : walker.grounded ? lift : walker.vy - gravity * stepTime;
  forecast.gravityX[row] = 0;
  forecast.gravityY[row] = rides ? scene.gravity.y * bodies.gravityScale[row] : walker.grounded ? 0 : gravity;
  // The solver adds gravity at the start of each substep, and so falls this much farther than a parabola does.
  const fall = ((gravity * stepTime) / 2) * stepTime * (1 + 1 / scene.substeps) + forecast.vy[row] * stepTime;
  forecast.walkedX[row] = walker.isPushing
    ? bodies.x[row] - bodies.previousX[row]
    : walks
      ? forecast.vx[row] * stepTime
      : 0;
  forecast.walkedY[row] = rides
    ? 0
    : walker.grounded
      ? lift * stepTime
      : walker.isButting
        ? bodies.y[row] - bodies.previousY[row]
        : fall;
  forecast.tread[row] = rides && walks ? walker.vx : 0;
  forecast.extend(scene, row);
}

/** Takes on what the solver has made of that. */
export function takeBack(walker: Walker, slots: Float64Array, slot: number): void {
  const { bodies } = walker.scene;
  const { row, carrier } = walker;
  const dx = slots[slot + DX];
  const dy = slots[slot + DY];
  if (Math.abs(dx) + Math.abs(dy) > STILL) walker.shove(Math.abs(dx) > STILL ? dx : 0, dy);
  const isThrown = slots[slot + VY] < walker.baseY - RESTING_SPEED;
  if (walker.grounded && carrier >= 0) {
    walker.baseX = walker.isPushing ? bodies.vx[carrier] : slots[slot + VX];
    walker.baseY = slots[slot + VY];
    if (walker.isPushing) walker.vx = slots[slot + VX] - walker.baseX;
  } else {
    if (Math.abs(slots[slot + VX] - walker.shownX) > STILL) walker.vx = slots[slot + VX] - walker.baseX;
    if (isThrown || (bodies.links[row] > 0 && dy < -HOISTED)) walker.grounded = false;
    if (!walker.grounded) walker.vy = slots[slot + VY];
  }
  if (!walker.grounded) bodies.flags[row] &= ~STANDING;
}

// Between a character's mover and the solver.
import { CARRIED, STANDING } from '../../dynamics/bodies.ts';
import { DX, DY, VX, VY } from '../../dynamics/kernel/layout.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { RESTING_SPEED } from '../../dynamics/space.ts';

/** The solver's changes are rounding below this, in px or px/s. A link that lifts it by more px takes it off its feet. */
const STILL = 1e-7;
const HOISTED = 0.05;

/** As much of a character's controller as the solver's side of it needs. The fields are explained there. */
interface Walking {
  readonly scene: Scene;
  readonly row: number;
  readonly mount: number;
  readonly carrier: number;
  readonly isPushing: boolean;
  readonly isButting: boolean;
  readonly shownX: number;
  grounded: boolean;
  vx: number;
  vy: number;
  baseX: number;
  baseY: number;
  shove(dx: number, dy: number): void;
}

/**
 * Takes a character as far as the one that it stands on has walked, as a platform would, and returns that one's row. On
 * any other it returns -1, and the solver carries it by friction.
 */
export function ride(controller: Walking): number {
  const { mount, scene } = controller;
  const { bodies } = scene;
  if (mount < 0 || !(bodies.flags[mount] & STANDING)) return -1;
  const { predictions } = scene;
  controller.shove(0, Math.min(0, bodies.y[mount] - bodies.previousY[mount]));
  controller.shove(bodies.x[mount] - bodies.previousX[mount], Math.max(0, bodies.y[mount] - bodies.previousY[mount]));
  // One that is pushing something has only the speed that the solver will leave it.
  if (!scene.controllers.get(mount)?.isPushing) controller.baseX = predictions.vx[mount];
  controller.baseY = predictions.vy[mount];
  return mount;
}

/** After `handOver`: the solver is to go over the ride as well. */
export function shareWalk({ scene, row, mount, isPushing }: Walking): void {
  const { predictions } = scene;
  if (!isPushing) predictions.walkedX[row] += predictions.walkedX[mount];
  predictions.walkedY[row] += predictions.walkedY[mount];
  predictions.extend(scene, row);
}

/** Has the solver go over the move that a character has just made, so that what it touches or hangs from can have a say. */
export function handOver(controller: Walking, gravity: number): void {
  const { scene, row } = controller;
  const { bodies, stepTime } = scene;
  const { predictions } = scene;
  const rides = controller.grounded && controller.carrier >= 0;
  const walks = !rides || controller.isPushing;
  const lift = bodies.flags[row] & CARRIED && !rides ? controller.baseY : 0;
  predictions.x[row] = bodies.x[row];
  predictions.y[row] = bodies.y[row];
  predictions.vx[row] = controller.baseX + (walks ? controller.vx : 0);
  predictions.vy[row] = rides ? controller.baseY : controller.grounded ? lift : controller.vy - gravity * stepTime;
  predictions.gravityX[row] = 0;
  predictions.gravityY[row] = rides ? scene.gravity.y * bodies.gravityScale[row] : controller.grounded ? 0 : gravity;
  // The solver adds gravity at the start of each substep, and so falls this much farther than a parabola does.
  const fall = ((gravity * stepTime) / 2) * stepTime * (1 + 1 / scene.substeps) + predictions.vy[row] * stepTime;
  predictions.walkedX[row] = controller.isPushing
    ? bodies.x[row] - bodies.previousX[row]
    : walks
      ? predictions.vx[row] * stepTime
      : 0;
  predictions.walkedY[row] = rides
    ? 0
    : controller.grounded
      ? lift * stepTime
      : controller.isButting
        ? bodies.y[row] - bodies.previousY[row]
        : fall;
  predictions.tread[row] = rides && walks ? controller.vx : 0;
  predictions.extend(scene, row);
}

/** Takes on what the solver has made of that. */
export function takeBack(controller: Walking, slots: Float64Array, slot: number): void {
  const { bodies } = controller.scene;
  const { row, carrier } = controller;
  const dx = slots[slot + DX];
  const dy = slots[slot + DY];
  if (Math.abs(dx) + Math.abs(dy) > STILL) controller.shove(Math.abs(dx) > STILL ? dx : 0, dy);
  const isThrown = slots[slot + VY] < controller.baseY - RESTING_SPEED;
  if (controller.grounded && carrier >= 0) {
    controller.baseX = controller.isPushing ? bodies.vx[carrier] : slots[slot + VX];
    controller.baseY = slots[slot + VY];
    if (controller.isPushing) controller.vx = slots[slot + VX] - controller.baseX;
  } else {
    if (Math.abs(slots[slot + VX] - controller.shownX) > STILL) controller.vx = slots[slot + VX] - controller.baseX;
    if (isThrown || (bodies.links[row] > 0 && dy < -HOISTED)) controller.grounded = false;
    if (!controller.grounded) controller.vy = slots[slot + VY];
  }
  if (!controller.grounded) bodies.flags[row] &= ~STANDING;
}

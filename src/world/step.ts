import { moveClassic } from '../classic/classic.ts';
import { AFFECTED, ANCHORED, CLASSIC, DRAGGED, PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import type { Controller } from '../dynamics/controller.ts';
import { followGroups } from '../dynamics/follow-group.ts';
import { takeForces } from '../dynamics/forces.ts';
import type { Scene } from '../dynamics/scene.ts';
import { fallAsleep } from '../dynamics/sleep.ts';
import type { Solver } from '../dynamics/solver.ts';
import { beginStep, endStep, moveDragged, moveLoose } from '../dynamics/sweeps/move-bodies.ts';
import type { Referee } from '../stomp/referee.ts';
import { watchBounds } from './bounds.ts';
import { leaveFrames } from './carry.ts';
import { moveKinematics } from './kinematics.ts';
import { watchSensors } from './sensors.ts';

/** The order of a step. Events are only gathered here. */
export function simulate(scene: Scene, solver: Solver, referee: Referee): void {
  const { controllers, bodies, awake, predictions, steered } = scene;
  for (const controller of controllers.values()) controller.controls.check();
  steered.count = 0;
  for (const controller of controllers.values()) {
    if (!controller.isSteered) continue;
    if (!controller.controls.isIdle) bodies.wake(controller.row);
    steered.push(controller.row);
    bodies.flags[controller.row] &= ~ANCHORED;
  }
  const kinds = beginStep(scene);
  const fighting = referee.muster();
  scene.reportsTouches = scene.events.wants('touch') || scene.events.wants('separate');
  scene.tracksPaths = referee.hasFighters || (kinds & SENSOR) !== 0;

  if (kinds & AFFECTED) takeForces(scene);
  if (scene.zones.shapes.list.length > 0) scene.zones.act();
  if (kinds & (PLATFORM | SENSOR)) moveKinematics(scene);
  if (kinds & DRAGGED) moveDragged(scene);
  awake.predict(controllers.size > 0);
  for (let i = 0; i < steered.count; i++) controllers.get(steered.items[i])?.widen(predictions);
  awake.file();
  steer(scene);
  if (kinds & CLASSIC) moveClassic(scene);
  solver.move();
  moveLoose(scene);
  for (const controller of controllers.values()) controller.settle?.();
  if (scene.obstacles.platforms.list.length > 0) leaveFrames(scene);
  if (scene.sleeps) fallAsleep(scene);
  endStep(bodies);
  followGroups(scene);

  if (fighting) referee.judge();
  for (const controller of controllers.values()) controller.report();
  bodies.revision++;
  if (kinds & SENSOR) watchSensors(scene);
  if (scene.obstacles.collider.width > 0) watchBounds(scene);
  scene.meetings.forgetParted();
  scene.steps++;
  scene.blend = 1;
}

const riders: Controller[] = [];

/** A character that stands on another goes after it, so a tower of them goes from the bottom up. */
function steer({ controllers, bodies }: Scene): void {
  for (const controller of controllers.values()) if ((controller.mount ?? -1) >= 0) riders.push(controller);
  let next = 0;
  for (const controller of controllers.values()) {
    if (controller === riders[next]) next++;
    else controller.steer();
  }
  if (riders.length > 0) steerRiders(bodies.previousY);
}

function steerRiders(y: Float64Array): void {
  for (const rider of riders.splice(0).sort((a, b) => y[b.row] - y[a.row])) rider.steer();
}

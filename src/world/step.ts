import { CLASSIC, DRAGGED, SENSOR } from '../bodies/bodies.ts';
import { moveClassic } from '../bodies/classic.ts';
import { followGroups } from '../bodies/follow-group.ts';
import { beginStep, endStep, moveDragged, moveLoose } from '../bodies/move-bodies.ts';
import type { Pilot } from '../bodies/pilot.ts';
import type { Scene } from '../bodies/scene.ts';
import { fallAsleep } from '../bodies/solver/sleep.ts';
import type { Solver } from '../bodies/solver/solver.ts';
import type { Referee } from '../stomp/referee.ts';
import { watchBounds } from './bounds.ts';
import { leaveFrames, moveFixtures } from './carry.ts';
import { watchSensors } from './sensors.ts';

/** The order of a step. Events are only gathered here. */
export function simulate(scene: Scene, solver: Solver, referee: Referee): void {
  const { pilots, bodies, neighbours } = scene;
  for (const pilot of pilots.values()) pilot.controls.check();
  scene.steered.count = 0;
  for (const pilot of pilots.values()) {
    if (!pilot.controls.isIdle) bodies.wake(pilot.row);
    if (pilot.isSteered) scene.steered.push(pilot.row);
  }
  const kinds = beginStep(scene);
  const fighting = referee.muster();
  scene.reportsTouches = scene.events.wants('touch');
  scene.tracksPaths = referee.hasFighters || (kinds & SENSOR) !== 0;

  moveFixtures(scene);
  if (kinds & DRAGGED) moveDragged(scene);
  neighbours.survey();
  steer(scene);
  if (kinds & CLASSIC) moveClassic(scene);
  solver.move();
  moveLoose(scene);
  for (const pilot of pilots.values()) pilot.settle?.();
  if (scene.obstacles.platforms.length > 0) leaveFrames(scene);
  if (scene.sleeps) fallAsleep(scene, neighbours.pairs);
  endStep(bodies);
  followGroups(scene);

  if (fighting) referee.judge();
  for (const pilot of pilots.values()) pilot.report();
  bodies.revision++;
  if (kinds & SENSOR) watchSensors(scene);
  if (scene.obstacles.collider.width > 0) watchBounds(scene);
  scene.meetings.forgetParted();
  scene.steps++;
  scene.blend = 1;
}

const riders: Pilot[] = [];

/** A character that stands on another goes after it, so a tower of them goes from the bottom up. */
function steer({ pilots, bodies }: Scene): void {
  for (const pilot of pilots.values()) if ((pilot.mount ?? -1) >= 0) riders.push(pilot);
  let next = 0;
  for (const pilot of pilots.values()) {
    if (pilot === riders[next]) next++;
    else pilot.steer();
  }
  if (riders.length > 0) steerRiders(bodies.previousY);
}

function steerRiders(y: Float64Array): void {
  for (const rider of riders.splice(0).sort((a, b) => y[b.row] - y[a.row])) rider.steer();
}

import { SENSOR } from '../bodies/bodies.ts';
import { beginStep, endStep, moveBodies } from '../bodies/move-bodies.ts';
import type { Scene } from '../bodies/scene.ts';
import type { Referee } from '../stomp/referee.ts';
import { watchBounds } from './bounds.ts';
import { leaveFrames, moveFixtures } from './carry.ts';
import { watchSensors } from './sensors.ts';

/** The order of a step. Events are only gathered here. */
export function simulate(scene: Scene, referee: Referee): void {
  const { pilots } = scene;
  for (const pilot of pilots.values()) pilot.controls.check();
  const kinds = beginStep(scene);
  const fighting = referee.muster();
  scene.reportsTouches = scene.events.wants('touch');
  scene.tracksPaths = fighting || (kinds & SENSOR) !== 0;

  moveFixtures(scene);
  for (const pilot of pilots.values()) pilot.steer();
  moveBodies(scene, kinds);
  for (const pilot of pilots.values()) pilot.settle?.();
  if (scene.obstacles.platforms.length > 0) leaveFrames(scene);
  endStep(scene.bodies);

  if (fighting) referee.judge();
  for (const pilot of pilots.values()) pilot.report();
  if (kinds & SENSOR) watchSensors(scene);
  if (scene.obstacles.collider.width > 0) watchBounds(scene);
  scene.steps++;
  scene.blend = 1;
}

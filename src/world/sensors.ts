import type { KinematicShape } from '../collision/kinematic-shape.ts';
import { ASLEEP, PLATFORM, POLYGON, SENSOR } from '../dynamics/bodies.ts';
import { Encounter } from '../dynamics/encounter.ts';
import type { Scene } from '../dynamics/scene.ts';
import { enclosePath } from '../dynamics/thing-grid.ts';
import { encloses } from '../geometry/collider-shape.ts';
import type { Bounds } from '../geometry/point.ts';
import { AX, AY, SEGMENT_SIZE } from '../geometry/segment.ts';
import type { Sensor } from '../types/thing.ts';

const encounter = new Encounter();
const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
/** The rows that have come into a sensor, left it, or both. */
const changes: { sensor: KinematicShape; row: number; enters: boolean; leaves: boolean }[] = [];
/** The sensors that have moved or been changed. Any change zeroes the `quiet` of a row. */
const changed: KinematicShape[] = [];

/**
 * Fires `enter` and `leave`. A thing that crossed a sensor within the step gets both. Each thing that is awake looks for the
 * still sensors near it, and each sensor that has moved or changed looks for every thing.
 */
export function watchSensors(scene: Scene): void {
  const { bodies, sensors } = scene;
  const { flags, whole, quiet, x, y, previousX, previousY } = bodies;
  const { left, top, right, bottom } = sensors.bounds;
  for (let row = 0; row < bodies.count; row++) {
    if (flags[row] & SENSOR && (quiet[row] === 0 || x[row] !== previousX[row] || y[row] !== previousY[row])) {
      quiet[row] = 0;
      changed.push(scene.kinematics.get(row) as KinematicShape);
    }
  }
  for (let row = 0; row < bodies.count; row++) {
    if (flags[row] === 0 || flags[row] & (PLATFORM | SENSOR | ASLEEP) || whole[row] !== row) continue;
    enclosePath(bodies, row, box);
    if (box.left > right || box.right < left || box.top > bottom || box.bottom < top) continue;
    const { items, count } = sensors.near(box);
    for (let i = 0; i < count; i++)
      if (quiet[sensors.list[items[i]].row] > 0) lookForEntry(scene, sensors.list[items[i]], row);
  }
  for (const sensor of changed) {
    const { items, count } = scene.grid.near(enclosePath(bodies, sensor.row, box), changed.length);
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if (flags[row] !== 0 && !(flags[row] & (PLATFORM | SENSOR)) && whole[row] === row)
        lookForEntry(scene, sensor, row);
    }
  }
  for (const sensor of sensors.list) if (sensor.holding.size > 0) findLeavers(scene, sensor);
  for (const { row } of changed) quiet[row] = 1;
  changed.length = 0;
  if (changes.length > 0) announce(scene);
}

function lookForEntry(scene: Scene, sensor: KinematicShape, row: number): void {
  const { bodies } = scene;
  if (sensor.holding.has(row) || !bodies.meet(row, sensor.row) || !encounter.consider(scene, row, sensor.row)) return;
  const isIn = encounter.endTogether(bodies, 0);
  if (!isIn) encounter.allowForTurning(bodies);
  if (isIn || encounter.findContact(bodies)) changes.push({ sensor, row, enters: true, leaves: !isIn });
}

function findLeavers(scene: Scene, sensor: KinematicShape): void {
  const { bodies } = scene;
  const own = sensor.row;
  for (const row of sensor.holding) {
    if (bodies.flags[row] & ASLEEP && bodies.quiet[own] > 0) continue;
    const isIn =
      bodies.meet(row, own) &&
      (hasCornerIn(scene, row, sensor) || (encounter.consider(scene, row, own) && encounter.endTogether(bodies, 0)));
    if (!isIn) changes.push({ sensor, row, enters: false, leaves: true });
  }
}

/** A quick way to tell that most of what a sensor holds is still in it. */
function hasCornerIn({ bodies }: Scene, row: number, sensor: KinematicShape): boolean {
  if (!(bodies.flags[row] & POLYGON)) return false;
  const { edges } = bodies.hull(row);
  for (let at = 0; at < edges.length; at += SEGMENT_SIZE) {
    const x = bodies.x[row] + bodies.cos[row] * edges[at + AX] - bodies.sin[row] * edges[at + AY];
    const y = bodies.y[row] + bodies.sin[row] * edges[at + AX] + bodies.cos[row] * edges[at + AY];
    if (encloses(sensor.edges, sensor.end, x - sensor.x, y - sensor.y)) return true;
  }
  return false;
}

/** By the sensors' age and then by row, however they were found. */
function announce(scene: Scene): void {
  const { serial } = scene.bodies;
  changes.sort((a, b) => serial[a.sensor.row] - serial[b.sensor.row] || a.row - b.row);
  for (const { sensor: kinematic, row, enters, leaves } of changes.splice(0)) {
    const event = { sensor: scene.ownerOf(kinematic.row) as Sensor, thing: scene.ownerOf(row) };
    if (enters) scene.events.push('enter', event);
    if (leaves) scene.events.push('leave', { ...event });
    if (leaves) kinematic.holding.delete(row);
    else kinematic.holding.add(row);
  }
}

import type { KinematicShape } from '../collision/kinematic-shape.ts';
import { PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import { Encounter } from '../dynamics/encounter.ts';
import type { Scene } from '../dynamics/scene.ts';
import { enclosePath } from '../dynamics/thing-grid.ts';
import type { Bounds } from '../geometry/point.ts';
import type { Sensor } from '../types/thing.ts';

const encounter = new Encounter();
const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
/** The rows that have come into the sensor in hand, left it, or both. */
const changes: { row: number; enters: boolean; leaves: boolean }[] = [];

/** Fires `enter` and `leave`. A thing that crossed a sensor within the step gets both. */
export function watchSensors(scene: Scene): void {
  const { bodies } = scene;
  const { flags, whole } = bodies;
  const sensors = scene.kinematics.size - scene.obstacles.platforms.list.length;
  for (const kinematic of scene.kinematics.values()) {
    const { row: own, holding } = kinematic;
    if (!(flags[own] & SENSOR)) continue;
    const { items, count } = scene.grid.near(enclosePath(bodies, own, box), sensors);
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if (flags[row] === 0 || flags[row] & (PLATFORM | SENSOR) || whole[row] !== row) continue;
      if (!bodies.meet(row, own) || !encounter.consider(scene, row, own) || holding.has(row)) continue;
      const isIn = encounter.endTogether(bodies, 0);
      if (!isIn) encounter.allowForTurning(bodies);
      if (isIn || encounter.findContact(bodies)) changes.push({ row, enters: true, leaves: !isIn });
    }
    if (holding.size > 0) findLeavers(scene, kinematic);
    if (changes.length > 0) announce(scene, kinematic);
  }
}

function findLeavers(scene: Scene, { row: own, holding }: KinematicShape): void {
  const { bodies } = scene;
  for (const row of holding) {
    const isIn = bodies.meet(row, own) && encounter.consider(scene, row, own) && encounter.endTogether(bodies, 0);
    if (!isIn) changes.push({ row, enters: false, leaves: true });
  }
}

/** In order of row, however they were found. */
function announce(scene: Scene, { row: own, holding }: KinematicShape): void {
  const sensor = scene.ownerOf(own) as Sensor;
  for (const { row, enters, leaves } of changes.splice(0).sort((a, b) => a.row - b.row)) {
    if (enters) scene.events.push('enter', { sensor, thing: scene.ownerOf(row) });
    if (leaves) scene.events.push('leave', { sensor, thing: scene.ownerOf(row) });
    if (leaves) holding.delete(row);
    else holding.add(row);
  }
}

// Moves the platforms and the sensors, and finds what each platform may meet.
import type { KinematicShape } from '../collision/kinematic-shape.ts';
import {
  ANCHORED,
  ASLEEP,
  CLUSTER,
  DRAGGED,
  FROZEN,
  GROUP,
  KNOCKED,
  OVERREACH,
  PINNED,
  PLATFORM,
  SENSOR,
  SETTLED,
  WAS_DRAGGED,
} from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { ESCAPE_RANGE } from '../dynamics/sweeps/free-place.ts';
import { widened } from '../geometry/bounds.ts';
import { Buckets } from '../geometry/buckets.ts';
import type { Bounds } from '../geometry/point.ts';
import { meet, move, place, strike } from './carry.ts';

/** A platform looks at what is within this many px. */
const NEAR = 4;
const NEVER_MET = PLATFORM | SENSOR | PINNED | FROZEN | GROUP;
/** One that turns by more radians than this in a step does so in slices of at most this many. */
const FAST_TURN = 0.15;
const SLICE = 0.05;

const target = { x: 0.5, y: 0.5 };
const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
/** By a platform's index: the rows that it may meet. */
const candidates = new Buckets();

/** Moves every platform and sensor by its velocity, or to its `moveTo` target. */
export function moveKinematics(scene: Scene): void {
  const { bodies, obstacles } = scene;
  const { flags, vx, vy, spin } = bodies;
  const { list } = obstacles.platforms;
  let isAnyMoving = false;
  let isAnyAwake = false;
  for (let row = 0; row < bodies.count; row++) {
    isAnyAwake ||= flags[row] !== 0 && !(flags[row] & (NEVER_MET | ASLEEP));
    if (!(flags[row] & (PLATFORM | SENSOR))) continue;
    if (flags[row] & (DRAGGED | WAS_DRAGGED) || vx[row] !== 0 || vy[row] !== 0 || spin[row] !== 0)
      isAnyMoving = aim(scene, row) || isAnyMoving;
  }
  if (list.length === 0 || (!isAnyMoving && !isAnyAwake)) return;
  findCandidates(scene, isAnyMoving);
  for (let i = 0; i < list.length; i++) {
    const platform = list[i];
    platform.isWaiting = false;
    if (candidates.starts[i] < candidates.starts[i + 1] || platform.holding.size > 0) movePlatform(scene, platform, i);
    platform.x = bodies.x[platform.row];
    platform.y = bodies.y[platform.row];
    platform.turnTo(bodies.angle[platform.row]);
  }
  for (let i = 0; isAnyMoving && i < list.length; i++) list[i].headFor(list[i], false);
  if (isAnyMoving) obstacles.platforms.invalidate();
}

/** Moves a sensor, or sets where a platform is to go. Returns whether a platform has to move. */
function aim(scene: Scene, row: number): boolean {
  const { bodies, kinematics, stepTime } = scene;
  const kinematic = kinematics.get(row) as KinematicShape;
  const dragged = bodies.flags[row] & DRAGGED;
  // A `moveTo` shows as a velocity for one step, and only a velocity that was written lasts.
  if (!dragged && bodies.flags[row] & WAS_DRAGGED && !(bodies.flags[row] & KNOCKED))
    bodies.vx[row] = bodies.vy[row] = 0;
  bodies.flags[row] = (bodies.flags[row] & ~(DRAGGED | WAS_DRAGGED)) | (dragged ? WAS_DRAGGED : 0);
  target.x = bodies.x[row] = dragged ? bodies.targetX[row] : kinematic.x + bodies.vx[row] * stepTime;
  target.y = bodies.y[row] = dragged ? bodies.targetY[row] : kinematic.y + bodies.vy[row] * stepTime;
  const isMoving = target.x !== kinematic.x || target.y !== kinematic.y || bodies.spin[row] !== 0;
  if (!isMoving) return false;
  kinematic.headFor(target, bodies.spin[row] !== 0);
  if (bodies.flags[row] & SENSOR) {
    if (scene.zones.has(kinematic)) scene.awake.wakeWithin(kinematic.path);
    Object.assign(kinematic, target).headFor(target, false);
    scene.sensors.invalidate();
    scene.zones.shapes.invalidate();
    return false;
  }
  if (bodies.spin[row] !== 0) bodies.setAngle(row, bodies.angle[row] + bodies.spin[row] * stepTime);
  scene.obstacles.platforms.invalidate();
  kinematic.isWaiting = true;
  return true;
}

/** Fills `candidates`. A still platform leaves a sleeper alone. */
function findCandidates({ bodies, obstacles, gravity, stepTime }: Scene, withSleepers: boolean): void {
  const { flags, x, y, vx, vy, radius } = bodies;
  const { platforms } = obstacles;
  const skipped = NEVER_MET | (withSleepers ? 0 : ASLEEP);
  // Another platform may put it near this one.
  const margin = (Math.abs(gravity.x) + Math.abs(gravity.y)) * stepTime * stepTime + NEAR + ESCAPE_RANGE;
  for (let row = 0; row < bodies.count; row++) {
    if (flags[row] === 0 || flags[row] & skipped || flags[bodies.whole[row]] & CLUSTER & ~flags[row]) continue;
    const reach = OVERREACH * radius[row] + margin + (Math.abs(vx[row]) + Math.abs(vy[row])) * stepTime;
    box.left = x[row] - reach;
    box.top = y[row] - reach;
    box.right = x[row] + reach;
    box.bottom = y[row] + reach;
    let near = platforms.near(box);
    let push = 0;
    for (let i = 0; withSleepers && i < near.count; i++) {
      const platform = platforms.list[near.items[i]];
      const swing = Math.min(2, Math.abs(bodies.spin[platform.row]) * stepTime) * platform.reach;
      push += Math.abs(x[platform.row] - platform.x) + Math.abs(y[platform.row] - platform.y) + swing;
    }
    if (push > 0) near = platforms.near(widened(box, push));
    for (let i = 0; i < near.count; i++) candidates.add(near.items[i], row);
  }
  candidates.sort(platforms.list.length);
}

function movePlatform(scene: Scene, kinematic: KinematicShape, index: number): void {
  const { bodies, stepTime } = scene;
  const { flags, x, y, vx, vy, radius } = bodies;
  const { row: own, path } = kinematic;
  const turn = bodies.angle[own] - kinematic.angle;
  const slices = Math.abs(turn) > FAST_TURN ? Math.ceil(Math.abs(turn) / SLICE) : 1;
  move.dx = (x[own] - kinematic.x) / slices;
  move.dy = (y[own] - kinematic.y) / slices;
  move.turn = turn / slices;
  const isStill = move.dx === 0 && move.dy === 0 && turn === 0;
  const margin = (Math.abs(scene.gravity.x) + Math.abs(scene.gravity.y)) * stepTime * stepTime + NEAR;
  const skipped = NEVER_MET | (isStill ? ASLEEP : 0);
  const isNear = (row: number): boolean => {
    const across = OVERREACH * radius[row] + margin + Math.abs(vx[row]) * stepTime;
    const down = OVERREACH * radius[row] + margin + Math.abs(vy[row]) * stepTime;
    return (
      x[row] > path.left - across &&
      x[row] < path.right + across &&
      y[row] > path.top - down &&
      y[row] < path.bottom + down
    );
  };
  if (kinematic.holding.size > 0) {
    for (const row of kinematic.holding) if (!(flags[row] & skipped) && !isNear(row)) kinematic.holding.delete(row);
  }
  for (let slice = 0; slice < slices; slice++) {
    move.x = kinematic.x;
    move.y = kinematic.y;
    move.angle = kinematic.angle;
    for (let i = candidates.starts[index]; i < candidates.starts[index + 1]; i++) {
      const row = candidates.items[i];
      if (flags[row] & skipped || !isNear(row)) continue;
      flags[row] &= ~(SETTLED | ANCHORED);
      if (!isStill) bodies.wake(row);
      if (slices > 1) strike(scene, kinematic, row, stepTime / slices);
      else meet(scene, kinematic, row);
    }
    place(kinematic, 1);
  }
}

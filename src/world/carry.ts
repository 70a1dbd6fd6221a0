// Platforms move first, one at a time, and take along what they touch. A body that is taken along then makes its own
// move as the platform sees it, with the platform standing still, and gets the platform's velocity back afterwards.

import type { KinematicShape } from '../collision/kinematic-shape.ts';
import { TERRAIN_ONLY } from '../collision/obstacles.ts';
import { POLYGON_SKIN } from '../collision/polygon-contacts.ts';
import {
  ANCHORED,
  ASLEEP,
  CARRIED,
  CHARACTER,
  CLASSIC,
  CLUSTER,
  COUPLED,
  DRAGGED,
  DROPPING,
  FROZEN,
  GROUP,
  IMMOVABLE,
  KNOCKED,
  OVERREACH,
  PINNED,
  PLATFORM,
  POLYGON,
  SEATED,
  SENSOR,
  STANDING,
  TOUCHING,
  WAS_DRAGGED,
} from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { ESCAPE_RANGE, fits, nearestFit } from '../dynamics/sweeps/free-place.ts';
import { shove } from '../dynamics/sweeps/shove.ts';
import { widened } from '../geometry/bounds.ts';
import { Buckets } from '../geometry/buckets.ts';
import { ColliderShape, Meeting } from '../geometry/collider-shape.ts';
import type { Bounds } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { LEDGE_NORMAL } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';

/** A platform touches what is within this many px, which is a little more than any thing's skin. */
const TOUCH = 0.12;
/** A classic particle stops up to a step's fall short of a surface. */
const CLASSIC_TOUCH = 1;
/** It looks at what is within this many px. */
const NEAR = 4;
const NEVER_MET = PLATFORM | SENSOR | PINNED | FROZEN | GROUP;

const outline = new ColliderShape();
const meeting = new Meeting();
const ray = new Sweep();

const target = { x: 0.5, y: 0.5 };
const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
/** By a platform's index: the rows that it may meet. */
const candidates = new Buckets();

/** Moves every platform and sensor by its velocity, or to its `moveTo` target. */
export function moveKinematics(scene: Scene): void {
  const { bodies, obstacles } = scene;
  const { flags, vx, vy } = bodies;
  const { list } = obstacles.platforms;
  let isAnyMoving = false;
  let isAnyAwake = false;
  for (let row = 0; row < bodies.count; row++) {
    isAnyAwake ||= flags[row] !== 0 && !(flags[row] & (NEVER_MET | ASLEEP));
    if (!(flags[row] & (PLATFORM | SENSOR))) continue;
    if (flags[row] & (DRAGGED | WAS_DRAGGED) || vx[row] !== 0 || vy[row] !== 0)
      isAnyMoving = aim(scene, row) || isAnyMoving;
  }
  if (isAnyMoving) obstacles.platforms.invalidate();
  if (list.length === 0 || (!isAnyMoving && !isAnyAwake)) return;
  findCandidates(scene, isAnyMoving);
  for (let i = 0; i < list.length; i++) {
    const platform = list[i];
    platform.isWaiting = false;
    if (candidates.starts[i] < candidates.starts[i + 1] || platform.holding.size > 0) movePlatform(scene, platform, i);
    platform.x = bodies.x[platform.row];
    platform.y = bodies.y[platform.row];
  }
  for (let i = 0; isAnyMoving && i < list.length; i++) list[i].headFor(list[i]);
  if (isAnyMoving) obstacles.platforms.invalidate();
}

/** Moves a sensor, or sets where a platform is to go. Returns whether a platform has to move. */
function aim({ bodies, kinematics, stepTime }: Scene, row: number): boolean {
  const kinematic = kinematics.get(row) as KinematicShape;
  const dragged = bodies.flags[row] & DRAGGED;
  // A `moveTo` shows as a velocity for one step, and only a velocity that was written lasts.
  if (!dragged && bodies.flags[row] & WAS_DRAGGED && !(bodies.flags[row] & KNOCKED)) bodies.stop(row);
  bodies.flags[row] = (bodies.flags[row] & ~(DRAGGED | WAS_DRAGGED)) | (dragged ? WAS_DRAGGED : 0);
  target.x = bodies.x[row] = dragged ? bodies.targetX[row] : kinematic.x + bodies.vx[row] * stepTime;
  target.y = bodies.y[row] = dragged ? bodies.targetY[row] : kinematic.y + bodies.vy[row] * stepTime;
  if (bodies.flags[row] & SENSOR) {
    kinematic.x = target.x;
    kinematic.y = target.y;
  }
  kinematic.headFor(target);
  kinematic.isWaiting = target.x !== kinematic.x || target.y !== kinematic.y;
  return kinematic.isWaiting;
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
      push += Math.abs(x[platform.row] - platform.x) + Math.abs(y[platform.row] - platform.y);
    }
    if (push > 0) near = platforms.near(widened(box, push));
    for (let i = 0; i < near.count; i++) candidates.add(near.items[i], row);
  }
  candidates.sort(platforms.list.length);
}

function movePlatform(scene: Scene, kinematic: KinematicShape, index: number): void {
  const { bodies, stepTime } = scene;
  const { flags, x, y, vx, vy, radius } = bodies;
  const dx = x[kinematic.row] - kinematic.x;
  const dy = y[kinematic.row] - kinematic.y;
  const margin = (Math.abs(scene.gravity.x) + Math.abs(scene.gravity.y)) * stepTime * stepTime + NEAR;
  const skipped = NEVER_MET | (dx === 0 && dy === 0 ? ASLEEP : 0);
  const isNear = (row: number): boolean => {
    const reach = OVERREACH * radius[row] + margin;
    return (
      Math.abs(x[row] - kinematic.x) < kinematic.halfWidth + reach + Math.abs(dx) + Math.abs(vx[row]) * stepTime &&
      Math.abs(y[row] - kinematic.y) < kinematic.halfHeight + reach + Math.abs(dy) + Math.abs(vy[row]) * stepTime
    );
  };
  if (kinematic.holding.size > 0) {
    for (const row of kinematic.holding) if (!(flags[row] & skipped) && !isNear(row)) kinematic.holding.delete(row);
  }
  for (let i = candidates.starts[index]; i < candidates.starts[index + 1]; i++) {
    const row = candidates.items[i];
    if (flags[row] & skipped || !isNear(row)) continue;
    flags[row] &= ~(SEATED | ANCHORED);
    if (dx !== 0 || dy !== 0) bodies.wake(row);
    meet(scene, kinematic, row, dx, dy);
  }
}

function meet(scene: Scene, kinematic: KinematicShape, row: number, dx: number, dy: number): void {
  const { bodies, stepTime } = scene;
  const flags = bodies.flags[row];
  const carrier = flags & STANDING ? bodies.touchOwner[row] - 1 : -1;
  const rides = carrier === kinematic.row;
  const still = dx === 0 && dy === 0;
  // What is part way through a ledge must not find itself on top, once the ledge has moved ahead of it.
  const isWithin = kinematic.oneWay
    ? !still && !rides && overlaps(scene, kinematic, row, 0)
    : kinematic.holding.has(row) && overlaps(scene, kinematic, row, TOUCH / 2);
  if (isWithin) {
    kinematic.holding.add(row);
    return;
  }
  if (kinematic.holding.size > 0) kinematic.holding.delete(row);
  // What an earlier platform has moved into this one's old place is not inside it, if this one is moving on.
  const displaced = bodies.x[row] !== bodies.previousX[row] || bodies.y[row] !== bodies.previousY[row];
  if (
    !kinematic.oneWay &&
    (still || !displaced) &&
    isInside(scene, kinematic, row) &&
    !squeezeOut(scene, kinematic, row, ESCAPE_RANGE)
  )
    return;

  if (still) {
    if (rides) join(scene, row, 0, 0, rides);
    return;
  }
  // A body that will meet it joins its frame. A character, or a body that has another's, is only pushed.
  const joins = rides || (carrier < 0 && !displaced && !(flags & (CHARACTER | CARRIED | IMMOVABLE)));
  const meets =
    rides || (joins && willMeet(scene, kinematic, row, dx, dy, true)) || willMeet(scene, kinematic, row, dx, dy, false);
  const [fromX, fromY, platformX, platformY] = [bodies.x[row], bodies.y[row], kinematic.x, kinematic.y];
  if (meets) {
    const depth = -(meeting.dx * meeting.nx + meeting.dy * meeting.ny) * (1 - meeting.time);
    // A rider may have been pushed along already, by a platform beside its own that goes the same way.
    const ahead = rides
      ? clamp(((fromX - bodies.previousX[row]) * dx + (fromY - bodies.previousY[row]) * dy) / (dx * dx + dy * dy), 0, 1)
      : 0;
    kinematic.holding.add(row);
    shove(scene, row, joins ? dx * (1 - ahead) : meeting.nx * depth, joins ? dy * (1 - ahead) : meeting.ny * depth);
    kinematic.holding.delete(row);
  } else if (!displaced) return;

  kinematic.x += dx;
  kinematic.y += dy;
  const range = 2 * length(dx, dy) + TOUCH;
  if (kinematic.oneWay && meets) keepAbove(scene, kinematic, row, range);
  else if (!kinematic.oneWay && isInside(scene, kinematic, row)) squeezeOut(scene, kinematic, row, range);
  kinematic.x = platformX;
  kinematic.y = platformY;
  if (!joins || !meets) return;
  join(
    scene,
    row,
    (bodies.x[row] - bodies.previousX[row]) / stepTime,
    (bodies.y[row] - bodies.previousY[row]) / stepTime,
    rides,
  );
}

/** Sweeps in relative motion from the start of the step, counting the move that the thing has yet to make if `moving`. */
function willMeet(
  scene: Scene,
  kinematic: KinematicShape,
  row: number,
  dx: number,
  dy: number,
  moving: boolean,
): boolean {
  const { bodies, gravity, stepTime } = scene;
  const classic = bodies.flags[row] & (CLASSIC | CLUSTER);
  shapeOf(scene, row, outline);
  outline.x = bodies.previousX[row];
  outline.y = bodies.previousY[row];
  if (kinematic.oneWay && (classic || bodies.flags[row] & DROPPING || outline.overlaps(kinematic))) return false;
  outline.radius = classic ? CLASSIC_TOUCH : outline.radius + TOUCH;
  const fall = bodies.gravityScale[row] * stepTime;
  meeting.dx = bodies.x[row] - outline.x + (moving ? (bodies.vx[row] + gravity.x * fall) * stepTime : 0) - dx;
  meeting.dy = bodies.y[row] - outline.y + (moving ? (bodies.vy[row] + gravity.y * fall) * stepTime : 0) - dy;
  return meeting.find(outline, kinematic) && (!kinematic.oneWay || meeting.ny < LEDGE_NORMAL);
}

/** From here to `leaveFrames`, the row's velocity is relative to the platform's. */
function join({ bodies }: Scene, row: number, vx: number, vy: number, rides: boolean): void {
  if (!(bodies.flags[row] & CHARACTER)) {
    // A hero that is standing on it shares each change of its speed at once.
    const [lessX, lessY] = rides ? [bodies.carryX[row], bodies.carryY[row]] : [vx, vy];
    bodies.setMotion(row, bodies.vx[row] - lessX, bodies.vy[row] - lessY, bodies.spin[row]);
  }
  bodies.carryX[row] = vx;
  bodies.carryY[row] = vy;
  bodies.flags[row] |= CARRIED;
}

/** Gives each body that was carried its platform's velocity back. */
export function leaveFrames({ bodies }: Scene): void {
  const { flags, carryX, carryY, touchX, touchY } = bodies;
  for (let row = 0; row < bodies.count; row++) {
    if (flags[row] & (CHARACTER | PLATFORM | SENSOR)) continue;
    if (!(flags[row] & CARRIED)) {
      carryX[row] = carryY[row] = 0;
      continue;
    }
    flags[row] &= ~CARRIED;
    // The terrain does not move, so what it has stopped stays stopped.
    const onTerrain = (flags[row] & (TOUCHING | COUPLED)) === TOUCHING && bodies.touchOwner[row] === 0;
    const lost = onTerrain ? carryX[row] * touchX[row] + carryY[row] * touchY[row] : 0;
    const vx = bodies.vx[row] + carryX[row] - lost * touchX[row];
    bodies.setMotion(row, vx, bodies.vy[row] + carryY[row] - lost * touchY[row], bodies.spin[row]);
  }
}

function overlaps(scene: Scene, kinematic: KinematicShape, row: number, margin: number): boolean {
  shapeOf(scene, row, outline).radius += margin;
  return outline.overlaps(kinematic);
}

function isInside(scene: Scene, kinematic: KinematicShape, row: number): boolean {
  const { bodies, obstacles } = scene;
  if (!(bodies.flags[row] & (CLASSIC | CLUSTER))) return overlaps(scene, kinematic, row, 0);
  scene.focus(row);
  const points = bodies.flags[row] & CLUSTER ? bodies.membersOf(row) : [row];
  return points.some((point) => obstacles.platformAt(bodies.x[point], bodies.y[point]) === kinematic);
}

/** Moves a row to a free place. With none, the terrain wins: the platform passes through it. */
function squeezeOut(scene: Scene, kinematic: KinematicShape, row: number, range: number): boolean {
  const { bodies } = scene;
  if (moveToFreePlace(scene, row, range)) return true;
  const whole = bodies.whole[row];
  if (!bodies.membersOf(whole).some((member) => kinematic.holding.has(member))) scene.announce('crush', whole);
  kinematic.holding.add(row);
  return false;
}

/** A wall may have turned a thing down into the ledge that carries it. To get it out, the ledge is solid for a moment. */
function keepAbove(scene: Scene, kinematic: KinematicShape, row: number, range: number): void {
  if (!overlaps(scene, kinematic, row, scene.bodies.flags[row] & POLYGON ? POLYGON_SKIN / 2 : 0)) return;
  kinematic.oneWay = false;
  moveToFreePlace(scene, row, range);
  kinematic.oneWay = true;
}

/** Only to one that it can reach. False if there is none. */
function moveToFreePlace(scene: Scene, row: number, range: number): boolean {
  const { bodies, obstacles } = scene;
  const [fromX, fromY] = [bodies.x[row], bodies.y[row]];
  const isReachable = (x: number, y: number): boolean => {
    obstacles.mover = row;
    if (!fits(scene, row, x, y)) return false;
    obstacles.mover = TERRAIN_ONLY;
    return obstacles.cast(Object.assign(ray, { x: fromX, y: fromY, dx: x - fromX, dy: y - fromY })) < 0;
  };
  const place = nearestFit(isReachable, fromX, fromY, Math.min(range, ESCAPE_RANGE));
  if (place) bodies.shift(row, place.x - fromX, place.y - fromY);
  return place !== null;
}

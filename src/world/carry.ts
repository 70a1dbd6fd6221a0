// Platforms move first, one at a time, and take along what they touch. A body that is taken along then makes its own
// move as the platform sees it, with the platform standing still, and gets the platform's velocity back afterwards.

import type { KinematicShape } from '../collision/kinematic-shape.ts';
import { TERRAIN_ONLY } from '../collision/obstacles.ts';
import { POLYGON_SKIN } from '../collision/polygon-contacts.ts';
import {
  CARRIED,
  CHARACTER,
  CLASSIC,
  CLUSTER,
  COUPLED,
  DROPPING,
  IMMOVABLE,
  PLATFORM,
  POLYGON,
  SENSOR,
  STANDING,
  TOUCHING,
} from '../dynamics/bodies.ts';
import { acceleration, accelerationOf } from '../dynamics/forces.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { ESCAPE_RANGE, fits, nearestFit } from '../dynamics/sweeps/free-place.ts';
import { displace, displacement, shove } from '../dynamics/sweeps/shove.ts';
import { ColliderShape, Meeting } from '../geometry/collider-shape.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { LEDGE_NORMAL } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import { rotationOf } from '../geometry/trig.ts';

/** A platform touches what is within this many px, which is a little more than any thing's skin. */
const TOUCH = 0.12;
/** A classic particle stops up to a step's fall short of a surface. */
const CLASSIC_TOUCH = 1;

const outline = new ColliderShape();
const meeting = new Meeting();
const ray = new Sweep();

/** The platform's move in hand: where it starts and how it is turned, and how far it goes and turns from there. */
export const move = { x: 0.5, y: 0.5, angle: 0.5, dx: 0.5, dy: 0.5, turn: 0.5 };
/** How far the part of the platform that is at a row goes in that move. */
const carry = { dx: 0.5, dy: 0.5 };

/** Puts a platform at the start of `move`, with 0, or at its end, with 1. */
export function place(kinematic: KinematicShape, share: 0 | 1): void {
  kinematic.x = move.x + share * move.dx;
  kinematic.y = move.y + share * move.dy;
  kinematic.turnTo(move.angle + share * move.turn);
}

/** Sets `carry`. A character does not turn with it, and is carried by its feet. */
function findCarry({ bodies }: Scene, row: number): void {
  carry.dx = move.dx;
  carry.dy = move.dy;
  if (move.turn === 0) return;
  const isOnFeet = (bodies.flags[row] & (CHARACTER | STANDING)) === (CHARACTER | STANDING);
  const { touchX, touchY, width, height } = bodies;
  const [rightX, rightY] = [bodies.cos[row], bodies.sin[row]];
  const across = isOnFeet ? ((touchX[row] * rightX + touchY[row] * rightY) * width[row]) / 2 : 0;
  const down = isOnFeet ? ((touchY[row] * rightX - touchX[row] * rightY) * height[row]) / 2 : 0;
  const x = bodies.x[row] - (across * rightX - down * rightY) - move.x;
  const y = bodies.y[row] - (down * rightX + across * rightY) - move.y;
  const { cos, sin } = rotationOf(move.turn);
  carry.dx += cos * x - sin * y - x;
  carry.dy += sin * x + cos * y - y;
}

/**
 * For one slice of a turn that is too fast to be a frame: a thing in its way is knocked as by an impact, and pushed ahead.
 * `seconds` is how long the slice takes.
 */
export function strike(scene: Scene, kinematic: KinematicShape, row: number, seconds: number): void {
  const { bodies, contact } = scene;
  if (kinematic.holding.has(row) && overlaps(scene, kinematic, row, TOUCH / 2)) return;
  kinematic.holding.delete(row);
  findCarry(scene, row);
  shapeOf(scene, row, outline);
  if (kinematic.oneWay && outline.overlaps(kinematic)) return;
  outline.radius += TOUCH;
  meeting.dx = -carry.dx;
  meeting.dy = -carry.dy;
  if (meeting.find(outline, kinematic) && (!kinematic.oneWay || comesFromAbove(scene, row))) {
    // Its face is turned as it was at the instant when they met.
    const { cos, sin } = rotationOf(move.turn * meeting.time);
    contact.nx = cos * meeting.nx - sin * meeting.ny;
    contact.ny = sin * meeting.nx + cos * meeting.ny;
    const depth = (carry.dx * contact.nx + carry.dy * contact.ny) * (1 - meeting.time);
    knock(scene, kinematic, row, seconds);
    kinematic.holding.add(row);
    shove(scene, row, contact.nx * depth, contact.ny * depth);
    kinematic.holding.delete(row);
  }
  place(kinematic, 1);
  if (!kinematic.oneWay && isInside(scene, kinematic, row))
    squeezeOut(scene, kinematic, row, 2 * length(carry.dx, carry.dy) + bodies.radius[row]);
  place(kinematic, 0);
}

function knock(scene: Scene, kinematic: KinematicShape, row: number, seconds: number): void {
  const { bodies, contact } = scene;
  const { nx, ny } = contact;
  const closing = (carry.dx / seconds - bodies.vx[row]) * nx + (carry.dy / seconds - bodies.vy[row]) * ny;
  if (closing <= 0 || bodies.flags[row] & IMMOVABLE) return;
  const change = closing * (1 + (closing > scene.bounceThreshold ? bodies.bounce[row] : 0));
  bodies.setMotion(row, bodies.vx[row] + change * nx, bodies.vy[row] + change * ny, bodies.spin[row]);
  contact.x = bodies.x[row] - nx * bodies.radius[row];
  contact.y = bodies.y[row] - ny * bodies.radius[row];
  contact.speed = closing;
  contact.impulse = change * bodies.mass[row];
  contact.owner = kinematic.row + 1;
  scene.touch(bodies.whole[row]);
}

export function meet(scene: Scene, kinematic: KinematicShape, row: number): void {
  const { bodies, stepTime } = scene;
  findCarry(scene, row);
  const { dx, dy } = carry;
  const flags = bodies.flags[row];
  const carrier = flags & STANDING ? bodies.touchOwner[row] - 1 : -1;
  const rides = carrier === kinematic.row;
  const still = dx === 0 && dy === 0 && move.turn === 0;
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
  const [fromX, fromY] = [bodies.x[row], bodies.y[row]];
  if (meets) {
    const depth = -(meeting.dx * meeting.nx + meeting.dy * meeting.ny) * (1 - meeting.time);
    // A rider may have been pushed along already, by a platform beside its own that goes the same way.
    const ahead = rides
      ? clamp(
          ((fromX - bodies.previousX[row]) * dx + (fromY - bodies.previousY[row]) * dy) / (dx * dx + dy * dy || 1),
          0,
          1,
        )
      : 0;
    kinematic.holding.add(row);
    displacement.dx = joins ? dx * (1 - ahead) : meeting.nx * depth;
    displacement.dy = joins ? dy * (1 - ahead) : meeting.ny * depth;
    displacement.turn = joins && flags & POLYGON ? move.turn : 0;
    displace(scene, row);
    kinematic.holding.delete(row);
  } else if (!displaced && move.turn === 0) return;

  place(kinematic, 1);
  const range = 2 * (length(dx, dy) + Math.abs(move.turn) * bodies.radius[row]) + TOUCH;
  if (kinematic.oneWay && meets) keepAbove(scene, kinematic, row, range);
  else if (!kinematic.oneWay && isInside(scene, kinematic, row)) squeezeOut(scene, kinematic, row, range);
  place(kinematic, 0);
  if (!joins || !meets) return;
  // A frame has no spin, so only the solver can tell how a body turns with the platform.
  if (move.turn !== 0 && flags & POLYGON) bodies.flags[row] |= COUPLED;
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
  const { bodies, stepTime } = scene;
  const classic = bodies.flags[row] & (CLASSIC | CLUSTER);
  shapeOf(scene, row, outline);
  outline.x = bodies.previousX[row];
  outline.y = bodies.previousY[row];
  if (kinematic.oneWay && (classic || bodies.flags[row] & DROPPING || outline.overlaps(kinematic))) return false;
  outline.radius = classic ? CLASSIC_TOUCH : outline.radius + TOUCH + Math.abs(move.turn) * bodies.radius[row];
  accelerationOf(scene, row);
  meeting.dx = bodies.x[row] - outline.x + (moving ? (bodies.vx[row] + acceleration.x * stepTime) * stepTime : 0) - dx;
  meeting.dy = bodies.y[row] - outline.y + (moving ? (bodies.vy[row] + acceleration.y * stepTime) * stepTime : 0) - dy;
  return meeting.find(outline, kinematic) && (!kinematic.oneWay || comesFromAbove(scene, row));
}

/** Whether `meeting` is one that a one-way platform stops. A character has an above of its own. */
function comesFromAbove({ bodies }: Scene, row: number): boolean {
  const isCharacter = bodies.flags[row] & CHARACTER;
  return (isCharacter ? meeting.ny * bodies.cos[row] - meeting.nx * bodies.sin[row] : meeting.ny) < LEDGE_NORMAL;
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

// Platforms move first, one at a time, and take along what they touch. A body that is taken along then makes its own
// move as the platform sees it, with the platform standing still, and gets the platform's velocity back afterwards.
import {
  CARRIED,
  CHARACTER,
  CLASSIC,
  CLUSTER,
  DRAGGED,
  DROPPING,
  FROZEN,
  IMMOVABLE,
  KNOCKED,
  PINNED,
  PLATFORM,
  SEATED,
  SENSOR,
  STANDING,
  TOUCHING,
  WAS_DRAGGED,
} from '../bodies/bodies.ts';
import { ESCAPE_RANGE, fits, nearestFit } from '../bodies/free-place.ts';
import type { Scene } from '../bodies/scene.ts';
import { shapeOf } from '../bodies/shape-of.ts';
import { shove } from '../bodies/shove.ts';
import { Figure, Meeting } from '../geometry/figure.ts';
import { length } from '../geometry/scalar.ts';
import { LEDGE_NORMAL } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import { TERRAIN_ONLY } from '../platforms/obstacles.ts';
import type { Slab } from '../platforms/slab.ts';

/** A platform touches what is within this many px, which is a little more than any thing's skin. */
const TOUCH = 0.12;
/** A classic particle stops up to a step's fall short of a surface. */
const CLASSIC_TOUCH = 1;

const figure = new Figure();
const meeting = new Meeting();
const ray = new Sweep();

/** Moves every platform and sensor by its velocity, or to its `moveTo` target. */
export function moveFixtures(scene: Scene): void {
  const { bodies, stepTime } = scene;
  for (const slab of scene.slabs.values()) {
    const { row } = slab;
    const dragged = bodies.flags[row] & DRAGGED;
    // A `moveTo` shows as a velocity for one step, and only a velocity that was written lasts.
    if (!dragged && bodies.flags[row] & WAS_DRAGGED && !(bodies.flags[row] & KNOCKED)) bodies.stop(row);
    bodies.flags[row] = (bodies.flags[row] & ~(DRAGGED | WAS_DRAGGED)) | (dragged ? WAS_DRAGGED : 0);
    bodies.x[row] = dragged ? bodies.targetX[row] : slab.x + bodies.vx[row] * stepTime;
    bodies.y[row] = dragged ? bodies.targetY[row] : slab.y + bodies.vy[row] * stepTime;
    if (bodies.flags[row] & PLATFORM) movePlatform(scene, slab);
    slab.x = bodies.x[row];
    slab.y = bodies.y[row];
  }
}

function movePlatform(scene: Scene, slab: Slab): void {
  const { bodies, stepTime } = scene;
  const { flags, x, y, vx, vy, radius } = bodies;
  const dx = x[slab.row] - slab.x;
  const dy = y[slab.row] - slab.y;
  const margin = (Math.abs(scene.gravity.x) + Math.abs(scene.gravity.y)) * stepTime * stepTime + 4;
  for (let row = 0; row < bodies.count; row++) {
    if (flags[row] === 0 || flags[row] & (PLATFORM | SENSOR | PINNED | FROZEN) || bodies.whole[row] !== row) continue;
    const reach = 1.5 * radius[row] + margin;
    const near =
      Math.abs(x[row] - slab.x) < slab.halfWidth + reach + Math.abs(dx) + Math.abs(vx[row]) * stepTime &&
      Math.abs(y[row] - slab.y) < slab.halfHeight + reach + Math.abs(dy) + Math.abs(vy[row]) * stepTime;
    if (near) {
      flags[row] &= ~SEATED;
      meet(scene, slab, row, dx, dy);
    } else if (slab.holding.size > 0) slab.holding.delete(row);
  }
}

function meet(scene: Scene, slab: Slab, row: number, dx: number, dy: number): void {
  const { bodies } = scene;
  if (slab.holding.has(row)) {
    if (overlaps(scene, slab, row, TOUCH / 2)) return;
    slab.holding.delete(row);
  }
  if (!slab.oneWay && isInside(scene, slab, row) && !squeezeOut(scene, slab, row, ESCAPE_RANGE)) return;
  const rides = (bodies.flags[row] & STANDING) !== 0 && bodies.touchOwner[row] === slab.row + 1;
  if (dx === 0 && dy === 0) {
    if (rides) join(scene, row, 0, 0, rides);
    return;
  }
  // A body that will meet it joins its frame. A character, or a body that is in another's, is only pushed.
  const joins = rides || !(bodies.flags[row] & (CHARACTER | CARRIED | IMMOVABLE));
  if (!rides && !willMeet(scene, slab, row, dx, dy, joins)) return;

  const share = joins ? 1 : 1 - meeting.time;
  const [fromX, fromY, slabX, slabY] = [bodies.x[row], bodies.y[row], slab.x, slab.y];
  slab.holding.add(row);
  shove(scene, row, dx * share, dy * share);
  slab.holding.delete(row);
  slab.x += dx;
  slab.y += dy;
  if (!slab.oneWay && isInside(scene, slab, row)) squeezeOut(scene, slab, row, 2 * length(dx, dy) + TOUCH);
  slab.x = slabX;
  slab.y = slabY;
  if (joins)
    join(scene, row, (bodies.x[row] - fromX) / scene.stepTime, (bodies.y[row] - fromY) / scene.stepTime, rides);
}

/** Sweeps in relative motion, counting the thing's own move too if `moving`. */
function willMeet(scene: Scene, slab: Slab, row: number, dx: number, dy: number, moving: boolean): boolean {
  const { bodies, gravity, stepTime } = scene;
  const classic = bodies.flags[row] & (CLASSIC | CLUSTER);
  if (slab.oneWay && (classic || bodies.flags[row] & DROPPING || overlaps(scene, slab, row, -TOUCH / 4))) return false;
  shapeOf(scene, row, figure);
  figure.radius = classic ? CLASSIC_TOUCH : figure.radius + TOUCH;
  const fall = bodies.gravityScale[row] * stepTime;
  meeting.dx = (moving ? (bodies.vx[row] + gravity.x * fall) * stepTime : 0) - dx;
  meeting.dy = (moving ? (bodies.vy[row] + gravity.y * fall) * stepTime : 0) - dy;
  if (meeting.find(figure, slab) && (!slab.oneWay || meeting.ny < LEDGE_NORMAL)) return true;
  // One that is getting away must still not be run over before it has moved.
  return moving && willMeet(scene, slab, row, dx, dy, false);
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
    const onTerrain = flags[row] & TOUCHING && bodies.touchOwner[row] === 0;
    const lost = onTerrain ? carryX[row] * touchX[row] + carryY[row] * touchY[row] : 0;
    const vx = bodies.vx[row] + carryX[row] - lost * touchX[row];
    bodies.setMotion(row, vx, bodies.vy[row] + carryY[row] - lost * touchY[row], bodies.spin[row]);
  }
}

function overlaps(scene: Scene, slab: Slab, row: number, margin: number): boolean {
  shapeOf(scene, row, figure).radius += margin;
  return figure.overlaps(slab);
}

function isInside(scene: Scene, slab: Slab, row: number): boolean {
  const { bodies, obstacles } = scene;
  if (!(bodies.flags[row] & (CLASSIC | CLUSTER))) return overlaps(scene, slab, row, 0);
  scene.focus(row);
  const points = bodies.flags[row] & CLUSTER ? bodies.membersOf(row) : [row];
  return points.some((point) => obstacles.platformAt(bodies.x[point], bodies.y[point]) === slab);
}

/** Moves a row to a free place that it can reach. With none, the terrain wins: the platform passes through it. */
function squeezeOut(scene: Scene, slab: Slab, row: number, range: number): boolean {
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
  else {
    slab.holding.add(row);
    scene.announce('crush', row);
  }
  return place !== null;
}

import { length } from '../../geometry/scalar.ts';
import {
  ASLEEP,
  type Bodies,
  COUPLED,
  DISC,
  DRAGGED,
  FROZEN,
  IMMOVABLE,
  KNOCKED,
  MAX_SPEED,
  PINNED,
  PLATFORM,
  POLYGON,
  STANDING,
  STOOD,
  TOUCHED,
  TOUCHING,
} from '../bodies.ts';
import type { Scene } from '../scene.ts';
import { fits, nearestFit } from './free-place.ts';
import { moveDisc } from './move-disc.ts';
import { movePolygon } from './move-polygon.ts';

/** A thing that is up to this many px into a surface is flush with it, as nearly as a drawing can say. */
const FLUSH = 0.5;

/** Remembers where everything is, and aims what is being dragged. Returns the flags of all rows together. */
export function beginStep({ bodies, stepTime }: Scene): number {
  const { flags, x, y, angle, previousX, previousY, previousAngle } = bodies;
  let kinds = 0;
  for (let row = 0; row < bodies.count; row++) {
    const state = flags[row];
    kinds |= state;
    if (state & ASLEEP) continue;
    flags[row] =
      (state & ~(TOUCHING | TOUCHED | STOOD)) | (state & TOUCHING ? TOUCHED : 0) | (state & STANDING ? STOOD : 0);
    bodies.bendTime[row] = 1;
    previousX[row] = x[row];
    previousY[row] = y[row];
    previousAngle[row] = angle[row];
    if (state & (PINNED | FROZEN)) bodies.stop(row);
    if ((state & (DRAGGED | FROZEN)) === DRAGGED) {
      bodies.vx[row] = (bodies.targetX[row] - x[row]) / stepTime;
      bodies.vy[row] = (bodies.targetY[row] - y[row]) / stepTime;
      if (!(state & PLATFORM)) bodies.spin[row] = 0;
    }
  }
  return kinds;
}

/** What the game is dragging goes first, so that the rest can get out of its way. */
export function moveDragged(scene: Scene): void {
  const { flags, count } = scene.bodies;
  for (let row = 0; row < count; row++) {
    if ((flags[row] & (PINNED | DRAGGED)) === (PINNED | DRAGGED) && flags[row] & (DISC | POLYGON))
      liftClear(scene, row);
  }
  moveEach(scene, DRAGGED | FROZEN, DRAGGED);
}

/** A pinned thing stays where it was put, even flush with a surface. It cannot slide along that until it is clear of it. */
function liftClear(scene: Scene, row: number): void {
  const { bodies, stepTime } = scene;
  scene.focus(row);
  const place = nearestFit((x, y) => fits(scene, row, x, y), bodies.x[row], bodies.y[row], FLUSH);
  if (!place) return;
  bodies.x[row] = place.x;
  bodies.y[row] = place.y;
  bodies.vx[row] = (bodies.targetX[row] - place.x) / stepTime;
  bodies.vy[row] = (bodies.targetY[row] - place.y) / stepTime;
}

/** A thing that touches no other has nothing to agree with, so it takes the whole step in one sweep. */
export function moveLoose(scene: Scene): void {
  moveEach(scene, IMMOVABLE | COUPLED | ASLEEP, 0);
}

function moveEach(scene: Scene, mask: number, wanted: number): void {
  const { flags, count } = scene.bodies;
  scene.dt = scene.stepTime;
  for (let row = 0; row < count; row++) {
    const state = flags[row];
    if ((state & mask) !== wanted) continue;
    if (state & DISC) moveDisc(scene, row);
    else if (state & POLYGON) movePolygon(scene, row);
  }
}

export function endStep(bodies: Bodies): void {
  for (let row = 0; row < bodies.count; row++) {
    const flags = bodies.flags[row];
    if (flags & ASLEEP) continue;
    bodies.flags[row] = flags & ~(DRAGGED | KNOCKED | COUPLED);
    if (flags & DRAGGED) bodies.stop(row);
    limitSpeed(bodies, row);
  }
}

export function limitSpeed({ vx, vy }: Bodies, row: number): void {
  if (vx[row] * vx[row] + vy[row] * vy[row] <= MAX_SPEED * MAX_SPEED) return;
  const scale = MAX_SPEED / length(vx[row], vy[row]);
  vx[row] *= scale;
  vy[row] *= scale;
}

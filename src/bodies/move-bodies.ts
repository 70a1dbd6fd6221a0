import { length } from '../geometry/scalar.ts';
import {
  type Bodies,
  CLASSIC,
  DISC,
  DRAGGED,
  FROZEN,
  KNOCKED,
  MAX_SPEED,
  PINNED,
  POLYGON,
  STANDING,
  STOOD,
  TOUCHED,
  TOUCHING,
  WEIGHTLESS,
} from './bodies.ts';
import { moveClassic } from './classic.ts';
import { SWEPT_LINK, solveLinks } from './links.ts';
import { moveDisc } from './move-disc.ts';
import { movePolygon } from './move-polygon.ts';
import type { Scene } from './scene.ts';

/** The swept rows that have links, in the step in hand. */
const linked: number[] = [];
let linkedCount = 0;

/** Moves every particle and polygon. `kinds` is what `beginStep` returned. */
export function moveBodies(scene: Scene, kinds: number): void {
  if (kinds & CLASSIC) moveClassic(scene);
  moveLoose(scene);
  if (linkedCount > 0) moveLinked(scene);
}

/** Remembers where everything is, and aims what is being dragged. Returns the flags of all rows together. */
export function beginStep({ bodies, stepTime }: Scene): number {
  const { flags, x, y, angle, previousX, previousY, previousAngle } = bodies;
  let kinds = 0;
  for (let row = 0; row < bodies.count; row++) {
    const state = flags[row];
    kinds |= state;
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
      bodies.spin[row] = 0;
    }
  }
  return kinds;
}

/** A thing with no links has nothing to agree with, so it takes the whole step in one sweep. */
function moveLoose(scene: Scene): void {
  const { flags, links, count } = scene.bodies;
  scene.dt = scene.stepTime;
  scene.gravityShare = 1;
  linkedCount = 0;
  for (let row = 0; row < count; row++) {
    const state = flags[row];
    if (!(state & (DISC | POLYGON)) || state & FROZEN || (state & (PINNED | DRAGGED)) === PINNED) continue;
    if (links[row] > 0) linked[linkedCount++] = row;
    else if (state & DISC) moveDisc(scene, row);
    else movePolygon(scene, row);
  }
}

function moveLinked(scene: Scene): void {
  const { bodies, gravity } = scene;
  scene.dt = scene.stepTime / scene.substeps;
  scene.gravityShare = 0;
  for (let substep = 0; substep < scene.substeps; substep++) {
    scene.timeAfter = (scene.substeps - 1 - substep) * scene.dt;
    for (let i = 0; i < linkedCount; i++) {
      const row = linked[i];
      if (bodies.flags[row] & WEIGHTLESS) continue;
      bodies.vx[row] += gravity.x * bodies.gravityScale[row] * scene.dt;
      bodies.vy[row] += gravity.y * bodies.gravityScale[row] * scene.dt;
    }
    solveLinks(scene.links, bodies, scene, SWEPT_LINK, false);
    for (let i = 0; i < linkedCount; i++) {
      const row = linked[i];
      if (!(bodies.flags[row] & DRAGGED)) limitSpeed(bodies, row);
      if (bodies.flags[row] & DISC) moveDisc(scene, row);
      else movePolygon(scene, row);
    }
  }
}

export function endStep(bodies: Bodies): void {
  for (let row = 0; row < bodies.count; row++) {
    const flags = bodies.flags[row];
    bodies.flags[row] = flags & ~(DRAGGED | KNOCKED);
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

import { DISC, DRAGGED, POLYGON, SEATED } from './bodies.ts';
import { fits } from './free-place.ts';
import { moveDisc } from './move-disc.ts';
import { movePolygon } from './move-polygon.ts';
import type { Scene } from './scene.ts';

/** Displaces a row in the middle of a step, swept and sliding. It gains no velocity, and reports no touch. */
export function shove(scene: Scene, row: number, dx: number, dy: number): void {
  const { bodies, reportsTouches, tracksPaths } = scene;
  const pilot = scene.pilots.get(row);
  const flags = bodies.flags[row] & ~SEATED;
  if (pilot?.shove) pilot.shove(dx, dy);
  else if (flags & (DISC | POLYGON)) {
    const [vx, vy, spin] = [bodies.vx[row], bodies.vy[row], bodies.spin[row]];
    const owner = bodies.touchOwner[row];
    scene.reportsTouches = scene.tracksPaths = false;
    scene.dt = scene.stepTime;
    bodies.flags[row] = flags | DRAGGED;
    bodies.setMotion(row, dx / scene.dt, dy / scene.dt, 0);
    if (flags & DISC) moveDisc(scene, row);
    else movePolygon(scene, row);
    bodies.setMotion(row, vx, vy, spin);
    bodies.flags[row] = flags;
    bodies.touchOwner[row] = owner;
    scene.reportsTouches = reportsTouches;
    scene.tracksPaths = tracksPaths;
  } else {
    // Classic collision has no sweep: it goes there, or it does not.
    scene.focus(row);
    if (fits(scene, row, bodies.x[row] + dx, bodies.y[row] + dy)) bodies.shift(row, dx, dy);
  }
}

import { CHARACTER, DISC, DRAGGED, GROUP, POLYGON, SETTLED } from '../bodies.ts';
import type { Scene } from '../scene.ts';
import { fits } from './free-place.ts';
import { moveDisc } from './move-disc.ts';
import { movePolygon } from './move-polygon.ts';

/** Displaces a row in the middle of a step, swept and sliding. It gains no velocity, and reports no touch. */
export function shove(scene: Scene, row: number, dx: number, dy: number): void {
  displacement.dx = dx;
  displacement.dy = dy;
  displacement.turn = 0;
  displace(scene, row);
}

/** What `displace` is to do. V8 would box these as arguments. */
export const displacement = { dx: 0.5, dy: 0.5, turn: 0.5 };

export function displace(scene: Scene, row: number): void {
  const { dx, dy, turn } = displacement;
  const { bodies, reportsTouches, tracksPaths, dt } = scene;
  const flags = bodies.flags[row] & ~SETTLED;
  if (flags & CHARACTER) scene.controllers.get(row)?.shove?.(dx, dy);
  else if (flags & (DISC | POLYGON)) {
    const vx = bodies.vx[row];
    const vy = bodies.vy[row];
    const spin = bodies.spin[row];
    const owner = bodies.touchOwner[row];
    scene.reportsTouches = scene.tracksPaths = false;
    scene.dt = scene.stepTime;
    bodies.flags[row] = flags | DRAGGED;
    bodies.vx[row] = dx / scene.dt;
    bodies.vy[row] = dy / scene.dt;
    bodies.spin[row] = turn / scene.dt;
    if (flags & DISC) moveDisc(scene, row);
    else movePolygon(scene, row);
    bodies.vx[row] = vx;
    bodies.vy[row] = vy;
    bodies.spin[row] = spin;
    bodies.flags[row] = flags;
    bodies.touchOwner[row] = owner;
    scene.dt = dt;
    scene.reportsTouches = reportsTouches;
    scene.tracksPaths = tracksPaths;
  } else if (!(flags & GROUP)) {
    // Classic collision has no sweep: it goes there, or it does not.
    scene.focus(row);
    if (fits(scene, row, bodies.x[row] + dx, bodies.y[row] + dy)) bodies.shift(row, dx, dy);
  }
}

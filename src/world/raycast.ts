import { TERRAIN_ONLY } from '../collision/obstacles.ts';
import { OVERREACH, PLATFORM } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { ColliderShape, Meeting } from '../geometry/collider-shape.ts';
import { boundsOf, type Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { LEDGE_NORMAL, SLOPE_X, SLOPE_Y } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import type { Thing } from '../types/thing.ts';
import type { AnyThing } from './any-thing.ts';
import { comesFirst, isSought, type RayHit } from './queries.ts';

export interface RaycastOptions {
  /** The categories that the ray can hit. Default: all. Terrain always counts. */
  collidesWith?: number;
  ignore?: Thing;
}

const ray = new Sweep();
const origin = new ColliderShape();
const outline = new ColliderShape();
const meeting = new Meeting();

/** The first surface that a ray enters. `ignored` is a row, or -1. */
export function raycast(scene: Scene, from: Point, to: Point, collidesWith: number, ignored: number): RayHit | null {
  const { bodies, obstacles } = scene;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const hitAt = (time: number, x: number, y: number, thing: Thing | null): RayHit => ({
    x: from.x + dx * time,
    y: from.y + dy * time,
    normal: { x: x + 0, y: y + 0 },
    thing: thing as AnyThing | null,
  });
  Object.assign(obstacles, { mover: TERRAIN_ONLY, dropping: false });
  const at = obstacles.cast(Object.assign(ray, from, { dx, dy }));
  const { data } = obstacles.nearby;
  let { time } = ray;
  let hit = at < 0 ? null : hitAt(time, data[at + SLOPE_X], data[at + SLOPE_Y], null);

  Object.assign(origin, from);
  Object.assign(meeting, { dx, dy });
  const { x, y, radius, flags } = bodies;
  const [middleX, middleY, half] = [from.x + dx / 2, from.y + dy / 2, length(dx, dy) / 2];
  const { items, count } = scene.grid.near(boundsOf([from, to]));
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const reach = OVERREACH * radius[row];
    if (Math.abs(x[row] - middleX) > half + reach || Math.abs(y[row] - middleY) > half + reach) continue;
    if (row === ignored || !isSought(scene, row, collidesWith)) continue;
    if (Math.abs((from.x - x[row]) * dy - (from.y - y[row]) * dx) > 2 * half * reach) continue;
    if (!meeting.find(origin, shapeOf(scene, row, outline, 0))) continue;
    if (!comesFirst(meeting.time, scene.ownerOf(row), time, hit) || origin.overlaps(outline)) continue;
    if (flags[row] & PLATFORM && scene.kinematics.get(row)?.oneWay && meeting.ny >= LEDGE_NORMAL) continue;
    time = meeting.time;
    hit = hitAt(time, meeting.nx, meeting.ny, scene.ownerOf(row));
  }
  return hit;
}

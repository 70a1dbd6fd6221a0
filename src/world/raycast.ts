import { CLUSTER, POLYGON } from '../bodies/bodies.ts';
import { Hull } from '../bodies/hull.ts';
import type { Scene } from '../bodies/scene.ts';
import type { Thing } from '../bodies/thing.ts';
import type { Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { SEGMENT_SIZE, SLOPE_X, SLOPE_Y } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';

export interface RaycastOptions {
  /** The categories that the ray can hit. Default: all. Terrain always counts. */
  collidesWith?: number;
  ignore?: Thing;
}

export interface RayHit extends Point {
  /** Out of what was hit. */
  normal: Point;
  /** Null for the terrain. */
  thing: Thing | null;
}

const ray = new Sweep();
const centre = new Float64Array(2);

/** The first surface that a ray enters. `ignored` is a row, or -1. */
export function raycast(scene: Scene, from: Point, to: Point, collidesWith: number, ignored: number): RayHit | null {
  const { bodies, collider } = scene;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let hit: RayHit | null = null;
  const record = (x: number, y: number, thing: Thing | null): RayHit => ({
    x: from.x + dx * ray.time,
    y: from.y + dy * ray.time,
    normal: { x: x + 0, y: y + 0 },
    thing,
  });
  Object.assign(ray, { x: from.x, y: from.y, dx, dy, radius: 0 });
  const at = collider.cast(ray);
  if (at >= 0) hit = record(collider.nearby.data[at + SLOPE_X], collider.nearby.data[at + SLOPE_Y], null);

  for (let row = 0; row < bodies.count; row++) {
    if (row === ignored || bodies.whole[row] !== row || !(bodies.category[row] & collidesWith)) continue;
    const x = from.x - bodies.x[row];
    const y = from.y - bodies.y[row];
    const radius = bodies.radius[row];
    if (!(bodies.flags[row] & CLUSTER) && Math.abs(x * dy - y * dx) > radius * length(dx, dy)) continue;
    // The ray, as the thing sees it.
    const cos = bodies.flags[row] & POLYGON ? bodies.cos[row] : 1;
    const sin = bodies.flags[row] & POLYGON ? bodies.sin[row] : 0;
    ray.x = cos * x + sin * y;
    ray.y = cos * y - sin * x;
    ray.dx = cos * dx + sin * dy;
    ray.dy = cos * dy - sin * dx;
    ray.radius = bodies.hulls[row] ? 0 : radius;
    const entered = bodies.hulls[row]
      ? entersHull(shapeOf(scene, row))
      : length(x, y) >= radius && ray.againstCorner(centre, 0);
    if (entered) hit = record(cos * ray.nx - sin * ray.ny, sin * ray.nx + cos * ray.ny, scene.ownerOf(row));
  }
  return hit;
}

/** A classic polygon bends, so its shape is wherever its particles are now. */
function shapeOf({ bodies }: Scene, row: number): Hull {
  if (bodies.flags[row] & POLYGON) return bodies.hull(row);
  return new Hull(
    bodies
      .membersOf(row)
      .map((member) => ({ x: bodies.x[member] - bodies.x[row], y: bodies.y[member] - bodies.y[row] })),
  );
}

function entersHull(hull: Hull): boolean {
  if (hull.contains(ray.x, ray.y)) return false;
  const before = ray.time;
  for (let edge = 0; edge < hull.edges.length; edge += SEGMENT_SIZE) ray.againstFace(hull.edges, edge);
  return ray.time < before;
}

// What lies in a shape, and what a shape would hit.

import { TERRAIN_ONLY } from '../collision/obstacles.ts';
import { OVERREACH, PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { widened } from '../geometry/bounds.ts';
import { ColliderShape, edgesOf, Meeting } from '../geometry/collider-shape.ts';
import { boundsOf, type Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { LEDGE, LEDGE_NORMAL, MATERIAL } from '../geometry/segment.ts';
import { boundsOfShape, loopsOf, moveShape, type Shape } from '../geometry/shape.ts';
import type { Thing } from '../types/thing.ts';
import type { AnyThing } from './any-thing.ts';

/** Where a ray or a shape first met a surface. */
export interface RayHit extends Point {
  /** Out of what was hit. */
  normal: Point;
  /** Null for the terrain. */
  thing: AnyThing | null;
}

/** A long way is looked along in stretches of this many px. */
const STRETCH = 128;

const candidate = new ColliderShape();
const meeting = new Meeting();

/** A shape about the middle of its box. */
class Outline extends ColliderShape {
  /** The radius of a circle round it. */
  readonly reach: number;

  constructor(shape: Shape) {
    super();
    const { left, top, right, bottom } = boundsOfShape(shape);
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.reach = length(right - left, bottom - top) / 2;
    if (shape.type === 'circle') this.radius = shape.radius;
    else this.use(edgesOf(loopsOf(moveShape(shape, -this.x, -this.y))));
  }
}

/** Whether a row is a whole thing that a query for these categories can find. */
export function isSought({ bodies }: Scene, row: number, collidesWith: number): boolean {
  return !(bodies.flags[row] & SENSOR) && bodies.whole[row] === row && (bodies.category[row] & collidesWith) !== 0;
}

/** Whether to take a hit over the best so far. Of two at one instant, the terrain wins, and then the older thing. */
export const comesFirst = (time: number, thing: Thing | null, bestTime: number, best: RayHit | null): boolean =>
  time === bestTime ? (thing?.id ?? 0) < (best?.thing?.id ?? 0) : time < bestTime;

/** Oldest first. */
export function overlap(scene: Scene, shape: Shape, collidesWith: number): Thing[] {
  const { x, y, radius } = scene.bodies;
  const outline = new Outline(shape);
  const found: Thing[] = [];
  const { items, count } = scene.grid.near(boundsOfShape(shape));
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const reach = outline.reach + OVERREACH * radius[row];
    if (Math.abs(x[row] - outline.x) > reach || Math.abs(y[row] - outline.y) > reach) continue;
    if (isSought(scene, row, collidesWith) && outline.overlaps(shapeOf(scene, row, candidate, 0)))
      found.push(scene.ownerOf(row));
  }
  return found.sort((a, b) => a.id - b.id);
}

/** The hit's `x, y` is where the middle of the shape stops. As with a ray, what it starts in is skipped. */
export function castShape(scene: Scene, shape: Shape, to: Point, collidesWith: number, ignored: number): RayHit | null {
  const { bodies } = scene;
  const outline = new Outline(shape);
  const dx = to.x - outline.x;
  const dy = to.y - outline.y;
  let time = 1;
  let hit: RayHit | null = null;
  const offer = (other: ColliderShape, thing: Thing | null, isOneWay: boolean): void => {
    Object.assign(meeting, { dx, dy });
    if (!meeting.find(outline, other) || (isOneWay && meeting.ny >= LEDGE_NORMAL)) return;
    if (!comesFirst(meeting.time, thing, time, hit)) return;
    time = meeting.time;
    hit = {
      x: outline.x + dx * time,
      y: outline.y + dy * time,
      normal: { x: meeting.nx + 0, y: meeting.ny + 0 },
      thing: thing as AnyThing | null,
    };
  };
  const distance = length(dx, dy);
  for (let gone = 0; gone < distance * time; gone += STRETCH) {
    const middle = Math.min(distance, gone + STRETCH / 2) / distance;
    gone += facesNear(scene, outline, { x: outline.x + dx * middle, y: outline.y + dy * middle }, offer);
  }
  const { items, count } = scene.grid.near(widened(boundsOf([outline, to]), outline.reach));
  for (let i = 0; i < count; i++) {
    const row = items[i];
    if (row === ignored || !isSought(scene, row, collidesWith)) continue;
    const [x, y] = [bodies.x[row] - outline.x, bodies.y[row] - outline.y];
    const share = clamp((x * dx + y * dy) / (distance * distance || 1), 0, 1);
    if (length(x - dx * share, y - dy * share) > outline.reach + OVERREACH * bodies.radius[row]) continue;
    const isOneWay = Boolean(bodies.flags[row] & PLATFORM && scene.kinematics.get(row)?.oneWay);
    if (!outline.overlaps(shapeOf(scene, row, candidate, 0))) offer(candidate, scene.ownerOf(row), isOneWay);
  }
  return hit;
}

/** Offers each segment of the terrain in a stretch. Returns how many more px there is surely nothing in. */
function facesNear(
  { obstacles }: Scene,
  outline: Outline,
  { x, y }: Point,
  offer: (other: ColliderShape, thing: null, isOneWay: boolean) => void,
): number {
  Object.assign(obstacles, { mover: TERRAIN_ONLY, dropping: false });
  const { nearby } = obstacles;
  nearby.around(x, y, STRETCH / 2 + outline.reach + 1);
  obstacles.gather();
  const { data } = nearby;
  for (const at of nearby.offsets.subarray(0, nearby.count)) {
    candidate.useSegment(data, at);
    if (!outline.overlaps(candidate)) offer(candidate, null, data[at + MATERIAL] === LEDGE);
  }
  return Math.max(0, obstacles.clearance(x, y) - outline.reach - STRETCH);
}

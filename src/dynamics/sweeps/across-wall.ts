import { type Obstacles, TERRAIN_ONLY } from '../../collision/obstacles.ts';
import { GarabatoError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { Sweep } from '../../geometry/sweep.ts';
import type { Scene } from '../scene.ts';

/** A point this near to the terrain, in px, is on neither side of it. */
const CLEARANCE = 0.75;

const ray = new Sweep();

/** Whether the terrain's solid lies on the way from a free point to another. */
export function isWallBetween(obstacles: Obstacles, from: Point, to: Point): boolean {
  const { mover, dropping } = obstacles;
  Object.assign(obstacles, { mover: TERRAIN_ONLY, dropping: true });
  const hit = obstacles.cast(Object.assign(ray, { x: from.x, y: from.y, dx: to.x - from.x, dy: to.y - from.y }));
  Object.assign(obstacles, { mover, dropping });
  return hit >= 0;
}

/**
 * A buried body is moved out, but one that is in the open on both sides of a wall has no right side to go to. A closed
 * outline must be cut twice for that: once is only a bump in its side.
 */
export function refuseAcrossWall(
  { obstacles }: Scene,
  what: string,
  points: readonly Point[],
  isClosed: boolean,
): void {
  obstacles.mover = TERRAIN_ONLY;
  const free = points.filter(({ x, y }) => obstacles.fitsDisc(x, y, CLEARANCE));
  const cuts = free
    .map((from, i) => [from, free[(i + 1) % free.length]])
    .filter(([from, to], i) => (isClosed || i + 1 < free.length) && isWallBetween(obstacles, from, to));
  if (cuts.length < (isClosed ? 2 : 1)) return;
  const [from, to] = cuts[0].map(({ x, y }) => `(${Math.round(x)}, ${Math.round(y)})`);
  throw new GarabatoError(
    'across-wall',
    `The ${what} lies across a wall, which runs between ${from} and ${to}. Place it wholly on one side.`,
  );
}

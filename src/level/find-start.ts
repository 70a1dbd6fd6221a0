import { Obstacles } from '../collision/obstacles.ts';
import type { Point } from '../geometry/point.ts';
import type { Collider } from '../terrain/collider.ts';
import { CHUNK } from '../terrain/plane.ts';
import type { Marker } from './level.ts';
import { openSpaceOf } from './open-space.ts';

/** The radius of the room that a hero needs, and how far above the ground its centre starts, in px. */
const ROOM = 19;
const HEIGHT = 30;
/** The ground is sampled this often, in px. */
const STRIDE = 8;

interface Footing extends Point {
  /** The footing before it on the same stretch of ground, and how many there are so far. */
  before: Footing | undefined;
  count: number;
  /** 2 in the main open space, 1 inside a closed shape, and 0 on top of the page. A higher one always wins. */
  rank: number;
}

/** A level place toward the left of the longest stretch of walkable ground that is not shut in. */
export function findStart(collider: Collider, markers: readonly Marker[]): Point {
  const isInTheOpen = openSpaceOf(
    collider,
    markers.filter(({ kind }) => kind === 'goal' || kind === 'coin'),
  );
  const obstacles = new Obstacles(collider);
  let longest: Footing | undefined;
  let previous: Footing[] = [];
  for (let x = Math.min(STRIDE, collider.width) / 2; x < collider.width; x += STRIDE) {
    const column: Footing[] = [];
    for (let y = 0, inAir = true; y < collider.height; y++) {
      const solid = collider.hitTest(x, y);
      if (solid && inAir && obstacles.fitsDisc(x, y - HEIGHT, ROOM) && !collider.hitTest(x, y - (HEIGHT - ROOM) / 2)) {
        const before = previous.find((footing) => Math.abs(footing.y - y) <= STRIDE);
        // Ground near the top of the page is usually the outside of a cave's roof.
        column.push({
          x,
          y,
          before,
          count: (before?.count ?? 0) + (y < HEIGHT ? 0.001 : Math.min(1, (2 * y) / collider.height)),
          rank: y < HEIGHT ? 0 : 1 + +isInTheOpen({ x, y: y - HEIGHT }),
        });
      }
      inAir = !solid;
      // Nothing changes down the rest of a chunk that is all one.
      if (y % CHUNK === 0 && collider.coverage.uniformValue(Math.floor(x / CHUNK), y / CHUNK) >= 0) y += CHUNK - 1;
    }
    for (const footing of column)
      if (!longest || (footing.rank - longest.rank || footing.count - longest.count) > 0) longest = footing;
    previous = column;
  }
  if (!longest) return aboveAnything(collider);

  const stretch: Point[] = [];
  for (let footing: Footing | undefined = longest; footing; footing = footing.before) stretch.push(footing);
  stretch.reverse();
  const at = (i: number): number => stretch[i]?.y ?? Infinity;
  const wanted = Math.min(stretch.length / 2, 12);
  const cost = (i: number): number =>
    Math.min(1000, Math.abs(at(i - 2) - at(i)) + Math.abs(at(i + 2) - at(i))) + Math.abs(i - wanted) / 4;
  const best = stretch.reduce((least, _, i) => (cost(i) < cost(least) ? i : least), 0);
  return { x: stretch[best].x, y: stretch[best].y - HEIGHT };
}

function aboveAnything(collider: Collider): Point {
  for (let y = 0; y < collider.height; y++) {
    for (let x = 0; x < collider.width; x++) if (collider.hitTest(x, y)) return { x: x + 0.5, y: y - HEIGHT };
  }
  return { x: collider.width / 2, y: -HEIGHT };
}

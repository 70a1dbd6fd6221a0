// Finds what is drawn, and looks like a wall, but is too thin or too faint to be solid.
import type { Point } from '../geometry/point.ts';
import { SOLID } from '../terrain/contour.ts';
import { CHUNK, type Plane } from '../terrain/plane.ts';

/** A line or an edge is worth a warning if this many of its pixels in one chunk are at least this dark, of 255. */
const FAINT_LENGTH = 24;
const FAINT = 20;
/** A shape must be darker than that, since pale ones are mostly shading or the paper's grain. */
const FAINT_SHAPE = 32;
/** A soft-edged shape has this many pixels in one chunk that are at least a quarter opaque. */
const SOFT_AREA = 100;
/** A shape shorter than this, in px, is a smudge or a puff of smoke. */
const LEAST_LENGTH = 30;
const SIDES = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 0, dy: -1 },
];

const isAlike = (value: number, own: number): boolean => value < SOLID && Math.abs(value - own) <= own / 4;

/** In each chunk, the `count`th pixel that is from `least` to nearly solid and passes a test. */
function* findMany(
  coverage: Plane,
  least: number,
  count: number,
  test: (x: number, y: number) => boolean,
): Generator<Point> {
  for (let top = 0; top < coverage.height; top += CHUNK) {
    for (let left = 0; left < coverage.width; left += CHUNK) {
      const uniform = coverage.uniformValue(left / CHUNK, top / CHUNK);
      if (uniform >= 0 && (uniform < least || uniform >= SOLID)) continue;
      const chunk = coverage.chunkAt(left / CHUNK, top / CHUNK);
      for (let i = 0, found = 0; i < CHUNK * CHUNK && found < count; i++) {
        if (chunk[i] < least || chunk[i] >= SOLID) continue;
        const x = left + (i % CHUNK);
        const y = top + Math.floor(i / CHUNK);
        if (test(x, y) && ++found === count) yield { x, y };
      }
    }
  }
}

export function findFaintLine(coverage: Plane): Point | null {
  const isBare = (x: number, y: number, dx: number, dy: number): boolean =>
    coverage.get(x - 2 * dx, y - 2 * dy) + coverage.get(x + 2 * dx, y + 2 * dy) === 0 &&
    Math.max(coverage.get(x - dx, y - dy), coverage.get(x + dx, y + dy)) <= coverage.get(x, y);
  const [first = null] = findMany(coverage, FAINT, FAINT_LENGTH, (x, y) => isBare(x, y, 1, 0) || isBare(x, y, 0, 1));
  return first;
}

/** A shadow or a glow is faint too. But it fades away with no edge, and lies beside something solid. */
export function findFaintShape(coverage: Plane): Point | null {
  const isOnPage = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < coverage.width && y < coverage.height;
  const isAtEdge = (x: number, y: number): boolean => {
    const own = coverage.get(x, y);
    for (const { dx, dy } of SIDES) {
      if (!isAlike(coverage.get(x + dx, y + dy), own)) continue;
      if (coverage.get(x - 2 * dx, y - 2 * dy) > own / 4 || !isOnPage(x - 2 * dx, y - 2 * dy)) continue;
      if (SIDES.every((side) => isAlike(coverage.get(x + dx + side.dx, y + dy + side.dy), own))) return true;
    }
    return false;
  };
  const lonely = new Map<number, boolean>();
  const isFarFromSolid = (x: number, y: number): boolean => {
    const [left, top] = [x - (x % CHUNK), y - (y % CHUNK)];
    const key = top * coverage.width + left;
    if (!lonely.has(key)) lonely.set(key, !hasSolid(coverage, left - CHUNK, top - CHUNK, 3 * CHUNK));
    return lonely.get(key) as boolean;
  };
  const isThick = (x: number, y: number): boolean =>
    SIDES.every(({ dx, dy }) => coverage.get(x + 2 * dx, y + 2 * dy) >= FAINT_SHAPE);
  const searches = [
    findMany(coverage, FAINT_SHAPE, FAINT_LENGTH, isAtEdge),
    findMany(coverage, SOLID / 2, SOFT_AREA, (x, y) => isFarFromSolid(x, y) && isThick(x, y)),
  ];
  for (const places of searches) for (const place of places) if (isLong(coverage, place)) return place;
  return null;
}

/** Whether the faint pixels that are joined to one reach far enough to be a wall. */
function isLong(coverage: Plane, seed: Point): boolean {
  const found = new Map([[`${seed.x},${seed.y}`, seed]]);
  let [left, top, right, bottom] = [seed.x, seed.y, seed.x, seed.y];
  for (const { x, y } of found.values()) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    if (Math.max(right - left, bottom - top) + 1 >= LEAST_LENGTH) return true;
    for (const { dx, dy } of SIDES) {
      const value = coverage.get(x + dx, y + dy);
      if (value >= FAINT_SHAPE && value < SOLID) found.set(`${x + dx},${y + dy}`, { x: x + dx, y: y + dy });
    }
  }
  return false;
}

function hasSolid(coverage: Plane, left: number, top: number, side: number): boolean {
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) if (coverage.get(x, y) >= SOLID) return true;
  }
  return false;
}

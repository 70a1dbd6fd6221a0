// Marching squares. A cell is the square between four pixel centres, named after the bottom right one, and a contour
// crosses a cell's side wherever a solid pixel lies beside an empty one.
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import { CHUNK, CHUNK_BITS, type Plane } from './plane.ts';

/** The least coverage, of 255, that is solid. */
export const SOLID = 128;
/** A crossing stays this far from both pixel centres, in px, so that no wall or gap has zero width. */
export const CENTRE_GAP = 1 / 16;
/** Crossings followed past each end of a contour, so that smoothing agrees on both sides of a chunk's border. */
export const OVERHANG = 8;
/** A thin line's cut lies within this many px of its solid pixel, and holds less coverage than this in all. */
const THIN_REACH = 2;
const THIN_INK = 2.2 * 255;

export interface Crossing {
  /** The solid pixel. */
  column: number;
  row: number;
  /** The step from it to the empty pixel. */
  outX: number;
  outY: number;
  /** Where the contour passes between the two. */
  x: number;
  y: number;
  /** Whether the edge has no anti-aliasing here. */
  hard: boolean;
  /** Whether the next cell has another contour in it, because two solid pixels touch there by their corners. */
  saddle: boolean;
  /** A square corner between this crossing and the next. */
  corner: Point | null;
}

const SIDE = CHUNK + 1;
const solid = new Uint8Array(SIDE * SIDE);
/** A bit for each side by which a contour has entered the cell. */
const visited = new Uint8Array(CHUNK * CHUNK);

/**
 * The contours in one chunk's cells, solid on their right, each with OVERHANG more crossings at both ends.
 * Pixels that touch only at a corner are joined.
 */
export function traceContours(coverage: Plane, chunkColumn: number, chunkRow: number): Crossing[][] {
  const contours: Crossing[][] = [];
  if (isBlank(coverage, chunkColumn, chunkRow)) return contours;
  const left = chunkColumn * CHUNK;
  const top = chunkRow * CHUNK;
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) solid[y * SIDE + x] = coverage.get(left + x - 1, top + y - 1) >> 7;
  }
  visited.fill(0);
  const enter = (column: number, row: number, outX: number, outY: number): void => {
    const found = crossingAt(coverage, column, row, outX, outY);
    if (!(visited[cellOf(found)] & sideOf(found))) contours.push(follow(coverage, found, chunkColumn, chunkRow));
  };
  for (let y = 0; y < CHUNK; y++) {
    for (let x = 0; x < CHUNK; x++) {
      const topLeft = solid[y * SIDE + x];
      const topRight = solid[y * SIDE + x + 1];
      const bottomLeft = solid[(y + 1) * SIDE + x];
      const bottomRight = solid[(y + 1) * SIDE + x + 1];
      if (bottomLeft > topLeft) enter(left + x - 1, top + y, 0, -1);
      if (topLeft > topRight) enter(left + x - 1, top + y - 1, 1, 0);
      if (topRight > bottomRight) enter(left + x, top + y - 1, 0, 1);
      if (bottomRight > bottomLeft) enter(left + x, top + y, -1, 0);
    }
  }
  return contours;
}

function isBlank(coverage: Plane, column: number, row: number): boolean {
  const value = coverage.uniformValue(column, row);
  return (
    value >= 0 &&
    value === coverage.uniformValue(column - 1, row) &&
    value === coverage.uniformValue(column, row - 1) &&
    value === coverage.uniformValue(column - 1, row - 1)
  );
}

// The cell that the contour enters after a crossing.
const cellColumn = ({ column, outX, outY }: Crossing): number => column + Math.max(0, outX - outY);
const cellRow = ({ row, outX, outY }: Crossing): number => row + Math.max(0, outX + outY);
const cellOf = (crossing: Crossing): number => (cellRow(crossing) % CHUNK) * CHUNK + (cellColumn(crossing) % CHUNK);
const sideOf = ({ outX, outY }: Crossing): number => 1 << (outX === 0 ? 1 + outY : 2 + outX);

function follow(coverage: Plane, found: Crossing, chunkColumn: number, chunkRow: number): Crossing[] {
  const claim = (crossing: Crossing): boolean => {
    if (cellColumn(crossing) >> CHUNK_BITS !== chunkColumn || cellRow(crossing) >> CHUNK_BITS !== chunkRow)
      return false;
    const isNew = !(visited[cellOf(crossing)] & sideOf(crossing));
    visited[cellOf(crossing)] |= sideOf(crossing);
    return isNew;
  };
  const walk = (direction: number, path: Crossing[]): Crossing => {
    const next = neighbour(coverage, path[path.length - 1], direction);
    path.push(next);
    return next;
  };
  const ahead = [found];
  claim(found);
  while (claim(walk(1, ahead)));
  for (let i = 0; i < OVERHANG; i++) walk(1, ahead);
  const behind = [found];
  while (claim(walk(-1, behind)));
  for (let i = 1; i < OVERHANG; i++) walk(-1, behind);
  return behind.reverse().concat(ahead.slice(1));
}

/** The next crossing along the contour (direction 1) or the one before (-1). */
function neighbour(coverage: Plane, { column, row, outX, outY }: Crossing, direction: number): Crossing {
  const aheadX = (0 - outY * direction) | 0;
  const aheadY = (outX * direction) | 0;
  if (coverage.get(column + aheadX + outX, row + aheadY + outY) >= SOLID) {
    return crossingAt(coverage, column + aheadX + outX, row + aheadY + outY, 0 - aheadX, 0 - aheadY);
  }
  if (coverage.get(column + aheadX, row + aheadY) >= SOLID) {
    return crossingAt(coverage, column + aheadX, row + aheadY, outX, outY);
  }
  return crossingAt(coverage, column, row, aheadX, aheadY);
}

function crossingAt(coverage: Plane, column: number, row: number, outX: number, outY: number): Crossing {
  const inner = coverage.get(column, row) / 255;
  const outer = coverage.get(column + outX, row + outY) / 255;
  // Where only one of the two is partly covered, its coverage is the edge's exact place. Otherwise interpolate.
  const exact = inner === 1 || outer === 0;
  const thin = inner < 1 ? edgeOfThinLine(coverage, column, row, outX, outY) : null;
  const offset = clamp(
    thin ?? (exact ? inner + outer - 0.5 : (inner - 0.5) / (inner - outer)),
    CENTRE_GAP,
    1 - CENTRE_GAP,
  );
  const x = column + 0.5 + outX * offset;
  const y = row + 0.5 + outY * offset;
  const saddle =
    coverage.get(column - outY, row + outX) < SOLID && coverage.get(column - outY + outX, row + outX + outY) >= SOLID;
  return { column, row, outX, outY, x, y, hard: inner === 1 && outer === 0, saddle, corner: null };
}

/**
 * A line too thin to fill a pixel has both of its edges in the same pixels, and taking each for the only one would turn
 * it into a string of beads. Its edge is half of its ink from the centre of that ink. Null if this is no such line.
 */
function edgeOfThinLine(coverage: Plane, column: number, row: number, outX: number, outY: number): number | null {
  let ink = coverage.get(column, row);
  let moment = 0;
  for (let way = -1; way <= 1; way += 2) {
    for (let step = way; ; step += way) {
      const value = coverage.get(column + step * outX, row + step * outY);
      if (value === 0) break;
      if (value === 255 || Math.abs(step) > THIN_REACH) return null;
      ink += value;
      moment += value * step;
    }
  }
  return ink < THIN_INK ? moment / ink + ink / 510 : null;
}

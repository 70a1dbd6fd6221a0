// Marching squares. A cell is the square between four pixel centres, named after the bottom right one, and a contour
// crosses a cell's side wherever a solid pixel lies beside an empty one.
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import { CHUNK, CHUNK_BITS, type Plane } from './plane.ts';

/** The least coverage, of 255, that is solid. */
export const SOLID = 128;
/** A crossing stays this far from both pixel centres, in px, so that no wall or gap has zero width. */
export const CENTRE_GAP = 1 / 16;
/** The same for one on a long straight edge, which must be able to pass close by a centre without a kink. */
export const LEAST_GAP = 1 / 128;
/** Crossings followed past each end of a contour, so that smoothing agrees on both sides of a chunk's border. */
export const OVERHANG = 12;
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
  visited.fill(0);
  const enter = (cell: number, column: number, row: number, outX: number, outY: number): void => {
    if (visited[cell] & sideOf(outX, outY)) return;
    contours.push(follow(coverage, crossingAt(coverage, column, row, outX, outY), chunkColumn, chunkRow));
  };
  // For a whole row of cells, a bit for each says whether that corner of it is solid.
  let topRight = solidBits(coverage, chunkColumn, chunkRow - 1, CHUNK - 1);
  let topLeft = (topRight << 1) | (coverage.get(left - 1, top - 1) >> 7);
  for (let y = 0; y < CHUNK; y++) {
    const bottomRight = solidBits(coverage, chunkColumn, chunkRow, y);
    const bottomLeft = (bottomRight << 1) | (coverage.get(left - 1, top + y) >> 7);
    for (let mixed = (topLeft ^ topRight) | (topLeft ^ bottomLeft) | (topLeft ^ bottomRight); mixed !== 0; ) {
      const bit = mixed & -mixed;
      const x = 31 - Math.clz32(bit);
      const cell = y * CHUNK + x;
      if (bottomLeft & ~topLeft & bit) enter(cell, left + x - 1, top + y, 0, -1);
      if (topLeft & ~topRight & bit) enter(cell, left + x - 1, top + y - 1, 1, 0);
      if (topRight & ~bottomRight & bit) enter(cell, left + x, top + y - 1, 0, 1);
      if (bottomRight & ~bottomLeft & bit) enter(cell, left + x, top + y, -1, 0);
      mixed ^= bit;
    }
    topLeft = bottomLeft;
    topRight = bottomRight;
  }
  return contours;
}

/** A bit for each solid pixel in one row of a chunk, which is as wide as a word. The leftmost is the lowest. */
function solidBits(coverage: Plane, chunkColumn: number, chunkRow: number, y: number): number {
  const value = coverage.uniformValue(chunkColumn, chunkRow);
  if (value >= 0) return value >= SOLID ? -1 : 0;
  const chunk = coverage.chunkAt(chunkColumn, chunkRow);
  let bits = 0;
  for (let x = 0, at = y * CHUNK; x < CHUNK; x += 4, at += 4) {
    const four =
      (chunk[at] >> 7) | ((chunk[at + 1] >> 7) << 1) | ((chunk[at + 2] >> 7) << 2) | ((chunk[at + 3] >> 7) << 3);
    bits |= four << x;
  }
  return bits;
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

const sideOf = (outX: number, outY: number): number => 1 << (outX === 0 ? 1 + outY : 2 + outX);

/** Marks the cell that the contour enters after a crossing. False if it is in another chunk, or was entered that way before. */
function claim({ column, row, outX, outY }: Crossing, chunkColumn: number, chunkRow: number): boolean {
  const x = column + Math.max(0, outX - outY);
  const y = row + Math.max(0, outX + outY);
  if (x >> CHUNK_BITS !== chunkColumn || y >> CHUNK_BITS !== chunkRow) return false;
  const cell = (y % CHUNK) * CHUNK + (x % CHUNK);
  const isNew = !(visited[cell] & sideOf(outX, outY));
  visited[cell] |= sideOf(outX, outY);
  return isNew;
}

function follow(coverage: Plane, found: Crossing, chunkColumn: number, chunkRow: number): Crossing[] {
  claim(found, chunkColumn, chunkRow);
  const ahead = walk(coverage, found, 1, OVERHANG, chunkColumn, chunkRow);
  const behind = walk(coverage, found, -1, OVERHANG - 1, chunkColumn, chunkRow).reverse();
  behind.push(found);
  return behind.concat(ahead);
}

/** The crossings after `from`, up to the first that cannot be claimed, and `further` more. */
function walk(
  coverage: Plane,
  from: Crossing,
  direction: number,
  further: number,
  chunkColumn: number,
  chunkRow: number,
): Crossing[] {
  const path: Crossing[] = [];
  for (let last = from, left = further + 1; left > 0; ) {
    last = neighbour(coverage, last, direction);
    path.push(last);
    if (left <= further || !claim(last, chunkColumn, chunkRow)) left--;
  }
  return path;
}

/** A copy with another place or corner. Spreading would give it another hidden class, and slow all that reads crossings. */
export function movedTo(crossing: Crossing, x: number, y: number, corner: Point | null = null): Crossing {
  const { column, row, outX, outY, hard, saddle } = crossing;
  return { column, row, outX, outY, x, y, hard, saddle, corner };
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

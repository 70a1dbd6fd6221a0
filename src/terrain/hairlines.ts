// A line 1 px wide that falls between two rows gives each about half coverage, and rounding decides whether it is a
// wall. Here the darker row of such a line is raised to solid. Soft edges and faint washes are left alone.
import type { Bounds, Point } from '../geometry/point.ts';
import { SOLID } from './contour.ts';
import { CHUNK, CHUNK_BITS, type Plane } from './plane.ts';

/** The least coverage across a line, of 255, that counts as 1 px. Renderers lose a little where curves join. */
export const LEAST_COVERAGE = 192;
/** The most coverage beside a line, of 255, that still counts as paper. */
const PAPER = 40;
const LEAST_CREST = (LEAST_COVERAGE - PAPER) / 2;

const isFaint = (coverage: number): boolean => coverage < SOLID && coverage >= LEAST_CREST;

/** Looks at the chunks that `within` touches, or comes near enough to matter. */
export function closeHairlines(coverage: Plane, within: Bounds): void {
  const firstChunk = (place: number): number => Math.max(0, Math.floor((place - 2) / CHUNK)) * CHUNK;
  const raised: number[] = [];
  for (let top = firstChunk(within.top); top < within.bottom + 2; top += CHUNK) {
    for (let left = firstChunk(within.left); left < within.right + 2; left += CHUNK) {
      if (coverage.uniformValue(left / CHUNK, top / CHUNK) >= 0) continue;
      findFaintCrests(coverage, left, top, raised);
    }
  }
  for (let i = 0; i < raised.length; i += 2) coverage.set(raised[i], raised[i + 1], SOLID);
}

/** The pixels that `closeHairlines` would raise, of those that a change within `boxes` can have made so. */
export function faintCrestsNear(coverage: Plane, boxes: Bounds[]): Point[] {
  const found: Point[] = [];
  for (const { left, top, right, bottom } of boxes) {
    const end = right + 2;
    for (let y = top - 2; y < bottom + 2; y++) {
      for (let x = coverage.find(left - 2, end, y, isFaint); x < end; x = coverage.find(x + 1, end, y, isFaint))
        if (isCrest(coverage, x, y)) found.push({ x, y });
    }
  }
  return found;
}

function findFaintCrests(coverage: Plane, left: number, top: number, found: number[]): void {
  const chunk = coverage.chunkAt(left / CHUNK, top / CHUNK);
  for (let at = 0; at < CHUNK * CHUNK; at++) {
    if (!isFaint(chunk[at])) continue;
    const x = left + (at % CHUNK);
    const y = top + (at >> CHUNK_BITS);
    if (isCrest(coverage, x, y)) found.push(x, y);
  }
}

function isCrest(coverage: Plane, x: number, y: number): boolean {
  return (
    sharesLine(coverage, x, y, 1, 0) ||
    sharesLine(coverage, x, y, -1, 0) ||
    sharesLine(coverage, x, y, 0, 1) ||
    sharesLine(coverage, x, y, 0, -1)
  );
}

/** Whether this pixel and a paler neighbour make up a whole line, with paper on both sides. */
function sharesLine(coverage: Plane, x: number, y: number, dx: number, dy: number): boolean {
  const before = coverage.get(x - dx, y - dy);
  if (before > PAPER) return false;
  const own = coverage.get(x, y);
  const after = coverage.get(x + dx, y + dy);
  if (after > own || before + own + after < LEAST_COVERAGE) return false;
  return Math.max(coverage.get(x - 2 * dx, y - 2 * dy), coverage.get(x + 2 * dx, y + 2 * dy)) <= PAPER;
}

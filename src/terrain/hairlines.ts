// A line 1 px wide that falls between two rows gives each about half coverage, and rounding decides whether it is a
// wall. Here the darker row of such a line is raised to solid. Soft edges and faint washes are left alone.
import type { Bounds } from '../geometry/point.ts';
import { SOLID } from './contour.ts';
import { CHUNK, type Plane } from './plane.ts';

/** The least coverage across a line, of 255, that counts as 1 px. Renderers lose a little where curves join. */
const LEAST_INK = 192;
/** The most coverage beside a line, of 255, that still counts as paper. */
const PAPER = 40;

/** Looks at the chunks that `within` touches, or comes near enough to matter. */
export function closeHairlines(coverage: Plane, within: Bounds): void {
  const firstChunk = (place: number): number => Math.max(0, Math.floor((place - 2) / CHUNK)) * CHUNK;
  const raised: number[] = [];
  for (let top = firstChunk(within.top); top < within.bottom + 2; top += CHUNK) {
    for (let left = firstChunk(within.left); left < within.right + 2; left += CHUNK) {
      if (coverage.uniformValue(left / CHUNK, top / CHUNK) >= 0) continue;
      for (let y = top; y < top + CHUNK; y++) {
        for (let x = left; x < left + CHUNK; x++) {
          if (isFaintCrest(coverage, x, y)) raised.push(x, y);
        }
      }
    }
  }
  for (let i = 0; i < raised.length; i += 2) coverage.set(raised[i], raised[i + 1], SOLID);
}

function isFaintCrest(coverage: Plane, x: number, y: number): boolean {
  const value = coverage.get(x, y);
  if (value >= SOLID || value < (LEAST_INK - PAPER) / 2) return false;
  return (
    sharesLine(coverage, x, y, 1, 0) ||
    sharesLine(coverage, x, y, -1, 0) ||
    sharesLine(coverage, x, y, 0, 1) ||
    sharesLine(coverage, x, y, 0, -1)
  );
}

/** Whether this pixel and a paler neighbour make up a whole line, with paper on both sides. */
function sharesLine(coverage: Plane, x: number, y: number, dx: number, dy: number): boolean {
  const across = (steps: number): number => coverage.get(x + steps * dx, y + steps * dy);
  const beside = Math.max(across(-2), across(-1), across(2));
  return across(1) <= across(0) && beside <= PAPER && across(-1) + across(0) + across(1) >= LEAST_INK;
}

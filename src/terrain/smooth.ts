// A renderer that samples each pixel a few times gives coverage in steps, as coarse as a quarter, and so draws a straight
// edge as shallow stairs. This slides each crossing onto the least-squares line through those round it, where they are
// straight but for such steps. As in straighten.ts, no pixel changes sides.
import { clamp } from '../geometry/scalar.ts';
import { type Crossing, LEAST_GAP, movedTo, OVERHANG } from './contour.ts';

/** Crossings on each side that must be straight. One more is needed to place a crossing `between` two others. */
const STRAIGHT_REACH = OVERHANG - 1;
/** Crossings on each side that the line is fitted to. The last two before a corner are already bent by it. */
const FIT_REACH = STRAIGHT_REACH - 2;
/** In px from the line. Up to the first, an edge is straight, and from the second on it is left alone. */
const STRAIGHT = 0.22;
const BENT = 0.3;
/** How steeply, in px for each px, the edge leaves the line to pass a pixel's centre on the proper side. */
const SWERVE = 0.01;

/** Replaces in `result` the crossings that it moves. Those within OVERHANG - 1 of either end are left as they are. */
export function smooth(contour: Crossing[], result: Crossing[]): void {
  const end = contour.length - STRAIGHT_REACH;
  const fitted = contour.slice();
  for (let i = STRAIGHT_REACH; i < end; i++) {
    fitted[i] = ontoLine(contour, i);
    if (fitted[i] !== contour[i]) result[i] = fitted[i];
  }
  for (let i = STRAIGHT_REACH + 1; i < end - 1; i++) {
    const before = fitted[i - 1];
    const after = fitted[i + 1];
    if (before === contour[i - 1] && after === contour[i + 1]) continue;
    if (isGlancing(contour, i) && isRiser(before, contour[i], after)) result[i] = between(before, contour[i], after);
  }
}

/** Whether the edge runs more along the crossing's own step than across it, so that coverage places it poorly. */
function isGlancing(contour: Crossing[], index: number): boolean {
  const first = contour[index - FIT_REACH];
  const last = contour[index + FIT_REACH];
  const isSteep = Math.abs(last.row - first.row) > Math.abs(last.column - first.column);
  return isSteep === (contour[index].outX === 0);
}

/** Whether a crossing is where the edge steps from one row or column of pixels to the next. */
function isRiser(before: Crossing, { outX, outY }: Crossing, after: Crossing): boolean {
  return before.outX === after.outX && before.outY === after.outY && before.outX * outX + before.outY * outY === 0;
}

/** The crossing slid onto the line between its neighbours. */
function between(before: Crossing, crossing: Crossing, after: Crossing): Crossing {
  const { column, row, outX, outY } = crossing;
  const [dx, dy] = [after.x - before.x, after.y - before.y];
  const offset = ((row + 0.5 - before.y) * dx - (column + 0.5 - before.x) * dy) / (outX * dy - outY * dx);
  return slidTo(crossing, offset);
}

/** `offset` is in px from the centre of the solid pixel. */
function slidTo(crossing: Crossing, offset: number): Crossing {
  const within = clamp(offset, LEAST_GAP / 2, 1 - LEAST_GAP / 2);
  return movedTo(crossing, crossing.column + 0.5 + crossing.outX * within, crossing.row + 0.5 + crossing.outY * within);
}

/**
 * The crossing slid onto the fitted line, or itself where the edge is not straight. This works in the crossing's own
 * frame: `out` is along its step, and `along` is across that.
 */
function ontoLine(contour: Crossing[], index: number): Crossing {
  const crossing = contour[index];
  const { x, y, outX, outY } = crossing;
  const first = contour[index - STRAIGHT_REACH];
  const last = contour[index + STRAIGHT_REACH];
  const dx = last.x - first.x;
  const dy = last.y - first.y;
  const bulge = (x - first.x) * dy - (y - first.y) * dx;
  // A quick way out for most curves and corners.
  if (bulge * bulge >= 4 * BENT * BENT * (dx * dx + dy * dy)) return crossing;

  let count = 0;
  let sumAlong = 0;
  let sumOut = 0;
  let sumSquares = 0;
  let sumProducts = 0;
  let isHard = true;
  for (let i = index - FIT_REACH; i <= index + FIT_REACH; i++) {
    const other = contour[i];
    isHard &&= other.hard;
    if (other.outX !== outX || other.outY !== outY) continue;
    const along = (other.y - y) * outX - (other.x - x) * outY;
    const out = (other.x - x) * outX + (other.y - y) * outY;
    count++;
    sumAlong += along;
    sumOut += out;
    sumSquares += along * along;
    sumProducts += along * out;
  }
  // Pixel art is left to straighten.ts, and a level or upright edge is exact already.
  if (isHard || count < FIT_REACH - 2 || (sumOut === 0 && sumProducts === 0)) return crossing;
  const slope = (count * sumProducts - sumAlong * sumOut) / (count * sumSquares - sumAlong * sumAlong);
  const height = (sumOut - slope * sumAlong) / count;

  // How far the edge strays from the line, and how far the line must move to keep each pixel centre on its own side.
  let stray = 0;
  let raise = 0;
  let lower = 0;
  for (let i = index - STRAIGHT_REACH; i <= index + STRAIGHT_REACH; i++) {
    const other = contour[i];
    const along = (other.y - y) * outX - (other.x - x) * outY;
    const line = height + slope * along;
    const away = Math.abs((other.x - x) * outX + (other.y - y) * outY - line);
    stray = Math.max(stray, away);
    if (other.outX !== outX || other.outY !== outY) continue;
    const offset = line - (other.column + 0.5 - x) * outX - (other.row + 0.5 - y) * outY;
    raise = Math.max(raise, LEAST_GAP - offset - SWERVE * Math.abs(along));
    lower = Math.max(lower, offset - 1 + LEAST_GAP - SWERVE * Math.abs(along));
  }
  const share = Math.min(1, (BENT - stray / Math.sqrt(1 + slope * slope)) / (BENT - STRAIGHT));
  if (!(share > 0)) return crossing;
  const offset = (x - crossing.column - 0.5) * outX + (y - crossing.row - 0.5) * outY;
  return slidTo(crossing, offset + share * (height + raise - lower));
}

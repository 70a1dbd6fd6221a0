// Marching squares turns a slope without anti-aliasing into stairs, and cuts the corners off a box. This undoes both.
// A crossing only slides between its own two pixel centres, so no pixel changes sides.
import { clamp } from '../geometry/scalar.ts';
import { CENTRE_GAP, type Crossing, movedTo } from './contour.ts';
import { smooth } from './smooth.ts';

/** Crossings averaged on each side to straighten a staircase. */
const STAIR_REACH = 3;
/** Crossings that must be in line, beyond the one next to a corner, for that side to count as level or upright. */
const SIDE_REACH = 2;

/** Crossings within 4 of either end are left as they are. */
export function straighten(contour: Crossing[]): Crossing[] {
  const straightened = straightenStairs(contour);
  smooth(contour, straightened);
  for (let i = SIDE_REACH; i < contour.length - 1 - SIDE_REACH; i++) {
    const before = contour[i];
    const after = contour[i + 1];
    if (before.outX === after.outX && before.outY === after.outY) continue;
    const first = ontoSide(contour, i, -1);
    const second = first && ontoSide(contour, i + 1, 1);
    if (!first || !second || before.saddle) continue;
    const corner = before.outX === 0 ? { x: second.x, y: first.y } : { x: first.x, y: second.y };
    straightened[i] = movedTo(first, first.x, first.y, corner);
    straightened[i + 1] = second;
  }
  return straightened;
}

/** The crossing moved into line with the level or upright side that runs on from it. Null if there is none. */
function ontoSide(contour: Crossing[], index: number, direction: number): Crossing | null {
  const crossing = contour[index];
  const isLevel = crossing.outX === 0;
  const { x, y } = contour[index + direction];
  for (let step = 1; step <= SIDE_REACH; step++) {
    const other = contour[index + step * direction];
    if (other.outX !== crossing.outX || other.outY !== crossing.outY) return null;
    if (isLevel ? other.y !== y : other.x !== x) return null;
  }
  return isLevel ? movedTo(crossing, crossing.x, y) : movedTo(crossing, x, crossing.y);
}

/** Slides the crossings of an edge without anti-aliasing onto the line that its staircase stands for. */
function straightenStairs(contour: Crossing[]): Crossing[] {
  return contour.map((crossing, i) => {
    if (!crossing.hard || i <= STAIR_REACH || i >= contour.length - 1 - STAIR_REACH) return crossing;
    let reach = STAIR_REACH;
    // Looking one crossing further than is averaged tells a stair from the start of a real corner.
    while (reach > 0 && !isStaircase(contour, i - reach - 1, i + reach + 1)) reach--;
    const alongX = contour[i + reach].x - contour[i - reach].x;
    const alongY = contour[i + reach].y - contour[i - reach].y;
    const slant = crossing.outX * alongY - crossing.outY * alongX;
    let bulge = 0;
    for (let j = i - reach; j <= i + reach; j++) {
      bulge += (contour[j].x - crossing.x) * alongY - (contour[j].y - crossing.y) * alongX;
    }
    if (bulge === 0 || slant === 0) return crossing;
    const shift = clamp(bulge / (2 * reach + 1) / slant, CENTRE_GAP - 0.5, 0.5 - CENTRE_GAP);
    return movedTo(crossing, crossing.x + crossing.outX * shift, crossing.y + crossing.outY * shift);
  });
}

/** Whether a hard edge keeps to two neighbouring compass points, as a straight line does. */
function isStaircase(contour: Crossing[], from: number, to: number): boolean {
  let minX = 1;
  let maxX = -1;
  let minY = 1;
  let maxY = -1;
  for (let i = from; i < to; i++) {
    if (!contour[i].hard || !contour[i + 1].hard) return false;
    const dx = contour[i + 1].x - contour[i].x;
    const dy = contour[i + 1].y - contour[i].y;
    minX = Math.min(minX, dx);
    maxX = Math.max(maxX, dx);
    minY = Math.min(minY, dy);
    maxY = Math.max(maxY, dy);
  }
  return maxX - minX <= 0.5 && maxY - minY <= 0.5;
}

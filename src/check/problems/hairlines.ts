// Cracks right through a wall or a floor, where two strokes were meant to meet.
import type { Bounds, Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { CheckedRoom } from '../subject.ts';
import { Gauge } from './gauge.ts';
import { findNecks, type Neck } from './necks.ts';
import type { Finding } from './problem.ts';
import { placeOf } from './problem.ts';

/** In px: the widest gap that is a hairline, and the space that it must open into at both ends. */
const WIDEST = 3.25;
const OPEN = 14;
/** A piece of ground that is no larger than this, in px, is a dot or a letter and no wall. */
export const LARGEST_DETAIL = 32;

export function* findHairlines(
  { level, segments, reach, physique }: CheckedRoom,
  details: readonly Bounds[],
): Generator<Finding> {
  const gauge = new Gauge(level.terrain.collider, 'disc', 1, 1);
  const isOnDetail = ({ x, y }: Point): boolean =>
    details.some(({ left, top, right, bottom }) => x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1);
  const isOnPage = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= level.width && y <= level.height;
  const canSee = (end: Point): boolean =>
    isOnPage(end) && reach.adjoins({ type: 'circle', ...end, radius: physique.width / 8 });
  const found: Point[] = [];
  for (const neck of findNecks(segments, gauge, { least: 0.1, most: WIDEST, open: OPEN })) {
    const { sides, middle, ends, size } = neck;
    if (found.some(({ x, y }) => length(x - middle.x, y - middle.y) < OPEN)) continue;
    if (sides.some(isOnDetail) || endsOnOneSide(gauge, neck) || !ends.some(canSee)) continue;
    found.push(middle);
    yield {
      code: 'hairline-gap',
      severity: 'warning',
      message: `A hairline gap, ${Math.max(1, Math.round(size))} px wide, goes through the wall at ${placeOf(middle)}.`,
      fix: 'Make the two sides overlap.',
      place: middle,
      ground: sides,
    };
  }
}

/** A sliver between two strokes of one line, as sketchy pens draw them, comes out where it went in. */
function endsOnOneSide(gauge: Gauge, { ends: [from, to] }: Neck): boolean {
  const count = Math.ceil(length(to.x - from.x, to.y - from.y));
  for (let i = 1; i < count; i++) {
    const [x, y] = [from.x + ((to.x - from.x) * i) / count, from.y + ((to.y - from.y) * i) / count];
    if (gauge.clearance(x, y, OPEN) <= WIDEST + 1) return false;
  }
  return true;
}

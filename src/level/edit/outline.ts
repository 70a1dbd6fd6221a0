// The outline of a line that swells and thins, as the data of one path. Filled by the nonzero rule it is all that the
// pen's round nib passed over, however the line crosses itself.
import type { Point } from '../../geometry/point.ts';
import type { StrokePoint } from './marks.ts';
import { numbers } from './markup.ts';

/** A bend is one point of the outline if that is at most this far from the truth, in px. */
const TOLERANCE = 0.05;
const TURN = 2 * Math.PI;

export function outlineOf(points: StrokePoint[]): string {
  // Two nibs of which one is inside the other have no sides between them, so the outline is closed there.
  const runs: StrokePoint[][] = [];
  points.forEach((point, i) => {
    const last = points[i - 1];
    if (last && distance(last, point) > Math.abs(point.width - last.width) / 2 + TOLERANCE)
      runs[runs.length - 1].push(point);
    else runs.push([point]);
  });
  return runs.map(loopRound).join('');
}

function loopRound(points: StrokePoint[]): string {
  if (points.length === 1) {
    const [only] = points;
    return `M${rimOf(only, 0)}${arcTo(only, 0, TURN)}Z`;
  }
  // Down one side and back up the other, so that each end is just another bend.
  const loop = [...points, ...points.slice(1, -1).reverse()];
  const bends = loop.map((point, i) => {
    const [before, after] = [loop.at(i - 1) as StrokePoint, loop[(i + 1) % loop.length]];
    const [arriving, leaving] = [sideOf(before, point), sideOf(point, after)];
    const sweep = (leaving - arriving + 2 * TURN) % TURN;
    const turn = sweep > Math.PI ? sweep - TURN : sweep;
    const radius = point.width / 2;
    const room = Math.min(distance(before, point), distance(point, after)) / 2;
    const isSlight = radius * (1 / Math.cos(turn / 2) - 1) < TOLERANCE && radius * Math.abs(Math.tan(turn / 2)) < room;
    if (before !== after && isSlight) return rimOf(point, arriving + turn / 2);
    // The inner side of a sharp bend goes by the centre, or it would wind the wrong way and leave a hole.
    const isInner = before !== after && sweep > TURN - innerLimit(before, point, after);
    const round = isInner ? `L${numbers(point.x, point.y)}L${rimOf(point, leaving)}` : arcTo(point, arriving, sweep);
    return rimOf(point, arriving) + round;
  });
  return `M${bends.join('L')}Z`;
}

/** The most that a side can turn back at a bend: half a turn, less what the change of width has turned it forward. */
const innerLimit = (before: StrokePoint, point: StrokePoint, after: StrokePoint): number =>
  Math.PI - (leanOf(before, point) - leanOf(point, after));

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

/** The angle by which a side spreads from the line's own way. */
const leanOf = (from: StrokePoint, to: StrokePoint): number =>
  Math.asin((to.width - from.width) / 2 / distance(from, to));

/** The direction from both centres to the side on the left, going from one to the other. */
const sideOf = (from: StrokePoint, to: StrokePoint): number =>
  Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2 - leanOf(from, to);

const rimOf = ({ x, y, width }: StrokePoint, angle: number): string =>
  numbers(x + (width / 2) * Math.cos(angle), y + (width / 2) * Math.sin(angle));

/** In quarter turns at most, since rounding the ends of a longer arc moves its middle far. */
function arcTo(point: StrokePoint, from: number, sweep: number): string {
  const count = Math.ceil(sweep / (TURN / 4));
  const radii = numbers(point.width / 2, point.width / 2);
  return Array.from(
    { length: count },
    (_, i) => `A${radii} 0 0 1 ${rimOf(point, from + (sweep * (i + 1)) / count)}`,
  ).join('');
}

// Drops the vertices of an outline that matter least, one at a time, keeping it simple and clear of its neighbours.
import { boundsOf, type Point } from '../geometry/point.ts';
import { distanceToLine, signedArea, turn } from '../geometry/polygon.ts';

/** A side may stray this far from the outline, in px, without that being seen. */
const UNSEEN = 0.5;
/** Past this many vertices it strays further, since each one costs in every step. */
const MOST_VERTICES = 24;
/** Straying outward counts this many times over: it may overlap what lies on the piece. */
const OUTWARD_COST = 2;
/** No vertex goes that would change the area by more than this share, so a thin piece keeps its body. */
const MOST_CHANGE = 0.1;
/** A new side keeps this far, in px, from the other vertices, and from other ground if it bulges. */
const OWN_GAP = 0.05;
const GROUND_GAP = 0.3;

type Line = { from: Point; to: Point };

/** `outline` is clockwise. `ground` is what it must not grow into. */
export function coarsen(outline: readonly Point[], ground: readonly Line[]): Point[] {
  const kept = outline.map((_, index) => index);
  const beside = (i: number, step: number): number => kept[(i + step + kept.length) % kept.length];
  const mostChange = MOST_CHANGE * signedArea(outline);
  const costOf = (i: number): number => strayBetween(outline, beside(i, -1), beside(i, 1));
  const costs = kept.map((_, i) => costOf(i));

  const canGo = (i: number): boolean => {
    const [a, b, c] = [-1, 0, 1].map((step) => outline[beside(i, step)]);
    const twiceArea = turn(a, b, c);
    const { left, top, right, bottom } = boundsOf([a, b, c]);
    const isInTheWay = (point: Point, gap: number): boolean => {
      if (point.x < left - gap || point.x > right + gap || point.y < top - gap || point.y > bottom + gap) return false;
      if (point === a || point === b || point === c) return false;
      if (distanceToLine(point, a, c) < gap) return true;
      return (
        turn(a, b, point) * twiceArea > 0 && turn(b, c, point) * twiceArea > 0 && turn(c, a, point) * twiceArea > 0
      );
    };
    if (Math.abs(twiceArea) > 2 * mostChange) return false;
    if (kept.some((index) => isInTheWay(outline[index], OWN_GAP))) return false;
    return twiceArea >= 0 || !ground.some(({ from }) => isInTheWay(from, GROUND_GAP));
  };

  while (kept.length > 3) {
    const i = costs.reduce((best, cost, each) => (cost < costs[best] ? each : best), 0);
    if (costs[i] === Infinity || (costs[i] > UNSEEN && kept.length <= MOST_VERTICES)) break;
    if (!canGo(i)) {
      costs[i] = Infinity;
      continue;
    }
    kept.splice(i, 1);
    costs.splice(i, 1);
    for (const neighbour of [(i + kept.length - 1) % kept.length, i % kept.length])
      costs[neighbour] = costOf(neighbour);
  }
  return kept.map((index) => outline[index]);
}

/** How far a side between two vertices would stray from those that it passes by. */
function strayBetween(outline: readonly Point[], first: number, last: number): number {
  const [from, to] = [outline[first], outline[last]];
  let most = 0;
  for (let i = (first + 1) % outline.length; i !== last; i = (i + 1) % outline.length) {
    most = Math.max(most, distanceToLine(outline[i], from, to) * (turn(from, outline[i], to) < 0 ? OUTWARD_COST : 1));
  }
  return most;
}

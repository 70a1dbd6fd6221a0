// Drops the vertices of some outlines that matter least, one at a time, so that none comes to cross itself or another.
import type { Point } from '../geometry/point.ts';
import { distanceToLine, signedArea, turn } from '../geometry/polygon.ts';

/** How much detail to keep. Each vertex costs in every step. */
export interface Detail {
  /** A side may always stray this far from the outline, in px. */
  unseen: number;
  /** While there are more vertices than this, it may stray as far as `farthest`. */
  vertices: number;
  farthest: number;
  /** Straying outward counts this many times over. */
  outwardCost: number;
}

/** No vertex goes that would change the area of its loop by more than this share, so a thin one keeps its body. */
const MOST_CHANGE = 0.1;
/** A new side keeps this far, in px, from the other vertices, and from other ground if it bulges. */
const OWN_GAP = 0.05;
const GROUND_GAP = 0.3;

/** Its place in its `loop` is `index`, among all the vertices is `id`, and among them from left to right is `rank`. */
type Vertex = Point & {
  loop: Loop;
  index: number;
  id: number;
  rank: number;
  isKept: boolean;
  before: Vertex;
  after: Vertex;
};
type Loop = { points: readonly Point[]; count: number; mostChange: number };

/** Each loop has the solid on its right. `ground` is the corners of what they must not grow into. */
export function coarsen(
  loops: readonly (readonly Point[])[],
  detail: Detail,
  ground: readonly Point[] = [],
): Point[][] {
  const rings = loops.map(ringOf);
  const all = ([] as Vertex[]).concat(...rings);
  const costs = new Float64Array(all.length);
  const price = (vertex: Vertex): void => {
    costs[vertex.id] = strayWithout(vertex, detail.outwardCost);
  };
  all.forEach((vertex, id) => {
    vertex.id = id;
    price(vertex);
  });
  const byX = all.slice().sort((a, b) => a.x - b.x);
  byX.forEach((vertex, rank) => {
    vertex.rank = rank;
  });
  for (let count = all.length; ; ) {
    const vertex = all[indexOfLeast(costs)];
    const { id, before, after, loop } = vertex;
    if (costs[id] === Infinity || costs[id] > (count > detail.vertices ? detail.farthest : detail.unseen)) break;
    costs[id] = Infinity;
    if (loop.count === 3 || !canGo(vertex, byX, ground)) continue;
    vertex.isKept = false;
    count--;
    loop.count--;
    before.after = after;
    after.before = before;
    price(before);
    price(after);
  }
  return loops.map((points, i) => points.filter((_, index) => rings[i][index].isKept));
}

function indexOfLeast(costs: Float64Array): number {
  let [index, least] = [0, Infinity];
  for (let i = 0; i < costs.length; i++) {
    if (costs[i] >= least) continue;
    index = i;
    least = costs[i];
  }
  return index;
}

function ringOf(points: readonly Point[]): Vertex[] {
  const loop = { points, count: points.length, mostChange: MOST_CHANGE * Math.abs(signedArea(points)) };
  const ring = points.map(({ x, y }, index) => ({ x, y, loop, index, id: 0, rank: 0, isKept: true }) as Vertex);
  ring.forEach((vertex, i) => {
    vertex.before = ring.at(i - 1) as Vertex;
    vertex.after = ring[(i + 1) % ring.length];
  });
  return ring;
}

function canGo(b: Vertex, byX: readonly Vertex[], ground: readonly Point[]): boolean {
  const { before: a, after: c } = b;
  const twiceArea = turn(a, b, c);
  if (Math.abs(twiceArea) > 2 * b.loop.mostChange) return false;
  const [left, right] = [Math.min(a.x, b.x, c.x), Math.max(a.x, b.x, c.x)];
  const [top, bottom] = [Math.min(a.y, b.y, c.y), Math.max(a.y, b.y, c.y)];
  const isInTheWay = (point: Point, gap: number): boolean => {
    if (point.y < top - gap || point.y > bottom + gap || point === a || point === c) return false;
    if (distanceToLine(point, a, c) < gap) return true;
    return turn(a, b, point) * twiceArea > 0 && turn(b, c, point) * twiceArea > 0 && turn(c, a, point) * twiceArea > 0;
  };
  for (let step = -1; step <= 1; step += 2) {
    for (let i = b.rank + step; i >= 0 && i < byX.length; i += step) {
      if (byX[i].x < left - OWN_GAP || byX[i].x > right + OWN_GAP) break;
      if (byX[i].isKept && isInTheWay(byX[i], OWN_GAP)) return false;
    }
  }
  return twiceArea >= 0 || !ground.some((point) => isInTheWay(point, GROUND_GAP));
}

/** How far a side between a vertex's neighbours would stray from the points that it passes by. */
function strayWithout({ before, after, loop: { points } }: Vertex, outwardCost: number): number {
  const [from, to] = [points[before.index], points[after.index]];
  let most = 0;
  for (let i = (before.index + 1) % points.length; i !== after.index; i = (i + 1) % points.length) {
    most = Math.max(most, distanceToLine(points[i], from, to) * (turn(from, points[i], to) < 0 ? outwardCost : 1));
  }
  return most;
}

// Cuts a region, holes and all, into convex pieces. An advancing front fills it with constrained Delaunay triangles, which
// avoids slivers, and each joins its neighbours while they stay convex (Hertel and Mehlhorn).
import type { Point } from './point.ts';
import { turn } from './polygon.ts';

/**
 * An edge of what is left to fill, which is on its right. `piece` is what has been filled on its left, if anything. It
 * has its ends at hand, since each triangle looks at every edge.
 */
type Edge = Point & { from: number; to: number; endX: number; endY: number; piece: Piece | null };
/** Indices of corners. One that has been joined to another has none. */
type Piece = { corners: number[]; joined: Piece | null };

/**
 * The outline runs from each of `points` to the one that `next` gives, clockwise round a solid and the other way round a
 * hole. Each piece is a clockwise list of indices into `points`.
 */
export function convexPieces(points: readonly Point[], next: ArrayLike<number>): number[][] {
  const all = points.map((_, i) => i);
  const isOneLoop = all.every((i) => next[i] === (i + 1) % all.length);
  if (isOneLoop && isConvex(points, all)) return [all];
  /** By vertex: the edges that have started there, and may since have left the front. */
  const leaving = all.map((): Edge[] => []);
  const front: Edge[] = [];
  const open = (from: number, to: number, piece: Piece | null): void => {
    const edge = { x: points[from].x, y: points[from].y, endX: points[to].x, endY: points[to].y, from, to, piece };
    leaving[from].push(edge);
    front.push(edge);
  };
  for (const from of all.reverse()) open(from, next[from], null);
  const pieces: Piece[] = [];
  for (let base = front.pop(); base; base = front.pop()) {
    const apex = apexOver(points, base, front);
    // What is left there is a line.
    if (apex < 0) continue;
    const piece: Piece = { corners: [base.from, base.to, apex], joined: null };
    pieces.push(piece);
    joinAcross(points, piece, base);
    for (const [from, to] of [
      [base.to, apex],
      [apex, base.from],
    ]) {
      const edge = leaving[from].find((each) => each.to === to);
      const at = edge ? front.lastIndexOf(edge) : -1;
      if (at < 0) open(to, from, piece);
      else joinAcross(points, piece, front.splice(at, 1)[0]);
    }
  }
  return pieces.filter(({ joined }) => !joined).map(({ corners }) => corners);
}

/** The corner of the front that sees `base` under the widest angle, with nothing in between. Or else -1. */
function apexOver(points: readonly Point[], base: Edge, front: readonly Edge[]): number {
  const [a, b] = [points[base.from], points[base.to]];
  const [ax, ay, bx, by] = [a.x, a.y, b.x, b.y];
  const hidden: number[] = [];
  for (;;) {
    let apex = -1;
    let least = Infinity;
    for (let i = front.length - 1; i >= 0; i--) {
      const { x, y, from } = front[i];
      const twiceArea = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      const dot = (ax - x) * (bx - x) + (ay - y) * (by - y);
      if (twiceArea <= 0 || dot >= least * twiceArea || hidden.includes(from)) continue;
      // The cotangent of the angle.
      least = dot / twiceArea;
      apex = from;
    }
    if (apex < 0 || isEmpty(points, a, b, points[apex], front)) return apex;
    hidden.push(apex);
  }
}

/** Whether no edge of the front starts in a triangle, or crosses its two new sides. */
function isEmpty(points: readonly Point[], a: Point, b: Point, c: Point, front: readonly Edge[]): boolean {
  const [left, right] = [Math.min(a.x, b.x, c.x), Math.max(a.x, b.x, c.x)];
  const [top, bottom] = [Math.min(a.y, b.y, c.y), Math.max(a.y, b.y, c.y)];
  for (let i = front.length - 1; i >= 0; i--) {
    const { x, y, endX, endY, from, to } = front[i];
    if ((y < top && endY < top) || (y > bottom && endY > bottom)) continue;
    if ((x < left && endX < left) || (x > right && endX > right)) continue;
    const p = points[from];
    const q = points[to];
    if (p !== a && p !== b && p !== c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) return false;
    if (cross(b, c, p, q) || cross(c, a, p, q)) return false;
  }
  return true;
}

/** Lines that share an end do not. */
const cross = (a: Point, b: Point, p: Point, q: Point): boolean =>
  turn(a, b, p) * turn(a, b, q) < 0 && turn(p, q, a) * turn(p, q, b) < 0;

function isConvex(points: readonly Point[], corners: number[]): boolean {
  return corners.every((i, at) => {
    return turn(points[corners.at(at - 1) as number], points[i], points[corners[(at + 1) % corners.length]]) >= 0;
  });
}

/** Joins to `piece` the one on the other side of an edge of it, if the result is convex. */
function joinAcross(points: readonly Point[], piece: Piece, edge: Edge): void {
  let other = edge.piece;
  while (other?.joined) other = other.joined;
  if (!other || other === piece) return;
  const [own, theirs] = [piece.corners, other.corners];
  const [i, j] = [own.indexOf(edge.from), theirs.indexOf(edge.to)];
  const cornerOf = (corners: number[], at: number): Point => points[corners[(at + corners.length) % corners.length]];
  if (turn(cornerOf(own, i - 1), points[edge.from], cornerOf(theirs, j + 2)) < 0) return;
  if (turn(cornerOf(theirs, j - 1), points[edge.to], cornerOf(own, i + 2)) < 0) return;
  const after = (corners: number[], at: number): number[] => corners.slice(at + 1).concat(corners.slice(0, at));
  const corners = after(own, i).concat(after(theirs, j));
  piece.corners = corners;
  other.joined = piece;
}

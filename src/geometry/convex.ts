import type { Point } from './point.ts';
import { turn } from './polygon.ts';

/**
 * Cuts a simple clockwise polygon into convex pieces, each a list of indices into `points`. It clips the ear with the
 * shortest cut each time, which avoids slivers, and then takes back every cut that leaves its piece convex.
 */
export function convexPieces(points: readonly Point[]): number[][] {
  const left = points.map((_, i) => i);
  if (isConvex(points, left)) return [left];
  const pieces: number[][] = [];
  const cutFor = (at: number): number => {
    const [a, b, c] = [-1, 0, 1].map((step) => points[left[(at + step + left.length) % left.length]]);
    const covers = (point: Point): boolean =>
      turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0 && ![a, b, c].includes(point);
    if (turn(a, b, c) <= 0 || left.some((i) => covers(points[i]))) return Infinity;
    return (c.x - a.x) * (c.x - a.x) + (c.y - a.y) * (c.y - a.y);
  };
  let cuts = left.map((_, at) => cutFor(at));
  while (left.length >= 3) {
    if (!cuts.some(Number.isFinite)) cuts = left.map((_, at) => cutFor(at));
    const ear = cuts.reduce((best, cut, at) => (cut < cuts[best] ? at : best), 0);
    // What is left is a line.
    if (cuts[ear] === Infinity) break;
    let piece = [left.at(ear - 1) as number, left[ear], left[(ear + 1) % left.length]];
    for (const from of piece.slice(0, 2)) piece = mergeAcross(points, piece, from, pieces);
    pieces.push(piece);
    left.splice(ear, 1);
    cuts.splice(ear, 1);
    for (const at of [ear % left.length, (ear + left.length - 1) % left.length]) cuts[at] = cutFor(at);
    if (left.length === 2) pieces.push(mergeAcross(points, pieces.pop() as number[], piece.at(-1) as number, pieces));
  }
  return pieces;
}

function isConvex(points: readonly Point[], piece: number[]): boolean {
  return piece.every((i, at) => {
    return turn(points[piece.at(at - 1) as number], points[i], points[piece[(at + 1) % piece.length]]) >= 0;
  });
}

/** Takes the piece beyond the edge that starts at `from` out of `others` and joins it on, if the result is convex. */
function mergeAcross(points: readonly Point[], piece: number[], from: number, others: number[][]): number[] {
  const startingAt = (loop: number[], first: number): number[] => {
    const at = loop.indexOf(first);
    return [...loop.slice(at), ...loop.slice(0, at)];
  };
  const to = startingAt(piece, from)[1];
  const found = others.findIndex((other) => other.includes(to) && other.includes(from));
  if (found < 0) return piece;
  const merged = [...startingAt(piece, to), ...startingAt(others[found], from).slice(1, -1)];
  if (!isConvex(points, merged)) return piece;
  others.splice(found, 1);
  return merged;
}

import type { Point } from '../geometry/point.ts';
import { signedArea, turn } from '../geometry/polygon.ts';

/** One closed loop of the terrain's edge. */
export interface Outline {
  /** Clockwise on the screen round a solid, and the other way round a hole. The first point is not repeated. */
  points: Point[];
  hole: boolean;
}

/** Joins segments, end to start, into the closed loops that they came from. */
export function joinOutlines(segments: readonly { from: Point; to: Point }[]): Outline[] {
  type Segment = (typeof segments)[number];
  // By x and then y. Those that have been joined are taken out.
  const starts = new Map<number, Map<number, Segment>>();
  for (const segment of segments) {
    const { x, y } = segment.from;
    starts.set(x, (starts.get(x) ?? new Map()).set(y, segment));
  }
  const take = ({ x, y }: Point): Segment | undefined => {
    const segment = starts.get(x)?.get(y);
    starts.get(x)?.delete(y);
    return segment;
  };
  const outlines: Outline[] = [];
  for (const { from } of segments) {
    const loop: Point[] = [];
    for (let segment = take(from); segment; segment = take(segment.to)) loop.push(segment.from);
    if (loop.length === 0) continue;
    // A straight side has a vertex at each chunk border, which says nothing about its shape.
    const points = loop.filter((point, i) => turn(loop.at(i - 1) as Point, point, loop[(i + 1) % loop.length]) !== 0);
    outlines.push({ points, hole: signedArea(points) < 0 });
  }
  return outlines;
}

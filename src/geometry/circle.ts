// Finds the loops that were meant to be circles. A polygon loses speed at each corner that it rolls over, however blunt.
import type { Point } from './point.ts';
import { centroid, distanceToLine, signedArea } from './polygon.ts';
import { length } from './scalar.ts';
import { loopsOf } from './shape.ts';

export type Circle = Point & { radius: number };

/** A traced loop is a circle if it keeps within this many px of one, and within this share of its radius. */
const TOLERANCE = 0.75;
const TOLERANCE_SHARE = 0.05;
/** How far, in px, the sides of `loopsOf` a circle fall inside it, with a little to spare. */
const FLATNESS = 0.0501;

/** Makes each loop round a solid that is nearly a circle exactly `loopsOf` one. The `circles` come last. */
export function rounded(loops: readonly Point[][]): { loops: Point[][]; circles: number } {
  const result = [...loops];
  loops.forEach((loop, i) => {
    const area = signedArea(loop);
    if (area <= 0 || isCircle(loop)) return;
    const circle = { ...centroid(loop), radius: Math.sqrt(area / Math.PI) };
    const tolerance = Math.min(TOLERANCE, TOLERANCE_SHARE * circle.radius);
    if (!everySide(loop, circle, (near, far) => near > -tolerance && far < tolerance)) return;
    const isClear = (other: Point[], j: number): boolean =>
      i === j || everySide(other, circle, (near, far) => near > tolerance || far < -tolerance);
    if (result.every(isClear)) [result[i]] = loopsOf({ type: 'circle', ...circle });
  });
  const circles = result.filter(isCircle);
  return { loops: [...result.filter((loop) => !circles.includes(loop)), ...circles], circles: circles.length };
}

/** About a loop's centre, and through its first corner. */
export function circleThrough(loop: readonly Point[]): Circle {
  const { x, y } = centroid(loop);
  return { x, y, radius: length(loop[0].x - x, loop[0].y - y) };
}

/** Whether a loop is clockwise, with its corners on a circle and its sides within FLATNESS of that. */
function isCircle(loop: readonly Point[]): boolean {
  const isOn = (near: number, far: number): boolean => near > -FLATNESS && Math.abs(far) < 1e-6;
  return signedArea(loop) > 0 && everySide(loop, circleThrough(loop), isOn);
}

/** `test` is given how far outside the circle the nearest and the farthest points of a side are. */
function everySide(loop: readonly Point[], circle: Circle, test: (near: number, far: number) => boolean): boolean {
  const distanceOf = ({ x, y }: Point): number => length(x - circle.x, y - circle.y);
  return loop.every((to, i) => {
    const from = loop.at(i - 1) as Point;
    const far = Math.max(distanceOf(from), distanceOf(to));
    return test(distanceToLine(circle, from, to) - circle.radius, far - circle.radius);
  });
}

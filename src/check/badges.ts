// How problems are marked, the same in a picture and on the page.
import type { Bounds, Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import type { Color } from '../terrain/pixels.ts';
import type { Problem } from './problems/problem.ts';
import type { Place } from './solution.ts';

export const SEVERITY_COLORS: Record<Problem['severity'], Color> = {
  error: [200, 20, 50],
  warning: [205, 90, 0],
  note: [90, 70, 190],
};
export const ROUTE: Color = [20, 90, 220];
export const REACHED: Color = [0, 190, 200];

/** A ring round a problem's place, and beside it a disc with its number. */
interface Badge {
  number: number;
  color: Color;
  ring: Point;
  disc: Point;
}

/** Where a disc may go, best first, in radii from its ring. */
const OFFSETS = [2, 4].flatMap((far) =>
  [1, -1].flatMap((up) => [1, -1].map((side) => [0.8 * far * side, -0.8 * far * up])),
);

/** For those in one room, by default the first. Both have this radius.
 * Each is kept within the bounds, and no disc covers another or a ring where that can be helped. */
export function badgesFor(
  problems: readonly Problem[],
  { left, top, right, bottom }: Bounds,
  radius: number,
  room?: string,
): Badge[] {
  const within = ({ x, y }: Point, inset: number): Point => ({
    x: clamp(x, left + inset, right - inset),
    y: clamp(y, top + inset, bottom - inset),
  });
  const taken = problems.flatMap(({ place, room: own }) => (place && own === room ? within(place, 0) : []));
  return problems.flatMap(({ place, severity, room: own }, i) => {
    if (!place || own !== room) return [];
    const ring = within(place, 0);
    const choices = OFFSETS.map(([dx, dy]) => within({ x: ring.x + dx * radius, y: ring.y + dy * radius }, radius));
    const disc =
      choices.find(({ x, y }) => taken.every((other) => length(other.x - x, other.y - y) >= 2 * radius)) ?? choices[0];
    taken.push(disc);
    return { number: i + 1, color: SEVERITY_COLORS[severity], ring, disc };
  });
}

/** The stretches of a route that lie in one room, by default the first. */
export function legsIn(route: readonly Place[], room?: string): Place[][] {
  const legs: Place[][] = [];
  route.forEach((place, i) => {
    if (place.room !== room) return;
    if (i === 0 || route[i - 1].room !== room) legs.push([]);
    legs[legs.length - 1].push(place);
  });
  return legs;
}

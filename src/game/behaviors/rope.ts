import type { Rope } from '../../bodies/builders/types.ts';
import { GarabatoError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import type { World } from '../../world/world.ts';
import { CRATE, ENEMY, PLAYER, ROPE } from '../hero.ts';
import { ORDER } from '../order.ts';
import { nameOf } from '../properties.ts';
import type { Behavior } from '../types.ts';

/** A rope that is drawn smaller than the first of these is a dot, and hangs as far as the second. In px. */
const DOT_SIZE = 16;
const DOT_LENGTH = 120;
/** An end this near to the terrain, in px, is tied to it. */
const TIED = 6;
/** A line that ends this near to its start, in px, is the outline of a shape. */
const CLOSED = 2;
/** A line is tested for terrain this often, in px. */
const PROBE = 0.5;

/** A rope to swing on, or a bridge. */
export const rope: Behavior = {
  order: ORDER.rope,
  create: ({ world }, marker) => ({ thing: addRope(world, marker) }),
  attach(_, { thing, marker }) {
    thing.data = marker;
  },
};

/**
 * It lies along the drawn line. One that is tied at both ends and lies more across than down is a bridge. Any other hangs
 * from its upper end, and the hero passes it by unless it takes hold.
 */
function addRope(world: World, marker: Marker): Rope {
  const points = longestFreeRun(world, lineOf(marker));
  const [from, to] = [points[0], points[points.length - 1]];
  const isBridge =
    Boolean(marker.properties.bridge) || (isTied(world, from) && isTied(world, to) && marker.width > marker.height);
  const pin = isBridge ? 'both' : from.y <= to.y ? 'start' : 'end';
  const collidesWith = isBridge ? PLAYER | ENEMY | CRATE : CRATE;
  try {
    return world.addRope({ from, through: points.slice(1, -1), to, pin, category: ROPE, collidesWith });
  } catch (cause) {
    throw new GarabatoError('bad-marker', `In ${nameOf(marker)}: ${(cause as Error).message}`, { cause });
  }
}

/** A rope that is drawn as a shape, or painted as a blot, runs the long way through its box. */
function lineOf({ x, y, width, height, points }: Marker): Point[] {
  const [first, last] = [points[0], points[points.length - 1]];
  if (length(last.x - first.x, last.y - first.y) > CLOSED) return points;
  if (Math.max(width, height) < DOT_SIZE)
    return [
      { x, y },
      { x, y: y + DOT_LENGTH },
    ];
  const [dx, dy] = width > height ? [width / 2, 0] : [0, height / 2];
  return [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
}

/** A line may overshoot the ceiling that it hangs from. What is kept starts and ends in the terrain, if it was cut there. */
function longestFreeRun({ terrain }: World, line: Point[]): Point[] {
  const points = line.flatMap((from, i) => {
    const to = line[i + 1] ?? from;
    const count = clamp(Math.ceil(length(to.x - from.x, to.y - from.y) / PROBE), 1, 100_000);
    return Array.from({ length: count }, (_, j) => ({
      x: from.x + ((to.x - from.x) * j) / count,
      y: from.y + ((to.y - from.y) * j) / count,
    }));
  });
  let best = [0, 0];
  let start = 0;
  points.forEach(({ x, y }, i) => {
    if (i - start > best[1] - best[0]) best = [start, i];
    if (terrain?.hitTest(x, y)) start = i;
  });
  // One that is drawn along the ground is in and out of it all the way, and is left whole.
  return best[1] - best[0] > points.length / 4 ? points.slice(best[0], best[1] + 1) : line;
}

function isTied({ terrain }: World, { x, y }: Point): boolean {
  return [-TIED, 0, TIED].some((dx) => [-TIED, 0, TIED].some((dy) => terrain?.materialAt(x + dx, y + dy)));
}

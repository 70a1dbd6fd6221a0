// Ledges that look within a jump, and are just out of it.
import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Segment } from '../../terrain/terrain.ts';
import { World } from '../../world/world.ts';
import type { CheckedRoom } from '../subject.ts';
import { Gauge } from './gauge.ts';
import type { Finding } from './problem.ts';
import { placeOf } from './problem.ts';
import { canGet } from './trial.ts';

/** A ledge that is more than this many jumps high is plainly a wall. */
const HIGHEST = 1.25;
/** The upward part of the normal of ground that a hero can stand on: 50°. */
const STANDABLE = 0.64;
/** The ground that it would jump from is sought this many px out from the ledge. */
const RUN_UPS = [4, 12, 24, 40, 56];
/** A wall that is no more than this many px from the side of the page is there to keep the hero in. */
const END_WALL = 64;
/** The fix leaves this many px to spare. */
const SPARE = 4;

/** An end of a stretch of ground, and the way that leads off it. */
interface Lip extends Point {
  way: number;
}

interface Ledge extends Point {
  rise: number;
  /** The hero's centre, standing below it and on it. */
  foot: Point;
  top: Point;
}

/** Nearest misses first. Yields null for each that the hero gets onto after all, as that takes time too. */
export function* findHighLedges(room: CheckedRoom): Generator<Finding | null> {
  const { hero, jumpHeight, width, height } = room.physique;
  // A pen or a spade makes its own steps, and nothing is a ledge to a hero that turns.
  if (room.tool || !room.physique.isUpright) return;
  const tried: Ledge[] = [];
  for (const ledge of nearMisses(room).sort((a, b) => a.rise - b.rise)) {
    const { x, y, rise, foot, top } = ledge;
    // Two ends of one platform are one problem.
    if (tried.some((other) => length(other.x - x, other.y - y) < height || isSameTop(room, other, ledge))) continue;
    tried.push(ledge);
    const isUp = canGet(
      room,
      foot,
      top,
      (at) => at.grounded && Math.abs(at.x - top.x) < 2 * width && Math.abs(at.y - top.y) < height / 2,
    );
    yield isUp
      ? null
      : {
          code: 'high-ledge',
          severity: 'warning',
          message: `The ledge at ${placeOf(ledge)} is ${Math.round(rise)} px high, and the ${hero} jumps ${jumpHeight}.`,
          fix: `Lower it by ${Math.round(rise - jumpHeight) + SPARE} px, add a step, or raise it so that nobody tries.`,
          place: { x, y },
          ground: [ledge],
        };
  }
}

function nearMisses(room: CheckedRoom): Ledge[] {
  const { level, segments, reach, physique } = room;
  const { width, height, jumpHeight } = physique;
  const world = new World({ terrain: level.terrain });
  const gauge = new Gauge(level.terrain.collider, 'box', width, height);
  const standingOn = ({ x, y }: Point): Point | undefined =>
    [1, width / 2].map((lift) => ({ x, y: y - height / 2 - lift })).find((at) => gauge.clearance(at.x, at.y, 1) >= 1);
  const isSafe = ({ x, y }: Point): boolean => !room.hurts(level.terrain.materialAt(x, y + 1));
  return lipsOf(segments).flatMap(({ x, y, way }) => {
    // The top of the page is no ledge: ground that runs off it is cut off there.
    const top = y > 1 && isSafe({ x: x - way, y }) && standingOn({ x: x - way * 2, y });
    if (!top || !reach.reaches(top)) return [];
    const grounds = RUN_UPS.flatMap((out) => {
      const from = { x: x + way * out, y: y - 1 };
      const hit = level.terrain.hitTest(from.x, from.y)
        ? null
        : world.raycast(from, { x: from.x, y: y + HIGHEST * jumpHeight + 0.5 });
      return hit && -hit.normal.y >= STANDABLE && isSafe(hit) ? [hit] : [];
    }).sort((a, b) => a.y - b.y);
    const foot = grounds.map(standingOn).find((at) => at && reach.reaches(at));
    const rise = foot ? grounds[0].y - y : 0;
    return foot && rise > jumpHeight && !isEndWall(room, { x, y, way }, rise) ? [{ x, y, rise, foot, top }] : [];
  });
}

/** Unless there is something to get on top of it, or it is only a perch. */
function isEndWall({ level, targets, physique }: CheckedRoom, { x, y, way }: Lip, rise: number): boolean {
  const side = way > 0 ? 0 : level.width;
  const isOnTop = (marker: Point): boolean =>
    Math.abs(marker.x - side) < 2 * END_WALL && marker.y < y && marker.y > y - 2 * physique.jumpHeight;
  const isSolid = [0, 0.25, 0.5].some((share) => level.terrain.hitTest(x + share * (side - x) - way, y + rise / 2));
  return Math.abs(x - side) <= END_WALL && isSolid && !targets.some(({ marker }) => isOnTop(marker));
}

/** Of each stretch of standable ground. The top of a solid runs left to right. */
function lipsOf(segments: readonly Segment[]): Lip[] {
  const tops = segments.filter(({ normal }) => -normal.y >= STANDABLE);
  const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
  const [starts, ends] = [new Set(tops.map(({ from }) => keyOf(from))), new Set(tops.map(({ to }) => keyOf(to)))];
  return tops.flatMap(({ from, to }) => [
    ...(ends.has(keyOf(from)) ? [] : [{ ...from, way: -1 }]),
    ...(starts.has(keyOf(to)) ? [] : [{ ...to, way: 1 }]),
  ]);
}

/** Whether there is ground all along the line between two lips. */
function isSameTop({ level }: CheckedRoom, a: Ledge, b: Ledge): boolean {
  const count = Math.ceil(Math.abs(b.x - a.x) / SPARE);
  for (let i = 1; i < count; i++) {
    const [x, y] = [a.x + ((b.x - a.x) * i) / count, a.y + ((b.y - a.y) * i) / count];
    if (![0.5, 2, 4].some((down) => level.terrain.materialAt(x, y + down))) return false;
  }
  return count > 1 && Math.abs(a.y - b.y) < 2 * SPARE;
}

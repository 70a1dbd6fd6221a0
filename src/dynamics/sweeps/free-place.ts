import { TERRAIN_ONLY } from '../../collision/obstacles.ts';
import { POLYGON_SKIN } from '../../collision/polygon-contacts.ts';
import { ColliderShape, encloses } from '../../geometry/collider-shape.ts';
import type { Point } from '../../geometry/point.ts';
import { clamp } from '../../geometry/scalar.ts';
import { AX, AY, BX, BY, crossesSegment, distanceToSegment, SEGMENT_SIZE } from '../../geometry/segment.ts';
import { rotationOf } from '../../geometry/trig.ts';
import { CLASSIC, CLUSTER, DISC, FROZEN, GROUP, PINNED, PLATFORM, ROPE_CORE, SENSOR, SETTLED } from '../bodies.ts';
import { followGroup } from '../follow-group.ts';
import type { Scene } from '../scene.ts';
import { shapeOf } from '../shape-of.ts';
import { isWallBetween } from './across-wall.ts';
import { DISC_SKIN } from './move-disc.ts';

/** How far a buried thing is moved to free it, in px. Any farther would look like a fault, so it freezes. */
export const ESCAPE_RANGE = 32;
/** The clearance that makes a place free, in px: a little less than at rest, so that a thing fits where it rests. */
const DISC_CLEARANCE = DISC_SKIN - 1e-9;
const POLYGON_CLEARANCE = 0.75 * POLYGON_SKIN;

/** Whether a thing may be moved by so much. */
export type Way = (dx: number, dy: number) => boolean;

/** Moves a row out of the terrain, whole and without changing its velocity, or else freezes it and fires `crush`. */
export function unbury(scene: Scene, row: number, range = ESCAPE_RANGE, isOpen?: Way): void {
  const { bodies, obstacles } = scene;
  bodies.mark(row, SETTLED, false);
  bodies.wake(row);
  if (bodies.flags[row] & (PINNED | PLATFORM | SENSOR)) return;
  const search = (mover: number): Point | null => {
    obstacles.mover = mover;
    const [fromX, fromY] = [bodies.x[row], bodies.y[row]];
    const isAllowed = (x: number, y: number): boolean =>
      !isOpen || (x === fromX && y === fromY) || isOpen(x - fromX, y - fromY);
    return nearestFit((x, y) => fits(scene, row, x, y) && isAllowed(x, y), fromX, fromY, range);
  };
  // A platform freezes nothing: with no way out of one, the next step has it pass through.
  const place = search(-1) ?? (obstacles.platforms.list.length > 0 ? search(TERRAIN_ONLY) : null);
  if (bodies.flags[row] & GROUP) {
    placeGroup(scene, row, place);
    return;
  }
  if (place && (place.x !== bodies.x[row] || place.y !== bodies.y[row])) bodies.jumpTo(row, place.x, place.y);
  if (!place && !(bodies.flags[row] & FROZEN)) {
    bodies.stop(row);
    scene.events.push('crush', { thing: scene.ownerOf(row) });
  }
  bodies.mark(row, FROZEN, !place);
}

/** Its pinned members stay. With no place, those that are buried freeze, and the rest hang from them. */
function placeGroup(scene: Scene, row: number, place: Point | null): void {
  const { bodies } = scene;
  const { flags, x, y } = bodies;
  const [dx, dy] = place ? [place.x - x[row], place.y - y[row]] : [0, 0];
  for (const member of bodies.membersOf(row)) {
    if (flags[member] & PINNED) continue;
    if (dx !== 0 || dy !== 0) bodies.jumpTo(member, x[member] + dx, y[member] + dy);
    const isBuried = !place && !fits(scene, member, x[member], y[member]);
    bodies.mark(member, FROZEN, isBuried);
    if (isBuried) bodies.stop(member);
  }
  if (!place && !(flags[row] & FROZEN)) scene.events.push('crush', { thing: scene.ownerOf(row) });
  flags[row] = place ? flags[row] & ~FROZEN : flags[row] | FROZEN;
  followGroup(bodies, row);
}

/** Searches ever wider rings, starting each at the top. Their spacing grows with them, so a far search is quick. */
export function nearestFit(
  fitsAt: (x: number, y: number) => boolean,
  x: number,
  y: number,
  range: number,
): Point | null {
  if (fitsAt(x, y)) return { x, y };
  for (let inner = 0; inner < range; ) {
    const outer = Math.min(range, inner + Math.max(0.5, inner / 16));
    const directions = 8 * clamp(Math.ceil(outer), 2, 12);
    let best: Point | null = null;
    let least = Infinity;
    for (let i = 0; i < directions; i++) {
      const { cos, sin } = rotationOf((2 * Math.PI * i) / directions);
      if (!fitsAt(x + sin * outer, y - cos * outer)) continue;
      let free = outer;
      for (let blocked = inner; free - blocked > DISC_SKIN / 8; ) {
        const middle = (blocked + free) / 2;
        if (fitsAt(x + sin * middle, y - cos * middle)) free = middle;
        else blocked = middle;
      }
      if (free >= least) continue;
      least = free;
      best = { x: x + sin * free, y: y - cos * free };
    }
    if (best) return best;
    inner = outer;
  }
  return null;
}

/** Whether a row would be clear of the obstacles with its centre at (x, y). */
export function fits(scene: Scene, row: number, x: number, y: number): boolean {
  const { bodies, obstacles } = scene;
  const flags = bodies.flags[row];
  if (flags & GROUP) {
    const [dx, dy] = [x - bodies.x[row], y - bodies.y[row]];
    return bodies.membersOf(row).every((member) => {
      const place = { x: bodies.x[member] + dx, y: bodies.y[member] + dy };
      if (bodies.flags[member] & PINNED) return true;
      return bodies.isRopeNode(member) ? fitsNode(scene, member, place, dx, dy) : fits(scene, member, place.x, place.y);
    });
  }
  if (bodies.isRopeNode(row)) return fitsNode(scene, row, { x, y }, 0, 0);
  if (flags & DISC) return obstacles.fitsDisc(x, y, bodies.radius[row] + DISC_CLEARANCE);
  if (flags & CLASSIC) return !obstacles.hitTest(x, y);
  if (!(flags & CLUSTER)) return fitsShape(scene, shapeOf(scene, row, outline), x, y);
  return bodies
    .membersOf(row)
    .every((member) => !obstacles.hitTest(bodies.x[member] + x - bodies.x[row], bodies.y[member] + y - bodies.y[row]));
}

/** A rope segment's node fits only if its links are clear too, with the nodes at their other ends moved by (dx, dy). */
function fitsNode({ bodies, links, obstacles }: Scene, row: number, place: Point, dx: number, dy: number): boolean {
  if (!obstacles.fitsDisc(place.x, place.y, 0.7 * Math.min(ROPE_CORE, bodies.radius[row]))) return false;
  return [links.rowB[bodies.ahead[row] - 1], links.rowA[bodies.behind[row] - 1]].every((other) => {
    if (other === undefined) return true;
    const [x, y] = [bodies.x[other], bodies.y[other]];
    if (!(bodies.flags[other] & PINNED)) return !isWallBetween(obstacles, place, { x: x + dx, y: y + dy });
    return !obstacles.fitsDisc(x, y, ROPE_CORE) || !isWallBetween(obstacles, place, { x, y });
  });
}

const outline = new ColliderShape();

/** Whether an outline would be clear of the obstacles with its centre at (x, y). */
export function fitsShape({ obstacles }: Scene, { edges, end, radius }: ColliderShape, x: number, y: number): boolean {
  const clearance = radius > 0 ? radius + DISC_CLEARANCE : POLYGON_CLEARANCE;
  let reach = 0;
  for (let edge = 0; edge < end; edge += SEGMENT_SIZE) {
    if (!obstacles.fitsDisc(x + edges[edge + AX], y + edges[edge + AY], clearance)) return false;
    reach = Math.max(reach, Math.abs(edges[edge + AX]), Math.abs(edges[edge + AY]));
  }
  const { data, offsets, count } = obstacles.gatherSolid(x, y, reach + clearance);
  for (const at of offsets.subarray(0, count)) {
    const cornerX = data[at + AX] - x;
    const cornerY = data[at + AY] - y;
    if (encloses(edges, end, cornerX, cornerY)) return false;
    for (let edge = 0; edge < end; edge += SEGMENT_SIZE) {
      if (distanceToSegment(edges, edge, cornerX, cornerY) < clearance) return false;
      if (crossesSegment(edges, edge, cornerX, cornerY, data[at + BX] - x, data[at + BY] - y)) return false;
    }
  }
  return true;
}

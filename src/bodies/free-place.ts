import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import { AX, AY, distanceToSegment, SEGMENT_SIZE } from '../geometry/segment.ts';
import { rotationOf } from '../geometry/trig.ts';
import { CLASSIC, CLUSTER, DISC, FROZEN, PINNED, SEATED } from './bodies.ts';
import { POLYGON_SKIN } from './contacts.ts';
import { Pose } from './hull.ts';
import { DISC_SKIN } from './move-disc.ts';
import type { Scene } from './scene.ts';

/** How far a buried thing is moved to free it, in px. Any farther would look like a fault, so it freezes. */
const ESCAPE_RANGE = 32;
/** The clearance that makes a place free, in px: a little less than at rest, so that a thing fits where it rests. */
const DISC_CLEARANCE = DISC_SKIN - 1e-9;
const POLYGON_CLEARANCE = 0.75 * POLYGON_SKIN;

/** Moves a row out of the terrain, whole and without changing its velocity, or else freezes it and fires `crush`. */
export function unbury(scene: Scene, row: number, range = ESCAPE_RANGE): void {
  const { bodies } = scene;
  bodies.flags[row] &= ~SEATED;
  if (bodies.flags[row] & PINNED) return;
  const place = nearestFit((x, y) => fits(scene, row, x, y), bodies.x[row], bodies.y[row], range);
  if (place && (place.x !== bodies.x[row] || place.y !== bodies.y[row])) bodies.jumpTo(row, place.x, place.y);
  if (!place && !(bodies.flags[row] & FROZEN)) {
    bodies.stop(row);
    scene.events.push('crush', { thing: scene.ownerOf(row) });
  }
  bodies.mark(row, FROZEN, !place);
}

/** Searches ever wider rings, starting each at the top. Their spacing grows with them, so a far search is quick. */
function nearestFit(fitsAt: (x: number, y: number) => boolean, x: number, y: number, range: number): Point | null {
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

/** Whether a row would be clear of the terrain with its centre at (x, y). */
function fits(scene: Scene, row: number, x: number, y: number): boolean {
  const { bodies, collider } = scene;
  const flags = bodies.flags[row];
  if (flags & DISC) return collider.fitsDisc(x, y, bodies.radius[row] + DISC_CLEARANCE);
  if (flags & CLASSIC) return !collider.hitTest(x, y);
  if (!(flags & CLUSTER)) return fitsPolygon(scene, row, x, y);
  return bodies
    .membersOf(row)
    .every((member) => !collider.hitTest(bodies.x[member] + x - bodies.x[row], bodies.y[member] + y - bodies.y[row]));
}

const pose = new Pose();

function fitsPolygon({ bodies, collider }: Scene, row: number, x: number, y: number): boolean {
  const hull = bodies.hull(row);
  const cos = bodies.cos[row];
  const sin = bodies.sin[row];
  Object.assign(pose, { x, y, cos, sin }).place(hull);
  for (let i = 0; i < pose.count; i++) {
    if (!collider.fitsDisc(pose.vertices[2 * i], pose.vertices[2 * i + 1], POLYGON_CLEARANCE)) return false;
  }
  const { nearby } = collider;
  collider.grid.gather(nearby.around(x, y, hull.radius + POLYGON_CLEARANCE));
  const { data } = nearby;
  for (const at of nearby.offsets.subarray(0, nearby.count)) {
    const cornerX = cos * (data[at + AX] - x) + sin * (data[at + AY] - y);
    const cornerY = cos * (data[at + AY] - y) - sin * (data[at + AX] - x);
    if (pose.crosses(data, at) || hull.contains(cornerX, cornerY)) return false;
    for (let edge = 0; edge < hull.edges.length; edge += SEGMENT_SIZE) {
      if (distanceToSegment(hull.edges, edge, cornerX, cornerY) < POLYGON_CLEARANCE) return false;
    }
  }
  return true;
}

import { type ColliderShape, edgesOf } from '../geometry/collider-shape.ts';
import { AX, AY, BX, BY, completeSegment, SEGMENT_SIZE, writeSegment } from '../geometry/segment.ts';
import { loopsOf } from '../geometry/shape.ts';
import { type Bodies, CHARACTER, CLUSTER, GROUP, POLYGON, SENSOR } from './bodies.ts';
import type { Space } from './space.ts';

/** The radius of a character's corners, in px: enough to slip past a rough edge, too little to sink off a ledge. */
export const ROUNDING = 1;

/** Makes `outline` a row's shape as it is now, and returns it. */
export function shapeOf(space: Space, row: number, outline: ColliderShape, rounding = ROUNDING): ColliderShape {
  const { bodies, kinematics } = space;
  const flags = bodies.flags[row];
  outline.x = bodies.x[row];
  outline.y = bodies.y[row];
  outline.radius = 0;
  if (flags & CHARACTER) {
    turnShape(roundedBox(outline, bodies.width[row], bodies.height[row], rounding), bodies.cos[row], bodies.sin[row]);
  } else if (flags & POLYGON) {
    outline.reserve(bodies.hull(row).points.length);
    writeHull(bodies, row, outline, 0);
  } else if (flags & GROUP) {
    writeGroup(space, row, outline);
  } else if (flags & CLUSTER) {
    useCluster(bodies, row, outline);
  } else {
    const kinematic = kinematics.get(row);
    // Things stand on a round platform's many edges. A round sensor needs none.
    const isDisc = !kinematic || (flags & SENSOR && kinematic.shape.type === 'circle');
    outline.use(isDisc ? null : kinematic.edges);
    if (isDisc) outline.radius = kinematic ? kinematic.halfWidth : bodies.radius[row];
  }
  return outline;
}

/** A classic polygon bends, and can turn inside out. */
function useCluster(bodies: Bodies, row: number, outline: ColliderShape): void {
  const points = bodies
    .membersOf(row)
    .map((member) => ({ x: bodies.x[member] - outline.x, y: bodies.y[member] - outline.y }));
  outline.use(edgesOf(loopsOf({ type: 'polygon', points })));
}

/** Writes a polygon's edges from the offset `first` on, and returns the offset after them. */
function writeHull(bodies: Bodies, row: number, outline: ColliderShape, first: number): number {
  const local = bodies.hull(row).edges;
  const cos = bodies.cos[row];
  const sin = bodies.sin[row];
  const x = bodies.x[row] - outline.x;
  const y = bodies.y[row] - outline.y;
  for (let at = 0; at < local.length; at += SEGMENT_SIZE) {
    const ax = local[at + AX];
    const ay = local[at + AY];
    const bx = local[at + BX];
    const by = local[at + BY];
    writeSegment(
      outline.edges,
      first + at,
      x + cos * ax - sin * ay,
      y + sin * ax + cos * ay,
      x + cos * bx - sin * by,
      y + sin * bx + cos * by,
    );
  }
  return first + local.length;
}

/** A whole blob is its outline. Any other rope segment is an edge there and back, and a lone node a very short one. */
function writeGroup({ bodies, links }: Space, row: number, outline: ColliderShape): void {
  const members = bodies.membersOf(row);
  let count = 0;
  for (const member of members) count += bodies.hulls[member]?.points.length ?? 2;
  const edges = outline.reserve(count);
  let at = 0;
  for (const member of members) {
    if (bodies.flags[member] & POLYGON) {
      at = writeHull(bodies, member, outline, at);
      continue;
    }
    const next = bodies.ahead[member] > 0 ? links.rowB[bodies.ahead[member] - 1] : member;
    const ax = bodies.x[member] - outline.x;
    const ay = bodies.y[member] - outline.y;
    const by = bodies.y[next] - outline.y;
    const bx = bodies.x[next] - outline.x + (Math.abs(by - ay) < 1e-3 ? 1e-3 : 0);
    outline.radius = bodies.radius[member];
    writeSegment(edges, at, ax, ay, bx, by);
    if (bodies.area[row] === 0) writeSegment(edges, at + SEGMENT_SIZE, bx, by, ax, ay);
    at += bodies.area[row] === 0 ? 2 * SEGMENT_SIZE : SEGMENT_SIZE;
  }
  outline.end = at;
}

/** Turns an outline clockwise about its centre, by the angle with this cosine and sine. */
export function turnShape(outline: ColliderShape, cos: number, sin: number): void {
  const { edges: from, end } = outline;
  if ((cos === 1 && sin === 0) || end === 0) return;
  const edges = outline.reserve(end / SEGMENT_SIZE);
  for (let at = 0; at < end; at += SEGMENT_SIZE) {
    for (let point = at + AX; point <= at + BX; point += BX - AX) {
      const x = from[point];
      edges[point] = cos * x - sin * from[point + 1];
      edges[point + 1] = sin * x + cos * from[point + 1];
    }
    completeSegment(edges, at);
  }
}

/** A character's shape, upright. */
export function roundedBox(outline: ColliderShape, width: number, height: number, rounding = ROUNDING): ColliderShape {
  const edges = outline.reserve(4);
  const x = width / 2 - rounding;
  const y = height / 2 - rounding;
  writeSegment(edges, 0, -x, -y, x, -y);
  writeSegment(edges, SEGMENT_SIZE, x, -y, x, y);
  writeSegment(edges, 2 * SEGMENT_SIZE, x, y, -x, y);
  writeSegment(edges, 3 * SEGMENT_SIZE, -x, y, -x, -y);
  outline.radius = rounding;
  return outline;
}

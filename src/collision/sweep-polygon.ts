import { AX, AY, LEDGE, LEDGE_NORMAL, MATERIAL, SEGMENT_SIZE, UX, UY } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import type { Hull, Pose } from './hull.ts';
import type { Obstacles } from './obstacles.ts';
import { isConvex, POLYGON_SKIN } from './polygon-contacts.ts';

/** Its `time` is the answer of `isPathClear`. */
export const polygonSweep = new Sweep();
polygonSweep.radius = POLYGON_SKIN;
polygonSweep.slack = POLYGON_SKIN / 2;

/**
 * Whether a polygon can go from one pose to another: its vertices are swept against the terrain's segments, and the
 * terrain's corners against its edges. If not, `polygonSweep.time` is the share of the way that is worth trying.
 */
export function isPathClear(hull: Hull, from: Pose, to: Pose, obstacles: Obstacles): boolean {
  const { nearby } = obstacles;
  const sweep = polygonSweep;
  nearby.left = Math.min(from.left, to.left) - POLYGON_SKIN;
  nearby.top = Math.min(from.top, to.top) - POLYGON_SKIN;
  nearby.right = Math.max(from.right, to.right) + POLYGON_SKIN;
  nearby.bottom = Math.max(from.bottom, to.bottom) + POLYGON_SKIN;
  obstacles.gather();
  from.passLedges(nearby);
  const { data } = nearby;
  const core = sweep.radius - sweep.slack;
  sweep.time = 1;
  for (let i = 0; i < nearby.count; i++) {
    const at = nearby.offsets[i];
    const ax = data[at + AX];
    const ay = data[at + AY];
    const ux = data[at + UX];
    const uy = data[at + UY];
    const isLedge = data[at + MATERIAL] === LEDGE;
    let near = false;
    let behind = false;
    for (let vertex = 0; vertex < 2 * from.count; vertex += 2) {
      const x = from.vertices[vertex];
      const y = from.vertices[vertex + 1];
      const dx = to.vertices[vertex] - x;
      const dy = to.vertices[vertex + 1] - y;
      const start = (x - ax) * uy - (y - ay) * ux;
      const end = start + dx * uy - dy * ux;
      if (start >= core && end >= core) continue;
      near = true;
      behind ||= end <= 0;
      if (start <= -core && end <= -core) continue;
      sweep.x = x;
      sweep.y = y;
      sweep.dx = dx;
      sweep.dy = dy;
      if (isLedge) sweep.againstLedge(data, at);
      else sweep.against(data, at);
    }
    if (!near) continue;
    if (isConvex(data, at)) {
      // The corner's path, as the polygon sees it.
      sweep.x = from.cos * (ax - from.x) + from.sin * (ay - from.y);
      sweep.y = from.cos * (ay - from.y) - from.sin * (ax - from.x);
      sweep.dx = to.cos * (ax - to.x) + to.sin * (ay - to.y) - sweep.x;
      sweep.dy = to.cos * (ay - to.y) - to.sin * (ax - to.x) - sweep.y;
      for (let edge = 0; edge < hull.edges.length; edge += SEGMENT_SIZE) {
        const pushY = from.cos * hull.edges[edge + UX] - from.sin * hull.edges[edge + UY];
        if (!isLedge || pushY < LEDGE_NORMAL) sweep.againstFace(hull.edges, edge);
      }
    }
    // Both sweeps take a curved path for straight, so a vertex and a corner can each think that it passed the other.
    if (behind && !isLedge && sweep.time === 1 && to.crosses(data, at)) sweep.time = 0.5;
  }
  return sweep.time === 1;
}

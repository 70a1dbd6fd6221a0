// A hero gets about by sweeping and probing the obstacles. While it does, the things round it are among them.

import { CARRIED, CHARACTER, DISC, DRIFTING, IMMOVABLE } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { ColliderShape } from '../geometry/collider-shape.ts';
import { grown } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { AX, AY, BX, BY, IN_X, IN_Y, OWNER, SEGMENT_SIZE, UX, UY, writeSegment } from '../geometry/segment.ts';
import { updateRotation } from '../geometry/trig.ts';

/** The polygon that stands for a disc is at most this many px outside it. */
const ROUNDNESS = 0.08;
/** A thing that is this many px inside a character is no obstacle to it, or neither could get out of the other. */
const INSIDE = 0.9;

const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
const own = new ColliderShape();
const outline = new ColliderShape();
const turn = { angle: 0.5, cos: 0.5, sin: 0.5 };

/** Adds to the obstacles whatever blocks a row within its prediction. Set `dynamicEnd` to 0 afterwards. */
export function addDynamicObstacles(scene: Scene, row: number, skipsRiders = false): void {
  const { bodies, obstacles, predictions, awake } = scene;
  obstacles.dynamicEnd = 0;
  if (!bodies.isSolid(row)) return;
  predictions.enclose(scene, row, box);
  const { items, count } = awake.within(box);
  if (count < 2) return;
  shapeOf(scene, row, own, INSIDE + 0.1).radius = 0.1;
  for (let i = 0; i < count; i++) {
    const other = items[i];
    if (!scene.blocks(row, other) || (skipsRiders && scene.controllers.get(other)?.mount === row)) continue;
    if (bodies.flags[other] & DISC) outlineDisc(scene, other);
    else shapeOf(scene, other, outline, 0);
    if (bodies.flags[row] & CHARACTER && isMovedAgain(bodies.flags[row], bodies.flags[other])) {
      outline.x = bodies.previousX[other];
      outline.y = bodies.previousY[other];
    }
    if (bodies.flags[row] & CHARACTER && own.overlaps(outline)) continue;
    const first = obstacles.dynamicEnd;
    const { edges, end, x, y } = outline;
    const dynamicEdges = grown(obstacles.dynamicEdges, first + end);
    obstacles.dynamicEdges = dynamicEdges;
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      const before = (at + end - SEGMENT_SIZE) % end;
      writeSegment(
        dynamicEdges,
        first + at,
        x + edges[at + AX],
        y + edges[at + AY],
        x + edges[at + BX],
        y + edges[at + BY],
      );
      dynamicEdges[first + at + IN_X] = edges[before + UX];
      dynamicEdges[first + at + IN_Y] = edges[before + UY];
      dynamicEdges[first + at + OWNER] = other + 1;
    }
    obstacles.dynamicEnd += end;
  }
}

/** Whether a thing is so far inside a character that it is no obstacle to it. */
export function isSunkIn(scene: Scene, row: number, other: number): boolean {
  shapeOf(scene, row, own, INSIDE + 0.1).radius = 0.1;
  return own.overlaps(shapeOf(scene, other, outline, 0));
}

/**
 * Whether the solver will take a thing from where it began the step, though a platform or the game may have moved it since.
 * A character must meet it there too, unless a platform has carried them both.
 */
const isMovedAgain = (own: number, other: number): boolean =>
  other & CHARACTER ? (other & (DRIFTING | IMMOVABLE)) !== 0 : !(own & other & CARRIED);

/** Makes `outline` a polygon just round a disc, and round the rope segment ahead of it if there is one. */
function outlineDisc({ bodies, links }: Scene, row: number): void {
  const next = bodies.ahead[row] > 0 ? links.rowB[bodies.ahead[row] - 1] : row;
  const radius = Math.max(0.1, bodies.radius[row]);
  const runX = bodies.x[next] - bodies.x[row];
  const runY = bodies.y[next] - bodies.y[row];
  const run = length(runX, runY);
  const sides = 4 * clamp(Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * ROUNDNESS))), 2, 32);
  turn.angle = Math.PI / sides;
  updateRotation(turn);
  const { cos, sin } = turn;
  const edges = outline.reserve(sides);
  outline.x = bodies.x[row];
  outline.y = bodies.y[row];
  outline.radius = 0;
  // Out to each corner in turn, starting half a side past the rope segment's flank, so that the flanks are sides.
  let outX = ((run > 0 ? runY / run : 0) * radius) / cos;
  let outY = ((run > 0 ? -runX / run : -1) * radius) / cos;
  let lastX = 0;
  let lastY = 0;
  for (let half = 1; half <= 2 * sides + 1; half++) {
    const turned = cos * outX - sin * outY;
    outY = sin * outX + cos * outY;
    outX = turned;
    if (half % 2 === 0) continue;
    const isAhead = half < sides || half > 2 * sides;
    const x = outX + (isAhead ? runX : 0);
    const y = outY + (isAhead ? runY : 0);
    if (half > 1) writeSegment(edges, ((half >> 1) - 1) * SEGMENT_SIZE, lastX, lastY, x, y);
    lastX = x;
    lastY = y;
  }
}

// Describes a row to a Region, as it will be in the middle of the step. Buoyancy is a spring, and one that was measured at
// the start of each step would bob ever higher.
import { sample } from '../../collision/region.ts';
import { ColliderShape } from '../../geometry/collider-shape.ts';
import { grown } from '../../geometry/int-list.ts';
import { clamp } from '../../geometry/scalar.ts';
import { AX, AY, BX, BY, SEGMENT_SIZE } from '../../geometry/segment.ts';
import { rotationOf } from '../../geometry/trig.ts';
import { CHARACTER, POLYGON } from '../bodies.ts';
import { shapeOf } from '../shape-of.ts';
import type { Space } from '../space.ts';

/** The share of the step that it looks ahead. A little over half damps what is too light to bob smoothly. */
export const LOOK_AHEAD = 0.6;
/** It is turned by at most this many radians for that. */
const MOST_TURN = 0.1;

/** A disc is taken for a polygon of this many sides and the same area. These are its corners, for a radius of 1. */
const SIDES = 12;
const CORNERS = Array.from({ length: SIDES + 1 }, (_, i) => rotationOf((2 * Math.PI * (i + 0.5)) / SIDES));
const STRETCH = Math.sqrt((2 * Math.PI) / (SIDES * rotationOf((2 * Math.PI) / SIDES).sin));

const outline = new ColliderShape();

/** Sets the sample's edges and its exact box, and returns the area that they enclose. */
export function sampleOutline(space: Space, row: number): number {
  const { bodies } = space;
  if (!(bodies.flags[row] & (POLYGON | CHARACTER))) return sampleDisc(space, row);
  const isPolygon = bodies.flags[row] & POLYGON;
  const local = isPolygon ? bodies.hull(row).edges : shapeOf(space, row, outline, 0).edges;
  const end = isPolygon ? local.length : outline.end;
  const turn = clamp(LOOK_AHEAD * bodies.spin[row] * space.stepTime, -MOST_TURN, MOST_TURN);
  const cos = isPolygon ? bodies.cos[row] * (1 - 0.5 * turn * turn) - bodies.sin[row] * turn : 1;
  const sin = isPolygon ? bodies.sin[row] * (1 - 0.5 * turn * turn) + bodies.cos[row] * turn : 0;
  const edges = grown(sample.edges, (4 * end) / SEGMENT_SIZE);
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;
  let to = 0;
  for (let at = 0; at < end; at += SEGMENT_SIZE, to += 4) {
    const x = cos * local[at + AX] - sin * local[at + AY];
    const y = sin * local[at + AX] + cos * local[at + AY];
    edges[to] = x;
    edges[to + 1] = y;
    edges[to + 2] = cos * local[at + BX] - sin * local[at + BY];
    edges[to + 3] = sin * local[at + BX] + cos * local[at + BY];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  sample.edges = edges;
  sample.end = to;
  sample.left = left;
  sample.top = top;
  sample.right = right;
  sample.bottom = bottom;
  return isPolygon ? bodies.hull(row).area : bodies.width[row] * bodies.height[row];
}

function sampleDisc({ bodies }: Space, row: number): number {
  const { edges } = sample;
  const radius = bodies.radius[row];
  for (let i = 0; i < SIDES; i++) {
    edges[4 * i] = STRETCH * radius * CORNERS[i].cos;
    edges[4 * i + 1] = STRETCH * radius * CORNERS[i].sin;
    edges[4 * i + 2] = STRETCH * radius * CORNERS[i + 1].cos;
    edges[4 * i + 3] = STRETCH * radius * CORNERS[i + 1].sin;
  }
  sample.end = 4 * SIDES;
  return Math.PI * radius * radius;
}

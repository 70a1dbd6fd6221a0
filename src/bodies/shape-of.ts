import { edgesOf, type Figure } from '../geometry/figure.ts';
import { AX, AY, BX, BY, SEGMENT_SIZE, writeSegment } from '../geometry/segment.ts';
import { loopsOf } from '../geometry/shape.ts';
import { CHARACTER, CLUSTER, POLYGON } from './bodies.ts';
import type { Scene } from './scene.ts';

/** The radius of a character's corners, in px: enough to slip past a rough edge, too little to sink off a ledge. */
export const ROUNDING = 1;

/** Makes `figure` a row's shape as it is now, and returns it. */
export function shapeOf({ bodies, slabs }: Scene, row: number, figure: Figure, rounding = ROUNDING): Figure {
  const flags = bodies.flags[row];
  figure.x = bodies.x[row];
  figure.y = bodies.y[row];
  figure.radius = 0;
  if (flags & CHARACTER) return roundedBox(figure, bodies.width[row], bodies.height[row], rounding);
  if (flags & POLYGON) {
    const local = bodies.hull(row).edges;
    const edges = figure.reserve(local.length / SEGMENT_SIZE);
    const cos = bodies.cos[row];
    const sin = bodies.sin[row];
    for (let at = 0; at < local.length; at += SEGMENT_SIZE) {
      const [ax, ay, bx, by] = [local[at + AX], local[at + AY], local[at + BX], local[at + BY]];
      writeSegment(edges, at, cos * ax - sin * ay, sin * ax + cos * ay, cos * bx - sin * by, sin * bx + cos * by);
    }
  } else if (flags & CLUSTER) {
    // A classic polygon bends, and can turn inside out.
    const points = bodies
      .membersOf(row)
      .map((member) => ({ x: bodies.x[member] - figure.x, y: bodies.y[member] - figure.y }));
    figure.use(edgesOf(loopsOf({ type: 'polygon', points })));
  } else {
    const slab = slabs.get(row);
    figure.use(slab ? slab.edges : null);
    if (!slab) figure.radius = bodies.radius[row];
  }
  return figure;
}

/** A character's shape. */
export function roundedBox(figure: Figure, width: number, height: number, rounding = ROUNDING): Figure {
  const edges = figure.reserve(4);
  const x = width / 2 - rounding;
  const y = height / 2 - rounding;
  writeSegment(edges, 0, -x, -y, x, -y);
  writeSegment(edges, SEGMENT_SIZE, x, -y, x, y);
  writeSegment(edges, 2 * SEGMENT_SIZE, x, y, -x, y);
  writeSegment(edges, 3 * SEGMENT_SIZE, -x, y, -x, -y);
  figure.radius = rounding;
  return figure;
}

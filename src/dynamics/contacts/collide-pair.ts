import type { PointSink } from '../../collision/contact-point.ts';
import { collideDiscs, collideShapes, first, pass, second } from '../../collision/manifold.ts';
import { type Bodies, CHARACTER, DISC } from '../bodies.ts';
import { ROUNDING } from '../shape-of.ts';
import type { PlacedShapes, Poses } from './placed-shapes.ts';

/**
 * Finds the manifold of two discs, polygons or characters. The caller sets `pass`, as the owner's move. The sink is told if
 * the points' A is the other one.
 */
export function collidePair(
  bodies: Bodies,
  poses: Poses,
  placed: PlacedShapes,
  owner: number,
  other: number,
  sink: PointSink & { isFlipped: boolean },
): void {
  const { flags, radius } = bodies;
  // A disc comes first, and otherwise the smaller one.
  const kind = (flags[other] & DISC) - (flags[owner] & DISC);
  const isFlipped = kind !== 0 ? kind > 0 : !(flags[owner] & DISC) && radius[other] < radius[owner];
  const a = isFlipped ? other : owner;
  const b = isFlipped ? owner : other;
  sink.isFlipped = isFlipped;
  if (isFlipped) {
    pass.dx = -pass.dx;
    pass.dy = -pass.dy;
  }
  first.x = poses.x[a];
  first.y = poses.y[a];
  first.radius = flags[a] & DISC ? radius[a] : flags[a] & CHARACTER ? ROUNDING : 0;
  second.x = poses.x[b];
  second.y = poses.y[b];
  second.radius = flags[b] & DISC ? radius[b] : flags[b] & CHARACTER ? ROUNDING : 0;
  if (flags[b] & DISC) {
    collideDiscs(sink);
    return;
  }
  const { starts, ends } = placed;
  if (ends[a] === 0) placed.place(bodies, poses, a);
  if (ends[b] === 0) placed.place(bodies, poses, b);
  first.firstShape = starts[a];
  first.shapesEnd = ends[a];
  second.firstShape = starts[b];
  second.shapesEnd = ends[b];
  collideShapes(placed.data, sink);
}

// Where a thing is touching other things, worked out when it is asked for.
import { point } from '../collision/contact-point.ts';
import { CONTACT_RANGE } from '../collision/hull.ts';
import { pass } from '../collision/manifold.ts';
import { CHARACTER, DISC, POLYGON } from '../dynamics/bodies.ts';
import { collidePair } from '../dynamics/contacts/collide-pair.ts';
import { PlacedShapes } from '../dynamics/contacts/placed-shapes.ts';
import { Predictions } from '../dynamics/predictions.ts';
import type { Scene } from '../dynamics/scene.ts';
import { enclosePath } from '../dynamics/thing-grid.ts';
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';

/** The normal points toward the row that asked, and `row` is the other one. */
export type Touch = Point & { normal: Point; row: number };

const placed = new PlacedShapes();
const poses = new Predictions();

/** Oldest first. `row` is a disc, a polygon or a character. */
export function touchesOf(scene: Scene, row: number): Touch[] {
  const { bodies } = scene;
  const { items, count } = scene.grid.near(
    enclosePath(bodies, bodies.whole[row], { left: 0, top: 0, right: 0, bottom: 0 }),
  );
  const reach = (each: number): number => bodies.radius[each] + segmentLength(scene, each) + CONTACT_RANGE;
  const others: number[] = [];
  for (const whole of items.subarray(0, count)) {
    if (bodies.whole[whole] !== whole) continue;
    for (const other of bodies.members[whole] ?? [whole]) {
      const apart = Math.max(Math.abs(bodies.x[other] - bodies.x[row]), Math.abs(bodies.y[other] - bodies.y[row]));
      if (
        bodies.flags[other] & (DISC | POLYGON | CHARACTER) &&
        apart <= reach(row) + reach(other) &&
        scene.blocks(row, other)
      )
        others.push(other);
    }
  }
  return others.sort((a, b) => bodies.serial[a] - bodies.serial[b]).flatMap((other) => manifoldOf(scene, row, other));
}

function manifoldOf(scene: Scene, row: number, other: number): Touch[] {
  const { bodies } = scene;
  setPoses(scene, row, other);
  const touches: Touch[] = [];
  const sink = {
    count: 0,
    isFlipped: false,
    addPoint(): void {
      const [a, sign] = sink.isFlipped ? [other, -1] : [row, 1];
      const normal = { x: sign * point.nx + 0, y: sign * point.ny + 0 };
      touches.push({ x: poses.x[a] + point.armAX, y: poses.y[a] + point.armAY, normal, row: other });
    },
  };
  Object.assign(pass, { dx: 0, dy: 0, margin: CONTACT_RANGE });
  placed.reset(bodies.count);
  collidePair(bodies, poses, placed, row, other, sink);
  return touches;
}

/** A rope's node stands for the segment ahead of it, at the point of that which is nearest to the other thing. */
function setPoses({ bodies, links }: Scene, a: number, b: number): void {
  poses.reserve(bodies.count);
  for (const [row, other] of [
    [a, b],
    [b, a],
  ]) {
    const next = bodies.ahead[row] > 0 ? links.rowB[bodies.ahead[row] - 1] : row;
    const [runX, runY] = [bodies.x[next] - bodies.x[row], bodies.y[next] - bodies.y[row]];
    const along =
      ((bodies.x[other] - bodies.x[row]) * runX + (bodies.y[other] - bodies.y[row]) * runY) /
      (runX * runX + runY * runY || 1);
    // Past its end, the next node answers.
    const share = along < 1 ? clamp(along, 0, 1) : 0;
    poses.x[row] = bodies.x[row] + share * runX;
    poses.y[row] = bodies.y[row] + share * runY;
    poses.cos[row] = bodies.cos[row];
    poses.sin[row] = bodies.sin[row];
  }
}

const segmentLength = ({ bodies, links }: Scene, row: number): number =>
  bodies.ahead[row] > 0 ? links.length[bodies.ahead[row] - 1] : 0;

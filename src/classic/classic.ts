// The last-good-position algorithm, faults and all: one `hitTest` a step, at the vertices alone.

import { ASLEEP, CLASSIC, CLUSTER, DISC, DRAGGED, FROZEN, PINNED, POLYGON, WEIGHTLESS } from '../dynamics/bodies.ts';
import { followMembers } from '../dynamics/follow-group.ts';
import { acceleration, applyForces } from '../dynamics/forces.ts';
import { CLASSIC_LINK, FIXED } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { length } from '../geometry/scalar.ts';
import { Sweep } from '../geometry/sweep.ts';
import { relaxLinks } from './links.ts';

/** Verlet integration, the links, then the test. Velocity stands for the current position less the previous one. */
export function moveClassic(scene: Scene): void {
  const { bodies, obstacles, stepTime } = scene;
  const { flags, x, y, vx, vy } = bodies;
  for (let row = 0; row < bodies.count; row++) {
    if (!(flags[row] & CLASSIC) || flags[row] & WEIGHTLESS) continue;
    applyForces(scene, row);
    vx[row] += acceleration.x * stepTime;
    vy[row] += acceleration.y * stepTime;
  }
  scene.dt = stepTime;
  for (let pass = 0; pass < scene.substeps; pass++) relaxLinks(scene.links, bodies, scene, pass > 0);
  repredictLinked(scene);

  for (let row = 0; row < bodies.count; row++) {
    if (!(flags[row] & CLASSIC) || flags[row] & FROZEN || (flags[row] & (PINNED | DRAGGED)) === PINNED) continue;
    const lastGoodX = x[row];
    const lastGoodY = y[row];
    x[row] += vx[row] * stepTime;
    y[row] += vy[row] * stepTime;
    scene.focus(row);
    if (!obstacles.hitTest(x[row], y[row])) continue;
    describeHit(scene, row);
    x[row] = lastGoodX;
    y[row] = lastGoodY;
    vx[row] = vy[row] = 0;
  }
  for (let row = 0; row < bodies.count; row++) {
    if (flags[row] & CLUSTER) followMembers(bodies, row);
  }
}

/** The solver starts from predictions, and would undo what a link has just done to its swept end. */
function repredictLinked(scene: Scene): void {
  const { bodies, links, predictions } = scene;
  for (let link = 0; link < links.count; link++) {
    if (!(links.flags[link] & CLASSIC_LINK) || links.rowB[link] === FIXED) continue;
    const row = bodies.flags[links.rowA[link]] & CLASSIC ? links.rowB[link] : links.rowA[link];
    if (bodies.flags[row] & (DISC | POLYGON) && !(bodies.flags[row] & ASLEEP)) predictions.make(scene, row);
  }
}

const ray = new Sweep();

/** The algorithm has no use for a normal, but events and steering do. */
function describeHit(scene: Scene, row: number): void {
  const { bodies, obstacles, contact } = scene;
  const speed = length(bodies.vx[row], bodies.vy[row]);
  if (speed === 0) return;
  const headingX = bodies.vx[row] / speed;
  const headingY = bodies.vy[row] / speed;
  // A pixel longer at each end, because the segments may be half a pixel off the pixels.
  ray.x = bodies.x[row] - bodies.vx[row] * scene.stepTime - headingX;
  ray.y = bodies.y[row] - bodies.vy[row] * scene.stepTime - headingY;
  ray.dx = bodies.x[row] + headingX - ray.x;
  ray.dy = bodies.y[row] + headingY - ray.y;
  const found = obstacles.cast(ray) >= 0;
  contact.nx = found ? ray.nx : -headingX;
  contact.ny = found ? ray.ny : -headingY;
  contact.x = found ? ray.x + ray.dx * ray.time : bodies.x[row];
  contact.y = found ? ray.y + ray.dy * ray.time : bodies.y[row];
  contact.speed = -speed * (headingX * contact.nx + headingY * contact.ny);
  contact.material =
    obstacles.collider.materials[
      obstacles.collider.material.get(Math.floor(bodies.x[row]), Math.floor(bodies.y[row]))
    ].name;
  contact.owner = (obstacles.platformAt(bodies.x[row], bodies.y[row])?.row ?? -1) + 1;
  scene.touch(bodies.whole[row]);
}

/** A side is tested at each px, up to this many, except for TIP at each end, which graze whatever the vertex is on. */
const MAX_SAMPLES = 256;
const TIP = 2;

/** Whether terrain pierces a classic polygon's outline twice: a spike right through it, or two spikes in it. */
export function isSkewered({ bodies, obstacles }: Scene, row: number): boolean {
  const members = bodies.membersOf(row);
  let piercings = 0;
  for (let i = 0; i < members.length; i++) {
    const from = members[i];
    const to = members[(i + 1) % members.length];
    const dx = bodies.x[to] - bodies.x[from];
    const dy = bodies.y[to] - bodies.y[from];
    const samples = Math.min(Math.ceil(length(dx, dy)), MAX_SAMPLES);
    for (let at = TIP, wasInside = false; at <= samples - TIP; at++) {
      const inside = obstacles.hitTest(bodies.x[from] + (dx * at) / samples, bodies.y[from] + (dy * at) / samples);
      if (inside && !wasInside) piercings++;
      wasInside = inside;
    }
  }
  return piercings > 1;
}

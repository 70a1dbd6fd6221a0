// Finds the corners and faces that a rope segment may meet in this step.

import { isConvex } from '../../collision/polygon-contacts.ts';
import { ColliderShape, encloses } from '../../geometry/collider-shape.ts';
import { length } from '../../geometry/scalar.ts';
import {
  AX,
  AY,
  BX,
  BY,
  completeSegment,
  distanceToSegment,
  LEDGE,
  LEDGE_NORMAL,
  LENGTH,
  MATERIAL,
  OWNER,
  Probe,
  SEGMENT_SIZE,
  UX,
  UY,
} from '../../geometry/segment.ts';
import { DISC, IMMOVABLE } from '../bodies.ts';
import { FIXED } from '../links.ts';
import type { Predictions } from '../predictions.ts';
import type { Scene } from '../scene.ts';
import { shapeOf } from '../shape-of.ts';
import { DX, DY, slotOf, X, Y } from '../solver-bodies.ts';
import { DISC_SKIN } from '../sweeps/move-disc.ts';
import { FACE_LENGTH, FACE_X, FACE_Y, type RopeContacts, SHARE, SPOT_X, SPOT_Y, THICKNESS } from './rope-contacts.ts';

/** A rope segment looks this much farther for the terrain than it is predicted to go, in px, since it may be tugged. */
const TUG = 1;
/** And this far, once it has been. */
const WIDE = 24;

/** The link in hand, in the frame of the segments that it is being held against. */
const line = new Float64Array(SEGMENT_SIZE);
const strand = new (class {
  link = 0;
  other = 0;
  material = 0;
  ax = 0.5;
  ay = 0.5;
  bx = 0.5;
  by = 0.5;
  /** The other thing's centre, in that frame. */
  centreX = 0.5;
  centreY = 0.5;
  thickness = 0.5;
  reach = 0.5;
})();
const outline = new ColliderShape();

export const tugReach = (speed: number, stepTime: number): number => TUG + 1.25 * speed * stepTime;

/** Against a disc, a polygon, a character, or one node of another rope segment. */
export function collideStrand(
  scene: Scene,
  predictions: Predictions,
  link: number,
  other: number,
  strands: RopeContacts,
): void {
  const { bodies, links } = scene;
  const a = links.rowA[link];
  const b = links.rowB[link];
  const isDisc = bodies.flags[other] & DISC;
  strand.link = link;
  strand.other = other;
  strand.material = -1;
  strand.centreX = strand.centreY = 0;
  strand.ax = predictions.x[a] - predictions.x[other];
  strand.ay = predictions.y[a] - predictions.y[other];
  strand.bx = predictions.x[b] - predictions.x[other];
  strand.by = predictions.y[b] - predictions.y[other];
  strand.thickness = bodies.radius[a] + (isDisc ? bodies.radius[other] : shapeOf(scene, other, outline).radius);
  const passA =
    length(predictions.dx[a] - predictions.dx[other], predictions.dy[a] - predictions.dy[other]) +
    predictions.margin[a];
  const passB =
    length(predictions.dx[b] - predictions.dx[other], predictions.dy[b] - predictions.dy[other]) +
    predictions.margin[b];
  strand.reach = strand.thickness + Math.max(passA, passB) + predictions.margin[other];
  drawLine();
  if (isDisc) {
    addCorner(CENTRE, 0, strands);
    return;
  }
  const { edges, end } = outline;
  for (let at = 0; at < end; at += SEGMENT_SIZE) addCorner(edges, at, strands);
  for (let share = 0; share < (bodies.ahead[b] > 0 ? 1 : 2); share++) {
    const x = share ? strand.bx : strand.ax;
    const y = share ? strand.by : strand.ay;
    const isInside = encloses(edges, end, x, y);
    let nearest = 0;
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      if (!isInside) addFaceIfNear(edges, at, share, strands);
      else if (distanceToSegment(edges, at, x, y) < distanceToSegment(edges, nearest, x, y)) nearest = at;
    }
    if (!isInside) continue;
    const way = addFace(edges, nearest, share, strands);
    strands.data[way + THICKNESS] *= -1;
  }
}

/** Against the terrain and the platforms. */
export function groundStrand(scene: Scene, predictions: Predictions, link: number, strands: RopeContacts): void {
  const { x, y } = scene.bodies;
  const a = scene.links.rowA[link];
  const b = scene.links.rowB[link];
  strand.ax = x[a];
  strand.ay = y[a];
  strand.bx = x[b];
  strand.by = y[b];
  const { vx, vy } = predictions;
  const speed = Math.sqrt(Math.max(vx[a] * vx[a] + vy[a] * vy[a], vx[b] * vx[b] + vy[b] * vy[b]));
  strand.reach = tugReach(speed, scene.stepTime);
  addGround(scene, link, strands);
  const isCarried =
    x[a] !== predictions.x[a] || y[a] !== predictions.y[a] || x[b] !== predictions.x[b] || y[b] !== predictions.y[b];
  if (scene.obstacles.nearby.count === 0 && !isCarried) predictions.clear[a] = strand.reach;
}

/** The same, from where it has got to in the middle of a step. */
export function widenStrand(scene: Scene, slots: Float64Array, link: number, strands: RopeContacts): void {
  const a = slotOf(scene.links.rowA[link]);
  const b = slotOf(scene.links.rowB[link]);
  strand.ax = slots[a + X] + slots[a + DX];
  strand.ay = slots[a + Y] + slots[a + DY];
  strand.bx = slots[b + X] + slots[b + DX];
  strand.by = slots[b + Y] + slots[b + DY];
  strand.reach = WIDE;
  addGround(scene, link, strands);
}

function addGround(scene: Scene, link: number, strands: RopeContacts): void {
  const { bodies, links, obstacles } = scene;
  const { nearby } = obstacles;
  const { x, y, flags } = bodies;
  const a = links.rowA[link];
  const b = links.rowB[link];
  strand.link = link;
  strand.thickness = bodies.radius[a] + DISC_SKIN;
  strand.reach += strand.thickness;
  nearby.left = Math.min(strand.ax, strand.bx) - strand.reach;
  nearby.top = Math.min(strand.ay, strand.by) - strand.reach;
  nearby.right = Math.max(strand.ax, strand.bx) + strand.reach;
  nearby.bottom = Math.max(strand.ay, strand.by) + strand.reach;
  scene.focus(a);
  obstacles.gather();
  if (nearby.count === 0) return;
  drawLine();
  // A link from a nail goes through the surface that the nail is in.
  const isNailed =
    (flags[a] & IMMOVABLE && obstacles.collider.hitTest(x[a], y[a])) ||
    (flags[b] & IMMOVABLE && obstacles.collider.hitTest(x[b], y[b]));
  const { data } = nearby;
  for (let i = 0; i < nearby.count; i++) {
    const at = nearby.offsets[i];
    const isLedge = data[at + MATERIAL] === LEDGE;
    if (isLedge && -data[at + UX] >= LEDGE_NORMAL) continue;
    strand.other = (data[at + OWNER] | 0) - 1;
    strand.material = data[at + MATERIAL] | 0;
    strand.centreX = strand.other === FIXED ? 0 : x[strand.other];
    strand.centreY = strand.other === FIXED ? 0 : y[strand.other];
    if (!isLedge && !isNailed && isConvex(data, at)) addCorner(data, at, strands);
    if (!(flags[a] & IMMOVABLE)) addFaceIfNear(data, at, 0, strands);
    if (!(flags[b] & IMMOVABLE) && (bodies.ahead[b] === 0 || strand.reach > WIDE)) addFaceIfNear(data, at, 1, strands);
  }
}

const probe = new Probe();
const CENTRE = new Float64Array(2);

function drawLine(): void {
  const { ax, ay, bx, by } = strand;
  line[AX] = ax;
  line[AY] = ay;
  line[BX] = ax === bx && ay === by ? bx + 1e-3 : bx;
  line[BY] = by;
  completeSegment(line, 0);
}

function addCorner(data: Float64Array, at: number, strands: RopeContacts): void {
  probe.x = data[at + AX];
  probe.y = data[at + AY];
  probe.measure(line, 0);
  if (probe.distance <= strand.reach) addSpot(data, at, strands);
}

function addFaceIfNear(data: Float64Array, at: number, share: number, strands: RopeContacts): void {
  probe.x = share ? strand.bx : strand.ax;
  probe.y = share ? strand.by : strand.ay;
  probe.measure(data, at);
  if (probe.distance <= strand.reach) addFace(data, at, share, strands);
}

function addFace(data: Float64Array, at: number, share: number, strands: RopeContacts): number {
  const to = addSpot(data, at, strands);
  strands.data[to + FACE_X] = data[at + UX];
  strands.data[to + FACE_Y] = data[at + UY];
  strands.data[to + FACE_LENGTH] = data[at + LENGTH];
  strands.data[to + SHARE] = share;
  return to;
}

function addSpot(data: Float64Array, at: number, strands: RopeContacts): number {
  const to = strands.add(strand.link, strand.other, strand.material);
  strands.data[to + SPOT_X] = data[at + AX] - strand.centreX;
  strands.data[to + SPOT_Y] = data[at + AY] - strand.centreY;
  strands.data[to + THICKNESS] = strand.thickness;
  return to;
}

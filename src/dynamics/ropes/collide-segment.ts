// Finds the corners and faces that a rope segment may meet in this step.

import { TERRAIN_ONLY } from '../../collision/obstacles.ts';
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
import { ASLEEP, DISC, IMMOVABLE } from '../bodies.ts';
import type { StepContext } from '../context.ts';
import { DX, DY, X, Y } from '../kernel/layout.ts';
import { FIXED } from '../links.ts';
import { shapeOf } from '../shape-of.ts';
import { solverBodyOf } from '../solver-bodies.ts';
import { DISC_SKIN } from '../sweeps/move-disc.ts';
import { FACE_LENGTH, FACE_X, FACE_Y, type RopeContacts, SHARE, SPOT_X, SPOT_Y, THICKNESS } from './rope-contacts.ts';

/** A rope segment looks this much farther for the terrain than it is predicted to go, in px, since it may be tugged. */
const TUG = 1;
/** And this far, once it has been. */
const WIDE = 24;

/** The link in hand, in the frame of the segments that it is being held against. */
const line = new Float64Array(SEGMENT_SIZE);
const segment = new (class {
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

const tugReach = (speed: number, stepTime: number): number => TUG + 1.25 * speed * stepTime;

/** Against a disc, a polygon, a character, or one node of another rope segment. */
export function collideSegment(context: StepContext, link: number, other: number, contacts: RopeContacts): void {
  const { bodies, links, predictions } = context;
  const a = links.rowA[link];
  const b = links.rowB[link];
  const isDisc = bodies.flags[other] & DISC;
  segment.link = link;
  segment.other = other;
  segment.material = -1;
  segment.centreX = segment.centreY = 0;
  segment.ax = predictions.x[a] - predictions.x[other];
  segment.ay = predictions.y[a] - predictions.y[other];
  segment.bx = predictions.x[b] - predictions.x[other];
  segment.by = predictions.y[b] - predictions.y[other];
  segment.thickness = bodies.radius[a] + (isDisc ? bodies.radius[other] : shapeOf(context, other, outline).radius);
  const passA =
    length(predictions.dx[a] - predictions.dx[other], predictions.dy[a] - predictions.dy[other]) +
    predictions.margin[a];
  const passB =
    length(predictions.dx[b] - predictions.dx[other], predictions.dy[b] - predictions.dy[other]) +
    predictions.margin[b];
  segment.reach = segment.thickness + Math.max(passA, passB) + predictions.margin[other];
  drawLine();
  if (isDisc) {
    addCorner(CENTRE, 0, contacts);
    return;
  }
  const { edges, end } = outline;
  for (let at = 0; at < end; at += SEGMENT_SIZE) addCorner(edges, at, contacts);
  for (let share = 0; share < (bodies.ahead[b] > 0 ? 1 : 2); share++) {
    const x = share ? segment.bx : segment.ax;
    const y = share ? segment.by : segment.ay;
    const isInside = encloses(edges, end, x, y);
    let nearest = 0;
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      if (!isInside) addFaceIfNear(edges, at, share, contacts);
      else if (distanceToSegment(edges, at, x, y) < distanceToSegment(edges, nearest, x, y)) nearest = at;
    }
    if (!isInside) continue;
    const way = addFace(edges, nearest, share, contacts);
    contacts.data[way + THICKNESS] *= -1;
  }
}

/** Against the terrain and the platforms. */
export function groundSegment(context: StepContext, link: number, contacts: RopeContacts): void {
  const { predictions } = context;
  const { x, y, flags, clearance } = context.bodies;
  const a = context.links.rowA[link];
  const b = context.links.rowB[link];
  if (flags[b] & ASLEEP) return;
  segment.ax = x[a];
  segment.ay = y[a];
  segment.bx = x[b];
  segment.by = y[b];
  const { vx, vy } = predictions;
  const speed = Math.sqrt(Math.max(vx[a] * vx[a] + vy[a] * vy[a], vx[b] * vx[b] + vy[b] * vy[b]));
  segment.reach = tugReach(speed, context.stepTime);
  context.focus(a);
  addGround(context, link, contacts);
  const isCarried =
    x[a] !== predictions.x[a] || y[a] !== predictions.y[a] || x[b] !== predictions.x[b] || y[b] !== predictions.y[b];
  if (context.obstacles.nearby.count === 0 && !isCarried) clearance[a] = segment.reach;
}

/** Against the terrain, from where it has got to in the middle of a step. */
export function widenSegment(context: StepContext, states: Float64Array, link: number, contacts: RopeContacts): void {
  const a = solverBodyOf(context.links.rowA[link]);
  const b = solverBodyOf(context.links.rowB[link]);
  segment.ax = states[a + X] + states[a + DX];
  segment.ay = states[a + Y] + states[a + DY];
  segment.bx = states[b + X] + states[b + DX];
  segment.by = states[b + Y] + states[b + DY];
  segment.reach = WIDE;
  context.focus(context.links.rowA[link]);
  context.obstacles.mover = TERRAIN_ONLY;
  addGround(context, link, contacts);
}

function addGround(context: StepContext, link: number, contacts: RopeContacts): void {
  const { bodies, links, obstacles } = context;
  const { nearby } = obstacles;
  const { x, y, flags } = bodies;
  const a = links.rowA[link];
  const b = links.rowB[link];
  segment.link = link;
  segment.thickness = bodies.radius[a] + DISC_SKIN;
  segment.reach += segment.thickness;
  nearby.left = Math.min(segment.ax, segment.bx) - segment.reach;
  nearby.top = Math.min(segment.ay, segment.by) - segment.reach;
  nearby.right = Math.max(segment.ax, segment.bx) + segment.reach;
  nearby.bottom = Math.max(segment.ay, segment.by) + segment.reach;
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
    segment.other = (data[at + OWNER] | 0) - 1;
    segment.material = data[at + MATERIAL] | 0;
    segment.centreX = segment.other === FIXED ? 0 : x[segment.other];
    segment.centreY = segment.other === FIXED ? 0 : y[segment.other];
    if (!isLedge && !isNailed && isConvex(data, at)) addCorner(data, at, contacts);
    if (!(flags[a] & IMMOVABLE)) addFaceIfNear(data, at, 0, contacts);
    if (!(flags[b] & IMMOVABLE) && (bodies.ahead[b] === 0 || segment.reach > WIDE))
      addFaceIfNear(data, at, 1, contacts);
  }
}

const probe = new Probe();
const CENTRE = new Float64Array(2);

function drawLine(): void {
  const { ax, ay, bx, by } = segment;
  line[AX] = ax;
  line[AY] = ay;
  line[BX] = ax === bx && ay === by ? bx + 1e-3 : bx;
  line[BY] = by;
  completeSegment(line, 0);
}

function addCorner(data: Float64Array, at: number, contacts: RopeContacts): void {
  probe.x = data[at + AX];
  probe.y = data[at + AY];
  probe.measure(line, 0);
  if (probe.distance <= segment.reach) addSpot(data, at, contacts);
}

function addFaceIfNear(data: Float64Array, at: number, share: number, contacts: RopeContacts): void {
  probe.x = share ? segment.bx : segment.ax;
  probe.y = share ? segment.by : segment.ay;
  probe.measure(data, at);
  if (probe.distance <= segment.reach) addFace(data, at, share, contacts);
}

function addFace(data: Float64Array, at: number, share: number, contacts: RopeContacts): number {
  const to = addSpot(data, at, contacts);
  contacts.data[to + FACE_X] = data[at + UX];
  contacts.data[to + FACE_Y] = data[at + UY];
  contacts.data[to + FACE_LENGTH] = data[at + LENGTH];
  contacts.data[to + SHARE] = share;
  return to;
}

function addSpot(data: Float64Array, at: number, contacts: RopeContacts): number {
  const to = contacts.add(segment.link, segment.other, segment.material);
  contacts.data[to + SPOT_X] = data[at + AX] - segment.centreX;
  contacts.data[to + SPOT_Y] = data[at + AY] - segment.centreY;
  contacts.data[to + THICKNESS] = segment.thickness;
  return to;
}

// The contacts between two discs, polygons or characters. Each is measured at the instant when the two are predicted to
// meet or to pass, and then wound back. So however fast they close it holds them apart, and a near miss stays a miss.

import { CORNER_SIZE, CORNERS, IS_CUT, MIDDLE_X, MIDDLE_Y, SIZE, SPAN } from '../../collision/convex-shapes.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { type Bodies, CHARACTER, DISC } from '../bodies.ts';
import type { Predictions } from '../predictions.ts';
import { ROUNDING } from '../shape-of.ts';
import { type ContactList, draft } from './contact-list.ts';
import type { Placed } from './placed-shapes.ts';

/** Nearer than this, in px, two things have met. */
const MET = 0.05;
/** How often two shapes are brought closer in looking for where they meet. */
const MAX_ADVANCES = 6;
/** A face that one slides along wins over one that it runs into by less than this, in px, or every joint would snag. */
const SNAG = 0.3;
/** B's face must be this much better than A's, in px, so that a tie does not flicker. */
const PREFERENCE = 0.01;

/** Two polygons that close by more than this in a step, in px, keep the smaller's centre this many px out of the other. */
const HARD_HIT = 24;
const CORE = 1;

/** One of the two parts in hand: where its corners start and end, its thing's centre, and how far it is grown. */
class Side {
  start = 0;
  end = 0;
  x = 0.5;
  y = 0.5;
  radius = 0.5;
}

const first = new Side();
const second = new Side();
/** A's move as B sees it, how far either may stray, and the share of the move that has been made. */
const pass = new (class {
  dx = 0.5;
  dy = 0.5;
  margin = 0.5;
  time = 0.5;
})();
/** The face of one part that best separates it from another. */
const axis = new (class {
  at = 0;
  gap = 0.5;
  score = 0.5;
  /** Whether it keeps them out of each other's margin for the whole step. */
  isClear = false;
})();

export function collide(
  bodies: Bodies,
  predictions: Predictions,
  placed: Placed,
  rowA: number,
  rowB: number,
  list: ContactList,
): void {
  const { flags, radius } = bodies;
  // A disc comes first, and otherwise the smaller one, which will remember the contact.
  const kind = (flags[rowB] & DISC) - (flags[rowA] & DISC);
  const isSwapped = kind !== 0 ? kind > 0 : radius[rowA] !== radius[rowB] ? radius[rowB] < radius[rowA] : rowB < rowA;
  const a = isSwapped ? rowB : rowA;
  const b = isSwapped ? rowA : rowB;
  pass.dx = predictions.dx[a] - predictions.dx[b];
  pass.dy = predictions.dy[a] - predictions.dy[b];
  pass.margin = predictions.margin[a] + predictions.margin[b];
  if (flags[b] & DISC) {
    collideDiscs(bodies, predictions, a, b, list);
    return;
  }
  const { starts, ends } = placed;
  if (ends[a] === 0) placed.place(bodies, predictions, a);
  if (ends[b] === 0) placed.place(bodies, predictions, b);
  const { data } = placed;
  first.x = predictions.x[a];
  first.y = predictions.y[a];
  first.radius = flags[a] & DISC ? radius[a] : flags[a] & CHARACTER ? ROUNDING : 0;
  second.x = predictions.x[b];
  second.y = predictions.y[b];
  second.radius = flags[b] & CHARACTER ? ROUNDING : 0;
  const reach = pass.margin + Math.sqrt(pass.dx * pass.dx + pass.dy * pass.dy);
  for (let i = starts[a]; i < ends[a]; i = first.end) {
    first.start = i + CORNERS;
    first.end = (i + data[i + SPAN]) | 0;
    for (let j = starts[b]; j < ends[b]; j = second.end) {
      second.start = j + CORNERS;
      second.end = (j + data[j + SPAN]) | 0;
      const apartX = data[i + MIDDLE_X] - data[j + MIDDLE_X];
      const apartY = data[i + MIDDLE_Y] - data[j + MIDDLE_Y];
      const within = data[i + SIZE] + data[j + SIZE] + reach;
      if (apartX * apartX + apartY * apartY > within * within) continue;
      if (flags[a] & DISC) collideDisc(data, a, b, list);
      else collideParts(data, a, b, list);
    }
  }
}

function collideDiscs({ radius }: Bodies, { x, y }: Predictions, a: number, b: number, list: ContactList): void {
  const { dx, dy } = pass;
  const fromX = x[a] - x[b];
  const fromY = y[a] - y[b];
  const both = radius[a] + radius[b];
  const closing = -(fromX * dx + fromY * dy);
  const clearance = fromX * fromX + fromY * fromY - both * both;
  let time = 0;
  if (closing > 0 && clearance > 0) {
    const travel = dx * dx + dy * dy;
    time = Math.min(1, (closing - Math.sqrt(Math.max(0, closing * closing - travel * clearance))) / travel);
  }
  const distance = length(fromX + dx * time, fromY + dy * time);
  if (distance > both + pass.margin) return;
  // Two in one place part along a slant, so that a heap of them does not become a line.
  const slant = ((a * 7 + b * 13) % 16) / 16 - 0.47;
  const nx = distance > 1e-9 ? (fromX + dx * time) / distance : slant;
  const ny = distance > 1e-9 ? (fromY + dy * time) / distance : -Math.sqrt(1 - slant * slant);
  draft.nx = nx;
  draft.ny = ny;
  draft.gap = fromX * nx + fromY * ny - both;
  draft.armAX = -nx * radius[a];
  draft.armAY = -ny * radius[a];
  draft.armBX = nx * radius[b];
  draft.armBY = ny * radius[b];
  list.add(a, b, -1);
}

/** Brings the clock on to where `draft`'s plane would be reached. False if it is there, or never will be. */
function advance(): boolean {
  const closing = -(pass.dx * draft.nx + pass.dy * draft.ny);
  if (draft.gap < MET || draft.gap >= closing * (1 - pass.time)) return false;
  pass.time += draft.gap / closing;
  return true;
}

/** Whether a gap at the present instant stays out of the margin for the rest of the step. */
function staysApart(): boolean {
  return draft.gap + Math.min(0, pass.dx * draft.nx + pass.dy * draft.ny) * (1 - pass.time) > pass.margin;
}

function collideDisc(corners: Float64Array, a: number, b: number, list: ContactList): void {
  pass.time = 0;
  measureDisc(corners);
  for (let advances = 0; advances < MAX_ADVANCES && advance(); advances++) measureDisc(corners);
  if (staysApart()) return;
  skimFace(corners);
  const { nx, ny, gap } = draft;
  draft.armAX = -nx * first.radius;
  draft.armAY = -ny * first.radius;
  draft.armBX = first.x + pass.dx * pass.time - nx * (first.radius + gap) - second.x;
  draft.armBY = first.y + pass.dy * pass.time - ny * (first.radius + gap) - second.y;
  draft.gap -= (pass.dx * nx + pass.dy * ny) * pass.time;
  list.add(a, b, -1);
}

/**
 * A disc that is about to skim along a face meets that face, and not the corner where it starts. On a floor of tiles that
 * corner is a seam, and would throw it up: Erin Catto's "ghost collision".
 */
function skimFace(corners: Float64Array): void {
  const x = first.x + pass.dx * pass.time;
  const y = first.y + pass.dy * pass.time;
  const closing = -(pass.dx * draft.nx + pass.dy * draft.ny);
  for (let at = second.start; at < second.end && closing > 0; at += CORNER_SIZE) {
    const nx = corners[at + 2];
    const ny = corners[at + 3];
    const gap = (x - corners[at]) * nx + (y - corners[at + 1]) * ny - first.radius - second.radius;
    const descent = -(pass.dx * nx + pass.dy * ny);
    if (gap < -SNAG || descent > SNAG || descent >= closing || corners[at + IS_CUT]) continue;
    draft.nx = nx;
    draft.ny = ny;
    draft.gap = gap;
    return;
  }
}

/** Sets `draft`'s normal and gap, for the disc `first` and the part `second` at the present instant. */
function measureDisc(corners: Float64Array): void {
  const { start, end } = second;
  const x = first.x + pass.dx * pass.time;
  const y = first.y + pass.dy * pass.time;
  let nearest = Infinity;
  let shallowest = -Infinity;
  let way = start;
  for (let at = start; at < end; at += CORNER_SIZE) {
    const nx = corners[at + 2];
    const ny = corners[at + 3];
    const height = (x - corners[at]) * nx + (y - corners[at + 1]) * ny;
    if (height <= 0) {
      // A cut between two parts is no way out.
      if (height <= shallowest || corners[at + IS_CUT]) continue;
      shallowest = height;
      way = at;
      continue;
    }
    const next = after(at, second);
    const along = (y - corners[at + 1]) * nx - (x - corners[at]) * ny;
    const side = (corners[next + 1] - corners[at + 1]) * nx - (corners[next] - corners[at]) * ny;
    const past = along - clamp(along, 0, side);
    const distance = length(height, past);
    if (distance >= nearest) continue;
    nearest = distance;
    draft.nx = (height * nx - past * ny) / distance;
    draft.ny = (height * ny + past * nx) / distance;
  }
  if (nearest === Infinity) {
    // A part with only cuts for sides is left to its neighbours.
    nearest = shallowest === -Infinity ? Infinity : shallowest;
    draft.nx = corners[way + 2];
    draft.ny = corners[way + 3];
  }
  draft.gap = nearest - first.radius - second.radius;
}

/** The corner that follows the one at `at`. */
const after = (at: number, { start, end }: Side): number => (at + CORNER_SIZE < end ? at + CORNER_SIZE : start);

function collideParts(corners: Float64Array, a: number, b: number, list: ContactList): void {
  pass.time = 0;
  let sign = 1;
  for (let advances = 0; advances <= MAX_ADVANCES; advances++) {
    axis.score = -Infinity;
    sign = chooseFace(corners, second, first, 1) ? 1 : 0;
    if (axis.isClear) return;
    axis.score += PREFERENCE;
    if (chooseFace(corners, first, second, -1)) sign = -1;
    if (sign === 0 || axis.isClear) return;
    draft.nx = sign * corners[axis.at + 2];
    draft.ny = sign * corners[axis.at + 3];
    draft.gap = axis.gap;
    if (advances === MAX_ADVANCES || !advance()) break;
  }
  clip(corners, sign, a, b, list);
}

/** Betters `axis` with a face of `own`, if it can. `sign` is 1 if `other` is the one that moves. */
function chooseFace(corners: Float64Array, own: Side, other: Side, sign: number): boolean {
  const { start, end } = other;
  const { time, margin } = pass;
  const dx = sign * pass.dx;
  const dy = sign * pass.dy;
  const rounding = own.radius + other.radius;
  // Every part has three corners, and most have no more.
  const x0 = corners[start];
  const y0 = corners[start + 1];
  const x1 = corners[start + CORNER_SIZE];
  const y1 = corners[start + CORNER_SIZE + 1];
  const x2 = corners[start + 2 * CORNER_SIZE];
  const y2 = corners[start + 2 * CORNER_SIZE + 1];
  let found = false;
  axis.isClear = true;
  for (let at = own.start; at < own.end; at += CORNER_SIZE) {
    const nx = corners[at + 2];
    const ny = corners[at + 3];
    let least = lesser(lesser(x0 * nx + y0 * ny, x1 * nx + y1 * ny), x2 * nx + y2 * ny);
    for (let i = start + 3 * CORNER_SIZE; i < end; i += CORNER_SIZE)
      least = lesser(least, corners[i] * nx + corners[i + 1] * ny);
    const opening = dx * nx + dy * ny;
    const closing = 0.5 * (opening - Math.abs(opening));
    const gap = least - corners[at] * nx - corners[at + 1] * ny + opening * time - rounding;
    if (gap + closing * (1 - time) > margin) return found;
    const score = gap + (closing > -4 * SNAG ? closing / 4 : -SNAG);
    if (score <= axis.score || (gap < 0 && corners[at + IS_CUT])) continue;
    axis.at = at;
    axis.gap = gap;
    axis.score = score;
    found = true;
  }
  axis.isClear = false;
  return found;
}

/** With no branch, which here would be guessed wrong half of the time. It is exact to rounding. */
const lesser = (a: number, b: number): number => 0.5 * (a + b - Math.abs(a - b));

/** Adds a contact at each end of the stretch of the other part's nearest side that lies over the face of `axis`. */
function clip(corners: Float64Array, sign: number, a: number, b: number, list: ContactList): void {
  const own = sign > 0 ? second : first;
  const other = sign > 0 ? first : second;
  const { at } = axis;
  const nx = corners[at + 2];
  const ny = corners[at + 3];
  let from = other.start;
  for (let i = from, least = Infinity; i < other.end; i += CORNER_SIZE) {
    const facing = corners[i + 2] * nx + corners[i + 3] * ny;
    if (facing >= least) continue;
    least = facing;
    from = i;
  }
  const to = after(from, other);
  const next = after(at, own);
  const movedX = sign * pass.dx * pass.time;
  const movedY = sign * pass.dy * pass.time;
  const side = (corners[next + 1] - corners[at + 1]) * nx - (corners[next] - corners[at]) * ny;
  const startX = corners[from] + movedX - corners[at];
  const startY = corners[from + 1] + movedY - corners[at + 1];
  const runX = corners[to] - corners[from];
  const runY = corners[to + 1] - corners[from + 1];
  const start = startY * nx - startX * ny;
  const run = runY * nx - runX * ny;
  const slack = own.radius + other.radius + MET;
  if (Math.max(start, start + run) < -slack || Math.min(start, start + run) > side + slack) return;
  let last = -1;
  let isBacked = Math.abs(pass.dx) + Math.abs(pass.dy) < HARD_HIT;
  for (let end = 0; end < 2; end++) {
    const share = Math.abs(run) < 1e-9 ? end : clamp((clamp(start + end * run, 0, side) - start) / run, 0, 1);
    if (share === last) return;
    last = share;
    const height = (startX + runX * share) * nx + (startY + runY * share) * ny;
    draft.gap = height - own.radius - other.radius;
    if (staysApart()) continue;
    // Half way between the two surfaces, so that a rub turns neither more than it should.
    const inward = other.radius + Math.min(0, draft.gap) / 2;
    const x = corners[from] + runX * share - nx * inward;
    const y = corners[from + 1] + runY * share - ny * inward;
    draft.armAX = x - first.x + (sign > 0 ? 0 : movedX);
    draft.armAY = y - first.y + (sign > 0 ? 0 : movedY);
    draft.armBX = x - second.x + (sign > 0 ? movedX : 0);
    draft.armBY = y - second.y + (sign > 0 ? movedY : 0);
    draft.gap -= movedX * nx + movedY * ny;
    list.add(a, b, -1);
    const reach = -(draft.armAX * draft.nx + draft.armAY * draft.ny);
    if (isBacked || reach <= 0) continue;
    // A hard hit spins it farther than a fixed lever can follow. Its centre, at least, must stay on this side.
    isBacked = true;
    draft.gap += reach - Math.min(reach / 2, CORE);
    draft.armAX = draft.armAY = 0;
    list.add(a, b, -1);
  }
}

// The manifold of two convex shapes, by the separating axis test and clipping (Erin Catto, "Contact Manifolds", 2007). It
// is measured at the instant when the two are predicted to meet or to pass, and then wound back. So however fast they close
// it holds them apart, and a near miss stays a miss.
import { clamp, length } from '../geometry/scalar.ts';
import { rotationOf } from '../geometry/trig.ts';
import { NO_FEATURE, type PointSink, point } from './contact-point.ts';
import { CORNER_SIZE, CORNERS, IS_CUT, MIDDLE_X, MIDDLE_Y, SIZE, SPAN } from './convex-shapes.ts';

/** Nearer than this, in px, two things have met. */
const MET = 0.05;
/** How often two shapes are brought closer in looking for where they meet. */
const MAX_ADVANCES = 6;
/** A face that one slides along wins over one that it runs into by less than this, in px, or every joint would snag. */
const SNAG = 0.3;
/** Two sides are parallel within this cosine, and a sliver of one is less than this share of it. */
const PARALLEL = 0.99;
const SLIVER = 0.1;
/** B's face must be this much better than A's, in px, so that a tie does not flicker. */
const PREFERENCE = 0.01;

/** Two polygons that close by more than this in a step, in px, keep the smaller's centre this many px out of the other. */
const HARD_HIT = 24;
const CORE = 1;
/** Multiples of this many radians never repeat. */
const GOLDEN_ANGLE = 2.399963229728653;

/** One of the two bodies in hand. */
class Side {
  /** Where its shapes start and end, and where the corners of the one in hand do. */
  firstShape = 0;
  shapesEnd = 0;
  start = 0;
  end = 0;
  /** Its centre, and how far its shapes are rounded. A disc is all rounding. */
  x = 0.5;
  y = 0.5;
  radius = 0.5;
}

/** A and B. The caller fills these and `pass`. */
export const first = new Side();
export const second = new Side();
/** A's move as B sees it, how far either may stray, and the share of the move that has been made. */
export const pass = new (class {
  dx = 0.5;
  dy = 0.5;
  margin = 0.5;
  time = 0.5;
})();
/** The face of one shape that best separates it from another. */
const axis = new (class {
  at = 0;
  gap = 0.5;
  score = 0.5;
  /** Whether it keeps them out of each other's margin for the whole step. */
  isClear = false;
})();

/** Each of A's shapes against each of B's. Only A may be a disc, which is a shape with no corners. */
export function collideShapes(shapes: Float64Array, sink: PointSink): void {
  const reach = pass.margin + Math.sqrt(pass.dx * pass.dx + pass.dy * pass.dy);
  for (let i = first.firstShape; i < first.shapesEnd; i = first.end) {
    first.start = i + CORNERS;
    first.end = (i + shapes[i + SPAN]) | 0;
    for (let j = second.firstShape; j < second.shapesEnd; j = second.end) {
      second.start = j + CORNERS;
      second.end = (j + shapes[j + SPAN]) | 0;
      const apartX = shapes[i + MIDDLE_X] - shapes[j + MIDDLE_X];
      const apartY = shapes[i + MIDDLE_Y] - shapes[j + MIDDLE_Y];
      const within = shapes[i + SIZE] + shapes[j + SIZE] + reach;
      if (apartX * apartX + apartY * apartY > within * within) continue;
      if (first.start === first.end) collideDisc(shapes, sink);
      else collidePolygons(shapes, sink);
    }
  }
}

/** Two in one place part in one of many directions, so that a heap of them does not become a line. */
export function collideDiscs(sink: PointSink): void {
  const { dx, dy } = pass;
  const fromX = first.x - second.x;
  const fromY = first.y - second.y;
  const both = first.radius + second.radius;
  const closing = -(fromX * dx + fromY * dy);
  const clearance = fromX * fromX + fromY * fromY - both * both;
  let time = 0;
  if (closing > 0 && clearance > 0) {
    const travel = dx * dx + dy * dy;
    time = Math.min(1, (closing - Math.sqrt(Math.max(0, closing * closing - travel * clearance))) / travel);
  }
  const distance = length(fromX + dx * time, fromY + dy * time);
  if (distance > both + pass.margin) return;
  if (distance > 1e-9) {
    point.nx = (fromX + dx * time) / distance;
    point.ny = (fromY + dy * time) / distance;
  } else {
    const { cos, sin } = rotationOf(GOLDEN_ANGLE * (sink.count + 1));
    point.nx = cos;
    point.ny = sin;
  }
  const { nx, ny } = point;
  point.gap = fromX * nx + fromY * ny - both;
  point.armAX = -nx * first.radius;
  point.armAY = -ny * first.radius;
  point.armBX = nx * second.radius;
  point.armBY = ny * second.radius;
  point.feature = 0;
  sink.addPoint();
}

/** Brings the clock on to where `point`'s plane would be reached. False if it is there, or never will be. */
function advance(): boolean {
  const closing = -(pass.dx * point.nx + pass.dy * point.ny);
  if (point.gap < MET || point.gap >= closing * (1 - pass.time)) return false;
  pass.time += point.gap / closing;
  return true;
}

/** Whether a gap at the present instant stays out of the margin for the rest of the step. */
function staysApart(): boolean {
  return point.gap + Math.min(0, pass.dx * point.nx + pass.dy * point.ny) * (1 - pass.time) > pass.margin;
}

function collideDisc(corners: Float64Array, sink: PointSink): void {
  pass.time = 0;
  measureDisc(corners);
  for (let advances = 0; advances < MAX_ADVANCES && advance(); advances++) measureDisc(corners);
  if (staysApart()) return;
  skimFace(corners);
  const { nx, ny, gap } = point;
  point.armAX = -nx * first.radius;
  point.armAY = -ny * first.radius;
  point.armBX = first.x + pass.dx * pass.time - nx * (first.radius + gap) - second.x;
  point.armBY = first.y + pass.dy * pass.time - ny * (first.radius + gap) - second.y;
  point.gap -= (pass.dx * nx + pass.dy * ny) * pass.time;
  point.feature = second.start - second.firstShape;
  sink.addPoint();
}

/**
 * A disc that is about to skim along a face meets that face, and not the corner where it starts. On a floor of tiles that
 * corner is a seam, and would throw it up: Erin Catto's "ghost collision".
 */
function skimFace(corners: Float64Array): void {
  const x = first.x + pass.dx * pass.time;
  const y = first.y + pass.dy * pass.time;
  const closing = -(pass.dx * point.nx + pass.dy * point.ny);
  for (let at = second.start; at < second.end && closing > 0; at += CORNER_SIZE) {
    const nx = corners[at + 2];
    const ny = corners[at + 3];
    const gap = (x - corners[at]) * nx + (y - corners[at + 1]) * ny - first.radius - second.radius;
    const descent = -(pass.dx * nx + pass.dy * ny);
    if (gap < -SNAG || descent > SNAG || descent >= closing || corners[at + IS_CUT]) continue;
    point.nx = nx;
    point.ny = ny;
    point.gap = gap;
    return;
  }
}

/** Sets `point`'s normal and gap, for the disc `first` and the shape `second` at the present instant. */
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
      // A cut between two shapes is no way out.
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
    point.nx = (height * nx - past * ny) / distance;
    point.ny = (height * ny + past * nx) / distance;
  }
  if (nearest === Infinity) {
    // A shape with only cuts for sides is left to its neighbours.
    nearest = shallowest === -Infinity ? Infinity : shallowest;
    point.nx = corners[way + 2];
    point.ny = corners[way + 3];
  }
  point.gap = nearest - first.radius - second.radius;
}

/** The corner that follows the one at `at`. */
const after = (at: number, { start, end }: Side): number => (at + CORNER_SIZE < end ? at + CORNER_SIZE : start);

function collidePolygons(corners: Float64Array, sink: PointSink): void {
  pass.time = 0;
  let sign = 1;
  for (let advances = 0; advances <= MAX_ADVANCES; advances++) {
    axis.score = -Infinity;
    sign = chooseFace(corners, second, first, 1) ? 1 : 0;
    if (axis.isClear) return;
    axis.score += PREFERENCE;
    if (chooseFace(corners, first, second, -1)) sign = -1;
    if (sign === 0 || axis.isClear) return;
    point.nx = sign * corners[axis.at + 2];
    point.ny = sign * corners[axis.at + 3];
    point.gap = axis.gap;
    if (advances === MAX_ADVANCES || !advance()) break;
  }
  clip(corners, sign, sink);
}

/** Betters `axis` with a face of `own`, if it can. `sign` is 1 if `other` is the one that moves. */
function chooseFace(corners: Float64Array, own: Side, other: Side, sign: number): boolean {
  const { start, end } = other;
  const { time, margin } = pass;
  const dx = sign * pass.dx;
  const dy = sign * pass.dy;
  const rounding = own.radius + other.radius;
  // Every shape has three corners, and most have no more.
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

/** Adds a contact at each end of the stretch of the other shape's nearest side that lies over the face of `axis`. */
function clip(corners: Float64Array, sign: number, sink: PointSink): void {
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
  // A side that is met slowly, by a sliver, is the end of the next tile of a floor. Its top will take over.
  const overlap = Math.min(side, Math.max(start, start + run)) - Math.max(0, Math.min(start, start + run));
  const isSlow = Math.abs(pass.dx) + Math.abs(pass.dy) < 4 * SNAG;
  const isParallel = corners[from + 2] * nx + corners[from + 3] * ny < -PARALLEL;
  if (
    isSlow &&
    isParallel &&
    overlap < Math.min(SNAG, SLIVER * side, SLIVER * Math.abs(run)) - own.radius - other.radius
  )
    return;
  // The two sides, and which end of their overlap. None of that changes if the other's face is chosen next time.
  const sides = ((sign > 0 ? from : at) - first.firstShape) * 0x4000 + (sign > 0 ? at : from) - second.firstShape;
  let last = -1;
  let isBacked = Math.abs(pass.dx) + Math.abs(pass.dy) < HARD_HIT;
  for (let end = 0; end < 2; end++) {
    const share = Math.abs(run) < 1e-9 ? end : clamp((clamp(start + end * run, 0, side) - start) / run, 0, 1);
    if (share === last) return;
    last = share;
    const height = (startX + runX * share) * nx + (startY + runY * share) * ny;
    point.gap = height - own.radius - other.radius;
    if (staysApart()) continue;
    // Half way between the two surfaces, so that friction turns neither more than it should.
    const inward = other.radius + Math.min(0, point.gap) / 2;
    const x = corners[from] + runX * share - nx * inward;
    const y = corners[from + 1] + runY * share - ny * inward;
    point.armAX = x - first.x + (sign > 0 ? 0 : movedX);
    point.armAY = y - first.y + (sign > 0 ? 0 : movedY);
    point.armBX = x - second.x + (sign > 0 ? movedX : 0);
    point.armBY = y - second.y + (sign > 0 ? movedY : 0);
    point.gap -= movedX * nx + movedY * ny;
    point.feature = ((sides << 1) | (sign > 0 ? end : 1 - end)) & 0x7fffffff;
    sink.addPoint();
    const reach = -(point.armAX * point.nx + point.armAY * point.ny);
    if (isBacked || reach <= 0) continue;
    // A hard hit spins it farther than a fixed lever can follow. Its centre, at least, must stay on this side.
    isBacked = true;
    point.gap += reach - Math.min(reach / 2, CORE);
    point.armAX = point.armAY = 0;
    point.feature = NO_FEATURE;
    sink.addPoint();
  }
}

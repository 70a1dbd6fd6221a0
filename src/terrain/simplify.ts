import type { Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { MATERIAL, SEGMENT_SIZE, SLOPE_X, SLOPE_Y, writeSegment } from '../geometry/segment.ts';
import { type Crossing, LEAST_GAP, OVERHANG } from './contour.ts';
import { straighten } from './straighten.ts';

/** How far a segment may stray from the contour, in px: above the noise of anti-aliasing, and too little to see. */
const TOLERANCE = 0.2;
/** A slope is measured over this length, in px, where the contour is straight for that long. */
const SLOPE_SPAN = 10;
/** A bend deeper than this, in px, is a real corner, and a slope is not measured across it. */
const CORNER_DEPTH = 0.3;
/** Crossings past a segment's ends that may count toward its slope. */
const SLOPE_REACH = 4;

const NO_SEGMENTS = new Float64Array(0);

interface Side {
  start: Point;
  end: Point;
  material: number;
  /** The crossings that it stands for, unless it is level or upright beside a square corner. */
  span: { contour: Crossing[]; from: number; to: number } | null;
}

/** Turns one chunk's contours into as few segments as keep their shape, topology and material borders. */
export function toSegments(contours: Crossing[][], materialAt: (crossing: Crossing) => number): Float64Array {
  if (contours.length === 0) return NO_SEGMENTS;
  const sides: Side[] = [];
  for (const contour of contours) for (const side of simplify(straighten(contour), materialAt)) sides.push(side);
  const data = new Float64Array(sides.length * SEGMENT_SIZE);
  sides.forEach(({ start, end, material, span }, i) => {
    const at = i * SEGMENT_SIZE;
    writeSegment(data, at, start.x, start.y, end.x, end.y);
    if (span) writeSlope(data, at, span.contour, span.from, span.to);
    data[at + MATERIAL] = material;
  });
  return data;
}

function simplify(contour: Crossing[], materialAt: (crossing: Crossing) => number): Side[] {
  const sides: Side[] = [];
  const add = (side: Side): void => {
    const last = sides.at(-1);
    const { start, end } = side;
    const isInLine =
      last?.material === side.material &&
      ((last.start.x === start.x && start.x === end.x) || (last.start.y === start.y && start.y === end.y));
    if (isInLine) {
      last.end = end;
      last.span = null;
    } else sides.push(side);
  };
  // Douglas and Peucker's method.
  const split = (from: number, to: number): void => {
    const index = farthest(contour, from, to, TOLERANCE);
    const start = contour[from];
    const end = contour[to];
    if (start.corner) {
      add({ start, end: start.corner, material: materialAt(start), span: null });
      add({ start: start.corner, end, material: materialAt(end), span: null });
    } else if (to - from === 1 || (index < 0 && keepsSides(contour, from, to))) {
      add({ start, end, material: materialAt(start), span: { contour, from, to } });
    } else {
      const middle = index < 0 ? farthest(contour, from, to, 0) : index;
      const at = middle < 0 ? (from + to) >> 1 : middle;
      split(from, at);
      split(at, to);
    }
  };
  const last = contour.length - 1 - OVERHANG;
  for (let from = OVERHANG, to = from + 1, material = materialAt(contour[from]); to <= last; to++) {
    const before = material;
    material = materialAt(contour[to]);
    const isBreak = contour[from].corner || contour[to].corner || material !== before;
    if (to < last && !isBreak) continue;
    split(from, to);
    from = to;
  }
  return sides;
}

/** The crossing that is farthest from the chord between two others, or -1 if none is more than `least` px from it. */
function farthest(contour: Crossing[], from: number, to: number, least: number): number {
  const start = contour[from];
  const dx = contour[to].x - start.x;
  const dy = contour[to].y - start.y;
  const square = dx * dx + dy * dy;
  let index = -1;
  let distance = least;
  for (let i = from + 1; i < to; i++) {
    const x = contour[i].x - start.x;
    const y = contour[i].y - start.y;
    const share = square === 0 ? 0 : clamp((x * dx + y * dy) / square, 0, 1);
    const away = length(x - share * dx, y - share * dy);
    if (away > distance) {
      index = i;
      distance = away;
    }
  }
  return index;
}

/**
 * Whether a shortcut still passes, in order, between the two pixel centres of every crossing. If so it stays in the
 * contour's own cells: it meets no other contour, and no pixel centre changes sides.
 */
function keepsSides(contour: Crossing[], from: number, to: number): boolean {
  const start = contour[from];
  const dx = contour[to].x - start.x;
  const dy = contour[to].y - start.y;
  let passed = 0;
  for (let i = from + 1; i < to; i++) {
    const { column, row, outX, outY } = contour[i];
    const x = column + 0.5 - start.x;
    const y = row + 0.5 - start.y;
    const slant = outX * dy - outY * dx;
    const offset = (y * dx - x * dy) / slant;
    const share = (y * outX - x * outY) / slant;
    if (!(offset > LEAST_GAP / 4 && offset < 1 - LEAST_GAP / 4 && share > passed && share < 1)) return false;
    passed = share;
  }
  return true;
}

const distanceBetween = (a: Crossing, b: Crossing): number => length(b.x - a.x, b.y - a.y);

/** A short segment's own direction is mostly noise, so its slope comes from a longer chord round it. */
function writeSlope(data: Float64Array, at: number, contour: Crossing[], from: number, to: number): void {
  let first = from;
  let last = to;
  for (let i = 0; i < SLOPE_REACH && distanceBetween(contour[first], contour[last]) < SLOPE_SPAN; i++) {
    const before = last - first;
    if (farthest(contour, first - 1, last, CORNER_DEPTH) < 0) first--;
    if (farthest(contour, first, last + 1, CORNER_DEPTH) < 0) last++;
    if (last - first === before) break;
  }
  const span = distanceBetween(contour[first], contour[last]);
  const nx = (contour[last].y - contour[first].y) / span;
  const ny = (contour[first].x - contour[last].x) / span;
  // Round a speck, the chord can turn away from the segment or close on itself.
  if (!(nx * data[at + SLOPE_X] + ny * data[at + SLOPE_Y] > 0.5)) return;
  data[at + SLOPE_X] = nx;
  data[at + SLOPE_Y] = ny;
}

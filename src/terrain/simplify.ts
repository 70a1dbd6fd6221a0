import type { Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { MATERIAL, SEGMENT_SIZE, SLOPE_X, SLOPE_Y, writeSegment } from '../geometry/segment.ts';
import { CENTRE_GAP, type Crossing, OVERHANG } from './contour.ts';
import { straighten } from './straighten.ts';

/** How far a segment may stray from the contour, in px: above the noise of anti-aliasing, and too little to see. */
const TOLERANCE = 0.2;
/** A slope is measured over this length, in px, where the contour is straight for that long. */
const SLOPE_SPAN = 10;
/** A bend deeper than this, in px, is a real corner, and a slope is not measured across it. */
const CORNER_DEPTH = 0.3;
/** Crossings past a segment's ends that may count toward its slope. Further ones are not straightened. */
const SLOPE_REACH = OVERHANG / 2;

const NO_SEGMENTS = new Float64Array(0);

interface Piece {
  start: Point;
  end: Point;
  material: number;
  /** The crossings that it stands for, unless it is level or upright beside a square corner. */
  span: { contour: Crossing[]; from: number; to: number } | null;
}

/** Turns one chunk's contours into as few segments as keep their shape, topology and material borders. */
export function toSegments(contours: Crossing[][], materialAt: (crossing: Crossing) => number): Float64Array {
  if (contours.length === 0) return NO_SEGMENTS;
  const pieces = contours.flatMap((contour) => simplify(straighten(contour), materialAt));
  const data = new Float64Array(pieces.length * SEGMENT_SIZE);
  pieces.forEach(({ start, end, material, span }, i) => {
    const at = i * SEGMENT_SIZE;
    writeSegment(data, at, start.x, start.y, end.x, end.y);
    if (span) writeSlope(data, at, span.contour, span.from, span.to);
    data[at + MATERIAL] = material;
  });
  return data;
}

function simplify(contour: Crossing[], materialAt: (crossing: Crossing) => number): Piece[] {
  const pieces: Piece[] = [];
  const add = (piece: Piece): void => {
    const last = pieces.at(-1);
    const inLine = (axis: 'x' | 'y'): boolean =>
      last?.start[axis] === piece.start[axis] && piece.start[axis] === piece.end[axis];
    if (last?.material === piece.material && (inLine('x') || inLine('y')))
      Object.assign(last, { end: piece.end, span: null });
    else pieces.push(piece);
  };
  // Douglas and Peucker's method.
  const split = (from: number, to: number): void => {
    const { index, distance } = farthest(contour, from, to);
    const [start, end] = [contour[from], contour[to]];
    if (start.corner) {
      add({ start, end: start.corner, material: materialAt(start), span: null });
      add({ start: start.corner, end, material: materialAt(end), span: null });
    } else if (to - from === 1 || (distance <= TOLERANCE && keepsSides(contour, from, to))) {
      add({ start, end, material: materialAt(start), span: { contour, from, to } });
    } else {
      split(from, index);
      split(index, to);
    }
  };
  const last = contour.length - 1 - OVERHANG;
  for (let from = OVERHANG, to = from + 1; to <= last; to++) {
    const isBreak = contour[from].corner || contour[to].corner || materialAt(contour[to]) !== materialAt(contour[from]);
    if (to < last && !isBreak) continue;
    split(from, to);
    from = to;
  }
  return pieces;
}

function farthest(contour: Crossing[], from: number, to: number): { index: number; distance: number } {
  const start = contour[from];
  const dx = contour[to].x - start.x;
  const dy = contour[to].y - start.y;
  const square = dx * dx + dy * dy;
  let index = (from + to) >> 1;
  let distance = 0;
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
  return { index, distance };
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
    if (!(offset > CENTRE_GAP / 8 && offset < 1 - CENTRE_GAP / 8 && share > passed && share < 1)) return false;
    passed = share;
  }
  return true;
}

/** A short segment's own direction is mostly noise, so its slope comes from a longer chord round it. */
function writeSlope(data: Float64Array, at: number, contour: Crossing[], from: number, to: number): void {
  let first = from;
  let last = to;
  const span = (): number => length(contour[last].x - contour[first].x, contour[last].y - contour[first].y);
  const isStraight = (start: number, end: number): boolean => farthest(contour, start, end).distance <= CORNER_DEPTH;
  for (let i = 0; i < SLOPE_REACH && span() < SLOPE_SPAN; i++) {
    if (isStraight(first - 1, last)) first--;
    if (isStraight(first, last + 1)) last++;
  }
  const nx = (contour[last].y - contour[first].y) / span();
  const ny = (contour[first].x - contour[last].x) / span();
  // Round a speck, the chord can turn away from the segment or close on itself.
  if (!(nx * data[at + SLOPE_X] + ny * data[at + SLOPE_Y] > 0.5)) return;
  data[at + SLOPE_X] = nx;
  data[at + SLOPE_Y] = ny;
}

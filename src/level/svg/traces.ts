// Reads where shapes lie from the renderer's simplified SVG, in which units, styles and `use` are already resolved.
import type { XmlElement } from '@rgrove/parse-xml';
import { GarabatoError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { childrenOf } from '../xml.ts';
import { tagOf } from './document.ts';
import { IDENTITY, type Matrix, multiply, place, zoomOf } from './matrix.ts';

/** A curve is cut into pieces of about this length, in px. */
const CURVE_STEP = 2;
const MAX_CURVE_PIECES = 256;
/** Along all of a drawing's markers. Each is an object of about 100 bytes. */
export const MAX_POINTS = 2e6;

/** The points along everything drawn inside each group whose id starts with `prefix`, by that id. */
export function traceGroups(
  simplified: XmlElement,
  prefix: string,
  name: string,
  isWanted: (id: string) => boolean = () => true,
): Map<string, Point[]> {
  let room = MAX_POINTS;
  const traces = new Map<string, Point[]>();
  const visit = (element: XmlElement, outer: Matrix, outerPoints: Point[] | null): void => {
    const { id = '', visibility, fill, stroke } = element.attributes;
    if (id.startsWith(prefix) && !isWanted(id)) return;
    const matrix = matrixOf(element, outer);
    const points = id.startsWith(prefix) ? [] : outerPoints;
    // A copy made by `use` has the same id as its original, and is not a marker of its own.
    if (points && points !== outerPoints && !traces.has(id)) traces.set(id, points);
    const tag = tagOf(element);
    if (tag === 'svg' || tag === 'g') for (const child of childrenOf(element)) visit(child, matrix, points);
    // The renderer also calls a shape with no paint hidden, but an invisible box is a fair way to mark a place.
    if (!points || (visibility === 'hidden' && (fill !== 'none' || stroke !== 'none'))) return;
    room += points.length;
    tracePath(outlineOf(element), matrix, points, room, CURVE_STEP);
    room -= points.length;
    if (room <= 0) throw tooManyPoints(name);
  };
  visit(simplified, IDENTITY, null);
  return traces;
}

export function tooManyPoints(name: string): GarabatoError {
  const message = `${name} has markers with over ${MAX_POINTS} points along them, which is the limit. Use fewer, or simpler shapes.`;
  return new GarabatoError('too-large', message);
}

export function matrixOf({ attributes: { transform } }: XmlElement, outer: Matrix): Matrix {
  return transform ? multiply(outer, numbersIn(transform)) : outer;
}

/** The data of a path, or of one round an image. Any other element has none. */
export function outlineOf(element: XmlElement): string {
  if (tagOf(element) !== 'image') return element.attributes.d ?? '';
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => Number(element.attributes[name] ?? 0));
  return `M ${x} ${y} L ${x + width} ${y} L ${x + width} ${y + height} L ${x} ${y + height} Z`;
}

export const numbersIn = (text: string): number[] => (text.match(/-?[\d.]+(e[-+]?\d+)?/g) ?? []).map(Number);

/** Calls `visit` with each path and image that is drawn, and the matrix that places it. */
export function eachShape(
  element: XmlElement,
  outer: Matrix,
  visit: (shape: XmlElement, matrix: Matrix) => void,
): void {
  const matrix = matrixOf(element, outer);
  if (/^(path|image)$/.test(tagOf(element))) visit(element, matrix);
  else if (tagOf(element) !== 'defs') for (const child of childrenOf(element)) eachShape(child, matrix, visit);
}

export const strokeWidthOf = ({ attributes }: XmlElement, matrix: Matrix): number =>
  (attributes.stroke ?? 'none') === 'none' ? 0 : Number(attributes['stroke-width'] ?? 1) * zoomOf(matrix);

/** With its curves cut into pieces of about `step`. */
export function pointsAlong(path: string, matrix: Matrix, step = CURVE_STEP): Point[] {
  const points: Point[] = [];
  tracePath(path, matrix, points, MAX_POINTS, step);
  return points;
}

export const lengthAlong = (points: Point[]): number =>
  points.reduce((sum, { x, y }, i) => sum + (i && Math.hypot(x - points[i - 1].x, y - points[i - 1].y)), 0);

/** Appends the points along a path, until there are `most`. */
function tracePath(path: string, matrix: Matrix, points: Point[], most: number, step: number): void {
  let first = points.length;
  for (const [, command, text] of path.matchAll(/([MLQCZ])([^MLQCZ]*)/g)) {
    if (points.length >= most) return;
    const given = place(numbersIn(text), matrix);
    const last = points[points.length - 1];
    if (command === 'M') first = points.length;
    if (command === 'M' || command === 'L') points.push(given[0]);
    else if (command !== 'Z') traceCurve([last, ...given], points, step);
    else if (last.x !== points[first].x || last.y !== points[first].y) points.push({ ...points[first] });
  }
}

function traceCurve(controls: Point[], points: Point[], step: number): void {
  const span = controls
    .slice(1)
    .reduce((sum, { x, y }, i) => sum + Math.abs(x - controls[i].x) + Math.abs(y - controls[i].y), 0);
  const pieces = Math.min(MAX_CURVE_PIECES, Math.max(4, Math.ceil(span / step) || 0));
  for (let piece = 1; piece <= pieces; piece++) {
    const share = piece / pieces;
    let level = controls;
    while (level.length > 1) {
      const from = level;
      level = from
        .slice(1)
        .map(({ x, y }, i) => ({ x: from[i].x * (1 - share) + x * share, y: from[i].y * (1 - share) + y * share }));
    }
    points.push(level[0]);
  }
}

// Turns anything drawn into outlines: closed loops that do not cross, clockwise round a solid and the other way round a hole.
import { checkInteger, checkNumber, checkObject, GarabatoError, invalid } from '../errors.ts';
import { overlapOf, unionOf, widened } from '../geometry/bounds.ts';
import type { Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import { length } from '../geometry/scalar.ts';
import { boundsOfShape, checkShape, loopsOf, moveShape, type Shape, scaleShape } from '../geometry/shape.ts';
import { SOLID } from '../terrain/contour.ts';
import { checkRaster, type Picture } from '../terrain/pixels.ts';
import { addCoverage, traceAlone } from '../terrain/trace-alone.ts';

const MAX_SHAPES = 256;
/** In all the shapes of a list. */
const MAX_POINTS = 4096;
/** Of a picture or a mask, in pixels. */
const MAX_SIDE = 8192;
const MAX_PIXELS = 2048 * 2048;
/** How long the edge of what is drawn may be, in pixels. Tracing takes time in proportion to it. */
const MAX_EDGE = 100_000;
/** How many pixels the shapes of a list may shade, counting each piece of a stroke. */
const MAX_SHADED = 20_000_000;
/** A mask is fine enough if the thinnest shape is this many pixels across, and the whole is this many. */
const THINNEST = 3;
const SMALLEST = 96;
/** A mask may be coarser than the level while the thinnest shape is this many pixels across. */
const THICK = 32;
/** Strokes have no corners to lose, so with more edge than this, in px, they are traced at half size and twice the speed. */
const LONG = 2000;

export const tooLarge = (message: string): GarabatoError => new GarabatoError('too-large', message);

/** Checks and copies a picture, and traces what is at least half opaque. The loops are in the level's coordinates. */
export function outlinesOfPicture(field: string, given: unknown): { loops: Point[][]; picture: Picture } {
  const source = checkObject(field, given as Picture, '{ width, height, data, left: 0, top: 0 }');
  const [left, top] = [checkNumber(`${field}.left`, source.left), checkNumber(`${field}.top`, source.top)];
  const width = checkInteger(`${field}.width`, source.width, 1, Number.MAX_SAFE_INTEGER);
  const height = checkInteger(`${field}.height`, source.height, 1, Number.MAX_SAFE_INTEGER);
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
    throw tooLarge(
      `${field} is ${width} × ${height} px, and the limit is ${MAX_SIDE} px a side and ${MAX_PIXELS} pixels ` +
        '(2048 × 2048). Crop it, or scale it down.',
    );
  }
  checkRaster(field, source, 4);
  const picture = { width, height, data: new Uint8ClampedArray(source.data), left, top };
  checkEdge(field, edgeOfPicture(picture));
  const loops = traceAlone(picture, { x: left, y: top }, 1, (coverage) => coverage.load(picture.data, 4));
  if (loops.length === 0) throw invalid(`The number of half opaque pixels in ${field}`, '1 or more', 0);
  return { loops, picture };
}

/** A checked copy. */
export function checkShapes(field: string, shapes: unknown, nameOf = (i: number) => `${field}[${i}]`): Shape[] {
  if (!Array.isArray(shapes) || shapes.length === 0) throw invalid(field, 'an array of 1 or more shapes', shapes);
  if (shapes.length > MAX_SHAPES)
    throw tooLarge(`${field} has ${shapes.length} shapes, and the limit is ${MAX_SHAPES}. Use a picture.`);
  const count = shapes.reduce((sum, shape) => sum + (Array.isArray(shape?.points) ? shape.points.length : 0), 0);
  if (count > MAX_POINTS) throw tooLarge(`${field} has ${count} points, and the limit is ${MAX_POINTS}. Use fewer.`);
  return Array.from(shapes, (shape, i) => checkShape(nameOf(i), shape));
}

/**
 * The outlines of the union of checked shapes. One that is a single loop, and is near no other, stays exact. The rest are
 * traced, and then go through `simplify`.
 */
export function unite(field: string, shapes: readonly Shape[], simplify = (loops: Point[][]) => loops): Point[][] {
  const boxes = shapes.map((shape) => widened(boundsOfShape(shape), 1));
  const isExact = shapes.map(
    (shape, i) =>
      (shape.type !== 'stroke' || shape.points.length <= 2) &&
      !boxes.some((box, j) => i !== j && overlapOf(box, boxes[i])),
  );
  const rest = shapes.filter((_, i) => !isExact[i]);
  const loops = shapes.filter((_, i) => isExact[i]).flatMap(loopsOf);
  return rest.length > 0 ? loops.concat(simplify(traceShapes(field, rest))) : loops;
}

function traceShapes(field: string, shapes: readonly Shape[]): Point[][] {
  const { left, top, right, bottom } = shapes.map(boundsOfShape).reduce(unionOf);
  const span = Math.max(right - left, bottom - top);
  const measures = shapes.map(measure);
  const thinnest = Math.min(...measures.map(({ thickness }) => thickness));
  const edge = measures.reduce((sum, each) => sum + each.edge, 0);
  const shaded = measures.reduce((sum, each) => sum + each.shaded, 0);
  // Powers of two, so that scaling rounds nothing.
  const isLongScribble = edge > LONG && thinnest >= 2 * THINNEST && shapes.every(({ type }) => type === 'stroke');
  let scale = isLongScribble ? 0.5 : 1;
  while (span * scale > MAX_SIDE || shaded * scale * scale > MAX_SHADED / 16) {
    if (thinnest * scale < 2 * THICK) break;
    scale /= 2;
  }
  const canDouble = (): boolean =>
    2 * scale * span <= MAX_SIDE && 2 * scale * edge <= MAX_EDGE && 4 * scale * scale * shaded <= MAX_SHADED;
  while ((thinnest * scale < THINNEST || span * scale < SMALLEST) && canDouble()) scale *= 2;
  const across = `${field} is ${Math.ceil(span)} px across`;
  if (span * scale > MAX_SIDE)
    throw tooLarge(`${across}, and the limit for shapes this thin is ${MAX_SIDE / scale} px. Split it.`);
  if (shaded * scale * scale > MAX_SHADED) {
    throw tooLarge(
      `${field} covers ${Math.ceil(shaded)} px², counting overlaps, and the limit is ${MAX_SHADED / scale / scale}. ` +
        'Use fewer shapes or points.',
    );
  }
  checkEdge(field, edge * scale);

  const corner = { x: (Math.floor(left * scale) - 2) / scale, y: (Math.floor(top * scale) - 2) / scale };
  const size = { width: Math.ceil((right - corner.x) * scale) + 2, height: Math.ceil((bottom - corner.y) * scale) + 2 };
  const loops = traceAlone(size, corner, scale, (coverage) => {
    for (const shape of shapes) addCoverage(coverage, scaleShape(moveShape(shape, -corner.x, -corner.y), scale));
  });
  if (loops.length === 0) throw invalid(`The thickness of ${field}`, `at least ${1 / scale} px`, thinnest);
  return loops;
}

/** Roughly how thick a shape is, how long its edge is, and how much the rasteriser shades for it. */
function measure(shape: Shape): { thickness: number; edge: number; shaded: number } {
  if (!('points' in shape)) {
    const [width, height] = shape.type === 'box' ? [shape.width, shape.height] : [2 * shape.radius, 2 * shape.radius];
    return { thickness: Math.min(width, height), edge: 2 * (width + height), shaded: width * height };
  }
  const { points } = shape;
  const sides = points.map(({ x, y }, i) =>
    length(x - (points.at(i - 1) as Point).x, y - (points.at(i - 1) as Point).y),
  );
  const round = sides.reduce((sum, side) => sum + side);
  if (shape.type === 'polygon') {
    const area = Math.abs(signedArea(points));
    return { thickness: (2 * area) / round, edge: round, shaded: area };
  }
  const [{ width }, along] = [shape, round - sides[0]];
  return { thickness: width, edge: 2 * along + 4 * width, shaded: width * (along + points.length * width) };
}

/** How many times a solid pixel lies beside a clear one. */
function edgeOfPicture({ width, data }: Picture): number {
  let count = 0;
  for (let at = 3, pitch = 4 * width; at < data.length; at += 4) {
    const isSolid = data[at] >= SOLID;
    if (isSolid !== (at > 4 && data[at - 4] >= SOLID)) count++;
    if (isSolid !== (at > pitch && data[at - pitch] >= SOLID)) count++;
  }
  return count;
}

function checkEdge(field: string, edge: number): void {
  if (edge <= MAX_EDGE) return;
  throw tooLarge(`The edge of ${field} is ${Math.ceil(edge)} px long, and the limit is ${MAX_EDGE}. Draw less detail.`);
}

import { checkChoice, checkNumber, checkObject } from '../errors.ts';
import { type Bounds, boundsOf, checkPoints, type Point } from './point.ts';
import { checkPolygon, signedArea } from './polygon.ts';
import { clamp, length } from './scalar.ts';
import { atan2, rotationOf } from './trig.ts';

/** A region, in px. `x, y` is a centre, and a stroke has round ends. */
export type Shape =
  | { type: 'circle'; x: number; y: number; radius: number }
  | { type: 'box'; x: number; y: number; width: number; height: number }
  | { type: 'polygon'; points: Point[] }
  | { type: 'stroke'; points: Point[]; width: number };

/** How far the straight pieces of a curve fall inside it, in px, unless that takes more than MAX_ARC_PIECES. */
const ARC_TOLERANCE = 0.05;
const MAX_ARC_PIECES = 128;

/** A checked copy. */
export function checkShape(field: string, shape: Shape): Shape {
  checkObject(field, shape, "{ type: 'box', x: 100, y: 50, width: 64, height: 16 }");
  checkChoice(`${field}.type`, shape.type, ['circle', 'box', 'polygon', 'stroke']);
  if (shape.type === 'polygon') return { type: 'polygon', points: checkPolygon(`${field}.points`, shape.points) };
  const size = (name: string, value: number): number => checkNumber(`${field}.${name}`, value, 0.01, 1e6);
  if (shape.type === 'stroke') {
    return {
      type: 'stroke',
      points: checkPoints(`${field}.points`, shape.points, 1),
      width: size('width', shape.width),
    };
  }
  const centre = { x: checkNumber(`${field}.x`, shape.x), y: checkNumber(`${field}.y`, shape.y) };
  if (shape.type === 'circle') return { type: 'circle', ...centre, radius: size('radius', shape.radius) };
  return { type: 'box', ...centre, width: size('width', shape.width), height: size('height', shape.height) };
}

export function boundsOfShape(shape: Shape): Bounds {
  const { left, top, right, bottom } = boundsOf('points' in shape ? shape.points : [shape]);
  const across = shape.type === 'polygon' ? 0 : shape.type === 'circle' ? shape.radius : shape.width / 2;
  const down = shape.type === 'box' ? shape.height / 2 : across;
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

export function moveShape(shape: Shape, dx: number, dy: number): Shape {
  if ('points' in shape) return { ...shape, points: shape.points.map(({ x, y }) => ({ x: x + dx, y: y + dy })) };
  return { ...shape, x: shape.x + dx, y: shape.y + dy };
}

/** Larger by a factor, about the origin. */
export function scaleShape(shape: Shape, by: number): Shape {
  const scaled = ({ x, y }: Point): Point => ({ x: x * by, y: y * by });
  if (shape.type === 'polygon') return { ...shape, points: shape.points.map(scaled) };
  if (shape.type === 'stroke') return { ...shape, points: shape.points.map(scaled), width: shape.width * by };
  if (shape.type === 'circle') return { ...shape, ...scaled(shape), radius: shape.radius * by };
  return { ...shape, ...scaled(shape), width: shape.width * by, height: shape.height * by };
}

/** Clockwise polygons whose union is the shape. A stroke has one for each of its pieces. */
export function loopsOf(shape: Shape): Point[][] {
  if (shape.type === 'polygon') return [signedArea(shape.points) > 0 ? shape.points : [...shape.points].reverse()];
  if (shape.type === 'circle') return [capsule(shape, shape, shape.radius)];
  if (shape.type === 'box') {
    const { left, top, right, bottom } = boundsOfShape(shape);
    return [
      [
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ],
    ];
  }
  const { points, width } = shape;
  const starts = points.length > 1 ? points.slice(0, -1) : points;
  return starts.map((from, i) => capsule(from, points[i + 1] ?? from, width / 2));
}

function capsule(from: Point, to: Point, radius: number): Point[] {
  const isDot = length(to.x - from.x, to.y - from.y) < ARC_TOLERANCE;
  const heading = isDot ? 0 : atan2(to.y - from.y, to.x - from.x);
  const pieces = 2 * clamp(Math.ceil((Math.PI / 2) * Math.sqrt(radius / (8 * ARC_TOLERANCE))), 2, MAX_ARC_PIECES / 2);
  return [to, from].flatMap((centre, half) =>
    Array.from({ length: isDot ? pieces : pieces + 1 }, (_, i) => {
      const { cos, sin } = rotationOf(heading + Math.PI * (half + i / pieces - 0.5));
      return { x: centre.x + radius * cos, y: centre.y + radius * sin };
    }),
  );
}

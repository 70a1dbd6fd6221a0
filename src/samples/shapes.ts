// The outlines and bodies that the samples are made of.
import type { Point } from '../geometry/point.ts';
import { centroid } from '../geometry/polygon.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { SampleBody } from './sample.ts';

type Options = Partial<Omit<SampleBody, 'x' | 'y' | 'shape'>>;

/** In px. */
const FLOOR_DEPTH = 40;

/** A point that is given in the frame of something at `origin`, turned by `angle`. */
export function toWorld(origin: Point, angle: number, { x, y }: Point): Point {
  const { cos, sin } = rotationOf(angle);
  return { x: origin.x + cos * x - sin * y, y: origin.y + sin * x + cos * y };
}

/** About its centre, and clockwise. */
export function rectangle(x: number, y: number, width: number, height: number, angle = 0): Point[] {
  const corner = (across: number, down: number): Point =>
    toWorld({ x, y }, angle, { x: (across * width) / 2, y: (down * height) / 2 });
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export function polygon(outline: Point[], options: Options = {}): SampleBody {
  const centre = centroid(outline);
  const points = outline.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  return { mass: 1, ...options, ...centre, shape: { points } };
}

export function box(x: number, y: number, width: number, height: number, options: Options = {}): SampleBody {
  return { mass: 1, ...options, x, y, shape: { points: rectangle(0, 0, width, height) } };
}

export function particle(x: number, y: number, radius: number, options: Options = {}): SampleBody {
  return { mass: 1, ...options, x, y, shape: { radius, rolls: false } };
}

export function wheel(x: number, y: number, radius: number, options: Options = {}): SampleBody {
  return { mass: 1, ...options, x, y, shape: { radius, rolls: true } };
}

/** The size and the ground of a sample whose floor is flat, at y = `top`. */
export function flatFloor(width: number, top: number): { width: number; height: number; ground: Point[][] } {
  const ground = [rectangle(width / 2, top + FLOOR_DEPTH / 2, width, FLOOR_DEPTH)];
  return { width, height: top + FLOOR_DEPTH, ground };
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

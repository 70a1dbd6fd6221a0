// The public face of a link, and the options that make one.
import type { Point } from '../geometry/point.ts';
import type { Thing } from './thing.ts';

/** A force is a mass times px/s², so by default a mass of 1 weighs 1,000. */
export interface LinkOptions {
  /** Default: as far apart as its ends are now. */
  length?: number;
  /** A slack link pulls, as a string does, and never pushes. */
  slack?: boolean;
  /** The px that it stretches for each unit of force. Default 0, which is rigid. */
  compliance?: number;
  /** For a springy link, the force with which it resists each px/s of stretching. Default 0. */
  damping?: number;
  /** It snaps, and `break` fires, when its force over a step is more than this. Default Infinity. */
  strength?: number;
  /** Whether the two things that it joins still collide with each other. Default false. */
  collide?: boolean;
  /** Where in the world it holds `a` and `b`, if they are polygons. Default: their centres. */
  from?: Point;
  to?: Point;
}

/** `x, y` is where the hinge is. */
export interface HingeOptions extends Point {
  /** How far `a` may turn from how it lies to `b` now, clockwise and in radians. Default: freely. */
  minAngle?: number;
  maxAngle?: number;
  strength?: number;
}

/** A rod, a string, a spring or a hinge. */
export interface Link extends Required<Pick<LinkOptions, 'length' | 'slack' | 'compliance' | 'damping' | 'strength'>> {
  readonly kind: 'link';
  readonly alive: boolean;
  readonly a: Thing;
  readonly b: Thing | Readonly<Point>;
  /** Where its ends are, and where to draw them. */
  readonly from: Point;
  readonly to: Point;
  readonly renderFrom: Point;
  readonly renderTo: Point;
  /** What it bears now. */
  readonly force: number;
  /** Moves its fixed end. */
  moveTo(x: number, y: number): void;
}

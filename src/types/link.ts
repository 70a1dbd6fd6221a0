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
  /** Where in the world it holds `a` and `b`, if they are polygons or drawn bodies. Default: their centres. */
  from?: Point;
  to?: Point;
}

/** `x, y` is where the hinge is. */
export interface HingeOptions extends Point {
  /** How far `a` may turn from how it lies to `b` now, clockwise and in radians. Default: freely. */
  minAngle?: number;
  maxAngle?: number;
  /** The spin at which a motor turns `a` relative to `b`, in radians a second. 0 is a brake. Default: no motor. */
  motorSpeed?: number;
  /** The most torque that the motor gives. Default: enough to lift five times the weight of both at `a`'s rim. */
  motorTorque?: number;
  /** It pulls `a` back to how it lies now. */
  spring?: Spring;
  strength?: number;
}

/** A joint's spring. It is as stiff as it must be to swing the two things that it joins at that frequency. */
export interface Spring {
  /** In Hz. */
  frequency: number;
  /** With 0 it swings for ever, and with 1 or more it does not overshoot. Default 0.7. */
  dampingRatio?: number;
}

/** `x, y` is the place on `a` that slides. */
export interface SliderOptions extends Point {
  /** The way that it slides. That turns with `b`. */
  axis: Point;
  /** How far it may go along the axis from where it is now, in px. Default: any distance. */
  min?: number;
  max?: number;
  /** The speed at which a motor drives `a` along the axis, in px/s. 0 is a brake. Default: no motor. */
  motorSpeed?: number;
  /** The most force that the motor gives. Default: five times the weight of both. */
  motorForce?: number;
  /** It pulls `a` back to where it is now. */
  spring?: Spring;
  /** `a` may spin, as a wheel on its suspension does. The motor then turns it: `motorSpeed` is a spin, and `motorForce` a torque. */
  turns?: boolean;
  strength?: number;
}

/** `x, y` is where the weld is. */
export interface WeldOptions extends Point {
  strength?: number;
}

/** A rod, a string, a spring or a joint. */
export interface Link extends Required<Pick<LinkOptions, 'length' | 'slack' | 'compliance' | 'damping' | 'strength'>> {
  readonly kind: 'link';
  /** Null for a rod, a string or a spring. */
  readonly joint: 'hinge' | 'slider' | 'weld' | null;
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

/** A revolute joint. */
export interface Hinge extends Link {
  /** How far `a` has turned on `b` since they were joined, clockwise and in radians. */
  readonly angle: number;
  /** Undefined turns the motor off. */
  motorSpeed: number | undefined;
  motorTorque: number;
}

/** A prismatic joint, or with `turns` a wheel joint. */
export interface Slider extends Link {
  /** The way that it slides now, of length 1. */
  readonly axis: Point;
  /** How far `a` has gone that way since they were joined, in px. */
  readonly position: number;
  /** Undefined turns the motor off. */
  motorSpeed: number | undefined;
  motorForce: number;
}

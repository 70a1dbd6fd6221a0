// A sample is a scene in plain data, in px and seconds, that any engine can be given, and a measure of its error.
import type { Point } from '../geometry/point.ts';

/** `x, y` is its centre of mass, and it starts at an angle of 0. */
export interface SampleBody extends Point {
  /** A convex outline about its centre, or a disc. A disc that does not roll is a particle. */
  shape: { points: Point[] } | { radius: number; rolls: boolean };
  mass: number;
  bounce?: number;
  vx?: number;
  vy?: number;
  spin?: number;
  /** Bodies with the same negative group pass through each other. */
  group?: number;
  /** It turns a rolling disc against the world. */
  motor?: { speed: number; torque: number };
  /** For an engine that must be told what is fast. */
  bullet?: boolean;
}

/** `a` and `b` are indices of bodies, and null is the world. The limits are on how far `a` turns from `b`. */
export interface SampleHinge extends Point {
  a: number;
  b: number | null;
  limits?: [min: number, max: number];
}

/** It is pinned at both ends, and collides along its length. */
interface SampleRope {
  /** Its ends, and the joints between its segments. */
  points: Point[];
  radius: number;
  mass: number;
}

interface BodyState extends Point {
  angle: number;
  vx: number;
  vy: number;
}

/** All that an error is worked out from, in the sample's own order. */
export interface SampleState {
  bodies: readonly BodyState[];
  rope: readonly Point[];
}

export interface Sample {
  title: string;
  /** What happens in it, in a sentence. */
  about: string;
  /** It all lies within this, from 0, 0. */
  width: number;
  height: number;
  /** Downward, in px/s². */
  gravity: number;
  /** Between any two surfaces. Engines mix unlike frictions in different ways. */
  friction: number;
  seconds: number;
  /** The outlines of the ground, clockwise on the screen. */
  ground: Point[][];
  bodies: SampleBody[];
  hinges?: SampleHinge[];
  rope?: SampleRope;
  error: {
    name: string;
    unit: string;
    /** Whether the worst of all the steps counts, or only the last. */
    at: 'worst' | 'end';
    /** An error this small counts as none. */
    floor: number;
    /** 0 is perfect, and Infinity is a scene that has failed outright. */
    of(state: SampleState): number;
    /** What must be true at the end, or the error is Infinity. */
    succeeds?(state: SampleState): boolean;
  };
}

/** A sample as an engine has built it. */
export interface RunningSample {
  step(): void;
  state(): SampleState;
}

export const STEP_RATE = 60;
/** Garabato's defaults. */
export const ON_EARTH = { gravity: 1000, friction: 0.6 };

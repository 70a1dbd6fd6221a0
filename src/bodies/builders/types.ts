// The public faces of the bodies that the builders make, and their options. A `mass` is always that of the whole.
import type { Point } from '../../geometry/point.ts';
import type { Shape } from '../../geometry/shape.ts';
import type { Outline } from '../../terrain/outlines.ts';
import type { Picture } from '../../terrain/pixels.ts';
import type { Link } from '../../types/link.ts';
import type { Body, Particle, Physical } from '../../types/thing.ts';

/** A body is the union of `shapes`, or what is at least half opaque in `picture`. Either is placed in the level. */
export type BodyOptions = Omit<Physical, 'collision'> & { pinned?: boolean } & (
    | { shapes: Shape[]; picture?: undefined }
    | { picture: Picture; shapes?: undefined }
  );

/** A polygon from a shape, in place of `points`. Only a box or a polygon can be 'classic'. */
export interface ShapeOptions extends Physical {
  shape: Shape;
  pinned?: boolean;
}

/** A rigid body that was made from shapes or a picture. A lone circle is a wheel, and all else is a polygon. */
export interface DrawnBody extends Body {
  readonly kind: 'polygon' | 'wheel';
  /** A new list of its loops, from its centre and before any turning. A polygon's `particles` are these points, in order. */
  readonly outlines: Outline[];
  /** What it was made from. Draw it with its corner at `left, top` from the body's centre, turned by the body's angle. */
  readonly picture?: Readonly<Picture>;
}

/** A wheel cannot be 'classic'. */
export interface WheelOptions extends Point, Physical {
  radius: number;
  /** The spin that its motor aims for, clockwise and in radians a second. 0 is a brake. Default: it rolls freely. */
  motorSpeed?: number;
  /** The most that the motor gives. Default: five times what lifts its own weight at its rim. */
  motorTorque?: number;
}

/** A disc that rolls. */
export interface Wheel extends Body {
  readonly kind: 'wheel';
  /** Its centre, to link to. */
  readonly hub: Particle;
  readonly radius: number;
  motorSpeed: number | undefined;
  motorTorque: number;
}

/** A body of many parts, which pass through each other. Its `x, y` is their centre of mass. */
export interface Jointed extends Body {
  /** What holds it together. `world.remove` one to cut it there. */
  readonly links: readonly Link[];
}

export interface RopeOptions extends Physical {
  from: Point;
  to: Point;
  /** Places that it passes on the way. */
  through?: Point[];
  /** Default: one for every 10 px. */
  segments?: number;
  /** Default 'start'. */
  pin?: 'start' | 'end' | 'both' | 'none';
  /** Half its thickness. Default 2. */
  radius?: number;
  /** The force at which it snaps. Default Infinity. */
  strength?: number;
}

/** A rope along a stroke, in place of `from`, `through` and `to`. Its `radius` is by default half of the stroke's width. */
export interface StrokeRopeOptions extends Omit<RopeOptions, 'from' | 'through' | 'to'> {
  shape: Extract<Shape, { type: 'stroke' }>;
}

/** `links[i]` joins `particles[i]` to the next. */
export interface Rope extends Jointed {
  readonly kind: 'rope';
  readonly start: Particle;
  readonly end: Particle;
}

export interface BlobOptions extends Point, Omit<Physical, 'collision'> {
  /** Default 24. */
  radius?: number;
  /** From 0.05, as firm as a ball, to 1, which lies like a drop. Default 0.5. */
  softness?: number;
}

/** A stretchy skin round an area that it keeps, until it is cut. Its `particles` go clockwise. */
export interface SoftBlob extends Jointed {
  readonly kind: 'blob';
}

export interface ClothOptions extends Point, Omit<Physical, 'collision'> {
  width: number;
  height: number;
  /** About how far apart its particles are, in px. Default 12. */
  spacing?: number;
  /** Default 'top'. */
  pin?: 'top' | 'corners' | 'none';
  /** The force at which a thread tears. Default: five times the cloth's weight. */
  strength?: number;
}

/** Its `particles` are in rows of `columns`, from the top left. Only they collide, and not the threads. */
export interface Cloth extends Jointed {
  readonly kind: 'cloth';
  readonly columns: number;
}

export interface RagdollOptions extends Point, Omit<Physical, 'collision'> {
  /** Default 64. */
  height?: number;
}

type Side = 'left' | 'right';
/** The name of a part of a ragdoll. */
export type Limb = 'torso' | 'head' | `${Side}${'Arm' | 'Forearm' | 'Thigh' | 'Shin'}`;

/** Polygons on hinges that turn only as far as a body's joints do. */
export interface Ragdoll extends Jointed {
  readonly kind: 'ragdoll';
  readonly limbs: Readonly<Record<Limb, Body>>;
}

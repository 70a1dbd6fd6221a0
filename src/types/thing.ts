// The public faces of the things in a World, and the options that make them.
import type { Point } from '../geometry/point.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Picture } from '../terrain/pixels.ts';
import type { Input } from './input.ts';

/** 'swept' never passes a wall and never jams. 'classic' goes back to its last good position, and does both. */
export type Collision = 'swept' | 'classic';

/** Bits and groups as in Box2D. Terrain always collides, so `collidesWith: 0` means terrain only. */
export interface Filter {
  /** The bits that say what it is. Default 1. */
  category?: number;
  /** The categories that it meets. Default: all. */
  collidesWith?: number;
  /** Things of one positive group always meet, and of one negative group never. Default 0. */
  group?: number;
}

/** A part in the stomp. A player and an enemy never block each other, and the referee judges each time they meet. */
export interface Fighter {
  /** With none, the referee ignores it. */
  role?: 'player' | 'enemy';
  /** With false, a player who lands on this enemy is hurt. Default true. */
  stompable?: boolean;
  /**
   * The speed, in px/s, at which a stomp sends the player up; half as much again with jump held. An enemy's overrides
   * the player's. Default: enough to rise half of the player's `jumpHeight`.
   */
  stompBounce?: number;
}

/** The options that every particle and body takes. */
export interface Physical extends Filter, Fighter {
  vx?: number;
  vy?: number;
  /** Default 1. */
  mass?: number;
  /** In place of `mass`: the mass of each 32 × 32 px of it. */
  density?: number;
  /** How fast its speed dies away: with 1 it falls to 1/e in a second. Default 0, and more for ropes and cloth. */
  damping?: number;
  /** The same for its spin. Default 0. */
  angularDamping?: number;
  /** It rests on a slope whose tangent is less than this. Default 0.6. */
  friction?: number;
  /** The share of its speed that an impact gives back (restitution). Over 1, up to 10, it is a bumper. Default 0. */
  bounce?: number;
  /** Default 1. */
  gravityScale?: number;
  /** Default 'swept'. 'classic' is the last-good-position algorithm, and ignores radius, friction and bounce. */
  collision?: Collision;
}

/** Add `data` to this, in `declare module 'garabato'`, and every thing's `data` has that type or is undefined. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface CustomTypes {}

/** The type of a thing's `data`: `unknown`, unless `CustomTypes` gives one. */
export type ThingData = CustomTypes extends { data: infer Data } ? Data | undefined : unknown;

/** A handle on something in a World. `x, y` is its centre. */
export interface Thing extends Required<Filter> {
  readonly kind: Body['kind'] | 'particle' | 'character' | 'platform' | 'sensor';
  readonly id: number;
  /** False once it is removed. It can then still be read, but not changed. */
  readonly alive: boolean;
  readonly x: number;
  readonly y: number;
  /** Between the last two steps, for smooth drawing. */
  readonly renderX: number;
  readonly renderY: number;
  /** In px/s. Writing them is a knock: steering and the ground do not swallow it. */
  vx: number;
  vy: number;
  /** Whether it has come to rest and costs nothing. A touch, an edit of the terrain or a write wakes it. */
  readonly sleeping: boolean;
  /** Yours to use. To give it a type, see `CustomTypes`. */
  data: ThingData;
  /** Goes there during the next step, sliding along any wall in the way, and ends the step at rest. */
  moveTo(x: number, y: number): void;
  /** Goes there now, at rest, or to the nearest free place. What turns takes the `angle` too. */
  teleport(x: number, y: number, angle?: number): void;
}

/** A thing that falls and can fight. Take its `role` away to make it invincible. */
export interface FighterThing extends Thing {
  mass: number;
  gravityScale: number;
  role: 'player' | 'enemy' | undefined;
  stompable: boolean;
  stompBounce: number | undefined;
  /** Changes its velocity by `impulse` over its mass. At a place in the world other than its centre, it spins it too. */
  applyImpulse(impulse: Point, at?: Point): void;
  /** Pushes it during the next step, at a place in the world or at its centre. Steering goes on. */
  applyForce(force: Point, at?: Point): void;
}

/** A particle or a body. */
export interface PhysicalThing extends FighterThing {
  /** Only `moveTo` and `teleport` move a pinned thing. It may be inside the terrain, as a nail is. */
  pinned: boolean;
  friction: number;
  bounce: number;
  damping: number;
  angularDamping: number;
  readonly collision: Collision;
}

export interface ParticleOptions extends Point, Physical {
  /** Default 2. */
  radius?: number;
  /** Only `moveTo` and `teleport` move a pinned particle. It may be inside the terrain, as a nail is. */
  pinned?: boolean;
}

/** A disc on its own, or a point of a body. */
export interface Particle extends PhysicalThing {
  readonly kind: 'particle';
  /** Where it was one step ago. */
  readonly previous: Point;
  /** The last place at which it was outside the terrain. A step always ends there. */
  readonly lastGood: Point;
  radius: number;
}

export interface PolygonOptions extends Physical {
  /** The outline, in the world and in either direction. It may be concave. */
  points: Point[];
  pinned?: boolean;
}

/** A thing that turns, or that is made of particles. */
export interface Body extends PhysicalThing {
  readonly kind: 'polygon' | 'triangle' | 'wheel' | 'rope' | 'blob' | 'cloth' | 'ragdoll';
  /** A polygon's vertices, in the order given, or the nodes of a soft body. Link to them, read them, or write their velocities. */
  readonly particles: readonly Particle[];
  /** How far it has turned clockwise, in radians. It keeps counting past a full turn. */
  readonly angle: number;
  readonly renderAngle: number;
  /** Clockwise, in radians a second. */
  spin: number;
  /** Turns it clockwise during the next step. */
  applyTorque(torque: number): void;
}

export interface TriangleOptions extends Point, Physical {
  /** The length of a side. Default 32. */
  size?: number;
  /** Its top speed along the ground, in px/s. Default 7.5 times `size`. */
  rollSpeed?: number;
  /** How high a held jump rises, in px. Default 3 times `size`. */
  jumpHeight?: number;
  /** At 0 it points up. */
  angle?: number;
}

/** The hero that rolls, jumps and grips. */
export interface Triangle extends Body {
  readonly kind: 'triangle';
  /** Change its fields or assign a new one. A jump that is pressed and released between two steps still counts. */
  input: Input;
  /** Whether it is on ground that it can jump from, or gripping. */
  readonly grounded: boolean;
  /** Whether it is holding on to a surface. */
  readonly gripping: boolean;
  /** The rope that it is holding. */
  readonly rope: Body | null;
  readonly size: number;
  rollSpeed: number;
  jumpHeight: number;
}

export interface PlatformOptions {
  /** For rays. A platform stops everything, as terrain does. Default 1. */
  category?: number;
  shape: Shape;
  /** Things pass through it from below and from the sides. */
  oneWay?: boolean;
  vx?: number;
  vy?: number;
  /** Clockwise, in radians a second. Default 0. */
  spin?: number;
  /** What it turns about, which is then its `x, y`. Default: the middle of its box. */
  pivot?: Point;
}

/** In place of a `shape`: what is opaque in a picture. */
export type WithPicture<Options> = Omit<Options, 'shape'> & { picture: Picture };

/** A shape that only the game moves. */
export interface KinematicThing extends Thing {
  /** Where it is now. Of a picture, this is the largest outline. */
  readonly shape: Shape;
  /** All of its outlines where they are now: clockwise, and the other way round a hole. */
  readonly outlines: Point[][];
  /** The picture that it was made from, with its corner from `x, y` before any turning. */
  readonly picture?: Picture;
}

/** A solid that the game moves, by `moveTo` or by a lasting `vx`, `vy` and `spin`. It ignores walls. */
export interface Platform extends KinematicThing {
  readonly kind: 'platform';
  /** Where it is now. */
  readonly shape: Shape;
  oneWay: boolean;
  /** How far it has turned clockwise, in radians. */
  readonly angle: number;
  readonly renderAngle: number;
  spin: number;
}

export interface SensorOptions extends Filter {
  shape: Shape;
}

export interface ZoneOptions extends SensorOptions {
  /** It lifts a thing by the weight of the area that is under. */
  fluid?: {
    /** The mass of each 32 × 32 px. Default 1. */
    density?: number;
    /** How fast a thing comes to the fluid's speed, as `damping` does to rest. Default 3. */
    drag?: number;
    /** In px/s. Default: still. */
    flow?: Point;
  };
  /** In px/s², for a thing that is wholly inside. */
  wind?: Point;
  /** In px/s², in place of the World's, for a thing whose centre is inside. */
  gravity?: Point | { toward: Point; strength: number };
  /** Characters can climb in it. */
  ladder?: boolean;
}

/** A region that fires `enter` and `leave`. It stops nothing, and moves as a platform does. A zone is one too. */
export interface Sensor extends KinematicThing {
  readonly kind: 'sensor';
  /** Where it is now. */
  readonly shape: Shape;
  /** What was in it at the end of the last step, oldest first. */
  readonly things: readonly Thing[];
  /** What it does, as it was given and with the defaults. Null if it is not a zone. */
  readonly zone: Readonly<ZoneEffects> | null;
}

/** What a zone does. It never changes. */
export interface ZoneEffects {
  fluid: { density: number; drag: number; flow: Point } | null;
  wind: Point | null;
  /** `toward` is where that point was when the zone was added. It moves with the zone. */
  gravity: Point | { toward: Point; strength: number } | null;
  ladder: boolean;
}

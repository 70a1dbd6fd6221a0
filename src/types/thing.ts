// The public faces of the things in a World, and the options that make them.
import type { Point } from '../geometry/point.ts';
import type { Shape } from '../geometry/shape.ts';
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
  /** It rests on a slope whose tangent is less than this. Default 0.6. */
  friction?: number;
  /** The share of its speed that an impact gives back, from 0 to 1. Default 0. */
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
  /** Goes there now, at rest, or to the nearest free place. */
  teleport(x: number, y: number): void;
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
}

/** A particle or a body. */
export interface PhysicalThing extends FighterThing {
  /** Only `moveTo` and `teleport` move a pinned thing. It may be inside the terrain, as a nail is. */
  pinned: boolean;
  friction: number;
  bounce: number;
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
}

/** A solid that the game moves, by `moveTo` or by a lasting `vx` and `vy`. It ignores walls. `x, y` is its box's centre. */
export interface Platform extends Thing {
  readonly kind: 'platform';
  /** Where it is now. */
  readonly shape: Shape;
  oneWay: boolean;
}

export interface SensorOptions extends Filter {
  shape: Shape;
}

/** A region that fires `enter` and `leave`. It stops nothing, and moves as a platform does. */
export interface Sensor extends Thing {
  readonly kind: 'sensor';
  /** Where it is now. */
  readonly shape: Shape;
}

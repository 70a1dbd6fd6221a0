export type { Input } from './bodies/input.ts';
export type {
  Body,
  Collision,
  Filter,
  Link,
  LinkOptions,
  Matter,
  Particle,
  ParticleOptions,
  Physical,
  PolygonOptions,
  Thing,
  Triangle,
  TriangleOptions,
} from './bodies/thing.ts';
export { GarabatoError } from './errors.ts';
export type { Bounds, Point } from './geometry/point.ts';
export type { Outline } from './terrain/outlines.ts';
export type { Pixels, Size } from './terrain/pixels.ts';
export { type Segment, Terrain } from './terrain/terrain.ts';
export type { WorldEvents } from './world/events.ts';
export type { RaycastOptions, RayHit } from './world/raycast.ts';
export type { TouchPoint } from './world/touch-points.ts';
export { type AnyThing, World, type WorldOptions } from './world/world.ts';

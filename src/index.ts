export type { PieceBody, PieceOptions } from './bodies/builders/piece.ts';
export type * from './bodies/builders/types.ts';
export type { Character, CharacterOptions, CharacterState } from './controllers/character/types.ts';
export { GarabatoError } from './errors.ts';
export type { Bounds, Point } from './geometry/point.ts';
export type { Shape } from './geometry/shape.ts';
export { judgeStomp, type Mover, STOMP_RULES, type StompRule, type Verdict } from './stomp/rules.ts';
export type { MaterialOptions } from './terrain/materials.ts';
export type { Outline } from './terrain/outlines.ts';
export type { Piece } from './terrain/piece.ts';
export type { Picture, Pixels, Size } from './terrain/pixels.ts';
export { type CarveOptions, type Segment, Terrain } from './terrain/terrain.ts';
export type { Input } from './types/input.ts';
export type * from './types/link.ts';
export type {
  Body,
  Collision,
  CustomTypes,
  Fighter,
  FighterThing,
  Filter,
  KinematicThing,
  Particle,
  ParticleOptions,
  Physical,
  PhysicalThing,
  Platform,
  PlatformOptions,
  PolygonOptions,
  Sensor,
  SensorOptions,
  Thing,
  ThingData,
  Triangle,
  TriangleOptions,
  WithPicture,
  ZoneEffects,
  ZoneOptions,
} from './types/thing.ts';
export type { BlastHit, BlastOptions } from './world/actions.ts';
export type { AnyThing } from './world/any-thing.ts';
export type { Contact, ContactOptions } from './world/contacts.ts';
export type { WorldEvents } from './world/events.ts';
export type { RayHit } from './world/queries.ts';
export type { RaycastOptions } from './world/raycast.ts';
export type { SnapshotOptions } from './world/snapshot/snapshots.ts';
export { World, type WorldOptions } from './world/world.ts';

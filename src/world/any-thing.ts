import type { PieceBody } from '../bodies/builders/piece.ts';
import type { Cloth, Ragdoll, Rope, SoftBlob, Wheel } from '../bodies/builders/types.ts';
import type { Character } from '../controllers/character/types.ts';
import type { Body, Particle, Platform, Sensor, Triangle } from '../types/thing.ts';

/** A thing as a World gives it back, in events and queries. Test its `kind` to reach the rest of its type. */
export type AnyThing =
  | Particle
  | (Body & { kind: 'polygon' })
  | PieceBody
  | Triangle
  | Wheel
  | Rope
  | SoftBlob
  | Cloth
  | Ragdoll
  | Character
  | Platform
  | Sensor;

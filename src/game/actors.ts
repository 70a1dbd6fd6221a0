// The markers that move, and that start afresh at a restart.

import type { Character } from '../controllers/character/types.ts';
import type { Marker } from '../level/level.ts';
import type { Platform, Thing } from '../types/thing.ts';
import type { World } from '../world/world.ts';
import { addEnemy, Enemy } from './enemy.ts';
import { addLift, Lift } from './lift.ts';
import { addCrate, addRope } from './toys.ts';

/** A marker and its thing. All that it remembers outside the World is its `heading`, so that is what a snapshot keeps. */
export interface Actor {
  readonly marker: Marker;
  readonly body: Thing;
  heading?: number;
  /** Before each step, with the seconds since it was added. */
  think?(time: number): void;
}

/** In the order added: what is stood on comes before what stands on it. */
const BODIES = { lift: addLift, crate: addCrate, rope: addRope, enemy: addEnemy };

export function addActors(world: World, markers: readonly Marker[]): Actor[] {
  return Object.entries(BODIES).flatMap(([kind, add]) =>
    markers.filter((marker) => marker.kind === kind).map((marker) => actorOf(world, marker, add(world, marker))),
  );
}

/** Puts a marker in charge of its thing, whether that has just been added or restored. */
export function actorOf(world: World, marker: Marker, body: Thing): Actor {
  if (marker.kind === 'enemy') return new Enemy(world, marker, body as Character);
  if (marker.kind === 'lift') return new Lift(marker, body as Platform);
  body.data = marker;
  return { marker, body };
}

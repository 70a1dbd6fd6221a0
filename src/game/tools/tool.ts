// What the player draws or digs with. A drawing hands one out by the name of its `start`.

import type { Character } from '../../controllers/character/types.ts';
import { checkPoint, type Point } from '../../geometry/point.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import type { Triangle } from '../../types/thing.ts';
import type { World } from '../../world/world.ts';
import { numberOf, refuseMarker } from '../properties.ts';

/** Snapshots store an index into this list. */
export const TOOLS = [null, 'pen', 'spade'] as const;
/** A pen draws ground, and a spade digs it away. */
export type Tool = 'pen' | 'spade';

/** Where a tool last touched the page, and whether the pointer or the hero led it there. */
export interface Nib extends Point {
  byPointer: boolean;
}

/** All that a tool remembers from one step to the next. */
export interface ToolState {
  /** In px of line. */
  ink: number;
  /** Null while it is lifted. */
  nib: Nib | null;
}

export type Holder = Triangle | Character;

/** In px of line, for a plain `start ink`. */
const INK = 400;
/** A replay stores each of a pointer's coordinates in 16 bits, with this added. It leaves room round the largest picture. */
export const POINTER_MARGIN = 16_384;
const FURTHEST_POINTER = 65_535 - POINTER_MARGIN;

export function toolOf(start: Marker): Tool | null {
  const { ink = false, dig = false } = start.properties;
  if (ink !== false && dig) throw refuseMarker(start, 'ink and dig are both given, and a hero has one tool.');
  return ink !== false ? 'pen' : dig ? 'spade' : null;
}

export const inkOf = (start: Marker): number =>
  start.properties.ink === true ? INK : numberOf(start, 'ink', INK, 0, 1_000_000);

/** In whole px, as a replay keeps it. */
export function checkPointer(pointer: Point | null): Point | null {
  if (pointer == null) return null;
  const { x, y } = checkPoint('pointer', pointer);
  const whole = (value: number): number => clamp(Math.round(value), -POINTER_MARGIN, FURTHEST_POINTER) + 0;
  return Object.freeze({ x: whole(x), y: whole(y) });
}

/** From a hero's centre to the furthest that it reaches down, in px. */
export const reachOf = (hero: Holder): number =>
  hero.kind === 'triangle' ? hero.size / Math.sqrt(3) : hero.height / 2;

/** The y of the ground under a hero that stands on it, or else of the lowest that the hero is. */
export function solesOf(world: World, hero: Holder): number {
  if (hero.kind !== 'triangle') return hero.y + hero.height / 2;
  const { x, y, grounded, particles } = hero;
  if (!grounded) return y + reachOf(hero);
  // A rolling triangle's tips are often all off the ground.
  const ground = world.raycast({ x, y }, { x, y: y + hero.size }, { collidesWith: 0 });
  return ground?.y ?? Math.max(...particles.map((tip) => tip.y));
}

import type { Triangle } from '../bodies/thing.ts';
import type { Character } from '../character/types.ts';
import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import type { World } from '../world/world.ts';
import { addNear } from './placing.ts';

export const HEROES = ['triangle', 'runner'] as const;
export type Hero = (typeof HEROES)[number];

export type Arrival = Point & { vx?: number; vy?: number; angle?: number };

/** The categories of the game's things. */
export const PLAYER = 2;
export const ENEMY = 4;
export const CRATE = 8;
export const ROPE = 16;

export function addHero(world: World, hero: Hero, start: Marker, { x, y, angle }: Arrival): Triangle | Character {
  const options = { x, y, role: 'player', category: PLAYER } as const;
  if (hero === 'runner') return world.addCharacter(options);
  const collision = start.properties.classic ? 'classic' : 'swept';
  return addNear({ x, y }, (place) => world.addTriangle({ ...options, ...place, angle, collision }));
}

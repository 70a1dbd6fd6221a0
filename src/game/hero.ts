import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import type { Triangle } from '../types/thing.ts';
import type { World } from '../world/world.ts';
import { addNear, NOWHERE } from './placing.ts';

/** Snapshots and replays store an index into this list. */
export const HEROES = ['triangle', 'runner'] as const;
/** The triangle that rolls and grips, or the platformer character. */
export type Hero = (typeof HEROES)[number];

/** Where a player begins, and how it is moving and turned. */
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

/** Adds the hero in the free place nearest to `from`, however far that is, and moving as `from` was. */
export function addHeroFrom(world: World, hero: Hero, start: Marker, from: Required<Arrival>): Triangle | Character {
  const { x, y, vx, vy, angle } = from;
  // Made in the open and then teleported, which looks any distance for a free place.
  const player = addHero(world, hero, start, { ...NOWHERE, angle });
  player.teleport(x, y);
  const { terrain } = world;
  // Under deep ground the nearest free place can be off the page, so then come up through the ground instead.
  if (terrain && (player.y > terrain.height || player.x < 0 || player.x > terrain.width)) {
    let top = y;
    while (terrain.hitTest(x, top)) top--;
    player.teleport(x, top);
  }
  return Object.assign(player, { vx, vy });
}

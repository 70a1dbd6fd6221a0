// Whether a place is one that a player can safely be put back at.
import type { Point } from '../geometry/point.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { World } from '../world/world.ts';
import type { Room } from './room.ts';
import type { Player } from './types.ts';

const TERRAIN = { collidesWith: 0 };
/** Ground within this many px below a hero's centre is what it stands on, and within this many, what it would fall to. */
export const FOOTING = 32;
export const FALL = 400;

/** A checkpoint may be drawn through the floor, or out over a pit. */
export function isSafe(world: World, room: Room, place: Point, player: Player): boolean {
  return !world.raycast(player, place, TERRAIN) && hasGroundBelow(world, room, place, FALL, player);
}

/** Below is the player's own, and a tall one looks further. */
export function hasGroundBelow(world: World, room: Room, { x, y }: Point, within: number, player?: Player): boolean {
  const isCharacter = player?.kind === 'character';
  const reach = isCharacter ? Math.max(within, player.height) : within;
  const { cos, sin } = rotationOf(isCharacter && player.up === 'gravity' ? player.angle : 0);
  if (!room.kit) return world.raycast({ x, y }, { x: x - sin * reach, y: y + cos * reach }, TERRAIN) !== null;
  // A restart takes away bridges and fills tunnels, so only the ground as it was drawn will do.
  if (room.drawn.hitTest(x, y)) return false;
  for (let down = 0; down <= reach; down++) if (room.drawn.materialAt(x - sin * down, y + cos * down)) return true;
  return false;
}

import { CHARACTER, CLUSTER, GROUP, POLYGON } from './bodies.ts';
import type { Space } from './space.ts';

/** A density is the mass of this many px². */
export const UNIT_AREA = 32 * 32;

/** In px². A member of a soft or classic body has its share of the whole. */
export function areaOf(space: Space, row: number): number {
  const { bodies, links } = space;
  const { flags, radius, whole } = bodies;
  if (flags[row] & (POLYGON | CLUSTER)) return bodies.hull(row).area;
  if (flags[row] & CHARACTER) return bodies.width[row] * bodies.height[row];
  if (flags[row] & GROUP) return bodies.membersOf(row).reduce((sum, member) => sum + areaOf(space, member), 0);
  const owner = whole[row];
  const shared = flags[owner] & CLUSTER ? bodies.hull(owner).area : bodies.area[owner];
  if (owner !== row && shared > 0) return shared / bodies.membersOf(owner).length;
  const segment = (bodies.ahead[row] || bodies.behind[row]) - 1;
  return segment < 0 ? Math.PI * radius[row] * radius[row] : 2 * radius[row] * links.length[segment];
}

import { type Bounds, boundsOf, type Point } from '../../geometry/point.ts';
import type { Terrain } from '../../terrain/terrain.ts';

/** The boxes round the separate pieces of ground that are no more than `largest` px each way. */
export function smallPieces(terrain: Terrain, largest: number): Bounds[] {
  return terrain
    .outlines()
    .flatMap(({ points, hole }) => (hole || points.length === 0 ? [] : boundsOf(points)))
    .filter((box) => sideOf(box) <= largest);
}

export const sideOf = ({ left, top, right, bottom }: Bounds): number => Math.max(right - left, bottom - top);

export const middleOf = ({ left, top, right, bottom }: Bounds): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

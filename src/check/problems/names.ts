import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Level } from '../../level/level.ts';

/** The ground is sought this many px each way from a point on its edge. */
const REACH = 2;

/** What the drawing calls the ground at some points. Failing that, a material is the name of its layer. */
export function namesAt(level: Level, points: readonly Point[]): string[] {
  const names = points.flatMap((point) => {
    const pixel = pixelsRound(point).find(({ x, y }) => level.terrain.materialAt(x, y));
    if (!pixel) return [];
    const material = level.terrain.materialAt(pixel.x, pixel.y) as string;
    return level.nameAt?.(pixel.x, pixel.y) ?? (material === 'solid' ? [] : material);
  });
  return [...new Set(names)];
}

/** Their centres, nearest first. */
function pixelsRound({ x, y }: Point): Point[] {
  const side = 2 * REACH + 1;
  const off = (pixel: Point): number => length(pixel.x - x, pixel.y - y);
  return Array.from({ length: side * side }, (_, i) => ({
    x: Math.floor(x) - REACH + (i % side) + 0.5,
    y: Math.floor(y) - REACH + Math.floor(i / side) + 0.5,
  })).sort((a, b) => off(a) - off(b));
}

// How far a layer of scenery has slid from where it was drawn.
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Level } from '../level/level.ts';
import type { Size } from '../terrain/pixels.ts';

/**
 * How far the view has come from the level's start, in level px. A layer lies as it was drawn while that is 0. Both ends are
 * kept inside the level, so a layer with a parallax from 0 to 1 always fills the view.
 */
export function travelOf(level: Level, centre: Point, view: Size): Point {
  const start = level.markers.find(({ kind }) => kind === 'start') ?? centre;
  const along = (from: number, to: number, seen: number, whole: number): number => {
    const inside = (at: number): number => clamp(at, seen / 2, whole - seen / 2);
    return seen >= whole ? 0 : inside(to) - inside(from);
  };
  return {
    x: along(start.x, centre.x, view.width, level.width),
    y: along(start.y, centre.y, view.height, level.height),
  };
}

export const slideOf = ({ x, y }: Point, parallax: number): Point => ({ x: x * (1 - parallax), y: y * (1 - parallax) });

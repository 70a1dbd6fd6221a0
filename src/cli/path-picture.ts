import type { Triangle } from '../bodies/thing.ts';
import type { Character } from '../character/types.ts';
import { GOAL, START } from '../check/picture.ts';
import { boxOf, dot, lineWidthFor, pictureOf, stroke } from '../check/raster.ts';
import type { Point } from '../geometry/point.ts';
import type { Level } from '../level/level.ts';
import type { Color, Pixels } from '../terrain/pixels.ts';

const PATH: Color = [230, 57, 70];
const PLAYER: Color = [255, 110, 20];

/** The level, with the start in green, the paths in red, goals in yellow, and the player where it ended in orange. */
export function picturePath(level: Level, paths: Point[][], player: Triangle | Character): Pixels {
  const picture = pictureOf(level);
  const width = lineWidthFor(level);
  for (const goal of level.markers.filter(({ kind }) => kind === 'goal')) stroke(picture, boxOf(goal), width, GOAL);
  for (const path of paths) stroke(picture, path, width, PATH);
  dot(picture, paths[0][0], 5 * width, START);
  const outline = player.kind === 'triangle' ? [...player.particles, player.particles[0]] : boxOf(player);
  stroke(picture, outline, width, PLAYER);
  return picture;
}

import { GOAL, START } from '../check/picture.ts';
import { cornersOf, dot, flattened, lineWidthFor, stroke, tint } from '../check/raster.ts';
import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import type { Level } from '../level/level.ts';
import type { Color, Pixels } from '../terrain/pixels.ts';
import type { Triangle } from '../types/thing.ts';

const PATH: Color = [230, 57, 70];
const PLAYER: Color = [255, 110, 20];
const WHITE: Color = [255, 255, 255];
/** How far what is not solid is faded, so that it cannot be taken for the ground. */
const FADE = 0.85;
/** Ground that is brighter than this, of 255, is darkened to it, to stand out from what is faded. */
const BRIGHTEST = 170;

/** Solid ground and ledges in their own colours, with a rim in their material's, over a ghost of everything else. */
function pictureOfSolid(level: Level, rim: number): Pixels {
  const { terrain } = level;
  const colors = new Map(terrain.collider.materials.map(({ name, color }) => [name, color]));
  const picture = flattened(level);
  const ground = terrain.toPixels().data;
  const materialAt = (x: number, y: number): string | null => terrain.materialAt(x + 0.5, y + 0.5);
  const colorAt = (x: number, y: number, material: string): Color => {
    const beside = [materialAt(x - rim, y), materialAt(x + rim, y), materialAt(x, y - rim), materialAt(x, y + rim)];
    if (beside.some((other) => other !== material)) return colors.get(material) as Color;
    const at = 4 * (y * picture.width + x);
    const dimming = Math.min(1, (4 * BRIGHTEST) / (ground[at] + 2 * ground[at + 1] + ground[at + 2]));
    return [ground[at] * dimming, ground[at + 1] * dimming, ground[at + 2] * dimming];
  };
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const material = materialAt(x, y);
      tint(picture, x, y, material ? colorAt(x, y, material) : WHITE, material ? 1 : FADE);
    }
  }
  return picture;
}

/** What is solid, with the start in green, the paths in red, goals in yellow, and the player where it ended in orange. */
export function picturePath(level: Level, paths: Point[][], player: Triangle | Character): Pixels {
  const width = lineWidthFor(level);
  const picture = pictureOfSolid(level, Math.round(width));
  for (const goal of level.markers.filter(({ kind }) => kind === 'goal')) stroke(picture, cornersOf(goal), width, GOAL);
  for (const path of paths) stroke(picture, path, width, PATH);
  dot(picture, paths[0][0], 5 * width, START);
  const outline = player.kind === 'triangle' ? [...player.particles, player.particles[0]] : cornersOf(player);
  stroke(picture, outline, width, PLAYER);
  return picture;
}

import type { Triangle } from '../bodies/thing.ts';
import type { Character } from '../character/types.ts';
import { boundsOf, type Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Level } from '../level/level.ts';
import { paperFor } from '../level/paper.ts';
import { blankPixels, type Color, overlay, type Pixels } from '../terrain/pixels.ts';

const PATH: Color = [230, 57, 70];
const START: Color = [6, 167, 125];
const GOAL: Color = [240, 180, 0];
const PLAYER: Color = [255, 110, 20];

/** The level, with the start in green, the paths in red, goals in yellow, and the player where it ended in orange. */
export function picturePath(level: Level, paths: Point[][], player: Triangle | Character): Pixels {
  const ground = level.terrain.toPixels();
  const picture = blankPixels(level, paperFor(ground));
  for (const layer of [level.background, ground, level.foreground]) if (layer) overlay(picture, layer);
  // Thick enough to see when a large level is shown whole.
  const width = Math.max(2, Math.max(level.width, level.height) / 800);
  for (const goal of level.markers.filter(({ kind }) => kind === 'goal')) stroke(picture, boxOf(goal), width, GOAL);
  for (const path of paths) stroke(picture, path, width, PATH);
  stroke(picture, [paths[0][0], paths[0][0]], 5 * width, START);
  stroke(
    picture,
    player.kind === 'triangle' ? [...player.particles, player.particles[0]] : boxOf(player),
    width,
    PLAYER,
  );
  return picture;
}

function boxOf({ x, y, width, height }: Point & { width: number; height: number }): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([dx, dy]) => ({ x: x + (dx * width) / 2, y: y + (dy * height) / 2 }));
}

function stroke({ width, height, data }: Pixels, points: readonly Point[], thickness: number, color: Color): void {
  const reach = thickness / 2 + 0.5;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]].map(({ x, y }) => ({ x, y }));
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    // Standing still would go over the same soft edge again and again.
    if (i > 1 && dx === 0 && dy === 0) continue;
    const { left, top, right, bottom } = boundsOf([from, to]);
    for (let y = Math.max(0, Math.floor(top - reach)); y < Math.min(height, bottom + reach); y++) {
      for (let x = Math.max(0, Math.floor(left - reach)); x < Math.min(width, right + reach); x++) {
        const [offX, offY] = [x + 0.5 - from.x, y + 0.5 - from.y];
        const share = clamp((offX * dx + offY * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const coverage = clamp(reach - Math.hypot(offX - share * dx, offY - share * dy), 0, 1);
        const at = 4 * (y * width + x);
        for (let channel = 0; channel < 3; channel++)
          data[at + channel] += (color[channel] - data[at + channel]) * coverage;
      }
    }
  }
}

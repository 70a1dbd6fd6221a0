import type { Level, Pictures } from '../level/level.ts';
import type { Pixels } from '../terrain/pixels.ts';

/** The most pixels in the sharper copies of a level's layers of scenery, all together. */
const MAX_PIXELS = 48e6;

/** A level's pictures, with a sharper copy of each layer in its `scenery`, or null where there is none. */
export type SharpPictures = Pictures & { layers?: SharpLayer[] };
type SharpLayer = { picture: Pixels; density: number } | null;

/** Sharper copies of a level's layers with `parallax=`. A `view.redraw` of your own may give them as its result's `layers`. */
export function redrawLayers(level: Level, wanted: number): SharpLayer[] {
  const { width, height, scenery = [] } = level;
  const count = scenery.filter(({ redraw }) => redraw).length;
  const density = Math.min(wanted, Math.sqrt(MAX_PIXELS / (count * width * height)));
  return scenery.map(({ redraw }) => (redraw && density > 1 ? { picture: redraw(density), density } : null));
}

import type { Level, Pictures } from '../level/level.ts';
import type { Pixels } from '../terrain/pixels.ts';

/** The most pixels in the sharper copies of a level's layers of scenery, all together. */
const MAX_PIXELS = 48e6;

/** A level's pictures, with a sharper copy of each layer in its `scenery`, or null where there is none. */
export type SharpPictures = Pictures & { layers?: ({ picture: Pixels; density: number } | null)[] };

export function redrawLayers({ width, height, scenery = [] }: Level, wanted: number): SharpPictures['layers'] {
  const count = scenery.filter(({ redraw }) => redraw).length;
  const density = Math.min(wanted, Math.sqrt(MAX_PIXELS / (count * width * height)));
  return scenery.map(({ redraw }) => (redraw && density > 1 ? { picture: redraw(density), density } : null));
}

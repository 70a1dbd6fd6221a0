import type { Pixels } from '../terrain/pixels.ts';
import type { Drawing, ReadOptions } from './level.ts';
import { resize, scaledSize } from './resize.ts';

/** A picture with no layers or names is all ground. */
export function flatDrawing(picture: Pixels, { name, scale }: ReadOptions): Drawing {
  const ground = scale === 1 ? picture : resize(picture, scaledSize(name, picture, scale));
  const pictures = { ground, ledges: null, background: null, foreground: null };
  return { pictures, materials: null, redraw: null, markers: [], warnings: [] };
}

// What every reader of a layered file yields.
import type { Point } from '../../geometry/point.ts';
import { checkPictureSize, type Pixels, type Size } from '../../terrain/pixels.ts';

export interface LayeredFile extends Size {
  /** Bottom first. */
  layers: Layer[];
  /** Named boxes, by their top left corners. */
  slices?: (Point & Size & { name: string })[];
}

export interface Layer {
  name: string;
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** A group's, bottom first. */
  children?: Layer[];
  /** Its picture and where its top left corner is. Called only for a layer that shows. */
  read?(): Promise<Pixels & Point>;
  /** How many pixels that picture claims to have. */
  area?: number;
  /** What it has that cannot be shown, such as 'is a vector layer', and what to do about that. */
  loss?: string;
}

export const BLEND_LOSS = 'has a blend mode, and is shown as normal. Merge it down to keep its look';
export const KIND_LOSS = 'is not a layer of pixels, and is left out. Rasterize it to keep it';

/** Refuses a size that is no size, or is past the limits. */
export function checkLayerSize(name: string, width: number, height: number): Size {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0))
    throw new RangeError('a size is not valid');
  checkPictureSize(name, width, height, 'Save it at');
  return { width, height };
}

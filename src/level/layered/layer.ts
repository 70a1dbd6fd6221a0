// What every reader of a layered file yields.
import type { Point } from '../../geometry/point.ts';
import { type Color, checkPictureSize, type Pixels, type Size } from '../../terrain/pixels.ts';

/** By its top left corner. */
export type Box = Point & Size;
/** A picture, and where its top left corner is on the page. */
export type Patch = Pixels & Point;
/** How much of a layer shows at a pixel of the page, from 0 to 1. */
export type Mask = (x: number, y: number) => number;

export interface LayeredFile extends Size {
  /** Bottom first. */
  layers: Layer[];
  slices?: (Box & { name: string })[];
  /** The colour of the canvas, or of each artboard. It is behind every layer, and is never solid. */
  papers?: (Box & { color: Color; opacity: number })[];
  composite?: Composite;
}

/** The picture of all the layers that the tool itself saved in the file. */
export interface Composite {
  /** Null if it turns out to be only a placeholder. */
  read(): Promise<Pixels | null>;
  /** False if the tool converted or mixed its colours in a way that the reader only comes near. */
  hasSameColors: boolean;
  /** Whether it may have white where the layers leave the page clear. */
  mayBeOnWhite?: boolean;
}

export interface Layer {
  name: string;
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /**
   * What it does to the layers below it in its group, if it does not just cover them. `atop` shows only where they
   * are, `erase` takes them away, and `keep` takes away the rest. Porter and Duff's names are atop, out and in.
   */
  operator?: 'atop' | 'erase' | 'keep';
  /** A group's, bottom first. */
  children?: Layer[];
  /** Whether a group's layers go one by one onto what is below the group, and are not merged first. */
  passThrough?: boolean;
  /** Called only for a layer that shows or is a pose, as `masks` are. */
  read?(): Promise<Patch>;
  masks?: (() => Promise<Mask>)[];
  /** How many pixels its picture and its masks claim to have. */
  area?: number;
  /** What it has that cannot be shown, such as 'is a vector layer', and what to do about that. */
  loss?: string;
}

export const BLEND_LOSS = 'has a blend mode, and is shown as normal. Merge it down to keep its look';
export const KIND_LOSS = 'is not a layer of pixels, and is left out. Rasterize it to keep it';
export const EFFECT_LOSS = 'has effects, which are left out. Rasterize its layer style to keep them';

/** Refuses a size that is no size, or is past the limits. */
export function checkLayerSize(name: string, width: number, height: number): Size {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0))
    throw new RangeError('a size is not valid');
  checkPictureSize(name, width, height, 'Save it at');
  return { width, height };
}

export const isInBox = (box: Box, x: number, y: number): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** One channel of a patch as a mask, which is `outside`, of 255, beyond the patch. */
export function maskOf(patch: Patch, channel: number, outside: number): Mask {
  const { x: left, y: top, width, data } = patch;
  return (x, y) => (isInBox(patch, x, y) ? data[4 * ((y - top) * width + x - left) + channel] : outside) / 255;
}

/** Whether a group needs a sheet of its own. Most look the same without one. */
export function isMergedFirst({ children, passThrough, opacity, masks = [], operator }: Layer): boolean {
  if (!children || passThrough) return false;
  return opacity < 1 || masks.length > 0 || operator !== undefined || children.some(needsWhatIsBelow);
}

const needsWhatIsBelow = ({ operator, passThrough, children = [] }: Layer): boolean =>
  passThrough ? children.some(needsWhatIsBelow) : operator !== undefined;

export const bothMasks = (a: Mask | null, b: Mask | null): Mask | null =>
  a && b ? (x, y) => a(x, y) * b(x, y) : (a ?? b);

// A small copy of a photo with its lines taken out, and the regions of it that have no edge in them.
import { eachBlot } from '../../../level/blots.ts';
import { resize } from '../../../level/resize.ts';
import type { Color, Pixels, Size } from '../../../terrain/pixels.ts';

/** The copy has this many cells along its longer side. */
const CELLS = 320;
/** Dark lines of up to twice this many cells across are taken out. */
const LINE_RADIUS = 2;
/** A cell is on an edge if a channel changes by this share among its neighbours. A shadow's edge is mostly softer. */
const EDGE = 0.13;
/** Of 255: in the dark, a share would be less than the camera's noise. */
const NOISE = 8;

export interface Region {
  cells: Int32Array;
  /** The mean. */
  color: Color;
  /** How many of its cells are on the picture's border. */
  border: number;
}

export function findRegions(photo: Pixels): { small: Pixels; regions: Region[] } {
  const scale = Math.min(1, CELLS / Math.max(photo.width, photo.height));
  const size = { width: Math.ceil(photo.width * scale), height: Math.ceil(photo.height * scale) };
  // A morphological closing.
  const small = spread(spread(resize(photo, size), LINE_RADIUS, Math.max), LINE_RADIUS, Math.min);
  const [most, least] = [Math.max, Math.min].map((pick) => spread(small, 1, pick).data);
  const flat = new Uint8Array(size.width * size.height).fill(1);
  for (let at = 0; at < most.length; at++)
    if (most[at] - least[at] > Math.max(NOISE, EDGE * most[at])) flat[at >> 2] = 0;
  const regions: Region[] = [];
  eachBlot(flat, size, (cells) => {
    const color = [0, 1, 2].map((i) => cells.reduce((sum, cell) => sum + small.data[4 * cell + i], 0) / cells.length);
    const border = cells.reduce((count, cell) => count + +isOnBorder(cell, size), 0);
    regions.push({ cells: cells.slice(), color: color as Color, border });
  });
  return { small, regions };
}

function isOnBorder(cell: number, { width, height }: Size): boolean {
  return cell < width || cell >= width * (height - 1) || (cell + 1) % width < 2;
}

/** Each channel becomes the most, or the least, in the square round it. */
export function spread(picture: Pixels, radius: number, pick: (a: number, b: number) => number): Pixels {
  const { width, height } = picture;
  const pass = (from: Uint8ClampedArray, step: number, length: number): Uint8ClampedArray => {
    const to = from.slice();
    for (let at = 0; at < to.length; at++) {
      const place = Math.floor(at / step) % length;
      const last = Math.min(radius, length - 1 - place);
      for (let i = -Math.min(radius, place); i <= last; i++) to[at] = pick(to[at], from[at + i * step]);
    }
    return to;
  };
  return { width, height, data: pass(pass(picture.data, 4, width), 4 * width, height) };
}

/** The region that is most like a sheet of paper: large, pale and near the middle. */
export function palestRegion(regions: readonly Region[], { width, height }: Size): Region | undefined {
  const weightOf = (cell: number): number =>
    (Math.sin((Math.PI * ((cell % width) + 0.5)) / width) * Math.sin((Math.PI * (cell / width)) / height)) ** 2;
  const scores = regions.map(
    ({ cells, color }) => Math.min(...color) * cells.reduce((sum, cell) => sum + weightOf(cell), 0),
  );
  return regions[scores.reduce((best, score, i) => (score > scores[best] ? i : best), 0)];
}

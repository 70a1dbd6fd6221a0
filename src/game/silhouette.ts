// The shape that a marker's picture has, as the World's calls take it.
import type { Point } from '../geometry/point.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Marker } from '../level/level.ts';
import type { Picture } from '../terrain/pixels.ts';
import type { Thing } from '../types/thing.ts';
import { boxOf } from './markers.ts';

/**
 * - 'solid': what is drawn, holes and all.
 * - 'region': the same, but an outline is filled and loose strokes are joined, as for water or wind.
 * - 'filled': all from the left to the right of each row, as for a ladder.
 */
export type Fill = 'solid' | 'region' | 'filled';

/** A drawing that covers less than this share of what it encloses is a line drawing. */
const SKETCHY = 0.4;
/** Of an opaque picture, a region takes in what has this much alpha: a pale wash inside a dark outline is water too. */
const FAINT = 12;

/** By the picture's pixels, which a marker that has been moved shares. Null for one that is wholly clear. */
const known = new WeakMap<object, Partial<Record<Fill, Uint8ClampedArray | null>>>();

/** For `addBody`, `addPlatform`, `addSensor` or `addZone`: the drawn shape, or the marker's box if nothing is drawn. */
export function shapeOf(
  marker: Marker,
  fill: Fill = 'solid',
): { picture: Picture } | { shape: Shape; shapes: Shape[] } {
  const picture = silhouetteOf(marker, fill);
  if (picture) return { picture };
  const shape = boxOf(marker);
  return { shape, shapes: [shape] };
}

/** Its alpha is the shape, and its colour is black. */
export function silhouetteOf({ picture }: Marker, fill: Fill): Picture | null {
  if (!picture) return null;
  const made = known.get(picture.data) ?? {};
  known.set(picture.data, made);
  if (made[fill] === undefined) made[fill] = pixelsOf(coverageOf(picture, fill));
  const { width, height, left, top } = picture;
  return made[fill] && { width, height, left, top, data: made[fill] };
}

/** A thing need not wear the picture that it was made from, since its marker has that. Every snapshot would hold it. */
export function withoutPicture<Made extends Thing>(thing: Made): Made {
  delete (thing as { picture?: Picture }).picture;
  return thing;
}

/** Whether a point is in a silhouette, or within `reach` px of it. */
export function covers({ width, height, left, top, data }: Picture, { x, y }: Point, reach: number): boolean {
  const [column, row] = [Math.floor(x - left), Math.floor(y - top)];
  const span = Math.ceil(reach);
  for (let j = Math.max(0, row - span); j <= Math.min(height - 1, row + span); j++) {
    for (let i = Math.max(0, column - span); i <= Math.min(width - 1, column + span); i++) {
      const isNear = (i - column) * (i - column) + (j - row) * (j - row) <= reach * reach;
      if (isNear && data[4 * (j * width + i) + 3] >= 128) return true;
    }
  }
  return false;
}

/** A byte for each pixel. A picture that is see-through all over counts as if it were opaque. */
function coverageOf({ width, data }: Picture, fill: Fill): Uint8ClampedArray {
  const coverage = new Uint8ClampedArray(data.length / 4);
  let most = 1;
  for (let at = 3; at < data.length; at += 4) most = Math.max(most, data[at]);
  const isIn = (at: number): number => (data[4 * at + 3] >= Math.min(FAINT, most) ? 255 : 0);
  for (let at = 0; at < coverage.length; at++)
    coverage[at] = fill === 'solid' ? (255 * data[4 * at + 3]) / most : isIn(at);
  if (fill === 'solid') return coverage;
  const rows = fillRows(coverage, width);
  if (fill === 'filled') return joinRows(rows, width);
  // An outline that is open at the top, such as a pond's, is filled too.
  const joined = joinRows(rows, width);
  return areaOf(coverage) < SKETCHY * areaOf(joined) ? joined : coverage;
}

function fillRows(coverage: Uint8ClampedArray, width: number): Uint8ClampedArray {
  const filled = coverage.slice();
  for (let start = 0; start < filled.length; start += width) {
    const row = filled.subarray(start, start + width);
    if (row.includes(255)) row.fill(255, row.indexOf(255), row.lastIndexOf(255));
  }
  return filled;
}

/** Fills the gaps between strokes that lie one above another, such as rungs with no rails. It changes what it is given. */
function joinRows(coverage: Uint8ClampedArray, width: number): Uint8ClampedArray {
  for (let start = width; start < coverage.length; start += width) {
    if (!coverage.subarray(start, start + width).includes(255)) coverage.copyWithin(start, start - width, start);
  }
  return coverage;
}

const areaOf = (coverage: Uint8ClampedArray): number => coverage.reduce((sum, value) => sum + value, 0);

function pixelsOf(coverage: Uint8ClampedArray): Uint8ClampedArray | null {
  if (!coverage.includes(255)) return null;
  const data = new Uint8ClampedArray(4 * coverage.length);
  for (let at = 0; at < coverage.length; at++) data[4 * at + 3] = coverage[at];
  return data;
}

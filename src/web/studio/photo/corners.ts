// Where the sheet is in a photo.
import type { Point } from '../../../geometry/point.ts';
import { signedArea, turn } from '../../../geometry/polygon.ts';
import type { Pixels, Size } from '../../../terrain/pixels.ts';
import { findRegions, palestRegion, type Region } from './regions.ts';

/** Four places, clockwise from the top left. Each is a share of the photo's width and of its height. */
export type Corners = Point[];

const WHOLE_PHOTO: Corners = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Shares of the photo: the least that is guessed to be a sheet, that may be chosen as one, and that is a fill on one. */
const AREAS = { guessed: 0.1, chosen: 0.01, fill: 0.01 };
/** A fill is on the sheet if it comes within this many cells of it. */
const FILL_GAP = 6;
/** Paper that has this share of the photo's border goes on beyond the photo. */
const CROPPED = 0.4;

/** The whole photo, if no sheet stands out. */
export function guessCorners(photo: Pixels): Corners {
  const { small, regions } = findRegions(photo);
  const { width, height } = small;
  const paper = palestRegion(regions, small);
  if (!paper || paper.border > CROPPED * 2 * (width + height)) return WHOLE_PHOTO;
  const hull = hullOf(sheetOf(paper, regions, small), small);
  if (hull.length < 4) return WHOLE_PHOTO;
  const corners = fromTopLeft(largestQuadrilateral(hull)).map(({ x, y }) => ({ x: x / width, y: y / height }));
  return isSheet(corners) && Math.abs(signedArea(corners)) >= AREAS.guessed ? corners : WHOLE_PHOTO;
}

/** Whether the corners are in order, with no dent, and enclose enough to draw on. */
export const isSheet = (corners: Corners): boolean =>
  corners.every((corner, i) => turn(corner, corners[(i + 1) % 4], corners[(i + 2) % 4]) > 0) &&
  Math.abs(signedArea(corners)) >= AREAS.chosen;

/** The same corners, once the photo has been turned clockwise by some quarter turns. */
export function turnCorners(corners: Corners, quarters: number): Corners {
  if (quarters % 4 === 0) return corners;
  const turned = corners.map((_, i) => corners[(i + 3) % 4]).map(({ x, y }) => ({ x: 1 - y, y: x }));
  return turnCorners(turned, quarters - 1);
}

/** A mask of the paper and of the fills that touch it. Unlike the table, those do not reach the photo's border. */
function sheetOf(paper: Region, regions: readonly Region[], { width, height }: Size): Uint8Array {
  const mask = new Uint8Array(width * height);
  const fills = regions.filter(({ cells, border }) => border === 0 && cells.length > AREAS.fill * mask.length);
  const steps = [1, -1, width, -width].map((step) => step * FILL_GAP);
  const touches = ({ cells }: Region): boolean => cells.some((cell) => steps.some((step) => mask[cell + step]));
  const sheet = new Set([paper]);
  for (const { cells } of sheet) {
    for (const cell of cells) mask[cell] = 1;
    for (const fill of fills) if (!sheet.has(fill) && touches(fill)) sheet.add(fill);
  }
  return mask;
}

/** The convex hull, clockwise, by Andrew's monotone chain. */
function hullOf(mask: Uint8Array, { width, height }: Size): Point[] {
  const ends: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = mask.subarray(y * width, (y + 1) * width);
    if (row.includes(1)) ends.push({ x: row.indexOf(1), y: y + 0.5 }, { x: row.lastIndexOf(1) + 1, y: y + 0.5 });
  }
  const chainOf = (points: Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of points) {
      while (chain.length > 1 && turn(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...chainOf(ends), ...chainOf(ends.toReversed())];
}

/** For each diagonal, the best two other corners are the farthest on each side of it. */
function largestQuadrilateral(hull: Point[]): Point[] {
  let [best, most] = [hull.slice(0, 4), 0];
  for (let i = 0; i < hull.length; i++) {
    for (let j = i + 2; j < hull.length - 1; j++) {
      const areaWith = (point: Point): number => Math.abs(signedArea([hull[i], hull[j], point]));
      const farthest = (points: Point[]): Point => points.reduce((a, b) => (areaWith(b) > areaWith(a) ? b : a));
      const [right, left] = [farthest(hull.slice(i + 1, j)), farthest(hull.slice(j + 1))];
      const area = areaWith(right) + areaWith(left);
      if (area > most) [best, most] = [[hull[i], right, hull[j], left], area];
    }
  }
  return best;
}

/** The top side is the one that points most nearly to the right. */
function fromTopLeft(corners: Point[]): Point[] {
  const slants = corners.map(({ x, y }, i) =>
    Math.abs(Math.atan2(corners[(i + 1) % 4].y - y, corners[(i + 1) % 4].x - x)),
  );
  const first = slants.indexOf(Math.min(...slants));
  return corners.map((_, i) => corners[(first + i) % 4]);
}

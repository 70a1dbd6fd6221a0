// The pictures that living things keep.
import { GarabatoError } from '../../errors.ts';
import type { Bounds, Point } from '../../geometry/point.ts';
import { clearPixels, type Picture, type Size } from '../../terrain/pixels.ts';
import type { Looks, Marker } from '../level.ts';

/** Each frame of a pose counts as one. */
const MAX_PICTURES = 10_000;
const MAX_SIDE = 32768;
/** For one picture, and for all of a drawing's. A pixel takes 4 bytes. */
const MAX_PIXELS = { each: 32e6, all: 100e6 };

export function checkPictureCount(file: string, count: number): void {
  if (count <= MAX_PICTURES) return;
  const message = `${file} has over ${MAX_PICTURES} pictures in "alive", which is the limit. Group the shapes that are one thing, and move the ground and the scenery out.`;
  throw new GarabatoError('too-large', message);
}

/** Counts a drawing's pictures before they are made, and refuses too many or too large. */
export class PictureBudget {
  private readonly file: string;
  private count = 0;
  private pixels = 0;

  constructor(file: string) {
    this.file = file;
  }

  spend(thing: string, { width, height }: Size): void {
    const { file } = this;
    checkPictureCount(file, ++this.count);
    const isTooLong = !(Math.max(width, height) <= MAX_SIDE);
    if (isTooLong || width * height > MAX_PIXELS.each) {
      const limit = isTooLong ? `${MAX_SIDE} px a side` : `${MAX_PIXELS.each / 1e6} megapixels`;
      const message = `${JSON.stringify(thing)} in ${file} is ${width} × ${height} px, and the limit for a picture in "alive" is ${limit}. Make it smaller, or split it.`;
      throw new GarabatoError('too-large', message);
    }
    this.pixels += width * height;
    if (this.pixels <= MAX_PIXELS.all) return;
    const message = `${file} has over ${MAX_PIXELS.all / 1e6} megapixels of pictures in "alive", which is the limit. Use fewer or smaller ones, or load it with a smaller scale.`;
    throw new GarabatoError('too-large', message);
  }
}

export const sizeOf = ({ left, top, right, bottom }: Bounds): Size => ({ width: right - left, height: bottom - top });

export function boxOf({ left, top, width, height }: Omit<Picture, 'data'>): Bounds {
  return { left, top, right: left + width, bottom: top + height };
}

/** The whole pixels that a box touches: at least one. A renderer's rounding error does not gain it another. */
export function pixelBox({ left, top, right, bottom }: Bounds): Bounds {
  const [x, y] = [Math.floor(left + 0.001), Math.floor(top + 0.001)];
  const [endX, endY] = [Math.ceil(right - 0.001), Math.ceil(bottom - 0.001)];
  return { left: x, top: y, right: Math.max(x + 1, endX), bottom: Math.max(y + 1, endY) };
}

export const clearPicture = (box: Bounds): Picture => ({ ...clearPixels(sizeOf(box)), left: box.left, top: box.top });

/** The box, in the level, of the pixels that are not clear. Null if all are. */
function inkBoxOf({ left, top, width, height, data }: Picture): Bounds | null {
  let [first, last, above, below] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    const row = 4 * y * width + 3;
    let x = 0;
    while (x < width && data[row + 4 * x] === 0) x++;
    if (x === width) continue;
    let end = width;
    while (end > last && data[row + 4 * end - 4] === 0) end--;
    first = Math.min(first, x);
    last = end;
    above = Math.min(above, y);
    below = y + 1;
  }
  return below === 0 ? null : { left: left + first, top: top + above, right: left + last, bottom: top + below };
}

/** Without its clear margins. Null if it is all clear. */
export function cropped(picture: Picture): Picture | null {
  const box = inkBoxOf(picture);
  if (!box) return null;
  const { width, height } = sizeOf(box);
  if (width === picture.width && height === picture.height) return picture;
  const part = clearPicture(box);
  for (let y = 0; y < height; y++) {
    const from = 4 * ((box.top - picture.top + y) * picture.width + box.left - picture.left);
    part.data.set(picture.data.subarray(from, from + 4 * width), 4 * y * width);
  }
  return part;
}

/** The size of a picture that is drawn again with `density` pixels to a level px. */
export function sizeAt({ width, height }: Size, density: number): Size {
  return { width: Math.ceil(width * density), height: Math.ceil(height * density) };
}

/** Each picture once, though the first frame of a pose may be `picture` too. */
export const picturesOf = ({ picture, poses = {} }: Looks): Picture[] => [
  ...new Set([picture, ...Object.values(poses).flat()]),
];

/** The same looks, with each picture changed once. */
export function mapLooks(looks: Looks, change: (picture: Picture) => Picture): Looks {
  const changed = new Map(picturesOf(looks).map((picture) => [picture, change(picture)]));
  const of = (picture: Picture): Picture => changed.get(picture) as Picture;
  const poses = Object.entries(looks.poses ?? {}).map(([pose, frames]) => [pose, frames.map(of)]);
  return { picture: of(looks.picture), ...(looks.poses && { poses: Object.fromEntries(poses) }) };
}

export function looksOf(picture: Picture, frames: { pose: string; picture: Picture }[]): Looks {
  const poses = new Map<string, Picture[]>();
  for (const frame of frames) poses.set(frame.pose, [...(poses.get(frame.pose) ?? []), frame.picture]);
  return poses.size === 0 ? { picture } : { picture, poses: Object.fromEntries(poses) };
}

export const isAlive = (marker: Marker): marker is Marker & Looks => marker.picture !== undefined;

/** The property is not enumerable, so that the object is still plain data, which can be compared or sent to a worker. */
export function withRedraw<Drawn extends { redraw?: unknown }>(drawn: Drawn, redraw: Drawn['redraw']): Drawn {
  return Object.defineProperty(drawn, 'redraw', { value: redraw, writable: true, configurable: true });
}

/** A marker in another place, with all its pictures. These move by whole px. */
export function movedMarker(marker: Marker, by: Point): Marker {
  const shift = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  const moved = { ...marker, ...shift(marker), points: marker.points.map(shift) };
  if (!isAlive(marker)) return moved;
  const move = (looks: Looks): Looks =>
    mapLooks(looks, (own) => ({ ...own, left: own.left + Math.round(by.x), top: own.top + Math.round(by.y) }));
  const { redraw, track } = marker;
  Object.assign(moved, move(marker), track && { track: track.map(shift) });
  return redraw ? withRedraw(moved, (density) => move(redraw(density))) : moved;
}

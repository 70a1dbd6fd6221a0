import { GarabatoError } from '../errors.ts';
import { grown } from '../geometry/int-list.ts';
import { boundsOf, type Point } from '../geometry/point.ts';
import { loopsOf } from '../geometry/shape.ts';
import type { Size } from '../terrain/pixels.ts';
import type { Marker } from './level.ts';
import type { Name } from './names.ts';

/** A blot is a line if it is at least this many times as long as it is thick. */
const SLENDER = 4;
/** A line's points are this many pixels apart. */
const POINT_SPACING = 4;
/** More blots than this on one layer are a texture, not markers. */
const MAX_BLOTS = 50_000;

export function markerOf({ word, text, properties }: Name, points: Point[], box = boundsOf(points)): Marker {
  const { left, top, right, bottom } = box;
  const place = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  return { kind: word, name: text, ...place, points, properties: { ...properties } };
}

/** A marker that is a box, with its outline as its points. */
export function boxMarker(name: Name, left: number, top: number, width: number, height: number): Marker {
  const [corners] = loopsOf({ type: 'box', x: left + width / 2, y: top + height / 2, width, height });
  return markerOf(name, [...corners, { ...corners[0] }]);
}

export function scaleMarker(marker: Marker, scale: number): Marker {
  const { x, y, width, height, points } = marker;
  const scaled = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
  const scaledPoint = (point: Point): Point => ({ x: point.x * scale, y: point.y * scale });
  return {
    ...marker,
    ...scaled,
    points: points.map(scaledPoint),
    ...(marker.track && { track: marker.track.map(scaledPoint) }),
  };
}

/** Lends `visit` the pixels of each separate blot, in reading order. `mask` is 1 where marked, and is used up. */
export function eachBlot(mask: Uint8Array, size: Size, visit: (pixels: Int32Array) => void): void {
  const flood = new Flood();
  for (let seed = mask.indexOf(1); seed >= 0; seed = mask.indexOf(1, seed)) visit(flood.from(seed, mask, size));
}

/** A marker for each separate blot. `mask` is used up. */
export function findBlots(mask: Uint8Array, size: Size, name: Name): Marker[] {
  const markers: Marker[] = [];
  const centreOf = (pixel: number): Point => ({
    x: (pixel % size.width) + 0.5,
    y: Math.floor(pixel / size.width) + 0.5,
  });
  const flood = new Flood();
  eachBlot(mask, size, (blot) => {
    if (markers.length === MAX_BLOTS) {
      const message = `${JSON.stringify(name.text)} has over ${MAX_BLOTS} separate blots, and each would be a marker. Rename it, or clean it up.`;
      throw new GarabatoError('too-large', message);
    }
    // From the pixel farthest from any to the one farthest from that is the blot's longest way.
    const pixels = flood.from(blot[blot.length - 1], mask, size);
    const way: Point[] = [];
    for (let i = pixels.length - 1; i >= 0; i = flood.cameFrom[i]) way.push(centreOf(pixels[i]));
    const extremes = [(pixel: number) => pixel, (pixel: number) => pixel % size.width].flatMap((key) => [
      pixels.reduce((a, b) => (key(b) < key(a) ? b : a)),
      pixels.reduce((a, b) => (key(b) > key(a) ? b : a)),
    ]);
    const { left, top, right, bottom } = boundsOf(extremes.map(centreOf));
    const box = boxMarker(name, left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
    if (way[0].x > (way.at(-1) as Point).x) way.reverse();
    const points = way.filter((_, i) => i % POINT_SPACING === 0 || i === way.length - 1);
    markers.push(way.length * way.length >= SLENDER * pixels.length ? { ...box, points } : box);
  });
  return markers;
}

/** Straight before diagonal, so that a way does not zigzag. */
const STEP_X = [1, -1, 0, 0, 1, -1, 1, -1];
const STEP_Y = [0, 0, 1, -1, 1, 1, -1, -1];

/** In typed arrays, since a blot may be as large as the page. */
class Flood {
  private pixels: Int32Array = new Int32Array(1024);
  /** For each pixel of the last flood, the index of the one that it was reached from. */
  cameFrom: Int32Array = new Int32Array(1024);

  /** Floods outward over the pixels of one value, adding 1 to each. The last is the farthest from the seed. */
  from(seed: number, mask: Uint8Array, { width, height }: Size): Int32Array {
    const value = mask[seed]++;
    this.pixels[0] = seed;
    this.cameFrom[0] = -1;
    let count = 1;
    for (let i = 0; i < count; i++) {
      if (count + STEP_X.length > this.pixels.length)
        [this.pixels, this.cameFrom] = [this.pixels, this.cameFrom].map((list) => grown(list, 2 * count));
      const column = this.pixels[i] % width;
      const row = (this.pixels[i] - column) / width;
      for (let step = 0; step < STEP_X.length; step++) {
        const x = column + STEP_X[step];
        const y = row + STEP_Y[step];
        if (x < 0 || x >= width || y < 0 || y >= height || mask[y * width + x] !== value) continue;
        mask[y * width + x]++;
        this.pixels[count] = y * width + x;
        this.cameFrom[count++] = i;
      }
    }
    return this.pixels.subarray(0, count);
  }
}

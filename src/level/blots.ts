import { boundsOf, type Point } from '../geometry/point.ts';
import { loopsOf } from '../geometry/shape.ts';
import type { Size } from '../terrain/pixels.ts';
import type { Marker } from './level.ts';
import type { Name } from './names.ts';

/** A blot is a line if it is at least this many times as long as it is thick. */
const SLENDER = 4;
/** A line's points are this many pixels apart. */
const POINT_SPACING = 4;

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
  return { ...marker, ...scaled, points: points.map((point) => ({ x: point.x * scale, y: point.y * scale })) };
}

/** Calls `visit` with the pixels of each separate blot, in reading order. `mask` is 1 where marked, and is used up. */
export function eachBlot(mask: Uint8Array, size: Size, visit: (pixels: number[]) => void): void {
  for (let seed = mask.indexOf(1); seed >= 0; seed = mask.indexOf(1, seed)) visit(flood(mask, size, seed).pixels);
}

/** A marker for each separate blot. `mask` is used up. */
export function findBlots(mask: Uint8Array, size: Size, name: Name): Marker[] {
  const markers: Marker[] = [];
  const centreOf = (pixel: number): Point => ({
    x: (pixel % size.width) + 0.5,
    y: Math.floor(pixel / size.width) + 0.5,
  });
  eachBlot(mask, size, (blot) => {
    // From the pixel farthest from any to the one farthest from that is the blot's longest way.
    const { pixels, cameFrom } = flood(mask, size, blot[blot.length - 1]);
    const way: Point[] = [];
    for (let i = pixels.length - 1; i >= 0; i = cameFrom[i]) way.push(centreOf(pixels[i]));
    const { left, top, right, bottom } = boundsOf(pixels.map(centreOf));
    const box = boxMarker(name, left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
    if (way[0].x > (way.at(-1) as Point).x) way.reverse();
    const points = way.filter((_, i) => i % POINT_SPACING === 0 || i === way.length - 1);
    markers.push(way.length * way.length >= SLENDER * pixels.length ? { ...box, points } : box);
  });
  return markers;
}

/** Floods outward over the pixels of one value, adding 1 to each. The last is the farthest from the seed. */
function flood(mask: Uint8Array, { width, height }: Size, seed: number): { pixels: number[]; cameFrom: number[] } {
  const value = mask[seed]++;
  const [pixels, cameFrom] = [[seed], [-1]];
  for (let i = 0; i < pixels.length; i++) {
    const x = pixels[i] % width;
    const y = Math.floor(pixels[i] / width);
    for (const [dx, dy] of NEIGHBOURS) {
      const next = pixels[i] + dy * width + dx;
      if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height || mask[next] !== value) continue;
      mask[next]++;
      pixels.push(next);
      cameFrom.push(i);
    }
  }
  return { pixels, cameFrom };
}

/** Straight before diagonal, so that a way does not zigzag. */
const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

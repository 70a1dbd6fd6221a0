// Marks as pixels, at any density. It uses the terrain's own brush, so it needs no renderer and takes no time to start.
import { overlapOf, widened } from '../../geometry/bounds.ts';
import type { Bounds, Point } from '../../geometry/point.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import type { Shape } from '../../geometry/shape.ts';
import { brush } from '../../terrain/brush.ts';
import { checkColor, MATERIALS, type Material } from '../../terrain/materials.ts';
import { type Color, clearPixels, type Picture, type Pixels, putOver, type Size } from '../../terrain/pixels.ts';
import { CHUNK } from '../../terrain/plane.ts';
import { sizeOf } from '../alive/pictures.ts';
import { resize } from '../resize.ts';
import { boxOf, type Ink, type Mark, placeBox, placeInk, type StrokePoint, WIDTHS } from './marks.ts';

export const wholeBox = ({ left, top, right, bottom }: Bounds): Bounds => ({
  left: Math.floor(left),
  top: Math.floor(top),
  right: Math.ceil(right),
  bottom: Math.ceil(bottom),
});

export const pageOf = ({ width, height }: Size): Bounds => ({ left: 0, top: 0, right: width, bottom: height });

/** Its own, or else its material's. */
export function colorOf(mark: Mark, materials: readonly Material[] = MATERIALS): Color {
  if (mark.type !== 'paste' && mark.color !== undefined) return checkColor('color', mark.color);
  return (materials.find(({ name }) => name === mark.material) ?? materials[0]).color;
}

/** The part of some marks that is in a box of whole px, with `density` pixels to each. */
export function rasterize(marks: readonly Mark[], box: Bounds, density = 1, materials = MATERIALS): Picture {
  const { width, height } = sizeOf(box);
  const size = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
  const picture = { ...clearPixels(size), left: box.left, top: box.top };
  drawMarks(picture, marks, density, materials);
  return picture;
}

/** Lays marks over a picture, which it changes. */
export function drawMarks(picture: Picture, marks: readonly Mark[], density = 1, materials = MATERIALS): void {
  const { data, width, left, top } = picture;
  for (const given of marks) {
    const mark = placeInk(given, { scale: density, by: { x: -left * density, y: -top * density } });
    const box = overlapOf(wholeBox(widened(boxOf(mark), 1)), pageOf(picture));
    if (!box) continue;
    const coverage = coverageOf(mark, box);
    const color = Uint8ClampedArray.of(...colorOf(mark, materials), 255);
    const sample = mark.type === 'paste' ? samplerOf(mark.picture, mark.box, color) : null;
    for (let y = box.top, at = 0; y < box.bottom; y++) {
      for (let x = box.left; x < box.right; x++, at++) {
        if (coverage[at] === 0) continue;
        sample?.(x + 0.5, y + 0.5);
        putOver(data, 4 * (y * width + x), color, 0, coverage[at] / 255);
      }
    }
  }
}

/** A byte for each pixel of a box. A picture covers all of it. */
export function coverageOf(given: Ink, box: Bounds): Uint8Array {
  const size = sizeOf(box);
  const ink = placeInk(given, { by: { x: -box.left, y: -box.top } });
  const coverage = new Uint8Array(size.width * size.height).fill(ink.type === 'paste' ? 255 : 0);
  const lay = (shape: Shape, mix: (under: number, over: number) => number): void =>
    brush(shape, size, (left, top, dab) => {
      const [across, down] = [Math.min(CHUNK, size.width - left), Math.min(CHUNK, size.height - top)];
      for (let y = 0; y < down; y++) {
        for (let x = 0, at = (top + y) * size.width + left; x < across; x++, at++)
          if (dab[y * CHUNK + x] > 0) coverage[at] = mix(coverage[at], dab[y * CHUNK + x]);
      }
    });
  if (ink.type === 'draw' || ink.type === 'erase') for (const shape of shapesOf(ink.points)) lay(shape, Math.max);
  if (ink.type === 'fill' || ink.type === 'clear')
    for (const points of ink.loops) lay({ type: 'polygon', points }, (under, over) => Math.abs(under - over));
  for (const hole of ('holes' in given && given.holes) || []) {
    const cut = coverageOf(hole, box);
    for (let at = 0; at < cut.length; at++) coverage[at] = Math.min(coverage[at], 255 - cut[at]);
  }
  return coverage;
}

/** Each piece's depend on its own two points alone, so a line comes out the same if it is drawn a piece at a time. */
export function shapesOf(points: StrokePoint[]): Shape[] {
  const shapes: Extract<Shape, { type: 'stroke' }>[] = [];
  points.forEach((to, index) => {
    const from = points[Math.max(0, index - 1)];
    const steps = Math.ceil(Math.abs(to.width - from.width) / WIDTHS.least);
    const count = Math.max(1, Math.min(steps, Math.ceil(2 * length(to.x - from.x, to.y - from.y))));
    const mix = (key: keyof StrokePoint, step: number): number => from[key] + ((to[key] - from[key]) * step) / count;
    const place = (step: number): Point => ({ x: mix('x', step), y: mix('y', step) });
    const extend = (exact: number, start: Point, end: Point): void => {
      const width = Math.round(exact / WIDTHS.least) * WIDTHS.least;
      const last = shapes.at(-1);
      if (last?.width === width) last.points.push(end);
      else shapes.push({ type: 'stroke', width, points: [start, end] });
    };
    for (let step = 0; step < count; step++) extend(mix('width', step + 0.5), place(step), place(step + 1));
    if (steps > 0) extend(to.width, place(count), place(count));
  });
  return shapes;
}

/** Gives a function that writes into `color` what a picture that fills `box` has at a place. It is bilinear. */
function samplerOf(given: Pixels, box: Bounds, color: Uint8ClampedArray): (x: number, y: number) => void {
  const shown = sizeOf(box);
  const fitted = { width: Math.max(1, Math.round(shown.width)), height: Math.max(1, Math.round(shown.height)) };
  const { width, height, data } = fitted.width < given.width ? resize(given, fitted) : given;
  const sums = new Float64Array(4);
  const add = (column: number, row: number, share: number): void => {
    const at = 4 * (clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1));
    for (let i = 0; i < 3; i++) sums[i] += share * data[at + 3] * data[at + i];
    sums[3] += share * data[at + 3];
  };
  return (x, y) => {
    const [u, v] = [((x - box.left) / shown.width) * width, ((y - box.top) / shown.height) * height];
    sums.fill(0);
    if (u >= 0 && v >= 0 && u < width && v < height) {
      const [column, row] = [Math.floor(u - 0.5), Math.floor(v - 0.5)];
      const [across, down] = [u - 0.5 - column, v - 0.5 - row];
      add(column, row, (1 - across) * (1 - down));
      add(column + 1, row, across * (1 - down));
      add(column, row + 1, (1 - across) * down);
      add(column + 1, row + 1, across * down);
    }
    for (let i = 0; i < 3; i++) color[i] = sums[i] / sums[3];
    color[3] = sums[3];
  };
}

/** A picture as a mark. It has `density` pixels to each level px. */
export function pasteOf({ left, top, width, height, data }: Picture, density = 1, material = 'solid'): Mark {
  const box = placeBox(pageOf({ width, height }), { scale: 1 / density, by: { x: left, y: top } });
  return { type: 'paste', material, picture: { width, height, data }, box };
}

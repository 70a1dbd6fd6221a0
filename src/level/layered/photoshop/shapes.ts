// Photoshop may store a shape or a fill layer, and always a vector mask, with no pixels. The SVG renderer draws those.
import type { BezierPath, Layer as PsdLayer, UnitsValue } from 'ag-psd';
import { clearPixels, putOver, type Size } from '../../../terrain/pixels.ts';
import type { Renderer } from '../../svg/renderer.ts';
import { type Box, type Mask, maskOf, type Patch } from '../layer.ts';
import { boundsOn } from '../sheet.ts';
import { type Fill, fillOf, isDrawn } from './fills.ts';

/** `name` is the file's, for errors. The renderer starts with the first path. */
export type Page = Size & { name: string; renderer?: Renderer };
type Stroke = NonNullable<PsdLayer['vectorStroke']>;

/** How a part of an outline changes the coverage of the parts before it. Both are of 1. */
const OPERATIONS = {
  combine: (before: number, part: number) => Math.min(1, before + part),
  subtract: (before: number, part: number) => Math.max(0, before - part),
  intersect: (before: number, part: number) => Math.min(before, part),
  exclude: (before: number, part: number) => Math.abs(before - part),
};
/** A stroke's sharp corner reaches at most this many times its width from the outline. */
const MOST_MITER = 10;
const FILL_LOSS = 'is filled with a pattern or noise, and is shown in plain grey. Rasterize it to keep its look';
const STROKE_LOSS = 'has a stroke round several shapes, and each gets its own. Rasterize it to keep its look';

/** Null if the layer has none. */
export function vectorMask(layer: PsdLayer, page: Page): { area: number; read(): Promise<Mask> } | null {
  const { vectorMask: given } = layer;
  if (!given || given.disable) return null;
  const parts = partsOf(layer);
  const startsFull = parts.length === 0 ? given.fillStartsWithAllPixels : parts[0][0].operation === 'subtract';
  const box = startsFull || parts.length === 0 ? pageBox(page) : boxOf(parts.flat(), 0, page);
  const read = async (): Promise<Mask> => {
    const coverage = { ...box, ...clearPixels(box) };
    const { data } = coverage;
    if (startsFull) data.fill(255);
    for (const [index, part] of parts.entries()) {
      const [{ operation = 'combine', fillRule }] = part;
      const style = `fill-rule="${fillRule === 'non-zero' ? 'nonzero' : 'evenodd'}"`;
      const shown = await draw(part, boxOf(part, 0, page), style, page);
      const operate = OPERATIONS[index === 0 && operation === 'intersect' ? 'combine' : operation];
      eachPoint(box, (x, y, at) => {
        data[at] = 255 * operate(data[at] / 255, shown(x, y));
      });
    }
    const inside = maskOf(coverage, 0, 0);
    return given.invert ? (x, y) => 1 - inside(x, y) : inside;
  };
  return { area: (1 + parts.length) * box.width * box.height, read };
}

export function shapeLayer(layer: PsdLayer, page: Page): { area: number; loss?: string; read(): Promise<Patch> } {
  const parts = partsOf(layer);
  const paths = parts.flat();
  const { vectorFill, vectorStroke } = layer;
  const stroke = vectorStroke?.strokeEnabled && parts.length > 0 ? vectorStroke : null;
  const fill = vectorStroke?.fillEnabled === false ? undefined : vectorFill;
  const outline = vectorMask(layer, page);
  const isBounded = parts.length > 0 && !layer.vectorMask?.invert && paths[0].operation !== 'subtract';
  const box = isBounded ? boxOf(paths, stroke ? MOST_MITER * widthOf(stroke) : 0, page) : pageBox(page);

  const read = async (): Promise<Patch> => {
    const picture = { ...box, ...clearPixels(box) };
    const paint = (colorAt: Fill, shown: Mask): void =>
      eachPoint(box, (x, y, at) => putOver(picture.data, at, colorAt(x, y), 0, shown(x, y)));
    const inside = (await outline?.read()) ?? (() => 1);
    const spans = [isBounded ? extentOf(paths) : box, pageBox(page)] as const;
    if (fill) paint(fillOf(fill, ...spans), inside);
    if (!stroke) return picture;
    // A stroke on one side of the outline is half of one that is twice as wide.
    const { lineAlignment = 'center', opacity = 1, content = { type: 'color', color: { r: 0, g: 0, b: 0 } } } = stroke;
    const side = paths.some(({ open }) => open) ? 'center' : lineAlignment;
    const line = await draw(paths, box, strokeStyle(stroke, side === 'center' ? 1 : 2), page);
    const onSide: Mask = { center: () => 1, inside, outside: (x: number, y: number) => 1 - inside(x, y) }[side];
    paint(fillOf(content, ...spans), (x, y) => opacity * line(x, y) * onSide(x, y));
    return picture;
  };
  const isPlain = [fill, stroke?.content].every((content) => !content || isDrawn(content));
  const loss = !isPlain ? FILL_LOSS : stroke && parts.length > 1 ? STROKE_LOSS : undefined;
  return { area: (outline?.area ?? 0) + 2 * box.width * box.height, loss, read };
}

/** A path with no operation of its own belongs with the one before, as the hole of an O does. */
function partsOf({ vectorMask }: PsdLayer): BezierPath[][] {
  const parts: BezierPath[][] = [];
  for (const path of vectorMask && !vectorMask.disable ? vectorMask.paths : []) {
    if (path.knots.length === 0) continue;
    if (path.operation || parts.length === 0) parts.push([path]);
    else parts[parts.length - 1].push(path);
  }
  return parts;
}

/** What paths cover in a box of the page. `style` is SVG attributes. */
async function draw(paths: BezierPath[], box: Box, style: string, page: Page): Promise<Mask> {
  const { x, y, width, height } = box;
  if (width * height === 0) return () => 0;
  page.renderer ??= (await (await import('../../svg/renderer.ts')).loadRenderer(page.name, false))(page);
  const root = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  const picture = page.renderer.render(`<svg ${root}><path ${style} d="${paths.map(pathData).join('')}"/></svg>`);
  return maskOf({ ...box, ...picture }, 3, 0);
}

/** A knot is three points: the control point before it, itself, and the control point after it. */
function pathData({ knots, open }: BezierPath): string {
  const ends = open ? knots.slice(1) : [...knots.slice(1), knots[0]];
  const curves = ends.map(({ points }, i) => `C${knots[i].points.slice(4)} ${points.slice(0, 4)}`);
  return `M${knots[0].points.slice(2, 4)}${curves.join('')}${open ? '' : 'Z'}`;
}

function widthOf({ lineWidth = { units: 'Pixels', value: 1 }, resolution = 72 }: Stroke): number {
  return lineWidth.units === 'Points' ? (lineWidth.value * resolution) / 72 : lineWidth.value;
}

function strokeStyle(stroke: Stroke, times: number): string {
  const { lineCapType = 'butt', lineJoinType = 'miter', miterLimit = MOST_MITER, lineDashSet = [] } = stroke;
  const width = widthOf(stroke);
  const dashes = lineDashSet.map(({ value }: UnitsValue) => value * width).join(' ') || 'none';
  const ends = `stroke-linecap="${lineCapType}" stroke-linejoin="${lineJoinType}" stroke-miterlimit="${Math.min(miterLimit, MOST_MITER)}"`;
  return `fill="none" stroke="#000" stroke-width="${times * width}" stroke-dasharray="${dashes}" ${ends}`;
}

const pageBox = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

/** Round the knots and their control points. */
function extentOf(paths: BezierPath[]): Box {
  const values = paths.flatMap(({ knots }) => knots.flatMap(({ points }) => points));
  const [least, most] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  values.forEach((value, i) => {
    least[i & 1] = Math.min(least[i & 1], value);
    most[i & 1] = Math.max(most[i & 1], value);
  });
  return { x: least[0], y: least[1], width: most[0] - least[0], height: most[1] - least[1] };
}

/** The whole pixels of the page that are within `margin` of the paths' extent. */
function boxOf(paths: BezierPath[], margin: number, page: Size): Box {
  const extent = extentOf(paths);
  const [x, y] = [Math.floor(extent.x - margin), Math.floor(extent.y - margin)];
  const [width, height] = [extent.width, extent.height].map((side) => Math.ceil(side + 2 * margin) + 1);
  const { left, top, right, bottom } = boundsOn(page, { x, y, width, height });
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

/** `at` is the offset of the point's pixel in a picture of the box. */
function eachPoint({ x: left, y: top, width, height }: Box, visit: (x: number, y: number, at: number) => void): void {
  for (let y = top, at = 0; y < top + height; y++) for (let x = left; x < left + width; x++, at += 4) visit(x, y, at);
}

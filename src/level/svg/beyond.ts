// What is drawn beyond the page. Editors show it all, so people draw a long level and never think of the page.
import type { XmlElement } from '@rgrove/parse-xml';
import { areaOf, overlapOf, unionOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf } from '../../geometry/point.ts';
import type { Color, Pixels } from '../../terrain/pixels.ts';
import { isPaper } from '../ink.ts';
import type { Warning } from '../level.ts';
import { childrenOf } from '../xml.ts';
import { parseSimplified, tagOf } from './document.ts';
import type { Part } from './layers.ts';
import { IDENTITY, type Matrix, place } from './matrix.ts';
import type { Plates } from './plates.ts';
import type { Renderer, Rendering } from './renderer.ts';
import { matrixOf, numbersIn, outlineOf, pointsAlong, strokeWidthOf } from './traces.ts';

/** The ground beyond the page is weighed on a picture of up to so many pixels, and so long. */
const OVERVIEW = { pixels: 250_000, side: 4096 };
const NOTHING = boundsOf([]);

const leaves = (box: Bounds, page: Bounds): boolean =>
  box.left < page.left || box.top < page.top || box.right > page.right || box.bottom > page.bottom;

const pageOf = ({ size }: Plates): Bounds => ({ left: 0, top: 0, right: size.width, bottom: size.height });

const showingOnly = (wanted: Part[]) => (_: XmlElement, parts: Set<Part>) => wanted.some((part) => parts.has(part));

/** The box of whole level px round the page and some parts of the drawing. Null if they keep to the page. */
export function extentOf(plates: Plates, wanted: Part[], renderer: Renderer, name: string): Bounds | null {
  const root = parseSimplified(renderer.simplify(plates.showing(showingOnly(wanted))), name);
  const page = pageOf(plates);
  const definitions = childrenOf(root).filter((child) => tagOf(child) === 'defs');
  const byLink = new Map(definitions.flatMap(childrenOf).map((element) => [`url(#${element.attributes.id})`, element]));
  const boxOf = (element: XmlElement, outer: Matrix): Bounds => {
    const matrix = matrixOf(element, outer);
    const children = childrenOf(element).filter((child) => tagOf(child) !== 'defs');
    let box = children.reduce((all, child) => unionOf(all, boxOf(child, matrix)), shapeBox(element, matrix, page));
    for (const link of [element.attributes['clip-path'], element.attributes.mask]) {
      const cover = byLink.get(link);
      const units = cover?.attributes.clipPathUnits ?? cover?.attributes.maskContentUnits;
      if (cover && units !== 'objectBoundingBox' && leaves(box, page))
        box = overlapOf(box, boxOf(cover, matrix)) ?? NOTHING;
    }
    return box;
  };
  // The renderer's numbers are a little inexact, and an edge that is on a pixel's must not gain another.
  const { left, top, right, bottom } = unionOf(page, widened(boxOf(root, IDENTITY), -0.01));
  const whole = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
  return leaves(whole, page) && Number.isFinite(right - left + bottom - top) ? whole : null;
}

/** Exact only where it leaves the page. */
function shapeBox(shape: XmlElement, matrix: Matrix, page: Bounds): Bounds {
  const path = outlineOf(shape);
  if (!path || shape.attributes.visibility === 'hidden') return NOTHING;
  const reach = strokeWidthOf(shape, matrix) / 2;
  const rough = widened(boundsOf(place(numbersIn(path), matrix)), reach);
  return leaves(rough, page) ? widened(boundsOf(pointsAlong(path, matrix)), reach) : rough;
}

/** `drawn` is the ground, and then the ledges if there are any. */
export function warnOfGroundBeyond(
  plates: Plates,
  renderer: Renderer,
  drawn: Rendering[],
  paper: Color | null,
  name: string,
): Warning[] {
  const page = pageOf(plates);
  const inkOnPage = (enough: number): number =>
    drawn.reduce((sum, { picture }, i) => sum + inkIn(picture, i === 0 ? paper : null, enough - sum), 0);
  // Most drawings overlap the page's edge a little. That leaves no room for most of the ground, and needs no closer look.
  const room = areaOf(drawn.reduce((all, { bounds }) => unionOf(all, bounds ?? NOTHING), page)) - areaOf(page);
  if (inkOnPage(room) >= room) return [];

  const wanted: Part[] = ['ground', 'ledges'];
  const whole = extentOf(plates, wanted, renderer, name);
  if (!whole) return [];
  const [width, height] = [whole.right - whole.left, whole.bottom - whole.top];
  const zoom = Math.min(1, Math.sqrt(OVERVIEW.pixels / (width * height)), OVERVIEW.side / Math.max(width, height));
  const overview = renderer.render(plates.viewOf(whole, zoom, showingOnly(wanted)));
  const isBeyond = (x: number, y: number): boolean =>
    x + 1 <= -whole.left * zoom ||
    y + 1 <= -whole.top * zoom ||
    x >= (plates.size.width - whole.left) * zoom ||
    y >= (plates.size.height - whole.top) * zoom;
  const beyond = inkIn(overview, paper, Infinity, isBeyond) / (zoom * zoom);
  if (beyond === 0) return [];
  const share = beyond / (beyond + inkOnPage(beyond));
  if (share <= 0.5) return [];
  const message = `Most of the ground (${Math.floor(100 * share)}%) is beyond the page, and is left out. Make the page fit the drawing, or load all ${width} × ${height} px with area: 'drawing' (--area drawing).`;
  return [{ code: 'beyond-page', message }];
}

/** In pixels, counting each by its opacity. It stops when it has found `enough`. */
function inkIn(
  { width, height, data }: Pixels,
  paper: Color | null,
  enough: number,
  counts: (x: number, y: number) => boolean = () => true,
): number {
  let sum = 0;
  for (let y = 0, at = 0; y < height && sum < 255 * enough; y++) {
    for (let x = 0; x < width; x++, at += 4)
      if (data[at + 3] > 0 && counts(x, y) && !(paper && isPaper(data, at, paper))) sum += data[at + 3];
  }
  return sum / 255;
}

// Compositing: layers are laid one on another, and each goes into the picture that its name asks for.
import { unionOf } from '../../geometry/bounds.ts';
import type { Bounds } from '../../geometry/point.ts';
import { SOLID } from '../../terrain/contour.ts';
import { clearPixels, type Pixels, putOver, type Size, wordsOf } from '../../terrain/pixels.ts';
import type { Role } from '../names.ts';
import type { SceneryPart } from '../scenery.ts';
import { type Box, type Layer, type Mask, maskOf, type Patch } from './layer.ts';

/** A layer's pixels, or a merged group's. */
export interface Source {
  /** All of it, as its tool shows it. */
  whole: Patch;
  /** The same, by the picture that it belongs to. A marker belongs to none. */
  parts: Partial<Record<Role | SceneryPart, Patch>>;
  /** The index of its ground's material: one for all, or one for each pixel. */
  material: number | Uint8Array;
  /** The part of the page outside which it is clear. */
  bounds: Bounds;
}

/** How a source is laid. */
interface Laying {
  operator: Layer['operator'];
  opacity: number;
  mask: Mask | null;
  /** Whether its name means something. If not, and it is `atop`, it only colours what is there. */
  isNamed: boolean;
}

/** The layers of a page or of a group, merged so far. */
export class Sheet implements Source {
  readonly whole: Patch;
  readonly parts: Source['parts'] = {};
  material: Source['material'] = 0;
  bounds: Bounds;

  constructor(page: Size) {
    this.whole = clearPatch(page);
    this.bounds = { left: page.width, top: page.height, right: 0, bottom: 0 };
  }

  lay(source: Source, laying: Laying): void {
    const { operator } = laying;
    const { whole, parts } = this;
    const all = [whole, ...(Object.values(parts) as Patch[])];
    if (operator === 'keep') {
      const [alphaAt, { opacity, mask }] = [maskOf(source.whole, 3, 0), laying];
      eachPixel(this, whole, whole, { opacity: 1, mask: null }, (_, to) => {
        const [x, y] = [to % whole.width, Math.floor(to / whole.width)];
        const kept = alphaAt(x, y) * opacity * (mask?.(x, y) ?? 1);
        for (const { data } of all) data[4 * to + 3] *= kept;
      });
      return;
    }
    const top = source.whole.data;
    if (operator === 'erase') {
      eachPixel(source, source.whole, whole, laying, (from, to, opacity) => {
        for (const { data } of all) data[4 * to + 3] *= 1 - (top[4 * from + 3] / 255) * opacity;
      });
      return;
    }
    const onlyColors = operator === 'atop' && !laying.isNamed;
    if (!onlyColors)
      for (const role of Object.keys(source.parts) as (Role | SceneryPart)[]) this.layPart(source, role, laying);
    if (operator === 'atop') {
      const colored = onlyColors ? all : [whole];
      eachPixel(source, source.whole, whole, laying, (from, to, opacity) => {
        for (const { data } of colored) putAtop(data, 4 * to, top, 4 * from, opacity, data[4 * to + 3]);
      });
      return;
    }
    eachPixel(source, source.whole, whole, laying, coverer(whole, source.whole));
    this.bounds = unionOf(this.bounds, source.bounds);
  }

  private layPart(source: Source, role: Role | SceneryPart, laying: Laying): void {
    const { whole, parts } = this;
    const { material } = source;
    const part = source.parts[role] as Patch;
    parts[role] ??= clearPatch(whole);
    const { data } = parts[role];
    if (material !== 0 && this.material === 0) this.material = new Uint8Array(whole.width * whole.height);
    const map = role === 'ground' && typeof this.material !== 'number' ? this.material : null;
    const cover = coverer(parts[role], part);
    const isAtop = laying.operator === 'atop';
    eachPixel(source, part, whole, laying, (from, to, opacity) => {
      if (map && part.data[4 * from + 3] * opacity >= Math.min(SOLID, data[4 * to + 3]))
        map[to] = typeof material === 'number' ? material : material[from];
      if (isAtop) putAtop(data, 4 * to, part.data, 4 * from, opacity, whole.data[4 * to + 3]);
      else cover(from, to, opacity);
    });
  }
}

const clearPatch = (page: Size): Patch => ({ ...clearPixels(page), x: 0, y: 0 });

/** The part of a patch that is on the page. */
export function boundsOn(page: Size, { x, y, width, height }: Box): Bounds {
  const [right, bottom] = [Math.min(page.width, x + width), Math.min(page.height, y + height)];
  return { left: Math.max(0, x), top: Math.max(0, y), right, bottom };
}

/** Visits the pixels of a patch that show, with the index of each in the patch and on the page, and its opacity. */
export function eachPixel(
  { bounds }: Pick<Source, 'bounds'>,
  patch: Patch,
  page: Size,
  { opacity, mask }: Pick<Laying, 'opacity' | 'mask'>,
  visit: (from: number, to: number, opacity: number) => void,
): void {
  for (let y = bounds.top; y < bounds.bottom; y++) {
    for (let x = bounds.left; x < bounds.right; x++) {
      const from = (y - patch.y) * patch.width + x - patch.x;
      if (patch.data[4 * from + 3] === 0) continue;
      const shown = mask ? mask(x, y) : 1;
      if (shown > 0) visit(from, y * page.width + x, opacity * shown);
    }
  }
}

/** Gives a function that lays one pixel of `top` over `under`. Most are opaque, and are copied. */
function coverer(under: Pixels, top: Pixels): (from: number, to: number, opacity: number) => void {
  const [underWords, topWords] = [wordsOf(under), wordsOf(top)];
  return (from, to, opacity) => {
    if (opacity === 1 && top.data[4 * from + 3] === 255) underWords[to] = topWords[from];
    else putOver(under.data, 4 * to, top.data, 4 * from, opacity);
  };
}

/** As `putOver`, but the pixel's alpha goes toward `most`, of 255, where there it goes toward opaque. */
function putAtop(under: Pixels['data'], to: number, top: Pixels['data'], from: number, opacity: number, most: number) {
  const cover = (top[from + 3] / 255) * opacity;
  const alpha = cover * most + (1 - cover) * under[to + 3];
  if (alpha === 0) return;
  for (let i = 0; i < 3; i++) under[to + i] += ((top[from + i] - under[to + i]) * cover * most) / alpha;
  under[to + 3] = alpha;
}

// What an element's relative lengths are measured against: its font, and the nearest viewport.
import { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../../terrain/pixels.ts';
import { tagOf } from '../document.ts';
import { IDENTITY, type Matrix } from '../matrix.ts';
import { viewBoxOf } from '../page.ts';
import { lengthOf, type Measures } from './lengths.ts';
import { holderOf } from './properties.ts';

const FONT_SIZE = 16;

export const isViewport = (element: XmlElement): boolean => /^(svg|symbol)$/.test(tagOf(element));

function fontSizeOf(element: unknown, page: Size): number {
  const holder = holderOf(element, 'font-size');
  if (!holder) return FONT_SIZE;
  const outer = fontSizeOf(holder.parent, page);
  return lengthOf(holder.attributes['font-size'], { fontSize: outer, whole: outer, page }) || outer;
}

/** The size of the viewport that an element is in, in that viewport's own units. */
export function viewportOf({ parent }: XmlElement, page: Size): Size {
  if (!(parent instanceof XmlElement)) return page;
  return isViewport(parent) ? (viewBoxOf(parent) ?? sizeOf(parent, page)) : viewportOf(parent, page);
}

/** What the units mean in one of an element's attributes. */
export function measuresOf(element: XmlElement, attribute: string, page: Size): Measures {
  const fontSize = fontSizeOf(attribute === 'font-size' ? element.parent : element, page);
  if (attribute === 'font-size') return { fontSize, whole: fontSize, page };
  const { width, height } = viewportOf(element, page);
  const diagonal = Math.hypot(width, height) / Math.SQRT2;
  const whole = /^([cdr]?x\d?|width)$/.test(attribute) ? width : /^([cdr]?y\d?|height)$/.test(attribute) ? height : 0;
  return { fontSize, whole: whole || diagonal, page };
}

/** An attribute in the element's own units. */
export const lengthAt = (element: XmlElement, attribute: string, page: Size, text = element.attributes[attribute]) =>
  lengthOf(text ?? '0', measuresOf(element, attribute, page));

/** Of an `svg` or a `symbol`. A clone's own copy of one stands in a `defs` inside the clone, which may size it. */
function sizeOf(viewport: XmlElement, page: Size): Size {
  const { parent } = viewport;
  if (!(parent instanceof XmlElement)) return page;
  const clone = parent.parent instanceof XmlElement && tagOf(parent.parent) === 'use' ? parent.parent : viewport;
  const [width, height] = ['width', 'height'].map((side) =>
    lengthAt(viewport, side, page, clone.attributes[side] ?? viewport.attributes[side] ?? '100%'),
  );
  return { width, height };
}

/** How a viewport's `viewBox` stretches what is in it. */
export function stretchOf(viewport: XmlElement, page: Size): Matrix {
  const box = viewBoxOf(viewport);
  if (!box) return IDENTITY;
  const { width, height } = sizeOf(viewport, page);
  const [across, down] = [width / box.width, height / box.height];
  const { preserveAspectRatio = '' } = viewport.attributes;
  if (preserveAspectRatio.includes('none')) return [across, 0, 0, down, 0, 0];
  const zoom = preserveAspectRatio.includes('slice') ? Math.max(across, down) : Math.min(across, down);
  return [zoom, 0, 0, zoom, 0, 0];
}

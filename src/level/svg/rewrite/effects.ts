// Clips, masks and filters, where the renderer and a browser read the same reference differently.
import type { XmlElement } from '@rgrove/parse-xml';
import { widened } from '../../../geometry/bounds.ts';
import type { Size } from '../../../terrain/pixels.ts';
import { inherited, STYLED } from '../css/properties.ts';
import { replaceCalls, split } from '../css/syntax.ts';
import { lengthAt } from '../css/viewport.ts';
import { lineOf, tagOf } from '../document.ts';
import { type Definitions, elementOf } from './definitions.ts';
import type { Ruler } from './ruler.ts';

const TAGS = Object.entries({ 'clip-path': 'clipPath', mask: 'mask', filter: 'filter' });

export function rewriteReferences({ attributes }: XmlElement, definitions: Definitions): void {
  for (const [property, tag] of TAGS) {
    if (!attributes[property]?.startsWith('url(#')) continue;
    const target = definitions.targetOf(attributes[property]);
    // A browser draws the shape without a missing clip or filter, and the renderer would leave the shape out.
    if (!target || tagOf(target) !== tag) delete attributes[property];
  }
  const mask = definitions.targetOf(attributes.mask);
  const [, link, rest] = /^(url\([^)]*\))(.*)/s.exec(attributes.mask ?? '') ?? [];
  if (!mask) return;
  attributes.mask = link;
  const [mode] = /alpha|luminance/.exec(attributes[`${STYLED}mask-mode`] ?? rest) ?? [];
  if (!mode || mode === (mask.attributes['mask-type'] ?? 'luminance')) return;
  const copy = definitions.copy(mask);
  copy.attributes['mask-type'] = mode;
  attributes.mask = `url(${definitions.add(copy, mask.parent as XmlElement)})`;
}

/** The renderer cuts `blur()` and `drop-shadow()` off just outside the shape, so each becomes a filter with room for it. */
export function rewriteBlurs(element: XmlElement, definitions: Definitions, ruler: Ruler, page: Size): void {
  const { attributes } = element;
  if (!attributes.filter) return;
  let reach = 0;
  attributes.filter = replaceCalls(attributes.filter, 'blur|drop-shadow', (inside, name) => {
    const parts = split(inside, ' ');
    const lengths = parts.map((part) => lengthAt(element, 'filter', page, part));
    const color = parts.find((_, i) => Number.isNaN(lengths[i])) ?? inherited(element, 'color');
    const [dx = 0, dy = 0, deviation = 0] = [...(name === 'blur' ? [0, 0] : []), ...lengths.filter(Number.isFinite)];
    reach += Math.max(Math.abs(dx), Math.abs(dy)) + 3 * deviation;
    const { left, top, right, bottom } = widened(ruler.boxOf(element, true), reach);
    const region = { x: `${left}`, y: `${top}`, width: `${right - left}`, height: `${bottom - top}` };
    const blur = { stdDeviation: `${deviation}` };
    const steps = name === 'blur' ? [elementOf('feGaussianBlur', blur)] : shadowOf(blur, dx, dy, color);
    const filter = elementOf(
      'filter',
      { ...region, filterUnits: 'userSpaceOnUse', 'color-interpolation-filters': 'sRGB' },
      steps,
    );
    return `url(${definitions.add(filter, lineOf(element).at(-1) as XmlElement)})`;
  });
}

/** Step by step, since the renderer's own `feDropShadow` comes out too pale. */
const shadowOf = (blur: Record<string, string>, dx: number, dy: number, color: string): XmlElement[] => [
  elementOf('feGaussianBlur', { ...blur, in: 'SourceAlpha' }),
  elementOf('feOffset', { dx: `${dx}`, dy: `${dy}`, result: 'shape' }),
  elementOf('feFlood', { 'flood-color': color }),
  elementOf('feComposite', { in2: 'shape', operator: 'in', result: 'shadow' }),
  elementOf('feComposite', { in: 'SourceGraphic', in2: 'shadow' }),
];

// The properties that change how a drawing looks, and where each is kept once the cascade has chosen its value.
import { XmlElement } from '@rgrove/parse-xml';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Those that the renderer reads as attributes. */
export const PRESENTATION = words(`
  alignment-baseline baseline-shift clip-path clip-rule color color-interpolation color-interpolation-filters direction
  display dominant-baseline fill fill-opacity fill-rule filter flood-color flood-opacity font-family font-size
  font-stretch font-style font-variant font-weight image-rendering letter-spacing lighting-color marker-end marker-mid
  marker-start mask mask-type opacity overflow paint-order shape-rendering stop-color stop-opacity stroke
  stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width
  text-anchor text-decoration text-rendering transform-origin vector-effect visibility word-spacing writing-mode`);

/** Those that count only in a style, as variables do. Each is kept in an attribute with `STYLED` before its name. */
export const STYLE_ONLY = words(`
  animation animation-name backdrop-filter background-color background-image color-scheme font-kerning isolation
  mask-mode mix-blend-mode offset-path rotate scale transform transform-box translate`);
export const STYLED = 'css.';

const BOX = words('x y width height');

/** The attributes of each shape that a style may set. */
export const GEOMETRY = new Map(
  Object.entries({
    rect: words('x y width height rx ry'),
    circle: words('cx cy r'),
    ellipse: words('cx cy rx ry'),
    path: words('d'),
    image: BOX,
    use: words('x y'),
  }),
);

export const PAINTS = words('fill stroke');
export const COLORS = words('fill stroke color stop-color flood-color lighting-color css.background-color');
export const MARKERS = ['marker-start', 'marker-mid', 'marker-end'];

/** What `initial` means for those that are inherited. Any other is simply left unset. */
export const INITIAL: Record<string, string> = {
  color: '#000',
  fill: '#000',
  'fill-opacity': '1',
  'fill-rule': 'nonzero',
  'clip-rule': 'nonzero',
  stroke: 'none',
  'stroke-dasharray': 'none',
  'stroke-dashoffset': '0',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-miterlimit': '4',
  'stroke-opacity': '1',
  'stroke-width': '1',
  'marker-start': 'none',
  'marker-mid': 'none',
  'marker-end': 'none',
  'paint-order': 'normal',
  'font-size': '16',
  'font-style': 'normal',
  'font-weight': 'normal',
  'letter-spacing': 'normal',
  'text-anchor': 'start',
  visibility: 'visible',
};

/** The element itself or the nearest one round it that has an attribute. */
export function holderOf(element: unknown, attribute: string): XmlElement | null {
  if (!(element instanceof XmlElement)) return null;
  return attribute in element.attributes ? element : holderOf(element.parent, attribute);
}

/** The value of an inherited property at an element. */
export const inherited = (element: unknown, property: string): string =>
  holderOf(element, property)?.attributes[property] ?? INITIAL[property] ?? '';

/** All that an element inherits or sets, to give to a copy of it that stands elsewhere. */
export const inheritanceOf = (element: XmlElement): Record<string, string> =>
  Object.fromEntries(Object.keys(INITIAL).map((property) => [property, inherited(element, property)]));

// The pieces of an SVG that art tools and the loader both understand.
import type { XmlElement } from '@rgrove/parse-xml';
import { type Bounds, boundsOf, type Point } from '../../geometry/point.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import { boxMarker } from '../blots.ts';
import type { Marker } from '../level.ts';
import { parseName, wordFor } from '../names.ts';
import { encodePng } from '../png/encode.ts';
import { toDataUrl } from '../svg/data-url.ts';
import { escapeXml, namespacesOf, XLINK_NAMESPACE } from '../svg/document.ts';
import type { Matrix } from '../svg/matrix.ts';

const INKSCAPE_NAMESPACE = 'http://www.inkscape.org/namespaces/inkscape';

/** Only for the artist to tell them by: a marker is not in the level's picture. */
const MARKER_COLORS = new Map(
  Object.entries({ start: '#06a77d', goal: '#e63946', coin: '#ffd23f', enemy: '#9b7ede', checkpoint: '#8ecae6' }),
);
const OTHER_MARKER_COLOR = '#d9b382';
/** The game goes by these kinds' lines, and by the others' boxes. */
const LINED = ['lift', 'rope', 'goal', 'checkpoint'];

/** To a thousandth of a px. */
export const numbers = (...values: number[]): string => values.map((value) => +value.toFixed(3)).join(' ');

export const lineThrough = (points: Point[]): string =>
  `M${(points.length > 1 ? points : [points[0], points[0]]).map(({ x, y }) => numbers(x, y)).join('L')}`;

// Styles are inline and whole, since the drawing's own style sheet reaches whatever is added to it.
export const filled = (color: string, rule = 'nonzero'): string =>
  `style="fill:${color};fill-opacity:1;fill-rule:${rule};stroke:none;opacity:1"`;

export const stroked = (color: string, width: number): string =>
  `style="fill:none;stroke:${color};stroke-width:${numbers(width)};stroke-linecap:round;stroke-linejoin:round;stroke-dasharray:none;stroke-opacity:1;opacity:1"`;

export function transformOf(space: Matrix): string {
  const values = space.map((value) => +value.toPrecision(8)).join(' ');
  return values === '1 0 0 1 0 0' ? '' : ` transform="matrix(${values})"`;
}

export const boxAttributes = ({ left, top, right, bottom }: Bounds): string =>
  `x="${numbers(left)}" y="${numbers(top)}" width="${numbers(right - left)}" height="${numbers(bottom - top)}"`;

export function imageOf(picture: Pixels, box: Bounds, attributes = ''): string {
  const link = toDataUrl('image/png', encodePng(picture));
  return `<image ${attributes}${boxAttributes(box)} preserveAspectRatio="none" style="opacity:1" xlink:href="${link}"/>`;
}

/** Declares the prefixes that a drawing has used without declaring them, and those that are used here. */
export function declareNamespaces(root: XmlElement): void {
  const { attributes } = root;
  attributes['xmlns:inkscape'] ??= INKSCAPE_NAMESPACE;
  attributes['xmlns:xlink'] ??= XLINK_NAMESPACE;
  for (const [, name, uri] of namespacesOf(root).matchAll(/(\S+)="([^"]*)"/g)) attributes[name] ??= uri;
}

/** Names things in one document. Inkscape shows a label, and other tools an id, which must be unique. */
export class Namer {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(ids: Iterable<string>) {
    this.taken = new Set(ids);
  }

  id(name: string): string {
    const code = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    const stem = name.replaceAll(' ', '_').replace(/^[^a-z_]|[^\w.-]/gi, (character) => `_x${code(character)}_`);
    let [id, count] = [stem, this.counts.get(stem) ?? 1];
    while (this.taken.has(id)) id = `${stem}_${++count}`;
    this.counts.set(stem, count);
    this.taken.add(id);
    return id;
  }

  attributes(name: string): string {
    return `id="${this.id(name)}" inkscape:label="${escapeXml(name)}"`;
  }

  layer(name: string, children: string[], more = ''): string {
    return `<g inkscape:groupmode="layer" ${this.attributes(name)}${more}>\n  ${children.join('\n  ')}\n</g>\n`;
  }

  marker(marker: Marker): string {
    const { kind, x, y, width, height } = marker;
    const { left, top, right, bottom } = boundsOf(marker.points);
    const fillsBox = Math.abs(right - left - width) + Math.abs(bottom - top - height) < 0.01;
    const name = fullNameOf(marker);
    const { points } =
      fillsBox || LINED.includes(kind)
        ? marker
        : boxMarker(parseName(name, []), x - width / 2, y - height / 2, width, height);
    const [first, last] = [points[0], points[points.length - 1]];
    const color = MARKER_COLORS.get(kind) ?? OTHER_MARKER_COLOR;
    const isShape = kind !== 'lift' && width * height > 0 && first.x === last.x && first.y === last.y;
    const paint = isShape ? filled(color) : stroked(color, width + height === 0 ? 24 : 4);
    return `<path ${this.attributes(name)} d="${lineThrough(points)}" ${paint}/>`;
  }
}

/** With the properties that it had from its layer. */
export function fullNameOf({ name, kind, properties }: Marker): string {
  const own = parseName(name, []).properties;
  const inherited = Object.entries(properties).filter(([key, value]) => own[key] !== value);
  const words = [name || kind, ...inherited.map(([key, value]) => wordFor(key, value))];
  return words.join(' ').replace(/\p{Cc}/gu, ' ');
}

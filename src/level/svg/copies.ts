// Clones, clips, masks, patterns and arrowheads can refer to each other, so that a few lines stand for billions of
// shapes. This counts them without making any. Styles must have been applied.
import type { XmlElement } from '@rgrove/parse-xml';
import { GarabatoError } from '../../errors.ts';
import { MAX_DEPTH, tooDeep } from '../depth.ts';
import { childrenOf, MAX_ELEMENTS } from '../xml.ts';
import { descendantsOf, linkOf, tagOf } from './document.ts';

/** What is drawn only where something refers to it. */
const REFERRED = new Set(['clipPath', 'mask', 'pattern', 'marker', 'filter']);
const UNDRAWN = new Set([...REFERRED, 'defs', 'symbol']);
const REFERENCE = /url\(\s*["']?#([^"'()\s]+)/g;
/** A path's data of this many characters takes as much memory as an element. */
const CHARACTERS_PER_ELEMENT = 200;

interface Tally {
  /** All that is made to draw it. */
  elements: number;
  /** The shapes that inherit its paint, and no fewer than their vertices, each of which may have an arrowhead. */
  shapes: number;
  vertices: number;
}

const NOTHING: Tally = { elements: 0, shapes: 0, vertices: 0 };

/** The elements that drawing it makes, or a little more. Refuses too many. `inner` is that count for each SVG inside it. */
export function countCopies(root: XmlElement, name: string, inner = new Map<XmlElement, number>()): number {
  const elements = descendantsOf(root);
  const byId = new Map(elements.map((element) => [element.attributes.id, element] as const).reverse());
  const tallies = new Map<XmlElement, Tally>();
  const tallyOf = (element: XmlElement | undefined, depth: number): Tally => {
    const known = element ? tallies.get(element) : NOTHING;
    if (known || !element) return known as Tally;
    if (depth > 2 * MAX_DEPTH) throw tooDeep(name);
    // The renderer breaks a circle of references.
    tallies.set(element, NOTHING);
    const { d = '', points = '' } = element.attributes;
    const link = /^(use|pattern|filter|feImage)$/.test(tagOf(element)) && /^\s*#(.*)/.exec(linkOf(element) ?? '');
    const parts = childrenOf(element).filter((child) => !UNDRAWN.has(tagOf(child)));
    const own = parts.length === 0 && !link ? 1 : 0;
    const tally = {
      elements: 1 + (d.length + points.length) / CHARACTERS_PER_ELEMENT + (inner.get(element) ?? 0),
      shapes: own,
      vertices: own * (2 + (d.length + points.length) / 4),
    };
    for (const part of link ? [...parts, byId.get(link[1].trim())] : parts) {
      const { elements, shapes, vertices } = tallyOf(part, depth + 1);
      tally.elements += elements;
      tally.shapes += shapes;
      tally.vertices += vertices;
    }
    for (const [property, id] of referencesOf(element)) {
      const target = byId.get(id);
      if (!target || !REFERRED.has(tagOf(target))) continue;
      const isPerShape = ['fill', 'stroke', 'marker-start', 'marker-end'].includes(property);
      const times = isPerShape ? tally.shapes : property.startsWith('marker') ? tally.vertices : 1;
      tally.elements += times * tallyOf(target, depth + 1).elements;
    }
    tallies.set(element, tally);
    return tally;
  };
  const count = tallyOf(root, 0).elements;
  if (count <= MAX_ELEMENTS) return count;
  throw tooManyShapes(name);
}

export function tooManyShapes(name: string): GarabatoError {
  return new GarabatoError(
    'too-large',
    `${name} has more than ${MAX_ELEMENTS} shapes, which is the limit, once its clones, clips, masks, patterns and arrowheads are counted. Use fewer, or export a PNG.`,
  );
}

function referencesOf({ attributes }: XmlElement): [property: string, id: string][] {
  const references: [string, string][] = [];
  for (const property in attributes) {
    if (!attributes[property].includes('url(')) continue;
    for (const [, id] of attributes[property].matchAll(REFERENCE)) references.push([property, id]);
  }
  return references;
}

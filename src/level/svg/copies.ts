// Clones, clips, masks, patterns and arrowheads can refer to each other, so that a few lines stand for billions of
// shapes. This counts them without making any.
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
/** The renderer tries every selector on every element. */
const MAX_STYLE_TRIES = 500e6;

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
  const rules = rulesIn(elements, name);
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
    for (const [property, id] of referencesOf(element, rules)) {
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
  throw new GarabatoError(
    'too-large',
    `${name} has more than ${MAX_ELEMENTS} shapes, which is the limit, once its clones, clips, masks, patterns and arrowheads are counted. Use fewer, or export a PNG.`,
  );
}

type Reference = [property: string, id: string];

function referencesIn(declarations: string): Reference[] {
  if (!declarations.includes('url(')) return [];
  return declarations.split(';').flatMap((declaration) => {
    const property = declaration.slice(0, declaration.indexOf(':')).trim();
    return [...declaration.matchAll(REFERENCE)].map(([, id]): Reference => [property, id]);
  });
}

/** The references in style sheets, by an id, a class or a tag that an element must have for them to apply. */
function rulesIn(elements: XmlElement[], name: string): Map<string, Reference[]> {
  const rules = new Map<string, Reference[]>();
  let tries = 0;
  for (const { text } of elements.filter((element) => tagOf(element) === 'style')) {
    for (const [, rule] of text.matchAll(/([^}]+)/g)) {
      const [selectors = '', declarations = ''] = rule.split('{').slice(-2);
      const references = referencesIn(declarations);
      for (const [selector] of selectors.matchAll(/[^,]+/g)) {
        tries += Math.max(1000, elements.length) * (1 + references.length);
        if (tries > MAX_STYLE_TRIES) {
          throw new GarabatoError(
            'too-large',
            `${name} has too many style rules. Save it with inline styles, or export a PNG.`,
          );
        }
        const last = selector
          .trim()
          .split(/[\s>+~]+/)
          .at(-1) as string;
        const [key] = /[#.][\w-]+/.exec(last) ?? /^[\w-]+/.exec(last) ?? ['*'];
        if (!rules.has(key)) rules.set(key, []);
        for (const reference of references) rules.get(key)?.push(reference);
      }
    }
  }
  return rules;
}

function referencesOf(element: XmlElement, rules: Map<string, Reference[]>): Reference[] {
  const { id, class: classes = '' } = element.attributes;
  const keys =
    rules.size === 0 ? [] : ['*', tagOf(element), `#${id}`, ...classes.split(/\s+/).map((each) => `.${each}`)];
  const own = Object.entries(element.attributes)
    .filter(([, value]) => value.includes('url('))
    .flatMap(([name, value]) => referencesIn(name === 'style' ? value : `${name}:${value}`));
  return own.concat(keys.flatMap((key) => rules.get(key) ?? []));
}

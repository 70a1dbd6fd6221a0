// Some values depend on where a shape is shown: variables, context paint, a stroke that does not scale. A clone of such a
// shape gets a copy of its own, inside itself, so that every later step can simply look up through its parents.
import type { XmlElement } from '@rgrove/parse-xml';
import { MAX_DEPTH, tooDeep } from '../../depth.ts';
import { childrenOf } from '../../xml.ts';
import { inherited, PAINTS } from '../css/properties.ts';
import { descendantsOf, lineOf, setLink, tagOf } from '../document.ts';
import type { Definitions } from './definitions.ts';

const DEPENDENT = /var\(|context-|non-scaling|\(.*currentcolor/i;

/** `originals` is told what each element of each copy is a copy of. */
export function separateClones(
  root: XmlElement,
  definitions: Definitions,
  originals?: Map<XmlElement, XmlElement>,
): void {
  const originalOf = (element: XmlElement) => (tagOf(element) === 'use' ? definitions.originalOf(element) : undefined);
  const known = new Map<XmlElement, boolean>();
  const isDependent = (element: XmlElement, depth: number): boolean => {
    if (known.has(element)) return known.get(element) as boolean;
    if (depth > 2 * MAX_DEPTH) throw tooDeep(definitions.name);
    known.set(element, false);
    const parts = [...childrenOf(element), originalOf(element)];
    const answer = hasDependentValue(element) || parts.some((part) => part && isDependent(part, depth + 1));
    known.set(element, answer);
    return answer;
  };

  /** `within` is the originals that are being copied. One that shows itself is left to the renderer, which drops it. */
  const copiesFor = (top: XmlElement, within: XmlElement[]): [clone: XmlElement, copy: XmlElement][] =>
    descendantsOf(top).flatMap((clone) => {
      const original = originalOf(clone);
      if (!original || !(isDependent(original, 0) || hasArrowheads(clone))) return [];
      if (within.includes(original) || lineOf(clone).includes(original)) return [];
      if (within.length > MAX_DEPTH / 4) throw tooDeep(definitions.name);
      const copy = definitions.copy(original);
      const parts = descendantsOf(original);
      for (const [i, part] of descendantsOf(copy).entries()) originals?.set(part, parts[i]);
      return [[clone, copy], ...copiesFor(copy, [...within, original])];
    });
  // All are copied before any is put in, so that no copy holds another's.
  for (const [clone, copy] of copiesFor(root, [])) setLink(clone, definitions.add(copy, clone));
}

const hasArrowheads = ({ attributes }: XmlElement): boolean =>
  Object.keys(attributes).some((name) => name.startsWith('marker-') && attributes[name] !== 'none');

const hasDependentValue = (element: XmlElement): boolean =>
  hasArrowheads(element) ||
  'pathLength' in element.attributes ||
  Object.entries(element.attributes).some(([name, value]) => !name.endsWith('href') && DEPENDENT.test(value));

/** In a clone, `context-fill` and `context-stroke` are the clone's own paints. Outside one or an arrowhead they are none. */
export function paintClones(root: XmlElement): void {
  for (const element of descendantsOf(root)) {
    for (const paint of PAINTS) {
      const [, wanted] = /^context-(.*)/.exec(element.attributes[paint] ?? '') ?? [];
      if (!wanted) continue;
      const context = lineOf(element).find(
        (outer, i) => tagOf(outer) === 'marker' || (i > 0 && tagOf(outer) === 'use'),
      );
      if (!context || tagOf(context) === 'use')
        element.attributes[paint] = context ? inherited(context, wanted) : 'none';
    }
  }
}

// The rules of a drawing's style sheets, as they stand on a screen with a light theme.
import { XmlElement, type XmlNode } from '@rgrove/parse-xml';
import { compile, type Options } from 'css-select';
import { parse, type Selector } from 'css-what';
import type { Size } from '../../../terrain/pixels.ts';
import { MAX_DEPTH } from '../../depth.ts';
import { childrenOf } from '../../xml.ts';
import { tagOf } from '../document.ts';
import { lengthOf } from './lengths.ts';
import { type Declaration, declarationsOf, split, statementsOf, withoutComments } from './syntax.ts';

/** Nested rules multiply their selectors. One that has grown past this many characters is left out. */
const LONGEST_NESTED = 100_000;

export interface Rule {
  /** An id, a class or a tag that an element must have for it to apply, or `*`. */
  key: string;
  matches: (element: XmlElement) => boolean;
  /** The place of its `@layer`. Infinity for none. */
  layer: number;
  specificity: number;
  declarations: Declaration[];
}

const parentOf = ({ parent }: XmlNode): XmlElement | null => (parent instanceof XmlElement ? parent : null);
const never = (): boolean => false;

const MATCHING: Options<XmlNode, XmlElement> = {
  xmlMode: true,
  relativeSelector: false,
  pseudos: { focus: never, 'focus-visible': never, 'focus-within': never, target: never, host: never },
  adapter: {
    isTag: (node) => node instanceof XmlElement,
    getAttributeValue: ({ attributes }, name) => attributes[name],
    hasAttrib: ({ attributes }, name) => name in attributes,
    getName: tagOf,
    getParent: parentOf,
    getChildren: (node) => (node instanceof XmlElement ? childrenOf(node) : []),
    getSiblings: (node) => parentOf(node)?.children ?? [node],
    getText: (node) => (node as XmlElement).text ?? '',
    removeSubsets: (nodes) => nodes,
  },
};

/** In the order in which they are written. */
export function rulesOf(sheets: XmlElement[], page: Size): Rule[] {
  const rules: Rule[] = [];
  const layers = new Map<string, number>();
  const layerOf = (name: string): number => {
    if (!layers.has(name)) layers.set(name, layers.size);
    return layers.get(name) as number;
  };
  const read = (css: string, selectors: string | null, layer: number, depth: number): void => {
    if (depth > MAX_DEPTH) return;
    const statements = statementsOf(css);
    if (selectors) for (const rule of rulesFor(selectors, declarationsOf(statements), layer)) rules.push(rule);
    for (const { head, body } of statements) {
      const [, keyword, rest] = /^@([\w-]+)\s*(.*)/s.exec(head.toLowerCase()) ?? [];
      const [inner] = keyword === 'layer' ? split(rest || `${layers.size}`, ',').map(layerOf) : [layer];
      if (body === undefined) continue;
      if (!keyword) read(body, selectors ? nest(head, selectors) : head, layer, depth + 1);
      else if (holds(keyword, rest, page)) read(body, selectors, inner, depth + 1);
    }
  };
  for (const { text, attributes } of sheets) {
    const isCss = /^(text\/css)?$/i.test(attributes.type ?? '');
    if (isCss && holds('media', attributes.media ?? '', page)) read(withoutComments(text), null, Infinity, 0);
  }
  return rules;
}

function nest(inner: string, outer: string): string {
  const whole = split(inner, ',').map((selector) => (selector.includes('&') ? selector : `& ${selector}`));
  const parts = whole.join().split('&');
  return parts.length * outer.length > LONGEST_NESTED ? ':not(*)' : parts.join(`:is(${outer})`);
}

/** Whether what is inside an at-rule applies. */
function holds(keyword: string, condition: string, page: Size): boolean {
  if (keyword !== 'media') return keyword === 'layer' || (keyword === 'supports' && !condition.startsWith('not'));
  const isMet = (test: string): boolean => {
    const [, bound, side, sign, text] = /^\(\s*(min-|max-)?(width|height)\s*(:|[<>]=?)(.*)\)$/.exec(test) ?? [];
    if (!side) return /^(all|screen|only|and)$|:\s*(light|no-preference)\s*\)/.test(test);
    const excess = page[side as keyof Size] - lengthOf(text, { fontSize: 16, whole: 0, page });
    if (excess === 0) return sign !== '<' && sign !== '>';
    return excess > 0 ? bound === 'min-' || sign[0] === '>' : bound === 'max-' || sign[0] === '<';
  };
  return split(condition, ',').some((query) => {
    const tests = split(query, ' ');
    return tests[0] === 'not' ? !tests.slice(1).every(isMet) : tests.every(isMet);
  });
}

function rulesFor(selectors: string, declarations: Declaration[], layer: number): Rule[] {
  if (declarations.length === 0) return [];
  try {
    return parse(selectors)
      .filter((parts) => !parts.some(({ type }) => type === 'pseudo-element'))
      .map((parts) => ({
        key: keyOf(parts),
        specificity: specificityOf(parts),
        matches: compile([parts], MATCHING),
        layer,
        declarations,
      }));
  } catch {
    // A browser drops a rule if any of its selectors is not valid.
    return [];
  }
}

const isId = (part: Selector): boolean =>
  part.type === 'attribute' && part.name === 'id' && part.ignoreCase === 'quirks';

function keyOf(parts: Selector[]): string {
  const last = parts[parts.length - 1];
  if (last.type === 'tag') return last.name;
  // The parser marks `#a` and `.a` so, to tell them from `[id=a]` and `[class~=a]`.
  return last.type === 'attribute' && last.ignoreCase === 'quirks' ? `${isId(last) ? '#' : '.'}${last.value}` : '*';
}

/** Ids count in millions, classes in thousands and tags in ones. */
function specificityOf(parts: Selector[]): number {
  const weightOf = (part: Selector): number => {
    if (part.type === 'pseudo' && Array.isArray(part.data))
      return part.name === 'where' ? 0 : Math.max(...part.data.map(specificityOf));
    return isId(part) ? 1e6 : part.type === 'attribute' || part.type === 'pseudo' ? 1e3 : +(part.type === 'tag');
  };
  return parts.reduce((sum, part) => sum + weightOf(part), 0);
}

// The renderer knows few selectors, and neither specificity in full, `!important` nor which values are valid. So the
// cascade is worked out here, and each element is left with plain attributes.
import type { XmlElement } from '@rgrove/parse-xml';
import { GarabatoError } from '../../../errors.ts';
import type { Size } from '../../../terrain/pixels.ts';
import { descendantsOf, tagOf } from '../document.ts';
import { plainColor } from './colors.ts';
import { COLORS, GEOMETRY, MARKERS, PRESENTATION, STYLE_ONLY, STYLED } from './properties.ts';
import { type Rule, rulesOf } from './sheet.ts';
import { type Declaration, declarationsOf, split, statementsOf, withoutComments } from './syntax.ts';
import { cssTransform } from './transform-lists.ts';

/** Selectors tried, and characters of values that rules hand out. */
const MAX_WORK = 100e6;
const ALIASES = new Map(
  Object.entries({
    background: 'background-color',
    'mask-image': 'mask',
    '-webkit-mask': 'mask',
    '-webkit-mask-image': 'mask',
    '-webkit-clip-path': 'clip-path',
    '-webkit-filter': 'filter',
    '-webkit-transform': 'transform',
    '-webkit-transform-origin': 'transform-origin',
  }),
);
const NUMERIC = /opacity$|^(stroke-(width|dashoffset|miterlimit)|[cr]?[xy]|r|width|height)$/;
const NOT_SIZED = { fontSize: 16, whole: 0, page: { width: 0, height: 0 } };

export function applyStyles(root: XmlElement, page: Size, name: string): void {
  const elements = descendantsOf(root);
  const sheets = elements.filter((element) => tagOf(element) === 'style');
  const rules = rulesOf(sheets, page).sort((a, b) => a.layer - b.layer || a.specificity - b.specificity);
  const index = new Map<string, number[]>(rules.map(({ key }) => [key, []]));
  for (const [i, { key }] of rules.entries()) index.get(key)?.push(i);

  let work = 0;
  const spend = (amount: number): void => {
    work += amount;
    if (work <= MAX_WORK) return;
    const message = `${name} has too many style rules. Save it with inline styles, or export a PNG.`;
    throw new GarabatoError('too-large', message);
  };
  const rulesOn = (element: XmlElement): Rule[] => {
    const { id, class: classes = '' } = element.attributes;
    const keys = new Set(['*', tagOf(element), `#${id}`, ...classes.split(/\s+/).map((each) => `.${each}`)]);
    const places = [...keys].flatMap((key) => index.get(key) ?? []).sort((a, b) => a - b);
    spend(places.length);
    return places.map((place) => rules[place]).filter(({ matches }) => matches(element));
  };
  const ofRule = remembering(usable);
  const ofStyle = remembering((style: string) => usable(declarationsOf(statementsOf(withoutComments(style)))));

  // Selectors may test any attribute, so all are matched before any element changes.
  const matched = rules.length > 0 ? elements.map(rulesOn) : [];
  elements.forEach((element, i) => {
    const { attributes } = element;
    const shared = matched[i]?.flatMap(({ declarations }) => ofRule(declarations)) ?? [];
    for (const { value } of shared) spend(value.length);
    const all = attributes.style ? shared.concat(ofStyle(attributes.style)) : shared;
    delete attributes.style;
    for (const declaration of all) if (!declaration.important) write(element, declaration);
    for (const declaration of all) if (declaration.important) write(element, declaration);
  });
  for (const sheet of sheets) sheet.children = [];
}

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** As longhands, and without those that a browser would drop. */
function usable(declarations: Declaration[]): Declaration[] {
  const longhands = declarations.flatMap(({ property, value, important }) =>
    longhandsOf(property, value).map(([property, value]) => ({ property, value, important })),
  );
  // A colour in a space that is unknown here gives way to a fallback. With none it is kept, to be warned of.
  const hasFallback = (at: number): boolean =>
    longhands.findIndex(({ property }) => property === longhands[at].property) < at;
  return longhands.filter(
    ({ property, value }, at) =>
      isValid(property, value) || (COLORS.has(property) && value.includes('(') && !hasFallback(at)),
  );
}

function longhandsOf(property: string, value: string): [property: string, value: string][] {
  if (property === 'marker') return MARKERS.map((place) => [place, value]);
  if (property === 'background' && /gradient\(|url\(/i.test(value)) return [['background-image', value]];
  if (property !== 'font') return [[ALIASES.get(property) ?? property, value]];
  const parts = split(value, ' ');
  const size = parts.find((part) => /^[\d.]+[a-z%]|^(xx?-)?(small|large)|^medium/i.test(part));
  return size ? [['font-size', size.split('/')[0]]] : [];
}

function isValid(property: string, value: string): boolean {
  if (property.startsWith('--') || /var\(|^(inherit|initial|unset|revert|revert-layer)$/i.test(value)) return true;
  if (COLORS.has(property)) return /^(none$|context-|url\()|icc-color/i.test(value) || plainColor(value) !== null;
  if (property === 'transform') return cssTransform(value, NOT_SIZED, NOT_SIZED) !== null;
  return NUMERIC.test(property) ? /^[-+.\d]|^auto$|\(/.test(value) : value !== '';
}

function write(element: XmlElement, { property, value }: Declaration): void {
  if (PRESENTATION.has(property) || GEOMETRY.get(tagOf(element))?.has(property)) element.attributes[property] = value;
  else if (STYLE_ONLY.has(property) || property.startsWith('--')) element.attributes[STYLED + property] = value;
}

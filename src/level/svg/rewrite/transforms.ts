// The renderer reads only the `transform` attribute, about the origin. This folds CSS's transforms, `transform-origin`
// and `transform-box` into that.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Bounds } from '../../../geometry/point.ts';
import type { Size } from '../../../terrain/pixels.ts';
import { childrenOf } from '../../xml.ts';
import { lengthOf, type Measures } from '../css/lengths.ts';
import { STYLED } from '../css/properties.ts';
import { split } from '../css/syntax.ts';
import { asFunction, attributeTransform, cssTransform } from '../css/transform-lists.ts';
import { measuresOf, viewportOf } from '../css/viewport.ts';
import { tagOf } from '../document.ts';
import { about, IDENTITY, multiply } from '../matrix.ts';
import type { Definitions } from './definitions.ts';
import type { Ruler } from './ruler.ts';

/** In the order in which they apply, outermost first. `transform` follows them. */
const SINGLE = ['translate', 'rotate', 'scale'].map((name) => STYLED + name);
const KEYWORDS = new Map(Object.entries({ left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' }));
const ATTRIBUTES = new Map(
  Object.entries({
    linearGradient: 'gradientTransform',
    radialGradient: 'gradientTransform',
    pattern: 'patternTransform',
  }),
);

export function foldTransforms(root: XmlElement, definitions: Definitions, ruler: Ruler, page: Size): void {
  const seen = new Set<XmlElement>();
  // An element's box depends on the transforms of all that it shows, so those come first.
  const visit = (element: XmlElement | undefined): void => {
    if (!element || seen.has(element)) return;
    seen.add(element);
    for (const child of childrenOf(element)) visit(child);
    if (tagOf(element) === 'use') visit(definitions.originalOf(element));
    fold(element, element === root, ruler, page);
  };
  visit(root);
}

function fold(element: XmlElement, isRoot: boolean, ruler: Ruler, page: Size): void {
  const { attributes } = element;
  const target = ATTRIBUTES.get(tagOf(element)) ?? 'transform';
  const lists = SINGLE.filter((name) => attributes[name]).map((name) =>
    asFunction(name.slice(STYLED.length), attributes[name]),
  );
  const [styled, written] = [attributes[`${STYLED}transform`], attributes[target]];
  if (styled) lists.push(styled);
  // The root is a box on a page, as in HTML, and turns about its middle.
  const origin = attributes['transform-origin'] ?? (isRoot ? 'center' : '');
  const reference = attributes[`${STYLED}transform-box`] ?? 'view-box';
  if (lists.length === 0 && !(written && (origin || reference !== 'view-box'))) return;

  const { left, top, right, bottom } = boxOf(element, isRoot ? 'view-box' : reference, ruler, page);
  const measures = measuresOf(element, 'x', page);
  const [across, down] = [right - left, bottom - top].map((whole) => ({ ...measures, whole }));
  const matrices = lists.map((list) => cssTransform(list, across, down));
  if (written && !styled) matrices.push(attributeTransform(written));
  const matrix = matrices.map((each) => each ?? IDENTITY).reduce(multiply);
  const [x, y] = originOf(origin, across, down);
  attributes[target] = `matrix(${about(matrix, left + x, top + y).join(' ')})`;
}

function boxOf(element: XmlElement, reference: string, ruler: Ruler, page: Size): Bounds {
  if (/^(fill|content|stroke|border)-box$/.test(reference))
    return ruler.boxOf(element, /^(stroke|border)/.test(reference));
  const { width, height } = viewportOf(element, page);
  return { left: 0, top: 0, right: width, bottom: height };
}

function originOf(text: string, across: Measures, down: Measures): number[] {
  const [first = '', second = 'center'] = split(text, ' ');
  const isSwapped = /^(top|bottom)$/.test(first) || /^(left|right)$/.test(second);
  const parts = (isSwapped ? [second, first] : [first, second]).map((part) => KEYWORDS.get(part) ?? part);
  const origin = [lengthOf(parts[0], across), lengthOf(parts[1], down)];
  return origin.every(Number.isFinite) ? origin : [0, 0];
}

// Warnings for what is not drawn as the author's editor drew it, even after the drawing has been rewritten.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Warning } from '../level.ts';
import { childrenOf } from '../xml.ts';
import { STYLED } from './css/properties.ts';
import { descendantsOf, isHidden, lineOf, linkOf, tagOf } from './document.ts';
import type { Layers } from './layers.ts';

const quote = (text: string): string => JSON.stringify(text.trim().replace(/\s+/g, ' ').slice(0, 30));
const styleOf = (element: XmlElement, property: string): string => element.attributes[STYLED + property] ?? 'none';
const TO_PATHS = 'Convert it to paths to keep it.';
const PLAIN_FILL = 'Give it a plain fill or gradient, or export a PNG.';

/** The element that an attribute such as `fill` refers to. */
type Follow = (value?: string) => XmlElement | undefined;

/** Each gives the message for an element that has what it looks for. */
const LOSSES: ((element: XmlElement, follow: Follow) => string | false | undefined)[] = [
  (element) =>
    tagOf(element) === 'flowRoot' &&
    element.text.trim() &&
    `Flowed text such as ${quote(element.text)} is left out. ${TO_PATHS}`,
  (element) => isHtml(element) && element.text.trim() && `HTML such as ${quote(element.text)} is left out. ${TO_PATHS}`,
  (element) =>
    (styleOf(element, 'background-image') !== 'none' ||
      (isHtml(element) && descendantsOf(element).some(isPaintedHtml))) &&
    `What is painted with HTML or a CSS background, as an angular gradient is, is left out. ${PLAIN_FILL}`,
  (element) =>
    styleOf(element, 'backdrop-filter') !== 'none' && 'A background blur is left out. Remove it, or export a PNG.',
  (element) =>
    tagOf(element) === 'use' &&
    /^\s*[^#\s]/.test(linkOf(element) ?? '') &&
    `The clone of ${quote(linkOf(element) as string)}, in another file, is left out. Unlink it to keep it.`,
  ({ attributes }) =>
    ['fill', 'stroke', 'clip-path', 'mask', 'filter'].some((name) => /^url\([^#]/.test(attributes[name] ?? '')) &&
    'A paint, a clip, a mask or a filter that is not an element of this file is left out. Put it in, or export a PNG.',
  (element, follow) =>
    paintsOf(element, follow).some((paint) => /^meshgradient$/i.test(tagOf(paint))) &&
    `What is filled with a mesh gradient is left out. ${PLAIN_FILL}`,
  (element, follow) =>
    paintsOf(element, follow).some((paint) => /^(hatch|solidcolor)$/i.test(tagOf(paint))) &&
    `What is filled with a hatch or a named solid colour is left out. ${PLAIN_FILL}`,
  (element, follow) =>
    paintsOf(element, follow).some(({ attributes }) => Number.parseFloat(attributes.fr) > 0) &&
    'The inner radius of a radial gradient is left out. Move its first stop outward instead.',
  (element, follow) =>
    [...paintsOf(element, follow), follow(element.attributes.mask)].some(
      (used) => used?.attributes['color-interpolation'] === 'linearRGB',
    ) && 'A gradient or a mask in linear RGB is drawn in sRGB. Save it with sRGB, or export a PNG.',
  ({ attributes }) =>
    /^(?!none|url)./.test(attributes['clip-path'] ?? '') &&
    `The CSS clip ${quote(attributes['clip-path'])} is left out. Use a <clipPath>, or export a PNG.`,
  ({ attributes }) =>
    /gradient\(/.test(attributes.mask ?? '') &&
    'A mask that is a CSS gradient is left out. Use a <mask>, or export a PNG.',
  (element) =>
    /^plus-/.test(styleOf(element, 'mix-blend-mode')) &&
    `The blend mode ${styleOf(element, 'mix-blend-mode').slice(0, 20)} is shown as normal. Choose another, or export a PNG.`,
  (element) =>
    /perspective\(/i.test(styleOf(element, 'transform')) &&
    'A transform in perspective is drawn flat. Apply it to the shape, or export a PNG.',
  (element) =>
    styleOf(element, 'offset-path') !== 'none' && 'A CSS offset-path is left out. Place the shape with a transform.',
  (element) =>
    (/^(animate(Transform|Motion|Color)?|set)$/.test(tagOf(element)) ||
      ['animation', 'animation-name'].some((property) => styleOf(element, property) !== 'none')) &&
    'Animation is left out, so each shape is where it is without it. To move a platform, draw a line named lift.',
];

/** In a <switch>, something else is drawn instead. */
const isHtml = (element: XmlElement): boolean =>
  tagOf(element) === 'foreignObject' && tagOf(element.parent as XmlElement) !== 'switch';

const isPaintedHtml = (element: XmlElement): boolean =>
  tagOf(element) === 'img' || styleOf(element, 'background-color') !== 'none';

const paintsOf = ({ attributes }: XmlElement, follow: Follow): XmlElement[] =>
  [follow(attributes.fill), follow(attributes.stroke)].filter((paint) => paint !== undefined);

/** One warning for each kind of loss. Styles must have been applied. */
export function findUnrendered(root: XmlElement): Warning[] {
  const elements = descendantsOf(root);
  const byId = new Map(elements.map((element) => [element.attributes.id, element]));
  const follow: Follow = (value) =>
    value?.startsWith('url(#') ? byId.get(value.slice(5, value.indexOf(')'))) : undefined;
  return LOSSES.flatMap((loss) => {
    const element = elements.find((element) => loss(element, follow) && isShown(element));
    return element ? { code: 'not-rendered', message: loss(element, follow) as string } : [];
  });
}

export function warnOfText({ parts }: Layers): Warning[] {
  const isSolidText = (element: XmlElement): boolean =>
    tagOf(element) === 'text' && element.text.trim() !== '' && isShown(element);
  const [solid] = [...parts].find(([element, own]) => own.has('ground') && isSolidText(element)) ?? [];
  if (!solid) return [];
  const message = `Text such as ${quote(solid.text)} is solid in DejaVu Sans. Convert it to paths to keep your own font.`;
  return [{ code: 'text', message }];
}

/** A <switch> shows only its first child that it can. */
function isShown(element: XmlElement): boolean {
  const isAlways = (child: XmlElement): boolean =>
    /^(g|a|text|path|rect|image)$/.test(tagOf(child)) &&
    !child.attributes.systemLanguage &&
    !child.attributes.requiredExtensions;
  const isPassedOver = (inner: XmlElement, outer?: XmlElement): boolean =>
    outer !== undefined &&
    tagOf(outer) === 'switch' &&
    childrenOf(outer).slice(0, childrenOf(outer).indexOf(inner)).some(isAlways);
  return !isHidden(element) && !lineOf(element).some((inner, i, line) => isPassedOver(inner, line[i + 1]));
}

/** Before styles are applied, since that empties the sheets. Sheets of web fonts are no loss beyond the text's own. */
export function warnOfLinkedStyles(root: XmlElement, text: string): Warning[] {
  const sheets = descendantsOf(root).filter((element) => tagOf(element) === 'style');
  const links = [
    ...text.matchAll(/<(?:\?xml-stylesheet|(?:\w+:)?link)\s[^<>]*?href=["']([^"'#]+)/g),
    ...sheets.flatMap((sheet) => [...sheet.text.matchAll(/@import\s*(?:url\(\s*)?["']?([^"')\s]+)/g)]),
  ];
  const [, link] = links.find(([, link]) => !/font/i.test(link)) ?? [];
  if (!link) return [];
  const message = `The style sheet ${quote(link)} is left out. Put its rules in a <style> element.`;
  return [{ code: 'not-rendered', message }];
}

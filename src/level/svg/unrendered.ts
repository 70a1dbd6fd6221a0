import type { XmlElement } from '@rgrove/parse-xml';
import type { Warning } from '../level.ts';
import { descendantsOf, linkOf, tagOf } from './document.ts';
import type { Layers } from './layers.ts';

const quote = (text: string): string => JSON.stringify(text.trim().replace(/\s+/g, ' ').slice(0, 30));

/** Warnings for what is not drawn as the author's editor drew it. */
export function findUnrendered(root: XmlElement, { parts }: Layers): Warning[] {
  const warnings: Warning[] = [];
  const elements = descendantsOf(root);
  const withText = (tag: string): XmlElement[] =>
    elements.filter((element) => tagOf(element) === tag && element.text.trim());
  const leftOut = (what: string, fix: string): void => {
    warnings.push({ code: 'not-rendered', message: `${what} is left out. ${fix}` });
  };

  const solid = withText('text').find((element) => parts.get(element)?.has('ground'));
  if (solid) {
    const message = `Text such as ${quote(solid.text)} is solid in DejaVu Sans. Convert it to paths to keep your own font.`;
    warnings.push({ code: 'text', message });
  }
  const [flowed] = withText('flowRoot');
  if (flowed) leftOut(`Flowed text such as ${quote(flowed.text)}`, 'Convert it to paths to keep it.');
  // In a <switch>, something else is drawn instead.
  const html = withText('foreignObject').find(({ parent }) => tagOf(parent as XmlElement) !== 'switch');
  if (html) leftOut(`HTML such as ${quote(html.text)}`, 'Convert it to paths to keep it.');
  const clone = elements.find((element) => tagOf(element) === 'use' && /^\s*[^#\s]/.test(linkOf(element) ?? ''));
  if (clone) leftOut(`The clone of ${quote(linkOf(clone) as string)}, in another file,`, 'Unlink it to keep it.');
  if (elements.some((element) => tagOf(element) === 'meshgradient'))
    leftOut('What is filled with a mesh gradient', 'Give it a plain fill or gradient, or export a PNG.');
  return warnings;
}

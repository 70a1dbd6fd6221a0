// The renderer leaves out whatever is painted in a colour that it cannot read, and says nothing.
import { type XmlElement, XmlText } from '@rgrove/parse-xml';
import type { Warning } from '../level.ts';
import { descendantsOf, tagOf } from './document.ts';

/** A function's argument, which may itself hold one pair of brackets. */
const ARGUMENT = String.raw`((?:[^(),]|\([^()]*\))*)`;
const LIGHT_DARK = new RegExp(String.raw`light-dark\(${ARGUMENT},${ARGUMENT}\)`, 'g');
const VARIABLE = new RegExp(String.raw`var\(\s*(--[\w-]+)\s*(?:,${ARGUMENT})?\)`, 'g');
const UNREADABLE = /\b(?:oklch|oklab|lch|lab|hwb|color)\([^()]*\)/g;
const PAINTS = ['style', 'fill', 'stroke', 'color', 'stop-color'];

/** Rewrites newer CSS colours in place. Each variable has one value for the whole drawing. */
export function simplifyColors(root: XmlElement): Warning[] {
  const rewrite = (change: (css: string) => string): void => {
    for (const element of descendantsOf(root)) {
      const { attributes, children } = element;
      for (const name of PAINTS) if (attributes[name]?.match(/\(|--/)) attributes[name] = change(attributes[name]);
      if (tagOf(element) === 'style')
        for (const child of children) if (child instanceof XmlText) child.text = change(child.text);
    }
  };
  const variables = new Map<string, string>();
  rewrite((css) =>
    css.replace(/(--[\w-]{1,100})\s*:([^;}]{0,200});?/g, (_, name, value) => {
      if (!variables.has(name)) variables.set(name, value.trim());
      return '';
    }),
  );
  let unreadable = '';
  rewrite((css) =>
    css
      .replace(VARIABLE, (whole, name, fallback) => variables.get(name) ?? fallback?.trim() ?? whole)
      .replace(LIGHT_DARK, (_, light) => light.trim())
      .replace(UNREADABLE, (color) => {
        unreadable ||= color.slice(0, 60);
        return 'gray';
      }),
  );
  return unreadable
    ? [{ code: 'color', message: `Colours such as ${unreadable} are shown grey. Save with sRGB colours to keep them.` }]
    : [];
}

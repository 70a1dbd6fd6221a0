// Turns each value that the cascade chose into one that the renderer reads: no variables, no arithmetic, old units.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../../terrain/pixels.ts';
import type { Warning } from '../../level.ts';
import { descendantsOf, idIn, plainId, tagOf } from '../document.ts';
import { COLOR_FUNCTIONS, plainColor } from './colors.ts';
import { factorOf } from './lengths.ts';
import { COLORS, holderOf, INITIAL, inherited, PAINTS, PRESENTATION, STYLED } from './properties.ts';
import { replaceCalls, split } from './syntax.ts';
import { lengthAt } from './viewport.ts';

/** Variables can double each other without end, so a value that grows past this many characters is not valid. */
const LONGEST_VALUE = 10_000;
const VARIABLE = `${STYLED}--`;
const LENGTHS = /^([cr]?[xy]|[xy][12]|r|width|height|font-size|stroke-(width|dashoffset|dasharray)|\w+-spacing)$/;
/** What the renderer lacks in a length: arithmetic, newer units and capitals. */
const NEW_LENGTH = /\(|\d(rem|ch|q|v[whm])|\d[A-DF-Z]|\dE[MX]/;
/** Those that the renderer reads only from a `style`. */
const IN_STYLE = ['mix-blend-mode', 'isolation', 'font-kerning'];

/** Other values are worked out from these. */
const FIRST = [`${STYLED}color-scheme`, 'color', 'font-size'];
/** Whether a value has anything that makes it depend on the element that has it. */
const DEPENDENT = /\(|inherit|currentcolor/i;

const isStyle = (name: string): boolean =>
  PRESENTATION.has(name) ||
  name === 'd' ||
  LENGTHS.test(name) ||
  (name.startsWith(STYLED) && !name.startsWith(VARIABLE));

/** Parents come first, so what an element inherits is plain already. */
export function computeValues(root: XmlElement, page: Size, warnings: Warning[]): void {
  const elements = descendantsOf(root);
  const colors = new Colors();
  const plainOf = (element: XmlElement, name: string, written: string): string | null => {
    const value = substitute(written, element)?.trim();
    if (!value || /^(unset|revert|revert-layer)$/i.test(value)) return null;
    if (/^initial$/i.test(value)) return INITIAL[name] ?? (name === `${STYLED}transform` ? 'none' : null);
    if (/^inherit$/i.test(value)) return name in INITIAL ? null : (element.parent as XmlElement).attributes?.[name];
    if (COLORS.has(name)) return colors.paintOf(element, name, withPlainLinks(value));
    if (name.endsWith('opacity')) return Number.isNaN(factorOf(value)) ? null : String(factorOf(value));
    if (LENGTHS.test(name)) return lengthsOf(element, name, value, page);
    if (name === 'd') return value.replace(/^path\(\s*["']|["']\s*\)$/g, '');
    if (!value.includes('(')) return name === 'font-family' || name.includes('rendering') ? value : keywordOf(value);
    return replaceCalls(
      withPlainLinks(value),
      COLOR_FUNCTIONS,
      (inside, call) => colors.of(element, `${call}(${inside})`) ?? '',
    );
  };
  // Thousands of shapes share a few styles, so each of those is worked out once.
  const known = new Map([...PRESENTATION].map((name) => [name, new Map<string, string | null>()]));
  const computed = (element: XmlElement, name: string, written: string): string | null => {
    if (name === 'd' && /^m/i.test(written)) return written;
    const values = known.get(name);
    if (values?.has(written)) return values.get(written) as string | null;
    const value = plainOf(element, name, written);
    if (!DEPENDENT.test(written) && !(LENGTHS.test(name) && NEW_LENGTH.test(written))) values?.set(written, value);
    return value;
  };
  for (const element of elements) {
    const { attributes } = element;
    const names = Object.keys(attributes);
    resolveVariables(element, names);
    const order = FIRST.some((name) => name in attributes) ? new Set([...FIRST, ...names]) : names;
    for (const name of order) {
      if (!isStyle(name) || !(name in attributes)) continue;
      // The page's own size is read as it is written.
      if (element === root && (name === 'width' || name === 'height')) continue;
      const value = computed(element, name, attributes[name]);
      if (value) attributes[name] = value;
      else delete attributes[name];
    }
    const styled = IN_STYLE.filter((name) => attributes[STYLED + name]);
    if (styled.length > 0) attributes.style = styled.map((name) => `${name}:${attributes[STYLED + name]}`).join(';');
  }
  for (const { attributes } of elements)
    for (const name in attributes) if (name.startsWith(VARIABLE)) delete attributes[name];
  if (!colors.unknown) return;
  const message = `Colours such as ${colors.unknown} are shown grey. Save with sRGB colours to keep them.`;
  warnings.push({ code: 'color', message });
}

/** CSS ignores the case of a keyword. The renderer wants lower case, but for the few that SVG spells otherwise. */
const keywordOf = (value: string): string => value.toLowerCase().replace(/^(s|linear)rgb$/, '$1RGB');

/** The variables of one element may use each other, in any order. */
function resolveVariables(element: XmlElement, names: string[]): void {
  const { attributes } = element;
  const waiting = new Set(names.filter((name) => name.startsWith(VARIABLE) && /var\(/i.test(attributes[name])));
  const resolve = (name: string, depth: number): void => {
    if (!waiting.delete(name)) return;
    const written = attributes[name];
    // One that comes back to itself finds this, and is not valid.
    attributes[name] = '';
    if (depth > 100) return;
    for (const [used] of written.matchAll(/--[^\s,()]+/g)) resolve(STYLED + used, depth + 1);
    attributes[name] = substitute(written, element) ?? '';
  };
  for (const name of waiting) resolve(name, 0);
}

/** Null if it needs a variable that has no value. */
function substitute(value: string, element: XmlElement): string | null {
  if (!/var\(/i.test(value)) return value;
  if (value.length > LONGEST_VALUE) return null;
  let isValid = true;
  const result = replaceCalls(value, 'var', (inside) => {
    const [name, ...fallback] = split(inside, ',');
    const own = holderOf(element, STYLED + name)?.attributes[STYLED + name];
    const found = own && own !== 'initial' ? own : fallback.length > 0 ? substitute(fallback.join(), element) : null;
    isValid &&= found !== null;
    return found ?? '';
  });
  return isValid && result.length <= LONGEST_VALUE ? result : null;
}

/** The renderer reads no quotes round a link. */
function withPlainLinks(value: string): string {
  if (!/url\(/i.test(value)) return value;
  return replaceCalls(value, 'url', (inside) => {
    const link = inside.trim().replace(/^["']|["']$/g, '');
    return `url(${link.startsWith('#') ? `#${plainId(idIn(link))}` : link.replace(/[()]/g, '')})`;
  });
}

function lengthsOf(element: XmlElement, name: string, value: string, page: Size): string | null {
  if (value === 'auto') return null;
  // In a gradient, a mask and their like, a percentage may be of the shape that uses it.
  if (!NEW_LENGTH.test(value) || /Gradient$|^(pattern|mask|filter)$/.test(tagOf(element))) return value;
  const parts = split(value, ',').flatMap((part) => split(part, ' '));
  const lengths = parts.map((part) => lengthAt(element, name, page, part));
  return lengths.every(Number.isFinite) ? lengths.join(' ') : null;
}

/** The colours of one drawing, each worked out once. */
class Colors {
  /** The first that is in a colour space which is not known. */
  unknown = '';
  private readonly known = new Map<string, string | null>();

  of(element: XmlElement, text: string): string | null {
    const current = /currentcolor/i.test(text) ? inherited(element, 'color') : '';
    const isDark =
      /light-dark/i.test(text) && /^(only )?dark( only)?$/.test(inherited(element, `${STYLED}color-scheme`));
    const key = `${isDark} ${current} ${text}`;
    if (!this.known.has(key)) this.known.set(key, plainColor(text, current, isDark));
    return this.known.get(key) ?? null;
  }

  paintOf(element: XmlElement, name: string, value: string): string | null {
    const [, link = '', rest] = /^(url\([^)]*\))?\s*(.*)/s.exec(value) as RegExpExecArray;
    // Inkscape follows a colour with its values in a printer's profile.
    const color = rest.replace(/\sicc-color\(.*/, '');
    if (PAINTS.has(name) && /^(none|context-fill|context-stroke|)$/i.test(color))
      return `${link} ${color.toLowerCase()}`.trim();
    if (/^currentcolor$/i.test(color)) return name === 'color' ? null : `${link} currentColor`.trim();
    const plain = this.of(name === 'color' ? (element.parent as XmlElement) : element, color);
    if (plain) return `${link} ${plain}`.trim();
    if (!/^(color|device-cmyk|contrast-color)\(/i.test(color)) return null;
    this.unknown ||= color.slice(0, 60);
    return 'gray';
  }
}

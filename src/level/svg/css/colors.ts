// Every CSS colour as the plain sRGB that the renderer reads. It would paint any other black, or not at all.
import { color, serializeRGB } from '@csstools/css-color-parser';
import { parseComponentValue } from '@csstools/css-parser-algorithms';
import { tokenize } from '@csstools/css-tokenizer';
import { replaceCalls, split } from './syntax.ts';

/** The names of the functions that make a colour. */
export const COLOR_FUNCTIONS = 'rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark';

/** The system colours that drawings use, in a light theme. */
const SYSTEM: Record<string, string> = {
  canvas: '#fff',
  canvastext: '#000',
  field: '#fff',
  fieldtext: '#000',
  buttonface: '#efefef',
  buttontext: '#000',
  graytext: '#808080',
  linktext: '#00e',
  window: '#fff',
  windowtext: '#000',
};
const SYSTEM_NAME = new RegExp(String.raw`\b(${Object.keys(SYSTEM).join('|')})\b`, 'g');

/** Null if it is no colour. One that sRGB lacks is clipped, as a browser does it. `current` is `currentColor`. */
export function plainColor(text: string, current = '#000', isDark = false): string | null {
  if (/^#([\da-f]{3}){1,2}$/i.test(text)) return text;
  const themed = (css: string): string =>
    replaceCalls(css, 'light-dark', (inside) => themed(split(inside, ',')[+isDark] ?? ''));
  try {
    const known = themed(text.toLowerCase()).replace(SYSTEM_NAME, (name) => SYSTEM[name]);
    const value = parseComponentValue(tokenize({ css: known.replaceAll('currentcolor', current) }));
    const parsed = value && color(value);
    if (!parsed) return null;
    const [red, green, blue, alpha = 1] = split(/\((.*)\)/.exec(`${serializeRGB(parsed, false)}`)?.[1] ?? '', ',');
    return `rgba(${[red, green, blue].map((channel) => Math.round(Number(channel)))},${alpha})`;
  } catch {
    // The parser refuses brackets that are nested hundreds deep.
    return null;
  }
}

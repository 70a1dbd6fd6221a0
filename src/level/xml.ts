// XML within the limits, for an SVG and for the list of layers in a zip.
import { type ParserOptions, parseXml, XmlElement } from '@rgrove/parse-xml';
import { GarabatoError } from '../errors.ts';
import { MAX_DEPTH, tooDeep } from './depth.ts';
import { checkRoom, outOfMemory } from './memory.ts';

export const MAX_ELEMENTS = 500_000;
/** What a load takes, in bytes of the engine's own memory, as measured. One emoji makes the parser index every character. */
const BYTES = { perTag: 1500, perEscape: 75, perCharacter: 5, perIndexedCharacter: 30 };

/** About the most that an engine's heap holds. */
const MAX_BYTES = 3e9;
const FIX = 'Export it as a PNG.';

export const childrenOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

/** Throws the parser's XmlError if it is not valid. */
export function parseMarkup(text: string, name: string, options?: ParserOptions): XmlElement {
  let [tags, escapes] = [0, 0];
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (text[at + 1] === '/' || ++tags <= MAX_ELEMENTS) continue;
    const message = `${name} has more than ${MAX_ELEMENTS} elements, which is the limit. Combine some shapes, or export a PNG.`;
    throw new GarabatoError('too-large', message);
  }
  // Each of these ends an attribute, or has to be escaped when the text is written out again.
  for (const mark of `"'&>`) for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) escapes++;
  const perCharacter = /[\ud800-\udbff]/.test(text) ? BYTES.perIndexedCharacter : BYTES.perCharacter;
  const bytes = tags * BYTES.perTag + escapes * BYTES.perEscape + text.length * perCharacter;
  if (bytes > MAX_BYTES) throw outOfMemory(name, undefined, FIX);
  checkRoom(name, bytes, FIX);

  let root: XmlElement;
  try {
    root = parseXml(text, options).root as XmlElement;
  } catch (cause) {
    // The parser recurses, so the depth can overflow the stack.
    throw /call stack|recursion/i.test(String(cause).slice(0, 50)) ? tooDeep(name) : cause;
  }
  for (let level = [root], depth = 1; level.length > 0; level = level.flatMap(childrenOf), depth++) {
    if (depth > MAX_DEPTH) throw tooDeep(name);
  }
  return root;
}

// An SVG's text as a tree, and the tree as the plain, well-declared text that the renderer needs.
import { XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { GarabatoError } from '../../errors.ts';
import { childrenOf, parseMarkup } from '../xml.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
export const XLINK_NAMESPACE = 'http://www.w3.org/1999/xlink';
/** Entities may stand for this many characters in all, and as many again as the file has. Illustrator's are far fewer. */
const MAX_ENTITY_TEXT = 8e6;

/** An element's name without its prefix. */
export const tagOf = (element: XmlElement): string => element.name.slice(element.name.indexOf(':') + 1);

const isLink = (attribute: string): boolean => attribute === 'href' || attribute.endsWith(':href');

export function linkOf({ attributes }: XmlElement): string | undefined {
  return attributes.href ?? attributes['xlink:href'];
}

export function setLink({ attributes }: XmlElement, link: string): void {
  for (const name of Object.keys(attributes).filter(isLink)) delete attributes[name];
  attributes.href = link;
}

/** An element and everything in it, parents first. */
export function descendantsOf(root: XmlElement, found: XmlElement[] = []): XmlElement[] {
  found.push(root);
  for (const child of childrenOf(root)) descendantsOf(child, found);
  return found;
}

/** An element and its groups, innermost first. */
export function lineOf(element: XmlElement): XmlElement[] {
  const line = [element];
  for (let { parent } = element; parent instanceof XmlElement; parent = parent.parent) line.push(parent);
  return line;
}

/** Whether it is switched off, or is in a group that is. Styles must have been applied. */
export const isHidden = (element: XmlElement): boolean =>
  lineOf(element).some(({ attributes }) => attributes.display === 'none');

/** The renderer would write an id back as it is, and `rocks & ice` is a fair name in Figma. */
const safeId = (id: string): string => id.replace(/[<>&"]/g, '_');

/** The id that a link such as `#my%20rock` names. */
export function idIn(link: string): string {
  try {
    return decodeURIComponent(link.slice(1));
  } catch {
    // A `%` that starts no escape stands for itself.
    return link.slice(1);
  }
}

/** An id that the renderer can read in a link, where a space or a bracket would end it. */
export const plainId = (id: string): string => id.replace(/[^\w.:-]/g, (odd) => `_${odd.charCodeAt(0)}_`);

export function parseSvg(given: string, name: string): XmlElement {
  // XML allows nothing before its declaration, but a template string starts with a new line.
  const text = given.trimStart();
  let root: XmlElement;
  try {
    root = parseMarkup(text, name, { resolveUndefinedEntity: entitiesOf(text, name) });
  } catch (cause) {
    throw explain(cause, text, name, given.slice(0, given.length - text.length).split('\n').length - 1);
  }
  if (tagOf(root) !== 'svg') throw notSvg(name, root.name);
  return root;
}

/** What the renderer wrote. It escapes nothing, so an odd name can spoil it. */
export function parseSimplified(text: string, name: string): XmlElement {
  try {
    return parseMarkup(text, name);
  } catch (cause) {
    if (!(cause instanceof XmlError)) throw cause;
    const message = `${name} cannot be rendered: a name in it is not valid. Save it as plain SVG, or export a PNG.`;
    throw new GarabatoError('damaged', message, { cause });
  }
}

function notSvg(name: string, root: string): GarabatoError {
  const what = /^html$/i.test(root) ? 'a web page' : `XML that starts with <${root.slice(0, 40)}>`;
  return new GarabatoError('unknown-format', `${name} is ${what}, not an SVG. Check that it is the drawing itself.`);
}

function explain(cause: unknown, text: string, name: string, linesBefore: number): unknown {
  if (!(cause instanceof XmlError)) return cause;
  if (/^<(!doctype\s+)?html/i.test(text)) return notSvg(name, 'html');
  const problem = cause.message.split('\n')[0].replace(/ \(line .*/, '');
  if (!/<\/(\w+:)?svg\s*>/.test(text) && !/<svg[^<]*\/>/.test(text)) {
    return new GarabatoError('cut-off', `${name} is cut off: the SVG has no closing </svg>. Save or copy it again.`, {
      cause,
    });
  }
  const place = `line ${cause.line + linesBefore}, column ${cause.column}`;
  return new GarabatoError('damaged', `${name} is not valid XML at ${place}: ${problem}. Mend it, or save it again.`, {
    cause,
  });
}

/** Resolves the entities that the DOCTYPE declares, as Illustrator's do. One that names a file is never read. */
function entitiesOf(text: string, name: string): (entity: string) => string | undefined {
  const values = new Map<string, string>();
  let expanded = 0;
  const resolve = (entity: string): string | undefined => {
    expanded += values.get(entity)?.length ?? 0;
    if (expanded <= MAX_ENTITY_TEXT + text.length) return values.get(entity);
    const message = `${name} has entities that stand for over ${MAX_ENTITY_TEXT / 1e6} MB of text, which is the limit. Save it as plain SVG.`;
    throw new GarabatoError('too-large', message);
  };
  for (const [, entity, , value] of text.matchAll(/<!ENTITY\s+([\w.:-]+)\s+(["'])([^<]*?)\2/g)) {
    values.set(
      `&${entity};`,
      value.replace(/&[\w.:-]+;/g, (inner) => resolve(inner) ?? inner),
    );
  }
  return resolve;
}

/** The declarations that the elements and attributes need, whether or not the file made them. */
export function namespacesOf(root: XmlElement): string {
  const prefixes = new Set<string>();
  for (const element of descendantsOf(root)) {
    for (const name of [element.name, ...Object.keys(element.attributes)]) {
      if (name.includes(':')) prefixes.add(name.slice(0, name.indexOf(':')));
    }
  }
  const known: Record<string, string> = { svg: SVG_NAMESPACE, xlink: XLINK_NAMESPACE };
  const declared = [...prefixes]
    .filter((prefix) => prefix !== 'xml' && prefix !== 'xmlns')
    .map((prefix) => ` xmlns:${prefix}="${Object.hasOwn(known, prefix) ? known[prefix] : `urn:${prefix}`}"`);
  return `xmlns="${SVG_NAMESPACE}"${declared.join('')}`;
}

/** `wrap` may put markup round any element's own. */
export function serialize(element: XmlElement, wrap: (element: XmlElement, markup: string) => string): string {
  let markup = `<${element.name}`;
  for (const [name, value] of Object.entries(element.attributes)) {
    const safe = name === 'id' || (isLink(name) && value.startsWith('#')) ? safeId(value) : value;
    markup += ` ${name}="${escapeXml(safe)}"`;
  }
  markup += '>';
  for (const child of element.children) {
    if (child instanceof XmlElement) markup += serialize(child, wrap);
    else if (child instanceof XmlText) markup += escapeXml(child.text);
  }
  return wrap(element, `${markup}</${element.name}>`);
}

export const escapeXml = (text: string): string =>
  text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

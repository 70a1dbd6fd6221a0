// An SVG's text as a tree, and the tree as the plain, well-declared text that the renderer needs.
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { GarabatoError } from '../../errors.ts';
import { checkFileSize } from '../source.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const XLINK_NAMESPACE = 'http://www.w3.org/1999/xlink';
const MAX_DEPTH = 256;

/** An element's name without its prefix. */
export const tagOf = (element: XmlElement): string => element.name.slice(element.name.indexOf(':') + 1);

export const childrenOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

/** An element and everything in it, parents first. */
export function descendantsOf(root: XmlElement, found: XmlElement[] = []): XmlElement[] {
  found.push(root);
  for (const child of childrenOf(root)) descendantsOf(child, found);
  return found;
}

export function parseSvg(given: string, name: string): XmlElement {
  // XML allows nothing before its declaration, but a template string starts with a new line.
  const text = given.trimStart();
  let root: XmlElement;
  try {
    root = parseXml(text, { resolveUndefinedEntity: entitiesOf(text, name) }).root as XmlElement;
  } catch (cause) {
    throw explain(cause, text, name, given.slice(0, given.length - text.length).split('\n').length - 1);
  }
  if (tagOf(root) !== 'svg') throw notSvg(name, root.name);
  for (let level = [root], depth = 1; level.length > 0; level = level.flatMap(childrenOf), depth++) {
    if (depth > MAX_DEPTH) throw tooDeep(name);
  }
  return root;
}

function notSvg(name: string, root: string): GarabatoError {
  const what = /^html$/i.test(root) ? 'a web page' : `XML that starts with <${root.slice(0, 40)}>`;
  return new GarabatoError('unknown-format', `${name} is ${what}, not an SVG. Check that it is the drawing itself.`);
}

function tooDeep(name: string): GarabatoError {
  return new GarabatoError(
    'too-large',
    `${name} has groups more than ${MAX_DEPTH} deep, which is the limit. Ungroup some.`,
  );
}

function explain(cause: unknown, text: string, name: string, linesBefore: number): unknown {
  if (cause instanceof GarabatoError) return cause;
  // The parser recurses, so only the depth can make it fail in any other way.
  if (!(cause instanceof XmlError)) return tooDeep(name);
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
    checkFileSize(name, expanded);
    return values.get(entity);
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
  for (const [name, value] of Object.entries(element.attributes)) markup += ` ${name}="${escapeXml(value)}"`;
  markup += '>';
  for (const child of element.children) {
    if (child instanceof XmlElement) markup += serialize(child, wrap);
    else if (child instanceof XmlText) markup += escapeXml(child.text);
  }
  return wrap(element, `${markup}</${element.name}>`);
}

const escapeXml = (text: string): string => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

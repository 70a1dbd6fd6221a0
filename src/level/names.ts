// What the name of a layer or an object means.
import type { Marker } from './level.ts';

/** The picture that something drawn belongs to. */
export type Role = 'ground' | 'ledges' | 'background' | 'foreground';

export interface Name {
  /** Whole, as typed. */
  text: string;
  /** The first word: as the tables below spell it, or else as typed. */
  word: string;
  plural: boolean;
  properties: Marker['properties'];
}

export const ROLES = new Map<string, Role>([
  ['solid', 'ground'],
  ['oneway', 'ledges'],
  ['background', 'background'],
  ['decor', 'background'],
  ['foreground', 'foreground'],
]);

export const MARKER_KINDS = new Set(['start', 'goal', 'checkpoint', 'coin', 'enemy', 'rope', 'crate', 'lift']);

/** Anything at all inside a layer of this name is a marker. */
export const MARKER_LAYER = 'marker';

const isKnown = (word: string): boolean => ROLES.has(word) || MARKER_KINDS.has(word) || word === MARKER_LAYER;

/** Letter case, plurals, copy suffixes and the separators that editors put for spaces make no difference. */
export function parseName(text: string): Name {
  const [first = '', ...rest] = text
    .replace(/\s*=\s*/g, '=')
    .replace(/one[-_ ]way/gi, 'oneway')
    .split(/[\s,()#]+/)
    .flatMap((word) => (word.includes('=') ? splitBeforeKey(word) : word.split(/[-_.]/)))
    .filter((word) => word !== '');
  const stem = first.toLowerCase().replace(/\d+$/, '');
  const singular = [stem, stem.replace(/s$/, ''), stem.replace(/ies$/, 'y')].find(isKnown);
  const properties = rest.filter((word) => !/^(\d+|copy)$/i.test(word)).map(parseProperty);
  return {
    text,
    word: singular ?? first,
    plural: singular !== undefined && singular !== stem,
    properties: Object.fromEntries(properties),
  };
}

/** An id has underscores for spaces, but a value keeps its own minus signs and points. */
function splitBeforeKey(word: string): string[] {
  return word.split('_').flatMap((part) => (part.includes('=') ? [part] : part.split(/[-.]/)));
}

function parseProperty(word: string): [string, string | number | boolean] {
  const [key, ...parts] = word.split('=');
  const value = parts.length === 0 ? 'true' : parts.join('=');
  if (/^(true|false)$/i.test(value)) return [key.toLowerCase(), value.toLowerCase() === 'true'];
  return [key.toLowerCase(), /^[-+]?(\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : value];
}

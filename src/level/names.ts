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

/** The words for what is not part of the ground's picture. */
const ROLES = new Map<string, Role>([
  ['oneway', 'ledges'],
  ['background', 'background'],
  ['decor', 'background'],
  ['foreground', 'foreground'],
]);

export const roleOf = (word: string): Role | undefined => ROLES.get(word);

export const MARKER_KINDS = new Set(['start', 'goal', 'checkpoint', 'coin', 'enemy', 'rope', 'crate', 'lift']);

/** Anything at all inside a layer of this name is a marker. */
export const MARKER_LAYER = 'marker';

/** `materials` is the names of the terrain's, by index. */
export const knownWords = (materials: readonly string[]): string[] => [
  ...materials,
  ...ROLES.keys(),
  ...MARKER_KINDS,
  MARKER_LAYER,
];

export function isKnown(word: string, materials: readonly string[]): boolean {
  return knownWords(materials).includes(word);
}

/** What a layer hands down: a picture and a material, a kind of marker, or that what is in it is markers by their own names. */
export type Meaning = { role: Role; material: number } | { marker: Name | null };

export const GROUND: Meaning = { role: 'ground', material: 0 };

export function meaningOf(name: Name, inherited: Meaning, materials: readonly string[]): Meaning {
  if (MARKER_KINDS.has(name.word)) {
    const parent = 'marker' in inherited && inherited.marker?.word === name.word ? inherited.marker.properties : {};
    return { marker: { ...name, properties: { ...parent, ...name.properties } } };
  }
  if ('marker' in inherited) return inherited;
  if (name.word === MARKER_LAYER) return { marker: null };
  const role = ROLES.get(name.word);
  if (role) return { role, material: 0 };
  // A rock in the background is scenery, and only `solid` itself says otherwise.
  const applies = materials.includes(name.word) && (inherited.role === 'ground' || name.word === 'solid');
  return applies ? { role: 'ground', material: materials.indexOf(name.word) } : inherited;
}

/** Letter case, plurals, copy suffixes and the separators that editors put for spaces make no difference. */
export function parseName(text: string, materials: readonly string[]): Name {
  const [first = '', ...rest] = text
    .replace(/\s*=\s*/g, '=')
    .replace(/one[-_ ]way/gi, 'oneway')
    .split(/[\s,()#]+/)
    .flatMap((word) => (word.includes('=') ? splitBeforeKey(word) : word.split(/[-_.]/)))
    .filter((word) => word !== '');
  const stem = first.toLowerCase().replace(/\d+$/, '');
  const singular = [stem, stem.replace(/s$/, ''), stem.replace(/ies$/, 'y')].find((word) => isKnown(word, materials));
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

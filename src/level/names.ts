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

export interface Known {
  flags: string[];
  values: string[];
}

export const reading = (flags: string, values = ''): Known => ({
  flags: flags.match(/\w+/g) ?? [],
  values: values.match(/\w+/g) ?? [],
});

/** The properties that the game reads from each kind of marker: those that stand alone, and those that take a value. */
export const PROPERTIES = new Map<string, Known>([
  ['start', reading('classic runner dig ink', 'stomp ink')],
  ['checkpoint', reading('', 'above')],
  ['enemy', reading('right spiky flying vertical', 'speed range')],
  ['lift', reading('oneway', 'speed width')],
  ['rope', reading('bridge')],
  ['crate', reading('', 'mass')],
  ['hint', reading('move jump grip down pointer restart')],
]);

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
export type Meaning = { role: Role; material: number; parallax?: number } | { marker: Name | null };

export const GROUND: Meaning = { role: 'ground', material: 0 };

export function meaningOf(name: Name, inherited: Meaning, materials: readonly string[]): Meaning {
  if (MARKER_KINDS.has(name.word)) {
    const parent = 'marker' in inherited && inherited.marker?.word === name.word ? inherited.marker.properties : {};
    return { marker: { ...name, properties: { ...parent, ...name.properties } } };
  }
  if ('marker' in inherited) return inherited;
  if (name.word === MARKER_LAYER) return { marker: null };
  const role = ROLES.get(name.word);
  const parallax = parallaxOf(name) ?? inherited.parallax;
  if (role) return { role, material: 0, parallax };
  // A rock in the background is scenery, and only `solid` itself says otherwise.
  const applies = materials.includes(name.word) && (inherited.role === 'ground' || name.word === 'solid');
  return applies ? { role: 'ground', material: materials.indexOf(name.word) } : scrolling(inherited, parallax);
}

/** Scenery may scroll up to this many times as fast as the ground. */
export const MAX_PARALLAX = 4;

export function parallaxOf({ word, properties }: Name): number | undefined {
  // Inside scenery, it may be a layer's whole name.
  const { parallax = Number(/^parallax=(.+)/i.exec(word)?.[1]) } = properties;
  return typeof parallax === 'number' && parallax >= 0 && parallax <= MAX_PARALLAX ? parallax : undefined;
}

export const isScenery = (meaning: Meaning): boolean =>
  'role' in meaning && (meaning.role === 'background' || meaning.role === 'foreground');

const scrolling = (meaning: Extract<Meaning, { role: Role }>, parallax?: number): Meaning =>
  isScenery(meaning) && parallax !== meaning.parallax ? { ...meaning, parallax } : meaning;

/** A value in straight or curly quotes, a word, or a word that runs on into a colour such as `#f00`. */
const WORD =
  /([^\s,()#=]+)\s*=\s*(?:"([^"]*)"|[“„]([^“”]*)[”“]|['‘](.*?)['’](?![\p{L}\d]))|(?:\s*=\s*#?|one way|[^\s,()#])+/giu;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
/** What Illustrator adds to a name that is used twice. */
const COPY_SUFFIX = /_(\d+_|\d{20,}_?)$/;

/** A word on its own, or a key and its value. */
type Word = [key: string, value?: string, isQuoted?: boolean];

/** Letter case, plurals, copy suffixes and the separators that editors put for spaces make no difference. */
export function parseName(text: string, materials: readonly string[], table = PROPERTIES): Name {
  const hasSpaces = /[^\s=]\s+[^\s=]/.test(text);
  const words: Word[] = [];
  const known = table.get(singularOf(/[a-z]+/i.exec(text)?.[0] ?? '', materials) ?? '') ?? reading('');
  for (const [whole, key, ...quoted] of text.replace(COPY_SUFFIX, '').matchAll(WORD)) {
    const plain = (key ? `${key}=` : whole).replace(/\s*=\s*/g, '=').replace(/one[-_ ]way/gi, 'oneway');
    for (const word of wordsIn(plain, words.length === 0, hasSpaces, known)) words.push(word);
    if (key) words.push([(words.pop() as Word)[0], quoted.join(''), true]);
  }
  const first = words.shift()?.slice(0, 2).join('=') ?? '';
  const singular = singularOf(first, materials);
  const properties = words.filter(([key, value]) => value !== undefined || !/^(\d+|copy)$/i.test(key));
  return {
    text,
    word: singular ?? first,
    plural: singular !== undefined && singular !== stemOf(first),
    properties: Object.fromEntries(properties.map((word) => propertyOf(word, known))),
  };
}

const stemOf = (word: string): string => word.toLowerCase().replace(/\d+$/, '');

function singularOf(word: string, materials: readonly string[]): string | undefined {
  const stem = stemOf(word);
  return [stem, stem.replace(/s$/, ''), stem.replace(/ies$/, 'y'), stem.replace(/^switches$/, 'switch')].find((form) =>
    isKnown(form, materials),
  );
}

/** The words in text that has no space. An id has `_` or `-` for spaces, but a value may have its own. */
function wordsIn(text: string, isFirst: boolean, hasSpaces: boolean, known: Known): Word[] {
  const words: Word[] = [];
  // Only where `-` follows the name's first word does it stand for a space round values too, as in `enemy-speed=40`.
  const isDashed = isFirst && /^[^_=]+[-.][^_=]+=/.test(text);
  const pieces = text.split(isDashed ? /(?<!=)(?=[-_])/ : /(?=_)/);
  for (const piece of pieces) {
    const part = piece.replace(isDashed ? /^[-_]/ : /^_/, '');
    const last = words.at(-1);
    const equals = part.indexOf('=');
    if (equals >= 0) {
      const key = part.slice(0, equals);
      for (const word of isDashed ? key.split('.').slice(0, -1) : []) words.push([word]);
      words.push([isDashed ? key.slice(key.lastIndexOf('.') + 1) : key, part.slice(equals + 1)]);
    } else if (last?.[1] && (hasSpaces || isDashed) && goesOn(last[0], last[1], part, known)) last[1] += piece;
    else for (const word of part.split(/[-.]/)) if (word) words.push([word]);
  }
  return words;
}

/** Whether what follows a separator is more of a value, as in `to=ice_cave`, and not a word, as in `speed=40_spiky`. */
const goesOn = (key: string, value: string, next: string, { flags, values }: Known): boolean =>
  !values.includes(key.toLowerCase()) &&
  !flags.includes(next.toLowerCase()) &&
  !/^(true|false)$/i.test(value) &&
  !NUMBER.test(value);

function propertyOf([name, value = 'true', isQuoted]: Word, { values }: Known): [string, string | number | boolean] {
  const key = name.toLowerCase();
  if (isQuoted && !values.includes(key)) return [key, value];
  if (/^(true|false)$/i.test(value)) return [key, value.toLowerCase() === 'true'];
  return [key, NUMBER.test(value) ? Number(value) : value];
}

/** A property as it is written in a name, so that it is read back as it is. */
export function wordFor(key: string, value: string | number | boolean): string {
  if (value === true) return key;
  const plain = `${key}=${value}`;
  if (parseName(`a ${plain} b`, []).properties[key] === value) return plain;
  return String(value).includes('"') ? `${key}=“${value}”` : `${key}="${value}"`;
}

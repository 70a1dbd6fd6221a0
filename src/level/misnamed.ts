// Warnings for names that nearly mean something.
import { ALIVE_KINDS, ALIVE_PROPERTIES, isKind, parseAliveName } from './alive/words.ts';
import type { Marker, Warning } from './level.ts';
import {
  isScenery,
  knownWords,
  MAX_PARALLAX,
  type Meaning,
  meaningOf,
  type Name,
  PROPERTIES,
  parallaxOf,
  parseName,
} from './names.ts';

/** Shorter words are one letter from too many real ones: `list`, `rose`, `cart`, `goat`. */
const LEAST_TYPO_LENGTH = 6;
/** A property this long may be two letters out, as `verticle` is. */
const LONG_PROPERTY = 8;
/** Later in a name these are plain English, and the thing is ground whichever way it is read. */
const HARMLESS = ['solid', 'rock', 'marker'];

function warnOnce(warnings: Warning[], code: string, message: string): void {
  if (!warnings.some((warning) => warning.message === message)) warnings.push({ code, message });
}

/** Adds a warning, once, if a name's first word is nearly one that means something, or if such a word comes later. */
export function warnOfName(name: Name, inherited: Meaning, materials: readonly string[], warnings: Warning[]): void {
  const typed = name.word.toLowerCase();
  if (typed === '') return;
  const words = knownWords(materials);
  const quoted = JSON.stringify(name.text);
  warnOfParallax(name, meaningOf(name, inherited, materials), warnings);
  if (name.properties.alive === true) {
    const better = JSON.stringify(`alive ${name.text.replace(/[\s_-]*\(?alive\)?/i, '')}`);
    const message = `Only the first word of a name counts, so ${quoted} is not alive. Name it ${better}.`;
    warnOnce(warnings, 'word-order', message);
    return;
  }
  if (words.includes(typed) || warnOfTypo(name, [...words, 'alive'], warnings)) return;
  // Inside scenery or a marker, it has its meaning already.
  if ('marker' in inherited ? inherited.marker !== null : inherited.role !== 'ground') return;
  if ('role' in inherited) warnOfLifeless(name.text, warnings);
  const flags = Object.keys(name.properties).filter((key) => name.properties[key] === true);
  const late = flags.find((flag) => {
    const alone = parseName(flag, materials);
    const meaning = meaningOf(alone, inherited, materials);
    const isSame =
      'role' in meaning && 'role' in inherited && meaning.role === 'ground' && meaning.material === inherited.material;
    return meaning !== inherited && !isSame && !HARMLESS.includes(alone.word);
  });
  if (!late) return;
  const taken = 'marker' in inherited ? 'a marker that the game does not know' : 'ground';
  const better = JSON.stringify([late, typed, ...flags.filter((flag) => flag !== late)].join(' '));
  const message = `Only the first word of a name counts, so ${quoted} is ${taken}. If you meant "${late}", put that first, as in ${better}.`;
  warnOnce(warnings, 'word-order', message);
}

/** As `warnOfName`, in `alive`. */
export function warnOfAliveName(name: Name, warnings: Warning[]): void {
  if (!isKind(name)) warnOfTypo(name, ALIVE_KINDS, warnings);
}

function warnOfTypo({ text, word }: Name, words: string[], warnings: Warning[]): boolean {
  const typed = word.toLowerCase();
  const meant = words
    .filter((known) => Math.abs(known.length - typed.length) <= 1)
    .find((known) => isSlip(typed, known) || (known.length >= LEAST_TYPO_LENGTH && isOneEdit(typed, known)));
  if (meant) {
    const message = `The name ${JSON.stringify(text)} means nothing. If you meant "${meant}", rename it.`;
    warnOnce(warnings, 'typo', message);
  }
  return meant !== undefined;
}

/** For ground that is named with a word that means something only in `alive`. There is one note for each word. */
export function warnOfLifeless(text: string, warnings: Warning[]): void {
  if (!LIFELESS.test(text)) return;
  const name = parseAliveName(text);
  const ending =
    `To make it a real ${name.word}, put it in a layer named "alive", or start its name with that word.`.replace(
      /a real (water|wind)/,
      'real $1',
    );
  if (!isKind(name) || warnings.some(({ message }) => message.endsWith(ending))) return;
  warnings.push({ code: 'not-alive', message: `${JSON.stringify(text)} is only ground. ${ending}` });
}

/** A quick test, as most names are far from any of these words. */
const LIFELESS = new RegExp(ALIVE_KINDS.map((kind) => kind.slice(0, 3)).join('|'), 'i');

function warnOfParallax(name: Name, meaning: Meaning, warnings: Warning[]): void {
  const { parallax } = name.properties;
  if (parallax === undefined || 'marker' in meaning) return;
  const quoted = JSON.stringify(name.text);
  if (!isScenery(meaning)) {
    const message = `${quoted} is ground, and only scenery has parallax. Start its name with "background" or "foreground".`;
    if (parallax !== true) warnOnce(warnings, 'parallax', message);
  } else if (parallaxOf(name) === undefined) {
    const message = `In ${quoted}, parallax must be a number from 0 to ${MAX_PARALLAX}, as in parallax=0.5, so it is left out.`;
    warnOnce(warnings, 'parallax', message);
  }
}

/** Any other property is the author's own, for a game to read. */
export function warnOfProperties({ kind, name, properties, picture }: Marker, warnings: Warning[]): void {
  const known = (picture ? ALIVE_PROPERTIES : PROPERTIES).get(kind);
  if (!known) return;
  const all = [...known.flags, ...known.values];
  for (const [key, value] of Object.entries(properties)) {
    if (all.includes(key)) continue;
    // `crate moss` and `enemy light` are English, and not slips for `mass=` and `right`.
    const isLikely = (word: string): boolean =>
      isSlip(key, word) ||
      (word.length > 3 && (value !== true || key[0] === word[0]) && isOneEdit(key, word)) ||
      (word.length >= LONG_PROPERTY && key.length === word.length && key.startsWith(word.slice(0, -2)));
    const meant = (value === true ? known.flags : all).find((word) => !(word in properties) && isLikely(word));
    if (!meant) continue;
    const message = `${JSON.stringify(name)} has the property ${key}, which means nothing. If you meant "${meant}", rename it.`;
    warnOnce(warnings, 'typo', message);
  }
}

/** Two letters swapped, or one doubled. */
const isSlip = (typed: string, known: string): boolean =>
  typed.length === known.length ? isSwap(typed, known) : typed.replace(/(.)\1/, '$1') === known;

function firstDifference(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** They have one length. */
function isSwap(a: string, b: string): boolean {
  const at = firstDifference(a, b);
  return at < a.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

function isOneEdit(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const at = firstDifference(long, short);
  return long.slice(at + 1) === short.slice(short.length === long.length ? at + 1 : at);
}

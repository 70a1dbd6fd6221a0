// A flat picture has no names, so its colours can stand for them.

import { checkObject, invalid } from '../errors.ts';
import { atan2 } from '../geometry/trig.ts';
import { SOLID } from '../terrain/contour.ts';
import { checkColor } from '../terrain/materials.ts';
import { clearPixels, type Pixels, putOver } from '../terrain/pixels.ts';
import { type Claim, liftColored } from './alive/colored.ts';
import { PictureBudget } from './alive/pictures.ts';
import { materialOf, parseAliveName, startsAlive } from './alive/words.ts';
import { findBlots } from './blots.ts';
import type { Drawing, LoadOptions, ReadOptions } from './level.ts';
import { MARKER_KINDS, type Name, parseName, roleOf } from './names.ts';

/** A colour is a listed one if no channel is further from it than this, of 255. */
const TOLERANCE = 56;
/** For 'paint', a colour must be at least this vivid: the gap between its strongest and weakest channels. */
const VIVID = 90;
/** The hues of 'paint', in degrees. They take in the stock colours of common paint programs. */
const PAINT = [
  { meaning: 'hazard', from: -20, to: 15 },
  { meaning: 'goal', from: 45, to: 70 },
  { meaning: 'start', from: 85, to: 165 },
  { meaning: 'ice', from: 185, to: 255 },
];

export interface Palette {
  meanings: string[];
  /** The index of a colour's meaning, or -1. */
  match(red: number, green: number, blue: number): number;
}

export function checkColors(colors: NonNullable<LoadOptions['colors']>): Palette {
  if (colors === 'paint') return { meanings: PAINT.map(({ meaning }) => meaning), match: matchHue };
  const entries = Object.entries(checkObject('colors', colors, "{ '#ff0000': 'hazard' }, or 'paint'"));
  const keys = entries.map(([color]) => checkColor('Each key of colors', color));
  const meanings = entries.map(([color, meaning]) => {
    if (typeof meaning === 'string' && /^[a-z]/i.test(meaning)) return meaning;
    throw invalid(`colors['${color}']`, "a name such as 'hazard'", meaning);
  });
  if (entries.length > 200) throw invalid('The number of colors', 'at most 200', entries.length);
  const match = (red: number, green: number, blue: number): number => {
    let best = -1;
    for (let i = 0, least = TOLERANCE + 1; i < keys.length; i++) {
      const distance = Math.max(Math.abs(red - keys[i][0]), Math.abs(green - keys[i][1]), Math.abs(blue - keys[i][2]));
      if (distance < least) [best, least] = [i, distance];
    }
    return best;
  };
  return { meanings, match };
}

function matchHue(red: number, green: number, blue: number): number {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < VIVID) return -1;
  const angle = (atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const hue = angle < PAINT[0].from ? angle + 360 : angle;
  return PAINT.findIndex(({ from, to }) => hue >= from && hue <= to);
}

/** Sorts the ground's pixels by colour, in place. The paper is off already, so a soft edge has its ink's own colour. */
export function applyColors(
  drawing: Drawing,
  { meanings, match }: Palette,
  { materials, name: file }: ReadOptions,
): void {
  const { pictures } = drawing;
  const { ground } = pictures;
  const { data } = ground;
  const matches = new Uint8Array(data.length / 4);
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] > 0) matches[at / 4] = 1 + match(data[at], data[at + 1], data[at + 2]);

  const budget = new PictureBudget(file);
  const isMarker = (meaning: string): boolean =>
    startsAlive(meaning) || MARKER_KINDS.has(parseName(meaning, materials).word);
  meanings.forEach((meaning, index) => {
    const name: Name = startsAlive(meaning) ? parseAliveName(meaning) : parseName(meaning, materials);
    const each = (visit: (pixel: number) => void): void => {
      for (let pixel = matches.indexOf(index + 1); pixel >= 0; pixel = matches.indexOf(index + 1, pixel + 1))
        visit(pixel);
    };
    const lift = (put: (pixel: number) => void): void =>
      each((pixel) => {
        put(pixel);
        data[4 * pixel + 3] = 0;
      });
    const setMaterial = (material: number): void => {
      drawing.materials ??= new Uint8Array(matches.length);
      const map = drawing.materials;
      each((pixel) => map.fill(material, pixel, pixel + 1));
    };
    const role = roleOf(name.word);
    if (startsAlive(meaning)) {
      if (name.word === 'planet') setMaterial(materialOf(name, materials));
      // Several colours with one meaning are one thing's coat.
      if (meanings.indexOf(meaning) < index) return;
      const claims = meanings.map((other): Claim => (other === meaning ? 'own' : isMarker(other) ? 'marker' : 'other'));
      const claimOf = (pixel: number): Claim => (matches[pixel] === 0 ? 'unlisted' : claims[matches[pixel] - 1]);
      for (const marker of liftColored(name, { ground, claimOf, budget, file })) drawing.markers.push(marker);
    } else if (MARKER_KINDS.has(name.word)) {
      const mask = new Uint8Array(matches.length);
      lift((pixel) => mask.fill(+(data[4 * pixel + 3] >= SOLID), pixel, pixel + 1));
      for (const marker of findBlots(mask, ground, name)) drawing.markers.push(marker);
    } else if (role) {
      const picture: Pixels = pictures[role] ?? clearPixels(ground);
      pictures[role] = picture;
      lift((pixel) => putOver(picture.data, 4 * pixel, data, 4 * pixel, 1));
    } else setMaterial(Math.max(0, materials.indexOf(name.word)));
  });
}

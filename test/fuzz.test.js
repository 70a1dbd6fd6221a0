// Small files of our own, damaged at random. SOAK=n makes n of each.
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GarabatoError } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { meadow } from './support/command.js';
import { jpeg, png, pngHeader, pngOf } from './support/pictures.js';
import { seeded } from './support/random.js';

const TRIALS = Number(process.env.SOAK ?? 100);

const pick = (random, list) => list[Math.floor(random() * list.length)];

/** Changes, drops or repeats a few bytes. */
function mutate(given, random) {
  let bytes = Buffer.from(given);
  for (let edits = 1 + Math.floor(3 * random()); edits > 0; edits--) {
    const at = Math.floor(random() * bytes.length);
    const length = 1 + Math.floor(8 * random());
    const way = random();
    if (way < 0.8) bytes[at] = pick(random, [0, 1, 255, bytes[at] + 1, bytes[at] - 1, 256 * random()]);
    else
      bytes = Buffer.concat([
        bytes.subarray(0, at),
        bytes.subarray(way < 0.9 ? at + length : Math.max(0, at - length)),
      ]);
  }
  return bytes;
}

/** One part is damaged before it is packed and given its checksum, which would otherwise stop nearly every trial. */
function somePng(random) {
  const [depth, colorType] = pick(random, [
    [1, 0],
    [16, 0],
    [8, 2],
    [16, 2],
    [2, 3],
    [8, 3],
    [8, 4],
    [8, 6],
    [16, 6],
  ]);
  const parts = {
    header: pngHeader(9, 7, depth, colorType, Math.floor(2 * random())),
    palette: Buffer.alloc(12, 99),
    clear: Buffer.of(0, 1, 0, 2, 0, 3),
    // Any of these bytes is a filter, wherever a row starts.
    rows: Buffer.from(Array.from({ length: 600 }, () => 5 * random())),
  };
  const target = pick(random, [...Object.keys(parts), 'packed', 'file']);
  const part = (name, bytes = parts[name]) => (name === target ? mutate(bytes, random) : bytes);
  const chunks = {
    IHDR: part('header'),
    PLTE: part('palette'),
    tRNS: part('clear'),
    IDAT: part('packed', deflateSync(part('rows'))),
    IEND: Buffer.of(),
  };
  return part('file', pngOf(Object.entries(chunks)));
}

const PHOTO = jpeg(40, 24, (x, y) => (y > 14 + x / 9 ? [20, 20, 60, 255] : [240, 230, 220, 255]));
const EXIF = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
  'hex',
);
const someJpeg = (random) => mutate(Buffer.concat([PHOTO.subarray(0, 2), EXIF, PHOTO.subarray(2)]), random);

const DRAWING = `<!DOCTYPE svg [<!ENTITY ink "#123">]><svg width="60px" height="40" viewBox="0 0 60 40">
  <style>.a { stroke: var(--x, red); stroke-width: 2 }</style>
  <defs><clipPath id="c"><circle cx="9" cy="9" r="8"/></clipPath><mask id="m"><rect width="30" height="30" fill="#fff"/></mask>
  <linearGradient id="g"><stop offset="0" stop-color="&ink;"/><stop offset="1" stop-color="#eef"/></linearGradient>
  <pattern id="p" width="4" height="4" patternUnits="userSpaceOnUse"><rect width="3" height="3"/></pattern>
  <filter id="f" x="0" width="1"><feGaussianBlur stdDeviation="1"/><feMorphology radius="1"/></filter>
  <marker id="k"><path d="M0 0 2 1 0 2z"/></marker></defs>
  <rect width="60" height="40" fill="url(#g)"/>
  <g id="ice" transform="rotate(3)" opacity="0.9"><path id="s" d="M0 30C9 20 40 40 60 30V40H0z" mask="url(#m)"/></g>
  <use href="#s" x="2" y="1" filter="url(#f)"/><rect id="oneway" width="20" height="20" fill="url(#p)" clip-path="url(#c)"/>
  <polyline id="lift speed=4" class="a" points="1,1 9,9 20,3" stroke-dasharray="2 1" marker-mid="url(#k)"/>
  <image x="40" width="8" height="8" href="data:image/png;base64,${png(2, 2, () => [9, 9, 9, 255]).toString('base64')}"/>
  <text x="20" y="20" font-size="12">Hi</text><circle id="start" cx="30" cy="5" r="2"/></svg>`;
const VALUES = [
  '',
  '0',
  '-1',
  '1e-9',
  '1e9',
  '1e39',
  'NaN',
  '100%',
  'none',
  'url(#m)',
  'url(#p)',
  'url(#k)',
  'url(#f)',
  '#s',
  '#ice',
  '&amp;',
  'data:,%',
];

/** Mostly still XML, so that the damage gets past the parser. */
function someSvg(random) {
  const way = random();
  if (way < 0.2) return mutate(way < 0.05 ? gzipSync(DRAWING) : DRAWING, random);
  const pattern = way < 0.5 ? /(?<==")[^"]*(?=")/g : way < 0.85 ? /(?<=[" ,(])\d+/g : /<\w[^<]*\/>/g;
  const found = DRAWING.match(pattern);
  const others = way < 0.85 ? VALUES : ['', ...found];
  return DRAWING.replace(pattern, (own) => (random() < 3 / found.length ? pick(random, others) : own));
}

test.each([
  ['PNG', somePng],
  ['JPEG', someJpeg],
  ['SVG', someSvg],
])(
  'a damaged %s loads or is refused, and the next load works',
  async (_, make) => {
    const outcomes = new Set();
    for (let seed = 0; seed < TRIALS; seed++) {
      const result = await loadLevel(make(seeded(seed))).catch((error) => error);
      expect(result instanceof GarabatoError || result.terrain !== undefined, `seed ${seed}: ${result.stack}`).toBe(
        true,
      );
      outcomes.add(result.code ?? 'loaded');
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['loaded', 'damaged']));
    expect((await loadLevel(meadow())).terrain.hitTest(400, 350)).toBe(true);
  },
  Math.max(120_000, 200 * TRIALS),
);

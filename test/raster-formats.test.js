import { describe, expect, test } from 'vitest';
import { GarabatoError } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { decodeRaster } from '../src/level/raster/formats.ts';
import { countSolid } from './support/level-pixels.js';
import { png } from './support/pictures.js';
import { seeded } from './support/random.js';
import { animatedWebp, blackGif, bmp, gif, LOSSY, webp } from './support/raster-files.js';

/** Odd, so that rows are padded. */
const [WIDTH, HEIGHT] = [21, 13];
const [RED, BLUE, WHITE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const isGround = (x, y) => y > 5 + x / 4;
const onPaper = (x, y) => (isGround(x, y) ? RED : WHITE);
const onClear = (x, y) => (isGround(x, y) ? (x < 9 ? RED : BLUE) : CLEAR);
const ARGB = [0xff0000, 0xff00, 0xff, 0xff000000];

const picturesOf = async (source, options) => {
  const { terrain, background, warnings } = await loadLevel(source, options);
  return [terrain.toPixels(), background, warnings];
};

const BMPS = [
  ...[1, 4, 8, 16, 24, 32].map((bits) => [{ bits }, onPaper]),
  ...[12, 108, 124].flatMap((header) => [8, 24].map((bits) => [{ header, bits }, onPaper])),
  [{ topDown: true }, onPaper],
  [{ bits: 4, runs: true }, onPaper],
  [{ bits: 8, runs: true }, onPaper],
  [{ bits: 16, masks: [0xf800, 0x7e0, 0x1f] }, onPaper],
  [{ bits: 32, masks: [0xff, 0xff00, 0xff0000] }, onPaper],
  [{ bits: 16, header: 56, masks: [0x7c00, 0x3e0, 0x1f, 0x8000] }, onClear],
  [{ bits: 32, header: 56, masks: [0xff000000, 0xff0000, 0xff00, 0xff] }, onClear],
  [{ bits: 32, header: 124, masks: ARGB }, onClear],
  [{ bits: 32, header: 124, masks: ARGB, compression: 0 }, onClear],
];
const STILLS = [
  ...BMPS.map(([kind, colorAt]) => [`a BMP of ${JSON.stringify(kind)}`, bmp(WIDTH, HEIGHT, colorAt, kind), colorAt]),
  ['a GIF', gif(WIDTH, HEIGHT, { colorAt: onPaper }), onPaper],
  ['an interlaced GIF with a clear colour', gif(WIDTH, HEIGHT, { colorAt: onClear, interlaced: true }), onClear],
  ['a lossless WebP', webp(WIDTH, HEIGHT, onClear), onClear],
  ['a WebP that is upside down', webp(WIDTH, HEIGHT, (x, y) => onClear(20 - x, 12 - y), 3), onClear],
  ['a WebP that is on its side', webp(HEIGHT, WIDTH, (x, y) => onClear(20 - y, x), 6), onClear],
];

test.each(STILLS)('%s gives the level that a PNG does, with or without bytes after it', async (_, bytes, colorAt) => {
  const expected = await picturesOf(png(WIDTH, HEIGHT, colorAt), { scale: 2 });
  expect(await picturesOf(bytes, { scale: 2 })).toEqual(expected);
  expect(
    await picturesOf(Buffer.concat([Buffer.alloc(3), bytes, Buffer.from('more')]).subarray(3), { scale: 2 }),
  ).toEqual(expected);
});

test.each(Object.entries(LOSSY))('a lossy WebP, %s, is solid where it was drawn', async (_, bytes) => {
  const level = await loadLevel(bytes);
  expect([level.width, level.height, countSolid(level), level.terrain.hitTest(5, 25)]).toEqual([48, 32, 48 * 12, true]);
});

const PATCH = { x: 4, y: 6, width: 10, height: 5, colorAt: () => RED };
describe.each([
  ['GIF', gif],
  ['WebP', animatedWebp],
])('an animated %s', (_, write) => {
  test('gives its first frame in its place on the page, and says so', async () => {
    const level = await loadLevel(write(WIDTH, HEIGHT, PATCH, { colorAt: () => BLUE }));
    const { terrain, width, warnings } = level;
    expect([width, countSolid(level), terrain.hitTest(13.5, 10.5)]).toEqual([WIDTH, 50, true]);
    expect(warnings[0]).toEqual({ code: 'animated', message: expect.stringContaining('first frame') });
  });

  test('of one frame gets no note', async () => {
    expect((await loadLevel(write(WIDTH, HEIGHT, PATCH))).warnings.map(({ code }) => code)).toEqual(['no-start']);
  });

  test('with too large a page is refused', async () => {
    const refusal = { code: 'too-large', message: expect.stringContaining('20000 × 20000 px') };
    await expect(loadLevel(write(20000, 20000, PATCH))).rejects.toMatchObject(refusal);
  });
});

test('a GIF may be as large as any picture, which is more than its library allows', async () => {
  const { picture } = await decodeRaster(blackGif(4096, 3200), 'a.gif');
  expect([picture.width, picture.height, ...picture.data.subarray(-4)]).toEqual([4096, 3200, 0, 0, 0, 255]);
});

test('a BMP is refused if it is too large, holds less than it claims, or is of a rare kind', async () => {
  const claiming = (side, kind) => {
    const bytes = bmp(WIDTH, HEIGHT, onPaper, kind);
    for (const at of [18, 22]) bytes.writeInt32LE(side, at);
    return bytes;
  };
  const files = [claiming(20000), claiming(9000), claiming(9000, { bits: 8, runs: true }), claiming(-1)];
  files.push(bmp(WIDTH, HEIGHT, onPaper, { compression: 4 }));
  const codes = await Promise.all(files.map((bytes) => loadLevel(bytes).catch(({ code }) => code)));
  expect(codes).toEqual(['too-large', 'cut-off', 'cut-off', 'damaged', 'unknown-format']);
});

describe.each([
  ['BMP', bmp(WIDTH, HEIGHT, onClear, { bits: 32, header: 124, masks: ARGB })],
  ['BMP', bmp(WIDTH, HEIGHT, onPaper, { bits: 8, runs: true })],
  ['GIF', gif(WIDTH, HEIGHT, { colorAt: onClear })],
  ['WebP', webp(WIDTH, HEIGHT, onClear)],
  ['WebP', LOSSY['with alpha']],
])('a %s (%#)', (title, bytes) => {
  const svgOf = (link, { width, height }) =>
    `<svg width="${width}" height="${height}"><image width="${width}" height="${height}" href="${link}"/></svg>`;

  test('is the same embedded in an SVG, or linked from one', async () => {
    const alone = await loadLevel(bytes, { solid: 'alpha' });
    const options = { solid: 'alpha', readLink: async () => bytes };
    for (const link of [`data:image/${title.toLowerCase()};base64,${bytes.toString('base64')}`, 'picture']) {
      const level = await loadLevel(svgOf(link, alone), options);
      expect([level.terrain.segments(), level.warnings]).toEqual([alone.terrain.segments(), alone.warnings]);
    }
  });

  test('that is cut off says so', async () => {
    for (const length of [13, 30, bytes.length >> 1, bytes.length - 3]) {
      const refusal = { code: 'cut-off', message: expect.stringContaining(`the ${title} stops after ${length} bytes`) };
      await expect(loadLevel(bytes.subarray(0, length))).rejects.toMatchObject(refusal);
    }
  });

  test('that is damaged loads or is refused, but never crashes', async () => {
    const random = seeded(5);
    const outcomes = new Set();
    for (let trial = 0; trial < Number(process.env.SOAK ?? 40); trial++) {
      const changed = Uint8Array.from(bytes);
      // Not the page's own size: a larger page is only slower.
      for (let i = 0; i < 4; i++) changed[30 + Math.floor(random() ** 2 * (bytes.length - 30))] = random() * 256;
      const result = await loadLevel(changed).catch((error) => error);
      expect(result instanceof GarabatoError || result.terrain !== undefined, String(result)).toBe(true);
      outcomes.add(result.code);
    }
    expect(outcomes.size).toBeGreaterThan(1);
  });
});

test('an image in an SVG gets a note if it is animated, and a warning if it is damaged', async () => {
  const files = { a: gif(WIDTH, HEIGHT, PATCH, PATCH), b: webp(WIDTH, HEIGHT, onClear).subarray(0, 99) };
  const svg = '<svg width="21" height="13"><image href="a"/><image href="b"/></svg>';
  const level = await loadLevel(svg, { readLink: async (link) => files[link] });
  expect([countSolid(level), level.warnings.slice(0, 2).map(({ code }) => code)]).toEqual([
    50,
    ['animated', 'linked-image'],
  ]);
});

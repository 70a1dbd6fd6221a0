// A picture with no transparency is ink on paper: this finds the paper's colour, and lifts the ink off it.
import type { Point } from '../geometry/point.ts';
import { SOLID } from '../terrain/contour.ts';
import { blankPixels, type Color, overlay, type Pixels, wordsOf } from '../terrain/pixels.ts';
import type { Marker, Pictures, ReadOptions, Warning } from './level.ts';
import { hexOf } from './paper.ts';

/** The share of its pixels that an opaque picture has solid. */
const OPAQUE_SHARE = 0.99;
/** A white sheet is paper if it covers this share of the page each way. */
const SHEET_SHARE = 0.75;
/** A colour is ink if some channel is this far from the paper's, of 255. Less is grain, or a grid on the paper. */
export const LEAST_INK = 24;
/** Paper is uneven if this share of the picture is just short of being ink, and as much is only just ink. */
const UNEVEN_SHARE = 0.02;
/** Pixels looked at to choose the paper. */
const SAMPLES = 100_000;
/** What speaks for a colour being the paper, beside its share of the picture, which counts 1. */
const VOTES = { topRow: 0.35, bottomRow: -0.15, white: 0.25, underStart: 0.45 };
/** A colour with no channel below this, of 255, is white or cream. */
const WHITE = 208;

/** A colour with this share of the picture may be the open space of a cave. */
const CAVE_SHARE = { white: 0.04, other: 0.12 };
/** With fewer pixels than this, it has no room for a hero. */
const LEAST_CAVE = 32 * 32;

type Tally = { score: number; count: number; sum: Color };

/** The colour to take off the ground's picture, if any. */
export function paperOf(ground: Pixels, solid: ReadOptions['solid'], markers: readonly Marker[]): Color | null {
  const start = markers.find(({ kind }) => kind === 'start');
  return solid === 'alpha' ? null : (solid === 'ink' ? findPaper : detectPaper)(ground, start);
}

/** The paper's colour, or null if the picture has none: it must be opaque, or be a white sheet with a margin. */
function detectPaper(picture: Pixels, start: Point | undefined): Color | null {
  const { width, height, data } = picture;
  const box = { left: width, top: height, right: 0, bottom: 0 };
  let solid = 0;
  for (let y = 0; y < height; y++) {
    const row = data.subarray(4 * y * width, 4 * (y + 1) * width);
    const count = countSolid(row);
    if (count === 0) continue;
    solid += count;
    for (let x = 0; x < box.left; x++) if (row[4 * x + 3] >= SOLID) box.left = x;
    for (let x = width; x > box.right; x--) if (row[4 * x - 1] >= SOLID) box.right = x;
    box.top = Math.min(box.top, y);
    box.bottom = y + 1;
  }
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  if (solid < OPAQUE_SHARE * across * down || across < SHEET_SHARE * width || down < SHEET_SHARE * height) return null;
  // A page of a fractional size may leave its last row and column empty.
  if (across >= OPAQUE_SHARE * (width - 1) && down >= OPAQUE_SHARE * (height - 1)) return findPaper(picture, start);
  const corner = 4 * ((box.top + (down >> 4)) * width + box.left + (across >> 4));
  return Math.min(...data.subarray(corner, corner + 3)) >= WHITE ? findPaper(picture, start) : null;
}

/** A page of a fractional size may leave its last row and column empty. */
export const isOpaque = ({ width, height, data }: Pixels): boolean =>
  countSolid(data) >= OPAQUE_SHARE * (width - 1) * (height - 1);

export function countSolid(rgba: Uint8ClampedArray): number {
  let count = 0;
  for (let at = 3; at < rgba.length; at += 4) count += +(rgba[at] >= SOLID);
  return count;
}

/** Tallies of a picture's colours, where near ones count as one. Each starts with its share of the picture. */
function tallyColors({ width, height, data }: Pixels): {
  tallies: Map<number, Tally>;
  vote: (pixel: number, weight: number) => void;
} {
  const tallies = new Map<number, Tally>();
  const vote = (pixel: number, weight: number): void => {
    // What is transparent is seen against white.
    const channel = (i: number): number => (data[4 * pixel + 3] < SOLID ? 255 : data[4 * pixel + i]);
    const key = ((channel(0) >> 4) << 8) | ((channel(1) >> 4) << 4) | (channel(2) >> 4);
    if (!tallies.has(key)) tallies.set(key, { score: 0, count: 0, sum: [0, 0, 0] });
    const tally = tallies.get(key) as Tally;
    tally.score += weight;
    tally.count++;
    for (let i = 0; i < 3; i++) tally.sum[i] += channel(i);
  };
  const stride = Math.ceil(Math.sqrt((width * height) / SAMPLES));
  const samples = Math.ceil(width / stride) * Math.ceil(height / stride);
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) vote(y * width + x, 1 / samples);
  }
  return { tallies, vote };
}

const colorOf = ({ sum, count }: Tally): Color => sum.map((total) => Math.round(total / count)) as Color;
const isWhite = (color: Color): boolean => Math.min(...color) >= WHITE;

/** Ground can cover more of a level than sky does, so the commonest colour alone would often be wrong. */
function findPaper(picture: Pixels, start: Point | undefined): Color {
  const { width, height } = picture;
  const { tallies, vote } = tallyColors(picture);
  // A few white specks must not outvote a shaded paper, so being white earns no more than its share does.
  for (const tally of tallies.values()) {
    if (Math.min(...tally.sum) >= WHITE * tally.count) tally.score += Math.min(VOTES.white, tally.score);
  }
  for (let x = 0; x < width; x++) {
    vote(x, VOTES.topRow / width);
    vote((height - 1) * width + x, VOTES.bottomRow / width);
  }
  if (start && start.x >= 0 && start.x < width && start.y >= 0 && start.y < height) {
    vote(Math.floor(start.y) * width + Math.floor(start.x), VOTES.underStart);
  }
  return colorOf([...tallies.values()].reduce((a, b) => (b.score > a.score ? b : a)));
}

/** How far the colour at some index of RGBA data is from the paper's, in the channel that differs most. */
const offPaperBy = (data: ArrayLike<number>, at: number, paper: Color): number =>
  Math.max(Math.abs(data[at] - paper[0]), Math.abs(data[at + 1] - paper[1]), Math.abs(data[at + 2] - paper[2]));

/** The same, of 255, weighed by the pixel's opacity. */
const contrastOf = (data: Uint8ClampedArray, at: number, paper: Color): number =>
  (offPaperBy(data, at, paper) * data[at + 3]) / 255;

/** Whether the colour at some index of RGBA data is too near the paper's to be ink. */
export const isPaper = (data: ArrayLike<number>, at: number, paper: Color): boolean =>
  offPaperBy(data, at, paper) < LEAST_INK;

/** A cave in coloured rock is the same picture as an island in a coloured sky. Only a start in the open tells which. */
export function warnOfDoubtfulPaper(picture: Pixels, paper: Color, markers: readonly Marker[]): Warning | null {
  const { width, height, data } = picture;
  const isPaperAt = (x: number, y: number): boolean =>
    isPaper(data, 4 * (Math.floor(y) * width + Math.floor(x)), paper);
  if (isWhite(paper) || markers.some(({ kind, x, y }) => kind === 'start' && isPaperAt(x, y))) return null;
  // With ink along its foot, the picture has a floor as it is read.
  let bare = 0;
  for (let x = 0; x < width; x++) bare += +isPaperAt(x, Math.max(0, height - 2));
  if (bare < width / 2) return null;
  const [rival] = [...tallyColors(picture).tallies.values()]
    .filter((tally) => tally.score >= (isWhite(colorOf(tally)) ? CAVE_SHARE.white : CAVE_SHARE.other))
    .filter(({ score }) => score * width * height >= LEAST_CAVE)
    .sort((a, b) => b.score - a.score)
    .map(colorOf)
    .filter((color) => !isPaper(color, 0, paper));
  if (!rival) return null;
  const [open, solid] = [paper, rival].map(hexOf);
  return {
    code: 'paper',
    message: `The colour ${open} is taken for the paper, so it is open and ${solid} is solid. If that is inside out, load it with paper: '${solid}' (--paper '${solid}').`,
  };
}

/** Where a shaded sky strays far enough from the paper's colour it becomes ink, along an edge that nobody drew. */
export function warnOfUnevenPaper({ width, height, data }: Pixels, paper: Color): Warning | null {
  const contrastAt = (x: number, y: number): number => contrastOf(data, 4 * (y * width + x), paper);
  const isFaint = (x: number, y: number): boolean => Math.abs(contrastAt(x, y) - LEAST_INK) < LEAST_INK / 3;
  const stride = Math.ceil(Math.sqrt((width * height) / SAMPLES));
  // Both sides of that edge, so that a flat pale fill is not taken for one.
  const sides = [0, 0];
  let place = '';
  for (let y = 0; y < height; y += stride) {
    for (let x = 0; x < width; x += stride) {
      if (!isFaint(x, y)) continue;
      sides[+(contrastAt(x, y) >= LEAST_INK)]++;
      place ||= `(${x}, ${y})`;
    }
  }
  if (Math.min(...sides) * stride * stride < UNEVEN_SHARE * width * height) return null;
  return {
    code: 'uneven-paper',
    message: `The paper is shaded or textured, as at ${place}, so part of it is solid. Make it one colour or transparent, or put it on a layer named "background".`,
  };
}

/** Moves the paper, if there is any, from the ground's picture, which it changes, to the background. */
export function offPaper(pictures: Pictures, paper: Color | null): Pictures {
  if (!paper) return pictures;
  const { background, ground } = pictures;
  const sheet = blankPixels(ground, paper);
  liftInk(ground, paper);
  return { ...pictures, background: background ? overlay(sheet, background) : sheet };
}

/** Leaves the ink alone, with its coverage as alpha. Laid over the paper it looks as the picture did. */
function liftInk(picture: Pixels, paper: Color): void {
  const contrast = new Uint8Array(picture.width * picture.height);
  const words = wordsOf(picture);
  for (let y = 0; y < picture.height; y++) measureRow(picture, words, y, paper, contrast);
  for (let y = 0; y < picture.height; y++) liftRow(picture, words, y, paper, contrast);
}

/** How far each pixel of a row is from the paper, of 255. */
function measureRow({ width, data }: Pixels, words: Int32Array, y: number, paper: Color, contrast: Uint8Array): void {
  for (let pixel = y * width, end = pixel + width, last = ~words[pixel], value = 0; pixel < end; pixel++) {
    if (words[pixel] !== last) {
      value = contrastOf(data, 4 * pixel, paper) | 0;
      last = words[pixel];
    }
    contrast[pixel] = value;
  }
}

function liftRow(
  { width, height, data }: Pixels,
  words: Int32Array,
  y: number,
  paper: Color,
  contrast: Uint8Array,
): void {
  const up = y > 0 ? width : 0;
  const down = y < height - 1 ? width : 0;
  // How many columns in a row, up to the one after this pixel's, are ink here, above and below.
  let inked = 0;
  for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
    if (contrast[pixel] === 0) {
      words[pixel] = inked = 0;
      continue;
    }
    const next = x < width - 1 ? pixel + 1 : pixel;
    const isInk = contrast[next - up] >= LEAST_INK && contrast[next] >= LEAST_INK && contrast[next + down] >= LEAST_INK;
    inked = isInk ? inked + 1 : 0;
    if (inked >= 3 && data[4 * pixel + 3] === 255) continue;
    const coverage = coverageAt(contrast, width, height, x, y);
    const strength = data[4 * pixel + 3] / 255 / coverage;
    for (let i = 0; i < 3; i++) data[4 * pixel + i] = paper[i] + (data[4 * pixel + i] - paper[i]) * strength;
    data[4 * pixel + 3] = 255 * coverage;
  }
}

/** Pale ink is as solid as black. Only beside the paper is a pixel partly covered, by the ink next to it. */
function coverageAt(contrast: Uint8Array, width: number, height: number, x: number, y: number): number {
  let least = 255;
  let most = 0;
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      const value = contrast[row * width + column];
      if (value < least) least = value;
      if (value > most) most = value;
    }
  }
  if (least >= LEAST_INK) return 1;
  const pixel = y * width + x;
  const across = x > 1 && x < width - 2 ? thinLineInk(contrast, pixel, 1) : 0;
  const down = y > 1 && y < height - 2 ? thinLineInk(contrast, pixel, width) : 0;
  const strength = Math.max(most, Math.min(across || down, down || across, 255));
  return contrast[pixel] / (strength >= LEAST_INK ? strength : 4 * LEAST_INK);
}

/** No pixel of a line 1 px wide need be fully inked, but the cut across it adds up to one that is. 0 for no such line. */
function thinLineInk(contrast: Uint8Array, pixel: number, step: number): number {
  let sum = 0;
  let peak = 0;
  for (let i = -2; i <= 2; i++) {
    sum += contrast[pixel + i * step];
    peak = Math.max(peak, contrast[pixel + i * step]);
  }
  const hasPaperAround = contrast[pixel - 2 * step] + contrast[pixel + 2 * step] <= peak / 4;
  return hasPaperAround && sum <= 2.05 * peak ? Math.min(sum, 1.98 * peak) : 0;
}

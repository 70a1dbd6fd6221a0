// Hand-drawn capitals, as strokes of a pen, so that the game looks the same everywhere with no font file.
import { make, sketch } from './dom.ts';

/** Each letter's width and strokes. Capitals are 10 tall, from y = 0 down. */
const GLYPHS: Record<string, [number, string]> = {
  A: [7, 'M0 10Q1.4 5 3.5 0Q5.4 5 7 10M1 6.9L6.1 6.4'],
  B: [6, 'M.4 0L.2 10M0 .4C6.4-1.2 6.8 4.2 1.6 4.7C8.2 4.2 7 10.8 0 9.9'],
  C: [6.6, 'M6.3 1.2C3-1.8 0 2 0 5.3S3 11.6 6.6 8.7'],
  D: [6.6, 'M.4 0L.3 10M0 .2C8.6-.6 9 10 0 10'],
  E: [5.6, 'M5.5 0L.3 .3L.1 10L5.6 9.7M.2 5L4.4 4.7'],
  F: [5.4, 'M5.5 0L.3 .3L.1 10M.2 5.1L4.4 4.8'],
  G: [7, 'M6.3 1C3-1.6 0 2 0 5.4C0 11.4 7 11.4 6.9 5.6L3.8 5.8'],
  H: [6.2, 'M.2 0L0 10M6.1 0L6.2 10M0 5.3L6.2 4.9'],
  I: [1, 'M.6 0Q.3 5 .5 10'],
  J: [5, 'M4.7 0L4.8 6.6C4.8 11 .4 10.8 0 7.6'],
  K: [6, 'M.2 0L.1 10M5.6 0Q3 3.4 .2 5.6M2 4.3Q4 7.6 6.1 10'],
  L: [5.2, 'M.3 0L.1 10L5.3 9.7'],
  M: [8.4, 'M0 10L.8 0L4.2 7L7.6 0L8.4 10'],
  N: [6.6, 'M.1 10L.3 0Q3 5.4 6.3 10L6.5 0'],
  O: [7.6, 'M4.4 .1C-1.2-.4-1.4 10 3.7 10C8.8 10 9 .6 3.2 .3'],
  P: [5.8, 'M.4 0L.2 10M0 .4C7.6-1.4 7.8 6.4 .4 5.9'],
  Q: [7.6, 'M4.4 .1C-1.2-.4-1.4 10 3.7 10C8.8 10 9 .6 3.2 .3M4.4 7.2L7.6 10.8'],
  R: [6.2, 'M.4 0L.2 10M0 .4C7.4-1.4 7.6 5.6 1 5.4Q4 7.4 6.2 10'],
  S: [5.8, 'M5.4 1C2.6-1.4-2.4 2.4 2.4 4.7C8.4 7.2 4.4 12.2 0 8.9'],
  T: [6.8, 'M0 .4L6.8 0M3.5 .2L3.3 10'],
  U: [6.4, 'M.2 0C-.4 7 .4 10 3.2 10S6.6 7 6.3 0'],
  V: [6.8, 'M0 0Q1.4 5.4 3.4 10Q5.4 5.4 6.8 0'],
  W: [9.6, 'M0 0L2.2 10L4.8 2.6L7.4 10L9.6 0'],
  X: [6.4, 'M.2 0L6.4 10M6.2 0L0 10'],
  Y: [6.4, 'M0 0Q1.4 3.4 3.2 5.4Q5 3.4 6.4 0M3.2 5.4L3.1 10'],
  Z: [6.2, 'M.2 .3L6 0L0 10L6.3 9.7'],
  0: [5.6, 'M3 0C-1-.1-1 10 2.8 10S6.6 .2 2.6 .1'],
  1: [5.6, 'M1 2.2L3.4 0L3.3 10'],
  2: [5.6, 'M.3 2C2-1.8 9.4 .4 .1 10L5.6 9.7'],
  3: [5.6, 'M.4 1C4.4-2 7.6 3.6 2.2 4.7C8.2 5 5 12.4 0 9'],
  4: [5.6, 'M4.2 10L4.3 0L0 7L5.8 6.8'],
  5: [5.6, 'M5.2 0L.9 .2L.5 4.5C7.4 2 7 12.6 0 9.2'],
  6: [5.6, 'M4.6 0C-1.2 2-1 10 2.9 10C7 10 6.4 2.2 .3 5.8'],
  7: [5.6, 'M0 .3L5.6 0Q3 5 2 10'],
  8: [5.6, 'M2.8 4.6C-1.2 3 .4 0 2.8 0S6.8 3 2.8 4.6C-1.6 6.4 0 10 2.8 10S7.2 6.4 2.8 4.6'],
  9: [5.6, 'M5.3 4C-.8 8-1.4 0 2.8 0C6.4 0 6.2 7 2 10'],
  '.': [1, 'M.4 9.6l.2 .3'],
  ',': [1, 'M.8 9.3L0 11.5'],
  ':': [1, 'M.4 3.6l.2 .3M.4 8.6l.2 .3'],
  ';': [1, 'M.6 3.6l.2 .3M.8 9.3L0 11.5'],
  '!': [1.4, 'M.9 0L.6 6.6M.4 9.6l.2 .3'],
  '?': [5, 'M0 1.6C2-2 8.6 1.4 2.4 5.2V6.8M2.3 9.6l.2 .3'],
  "'": [0.8, 'M.7 0L.2 2.6'],
  '’': [0.8, 'M.7 0L.2 2.6'],
  '-': [3.8, 'M0 5.7L3.8 5.4'],
  '+': [5, 'M0 5.5L5 5.3M2.5 3V8'],
  '/': [4, 'M4 0L0 10'],
  '←': [9, 'M9 5H0M3.6 1.4L0 5L3.6 8.6'],
  '→': [9, 'M0 5H9M5.4 1.4L9 5L5.4 8.6'],
  '↓': [7, 'M3.5 0V10M0 6.4L3.5 10L7 6.4'],
  '↑': [7, 'M3.5 10V0M0 3.6L3.5 0L7 3.6'],
  '<': [5, 'M5 0L0 5L5 10'],
  '>': [5, 'M0 0L5 5L0 10'],
  '^': [9, 'M0 7.5L4.5 2.5L9 7.5'],
  '↺': [11, 'M1 2.6C4-3 12-.2 11.2 5.6S1.8 12.4 .6 6.8M.4-1L.9 2.8L4.8 2.4'],
  '✋': [11, 'M3.6 5.6V0M6 4V-1.6M8.4 4V-.8M10.8 1.6V5C10.8 9.6 9.2 11.2 6.8 11.2S2.8 8.8 0 5'],
  ' ': [2.6, ''],
};
export const CAP_HEIGHT = 10;
const GAP = 2.4;
/** How far a letter leans, in radians, and strays from the line. */
const LEAN = 0.035;
const STRAY = 0.25;

export interface Line {
  width: number;
  letters: { path: string; place: DOMMatrix }[];
}

/** Null if the text has a character that is not drawn here. A font must then write it. */
export function layOut(text: string): Line | null {
  const line: Line = { width: -GAP, letters: [] };
  for (const [i, character] of [...text.toUpperCase()].entries()) {
    if (!Object.hasOwn(GLYPHS, character)) return null;
    const [width, path] = GLYPHS[character];
    const lean = LEAN * Math.sin(2.4 * i + 1);
    line.letters.push({ path, place: new DOMMatrix([1, lean, -lean, 1, line.width + GAP, STRAY * Math.sin(4.1 * i)]) });
    line.width += width + GAP;
  }
  return line;
}

/** Text for the page. It wraps, scales with the font's size, and is read out as it was written. */
export function lettered(text: string): HTMLElement {
  const words = text.split(' ').filter(Boolean).map(layOut);
  if (!words.every((word) => word !== null)) return make('span', { className: 'typeset' }, text);
  const pictures = words.map(({ width, letters }) =>
    sketch(`-1 -2 ${width + 2} 14`, ...letters.map(({ path, place }) => ({ d: path, transform: String(place) }))),
  );
  return make('span', { className: 'lettered' }, make('span', { className: 'spoken' }, text), ...pictures);
}

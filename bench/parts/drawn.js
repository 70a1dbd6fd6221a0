// How long it takes to make a body from what is drawn.
import { isolate, middleRounds } from '../isolate.js';
import { check } from '../wording.js';

const TITLE = 'a scribble of 500 points becomes a body';
/** In ms, at 60 Hz. */
const FRAME = 16.7;
/** How far the pen goes between points, and how wide it is, in px. */
const PENS = [
  [3, 8],
  [8, 8],
  [3, 3],
  [3, 40],
];

export function drawn({ rounds }) {
  console.log(`\n${TITLE}`);
  const measure = (pen) => isolate('measure-drawn.js', pen.map(String));
  const checks = middleRounds(PENS, rounds, measure, ({ median }) => median).map(({ median, first, vertices }, i) => {
    const [pace, width] = PENS[i];
    const detail = `${vertices} vertices; the first of a process takes ${Math.round(first)} ms`;
    return check(`${500 * pace} px long and ${width} px wide`, median, ' ms', { limit: FRAME, detail });
  });
  return { title: TITLE, checks };
}

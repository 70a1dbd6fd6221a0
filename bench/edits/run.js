// npm run bench:edits: what an edit costs, and that it does not depend on the level or on the edits before it.
import { cpus } from 'node:os';
import { Terrain } from '../../dist/index.js';
import { measureRedraw } from './redraw.js';

/** A tenth of a frame at 60 Hz, in ms. */
const BUDGET = 1000 / 60 / 10;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
const row = (name, ...figures) => console.log(`| ${name} | ${figures.join(' | ')} |`);

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function ground(side) {
  return Terrain.fromCoverage({ width: side, height: side, data: new Uint8Array(side * side).fill(255) });
}

/** The nth of many holes 20 px wide, none of which touch, in a scattered order. */
function hole(n, across) {
  const place = (n * 7919) % (across * across);
  return { type: 'circle', x: 32.3 + 63 * (place % across), y: 32.6 + 63 * Math.floor(place / across), radius: 10 };
}

/** The time of each of `count` carves. */
function carves(terrain, count, options) {
  const across = Math.floor(terrain.width / 63);
  return Array.from({ length: count }, (_, n) => time(() => terrain.carve(hole(n, across), options)));
}

/** Takes turns between some terrains, so that a busy machine slows all alike. `first` is each one's next hole. */
function compare(count, contenders) {
  const times = contenders.map(() => []);
  for (let n = 0; n < count; n++) {
    contenders.forEach(({ terrain, first = 0, options }, i) => {
      times[i].push(time(() => terrain.carve(hole(first + n, Math.floor(terrain.width / 63)), options)));
    });
  }
  return times.map(median);
}

console.log(`${cpus()[0].model}, Node ${process.version}. Medians.\n`);
row('edit', 'time');
row('---', '---');
const worn = ground(6400);
const earlier = carves(worn, 9500);
const [first, last] = compare(500, [{ terrain: ground(6400) }, { terrain: worn, first: 9500 }]);
row('20 px carve, the first 500 of 10,000', ms(first));
row('20 px carve, the last 500 of 10,000', ms(last));
row('the slowest of those before', ms(Math.max(...earlier.slice(100))));
const [small, large, loose] = compare(256, [
  { terrain: ground(1024) },
  { terrain: ground(10_000) },
  { terrain: ground(10_000), options: { onLoose: () => {} } },
]);
row('20 px carve in 1 megapixel', ms(small));
row('20 px carve in 100 megapixels', ms(large));
row('the same with `onLoose`', ms(loose));

const once = (shape) =>
  ms(median([0, 1, 2].map(() => ground(4096)).map((terrain) => time(() => terrain.carve(shape)))));
const corners = [0, 4096].map((at) => ({ x: at, y: at }));
row('a 4 px stroke from corner to corner of 4096 × 4096', once({ type: 'stroke', points: corners, width: 4 }));
const points = Array.from({ length: 1000 }, (_, i) => ({
  x: 500 + 200 * Math.cos((i * Math.PI) / 500),
  y: 500 + 200 * Math.sin((i * Math.PI) / 500),
}));
row('a polygon of 1,000 sides, 400 px wide', once({ type: 'polygon', points }));
row('all of 4096 × 4096', once({ type: 'circle', x: 0, y: 0, radius: 1e6 }));

for (const [name, zoom] of [
  ['at its own size', 1],
  ['drawn sharp at twice its size', 2],
]) {
  const extra = await measureRedraw(zoom);
  row(
    `20 px carve and its redrawing in Chromium, an SVG ${name}`,
    `${ms(extra)}${extra > BUDGET ? ', over budget' : ''}`,
  );
  if (extra > BUDGET) process.exitCode = 1;
}

// npm run bench:studio: how soon a stroke shows on a full page, and how long a 12-megapixel photo takes to become a level.
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';
import { photoFile } from '../../test/support/paper.js';
import { seeded } from '../../test/support/random.js';
import { quantile } from '../time-scene.js';

const SITE = new URL('../../dist/page/', import.meta.url);
const STROKES = 2000;
const DRAWN = 30;
const PAGE = `<svg xmlns="http://www.w3.org/2000/svg" width="2400" height="1300"><rect y="1250" width="2400" height="50"/>
  <circle id="start" cx="40" cy="1220" r="9"/><rect id="goal" x="2350" y="1180" width="20" height="70"/></svg>`;

const random = seeded(1);
function stroke() {
  const [x, y, turn] = [100 + 2100 * random(), 40 + 1000 * random(), 6 * random()];
  const pointAt = (_, i) => ({
    x: x + 4 * i * Math.cos(turn),
    y: y + 4 * i * Math.sin(turn) + 6 * Math.sin(i / 3),
    width: 4,
  });
  return [{ type: 'draw', material: 'solid', points: Array.from({ length: 20 }, pointAt) }];
}

/** In the page: stores a work as the studio's first version did. */
async function store([text, steps]) {
  const opening = indexedDB.open('garabato studio', 1);
  opening.onupgradeneeded = () => ['works', 'files'].map((name) => opening.result.createObjectStore(name));
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction(['works', 'files'], 'readwrite');
  const work = { name: 'garabato work', version: 1, id: 'full', title: 'full', changed: 0, revision: 'a', reading: {} };
  transaction.objectStore('works').put({ ...work, steps, done: steps.length }, 'full');
  transaction.objectStore('files').put([{ name: 'full.svg', bytes: new TextEncoder().encode(text) }], 'full');
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
}

/** In the page: the time from a pointer's event until the pixels of a frame with its ink can be read. */
async function timeStrokes(count) {
  const { canvas, context } = garabato.view;
  canvas.setPointerCapture = () => {};
  const box = canvas.getBoundingClientRect();
  const times = { pointerdown: [], pointermove: [], pointerup: [] };
  const send = async (type, x, y) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const began = performance.now();
    canvas.dispatchEvent(
      new PointerEvent(type, { clientX: box.left + x, clientY: box.top + y, pointerId: 1, bubbles: true }),
    );
    garabato.frame(0);
    context.getImageData(0, 0, 1, 1);
    times[type].push(performance.now() - began);
  };
  for (let n = 0; n < count; n++) {
    const [x, y] = [300 + 17 * n, 60 + 9 * n];
    await send('pointerdown', x, y);
    for (let i = 1; i <= 12; i++) await send('pointermove', x + 14 * i, y + 20 * Math.sin(i / 2));
    await send('pointerup', x + 168, y);
  }
  return times;
}

function watchLongTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
}

const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
try {
  console.log(`${cpus()[0].model}, Chromium ${browser.version()} with no GPU\n`);
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  // Every request is answered from the build, and none leaves the browser.
  await context.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || 'index.html';
    return route.fulfill({ path: fileURLToPath(new URL(name, SITE)) });
  });
  const page = await context.newPage();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto('http://localhost/');
  await page.evaluate(store, [PAGE, Array.from({ length: STROKES }, stroke)]);
  let began = performance.now();
  await press('Studio');
  await page.locator('.toolbar').waitFor();
  console.log(`A page of ${STROKES} strokes opens in ${((performance.now() - began) / 1000).toFixed(1)} s`);
  await page.waitForTimeout(3000);
  for (const [type, times] of Object.entries(await page.evaluate(timeStrokes, DRAWN)))
    console.log(
      `  ${type}, to its pixels: median ${quantile(times, 0.5).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(1)} ms`,
    );

  await press('Games');
  await press('New page');
  await page.waitForFunction(() => garabato.level.width === 1200);
  const photo = await photoFile(page, 4000, 3000);
  await press('Games');
  await press('From paper');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a photo')]);
  await page.evaluate(watchLongTasks);
  began = performance.now();
  await chooser.setFiles(photo);
  await page.getByRole('button', { name: 'Use it' }).waitFor();
  const shown = performance.now() - began;
  began = performance.now();
  await press('Use it');
  await page.getByText('Draw a loop round your hero').waitFor();
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  console.log(
    `A 12-megapixel photo: its corners show in ${seconds(shown)}, and it plays ${seconds(performance.now() - began)} after "Use it"`,
  );
  console.log(`  the longest that the page was held up: ${await page.evaluate(() => longest)} ms`);
} finally {
  await browser.close();
}

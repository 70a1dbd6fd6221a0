// npm run bench:pictures: how long a View takes to draw a frame with 200 drawn things that all move.
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';

const DIST = new URL('../../dist/', import.meta.url);
const [WIDTH, HEIGHT] = [1280, 720];
const [ROWS, COLUMNS] = [10, 20];
const FRAMES = 300;

/** On each shelf, frogs that walk take turns with wheels that a motor turns. Each is about 36 px and its own picture. */
function drawing(rows) {
  const floorOf = (row) => 66 + 70 * row;
  const things = Array.from({ length: rows * COLUMNS }, (_, n) => {
    const [x, y] = [50 + 62 * (n % COLUMNS), floorOf(Math.floor(n / COLUMNS))];
    const paint = `fill="hsl(${(n * 37) % 360} 60% 60%)" stroke="#223" stroke-width="2"`;
    return n % 2
      ? `<path id="platform spin=2" ${paint} d="M${x} ${y - 60}l5 9 10 3-8 7 2 11-9-5-9 5 2-11-8-7 10-3z"/>`
      : `<g id="enemy"><ellipse cx="${x}" cy="${y - 12}" rx="19" ry="11" ${paint}/><circle cx="${x + 7}" cy="${y - 18}" r="5" fill="#fff"/></g>`;
  });
  const shelves = Array.from({ length: ROWS }, (_, row) => `<rect y="${floorOf(row)}" width="${WIDTH}" height="8"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect id="background" width="${WIDTH}" height="${HEIGHT}" fill="#cde"/><g fill="#684">${shelves.join('')}</g>
    <circle id="start" cx="20" cy="714" r="4"/><g id="alive">${things.join('')}</g></svg>`;
}

/** In the page. The medians of the call itself, and of the time until its pixels can be read. */
async function timeFrames([svg, count]) {
  const [{ createGame }, { loadLevel }, { View }] = await Promise.all(
    ['game', 'level', 'canvas'].map((name) => import(`/${name}.js`)),
  );
  const { world, level, actors } = createGame(await loadLevel(svg), { players: 0 });
  const view = new View(document.querySelector('canvas'), { world, level });
  const times = [];
  for (let frame = -60; frame < count; frame++) {
    await new Promise(requestAnimationFrame);
    world.step();
    const start = performance.now();
    view.draw();
    const drawn = performance.now();
    view.context.getImageData(0, 0, 1, 1);
    if (frame >= 0) times.push([drawn - start, performance.now() - start]);
  }
  const [own, whole] = [0, 1].map((part) => times.map((each) => each[part]).sort((a, b) => a - b)[count >> 1]);
  const living = actors.filter(({ thing }) => thing.alive).length;
  return { living, own, whole };
}

const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
try {
  console.log(`${cpus()[0].model}, Chromium ${browser.version()} with no GPU. ${FRAMES} frames.\n`);
  console.log('| moving pictures | screen px | `view.draw` | with software rasterising |\n| --- | --- | --- | --- |');
  for (const deviceScaleFactor of [1, 2]) {
    for (const rows of [0, ROWS]) {
      const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor });
      // Every request is answered from the build, and none leaves the browser.
      await page.route('**/*', (route) => {
        const name = new URL(route.request().url()).pathname.slice(1);
        if (name) return route.fulfill({ path: fileURLToPath(new URL(name, DIST)) });
        // These make the page's clock fine enough.
        const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
        const body = `<body style="margin: 0"><canvas style="display: block; width: ${WIDTH}px; height: ${HEIGHT}px">`;
        return route.fulfill({ contentType: 'text/html', headers, body });
      });
      await page.goto('http://localhost/');
      const { living, own, whole } = await page.evaluate(timeFrames, [drawing(rows), FRAMES]);
      const size = `${WIDTH * deviceScaleFactor} × ${HEIGHT * deviceScaleFactor}`;
      console.log(`| ${living} | ${size} | ${own.toFixed(1)} ms | ${whole.toFixed(1)} ms |`);
      await page.close();
    }
  }
} finally {
  await browser.close();
}

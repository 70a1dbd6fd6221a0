import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';

const DIST = new URL('../../dist/', import.meta.url);

/** How much longer a frame with a carve takes than one without, in ms, down to the canvas's pixels. */
export async function measureRedraw(zoom) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage();
    // Every request is answered from the build, and none leaves the browser.
    await page.route('**/*', (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      if (name) return route.fulfill({ path: fileURLToPath(new URL(name, DIST)) });
      // These make the page's clock fine enough.
      const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
      return route.fulfill({
        contentType: 'text/html',
        headers,
        body: '<canvas style="width: 1280px; height: 720px">',
      });
    });
    await page.goto('http://localhost/');
    return await page.evaluate(carveAndDraw, zoom);
  } finally {
    await browser.close();
  }
}

async function carveAndDraw(zoom) {
  const [{ World }, { loadLevel }, { View }] = await Promise.all(
    ['index', 'level', 'canvas'].map((name) => import(`/${name}.js`)),
  );
  const level = await loadLevel(`<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="2000">
    <linearGradient id="soil"><stop stop-color="#a63"/><stop offset="1" stop-color="#36a"/></linearGradient>
    <circle cx="1000" cy="1000" r="990" fill="url(#soil)"/>
  </svg>`);
  const view = new View(document.querySelector('canvas'), { world: new World({ terrain: level.terrain }), level });
  view.camera.zoom = zoom;
  const frame = async (edit) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    edit?.();
    view.draw();
    view.context.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  };
  const extras = [];
  for (let n = 0; n < 200; n++) {
    const hole = { type: 'circle', x: 700.3 + 31 * (n % 20), y: 850.6 + 33 * Math.floor(n / 20), radius: 10 };
    extras.push(-(await frame()) + (await frame(() => level.terrain.carve(hole))));
  }
  return extras.sort((a, b) => a - b)[extras.length >> 1];
}

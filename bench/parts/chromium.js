// A scene in Chromium, on Garabato and on the fastest peer, with the same set-ups and the same timing as in Node.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';
import { ENGINES } from '../engines/list.js';
import { SCENES } from '../scenes.js';
import { judge, takeTurns } from './compare.js';

/** The peer for each scene, unless the same run has found another to be the fastest in Node. */
export const USUAL_RIVALS = { debris: 'rapier', pile: 'box2d' };

const ROOT = new URL('../..', import.meta.url);
const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.wasm': 'application/wasm' };
const IMPORTS = {
  'box2d3-wasm': '/bench/node_modules/box2d3-wasm/build/dist/es/entry.mjs',
  '@dimforge/rapier2d-compat': '/bench/node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs',
  '@dimforge/rapier2d-simd-compat': '/bench/node_modules/@dimforge/rapier2d-simd-compat/rapier.mjs',
};
/** The peers that those imports serve. The others are too slow to be the fastest. */
const PEERS = ['box2d', 'rapier', 'rapier-simd'];
const PAGE = `<!doctype html><script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
/** Only an isolated page has a fine clock, and Box2D's SIMD build. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

async function respond(request, response) {
  const { pathname } = new URL(request.url, 'http://localhost');
  const send = (type, body) => response.writeHead(200, { ...ISOLATED, 'Content-Type': type }).end(body);
  if (pathname === '/') return send('text/html', PAGE);
  const type = TYPES[extname(pathname)];
  const body = type && (await readFile(new URL(`.${pathname}`, ROOT)).catch(() => null));
  return body ? send(type, body) : response.writeHead(404).end();
}

async function inPage([engine, name, cap]) {
  if (!crossOriginIsolated) throw new Error('The page is not isolated, so its clock is too coarse.');
  const { SCENES } = await import('/bench/scenes.js');
  const { timeScene } = await import('/bench/time-scene.js');
  const { build } = await import(`/bench/engines/${engine}.js`);
  return timeScene(SCENES[name], await build(SCENES[name]), cap);
}

export async function inChromium(name, { engines, rounds, results }) {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('Chromium is not installed. Install it, or set CHROMIUM to its path.');
  const rival = [results[name]?.rival, USUAL_RIVALS[name], ...engines].find(
    (engine) => PEERS.includes(engine) && engines.includes(engine),
  );
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const server = createServer(respond).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const measure = async (engine) => {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const run = await page.evaluate(inPage, [engine, name, ENGINES[engine].cap]);
      await page.close();
      return run;
    };
    const scene = {
      ...SCENES[name],
      title: `${SCENES[name].title}, in Chromium ${Number.parseInt(browser.version(), 10)}`,
    };
    console.log(`\n${scene.title}`);
    const pair = engines.filter((engine) => engine === 'garabato' || engine === rival);
    return judge(scene, await takeTurns(scene, pair, rounds, measure));
  } finally {
    await browser.close();
    server.close();
  }
}

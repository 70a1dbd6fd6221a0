// Runs the benchmark's own modules in Chromium.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/chromium.js';

const ROOT = new URL('..', import.meta.url);
const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.wasm': 'application/wasm' };
const IMPORTS = {
  'box2d3-wasm': '/bench/node_modules/box2d3-wasm/build/dist/es/entry.mjs',
  '@dimforge/rapier2d-compat': '/bench/node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs',
  '@dimforge/rapier2d-simd-compat': '/bench/node_modules/@dimforge/rapier2d-simd-compat/rapier.mjs',
};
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

/** Gives `job` the browser's `name`, and an `evaluate` that calls a function in a new page. */
export async function withChromium(job) {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('Chromium is not installed. Install it, or set CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const server = createServer(respond).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const evaluate = async (call, argument) => {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      if (!(await page.evaluate(() => crossOriginIsolated)))
        throw new Error('The page is not isolated, so its clock is too coarse.');
      const result = await page.evaluate(call, argument);
      await page.close();
      return result;
    };
    return await job({ name: `Chromium ${Number.parseInt(browser.version(), 10)}`, evaluate });
  } finally {
    await browser.close();
    server.close();
  }
}

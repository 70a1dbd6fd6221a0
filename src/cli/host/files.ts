// What `garabato host` serves beside its rooms. It answers from a fixed list, so a URL cannot choose a path.
import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { explainImport } from '../../net/colyseus-packages.ts';
import { ABOUT_PATH, type About } from '../../web/online/protocol.ts';
import { RULES_PATH } from '../../web/protocol.ts';

const PAGE = new URL('page/', import.meta.url);
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
};
const HEADERS = {
  'cache-control': 'no-store',
  // With Redis, a room's socket may be on another process.
  'content-security-policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; connect-src 'self' ws: wss:",
  'cross-origin-resource-policy': 'same-origin',
  // The page's address is the key to its room.
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  vary: 'accept-encoding',
};

/** The page's copy of Colyseus is the one that is installed, so it matches the server's. */
export function findColyseusScript(withRedis: boolean): string {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('@colyseus/sdk/package.json')), 'dist/colyseus.js');
  } catch (error) {
    return explainImport(error, withRedis);
  }
}

/** `rules` is the text of their module. */
export function pageServer(about: About, rules: string | null, colyseusScript: string): RequestListener {
  // With no service worker, the page never comes from a cache, and so is of the host's release.
  const scripts = readdirSync(PAGE).filter((name) => name.endsWith('.js') && name !== 'service-worker.js');
  const sources = new Map<string, () => string | Buffer>([
    ...['online.html', ...scripts].map((name) => [name, () => readFileSync(new URL(name, PAGE))] as const),
    ['colyseus.js', () => readFileSync(colyseusScript)],
    [ABOUT_PATH, () => JSON.stringify(about)],
    ...(rules === null ? [] : [[RULES_PATH, () => rules] as const]),
  ]);
  // All is read now and packed once, since the rooms wait while this thread works.
  const files = new Map(
    Array.from(sources, ([name, read]) => [`/${name}`, { plain: read(), packed: null as Buffer | null }]),
  );
  return ({ method, url = '', headers }, response) => {
    const [asked] = url.split('?');
    const path = asked === '/' ? '/online.html' : asked;
    const file = files.get(path);
    const refuse = (status: number, text: string): void =>
      void response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain; charset=utf-8' }).end(text);
    if (method !== 'GET' && method !== 'HEAD') return refuse(405, 'Only GET is served.');
    if (!file) return refuse(404, 'Only the game is served.');
    const packs = /\bgzip\b/.test(String(headers['accept-encoding']));
    if (packs) file.packed ??= gzipSync(file.plain);
    response.writeHead(200, {
      ...HEADERS,
      'content-type': TYPES[extname(path)],
      ...(packs && { 'content-encoding': 'gzip' }),
    });
    response.end(packs ? file.packed : file.plain);
  };
}

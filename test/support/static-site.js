import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** In place of a file: its connection is cut, or is never answered. */
export const CUT_OFF = Symbol('cut off');
export const HANGS = new Promise(() => {});

/**
 * Serves a folder under `prefix` for the length of the test, and resolves to its address. `files` stand in for its own,
 * null is one that has gone, and a promise is one that comes late. A test may change them as it goes, which is sure to
 * work: a `page.route` on a page that has already loaded now and then catches nothing.
 */
export async function serveStatic(folder, files = {}, prefix = '/') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = pathname.slice(prefix.length) || 'index.html';
    const body =
      pathname.startsWith(prefix) &&
      (await (path in files ? files[path] : readFile(join(folder, path)).catch(() => null)));
    if (body === CUT_OFF) return void response.destroy();
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(body || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

// The server of `garabato play`. It answers from a fixed list, so no part of a URL ever becomes part of a path.
import { readdirSync, type Stats, statSync, watchFile } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GarabatoError } from '../errors.ts';
import { readBytes } from '../level/source.ts';
import { drawingPath, EVENTS_PATH, type Playlist } from '../web/protocol.ts';

export interface Entry {
  path: string;
  title: string;
  hint?: string;
}

const HOST = '127.0.0.1';
const PORTS_TO_TRY = 100;
/** In ms. Looking at the path, unlike watching the file, also follows saves by renaming, links and shared drives. */
const POLL_INTERVAL = 100;

const PAGE = new URL('page/', import.meta.url);
/** The page shares these with the library. */
const SHARED = ['resvg.wasm', 'DejaVuSans.ttf'];
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.ttf': 'font/ttf',
  '.wasm': 'application/wasm',
};
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Starts serving, and returns the page's address. */
export async function serve(
  entries: Entry[],
  settings: Omit<Playlist, 'drawings'>,
  firstPort: number,
): Promise<string> {
  const files = listFiles(entries);
  const pages = new Set<ServerResponse>();
  const announce = (page: ServerResponse): void => {
    const drawings = entries.map(({ path, title, hint }) => ({ title, hint, version: versionOf(path) }));
    page.write(`retry: 500\ndata: ${JSON.stringify({ drawings, ...settings } satisfies Playlist)}\n\n`);
  };

  const server = createServer(async ({ method, url = '', headers, socket }, response) => {
    const answer = (status: number, body: string | Uint8Array, type = 'text/plain; charset=utf-8'): void => {
      response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
    };
    // Another site can point its own name at this address, and its scripts could then read the drawing.
    const [, port = '80'] = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(headers.host ?? '') ?? [null, ''];
    if (port !== String(socket.localPort)) return answer(403, `Open http://${HOST}:${socket.localPort}/ instead.`);
    if (method !== 'GET' && method !== 'HEAD') return answer(405, 'Only GET is served.');
    const [path] = url.split('?');
    if (path === `/${EVENTS_PATH}` && method === 'GET') {
      response
        .writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' })
        .on('close', () => pages.delete(response));
      pages.add(response);
      return announce(response);
    }
    const file = files.get(path);
    if (!file) return answer(404, 'Only the page and its drawing are served.');
    await readBytes(file.url, file.name).then(
      (bytes) => answer(200, bytes, file.type),
      (error: GarabatoError) => answer(error.code === 'not-found' ? 404 : 500, error.message),
    );
  });

  await listen(server, firstPort);
  for (const { path } of entries) watchFile(path, { interval: POLL_INTERVAL }, () => pages.forEach(announce));
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

function listFiles(entries: Entry[]): Map<string, { url: URL; name: string; type: string }> {
  const page = (name: string, url = new URL(name, PAGE)) => ({ url, name, type: TYPES[extname(name)] });
  const files = new Map(
    readdirSync(PAGE)
      .filter((name) => TYPES[extname(name)])
      .map((name) => [`/${name}`, page(name)]),
  );
  files.set('/', page('index.html'));
  for (const name of SHARED) files.set(`/${name}`, page(name, new URL(name, import.meta.url)));
  entries.forEach(({ path, title }, index) => {
    // As plain bytes: opened as an SVG, a drawing could run its scripts.
    files.set(`/${drawingPath(index)}`, { url: pathToFileURL(path), name: title, type: 'application/octet-stream' });
  });
  return files;
}

function versionOf(path: string): string {
  let status: Stats;
  try {
    status = statSync(path);
  } catch {
    return 'missing';
  }
  return [status.ino, status.size, status.mtimeMs, status.ctimeMs].join();
}

async function listen(server: Server, firstPort: number): Promise<void> {
  const lastPort = Math.min(65535, firstPort + PORTS_TO_TRY - 1);
  for (let port = firstPort; port <= lastPort; port++) {
    const error = await new Promise<NodeJS.ErrnoException | undefined>((resolve) => {
      const settle = (failure?: Error): void => {
        server.off('error', settle).off('listening', settle);
        resolve(failure);
      };
      server.on('error', settle).on('listening', settle).listen(port, HOST);
    });
    if (!error) return;
    if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') {
      throw new GarabatoError('no-port', `Port ${port} cannot be used (${error.message}). Choose another with --port.`);
    }
  }
  throw new GarabatoError('no-port', `Ports ${firstPort} to ${lastPort} are all taken. Choose another with --port.`);
}

// The server of `garabato play`. It answers from a fixed list and the drawing's own links, so a URL cannot choose a path.
import { readdirSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { GarabatoError } from '../errors.ts';
import { readBytes } from '../level/source.ts';
import { DRAWING_PATH, EVENTS_PATH, LINK_PARAMETER, type News } from '../web/protocol.ts';
import { WatchedDrawing } from './watched-drawing.ts';

/** A drawing to play, and how. */
export type Served = Omit<News, 'version'> & { path: string };

const HOST = '127.0.0.1';
const PORTS_TO_TRY = 100;
/** In ms. Looking at the path, unlike watching the file, also follows saves by renaming, links and shared drives. */
const POLL_INTERVAL = 100;

const PAGE = new URL('page/', import.meta.url);
/** The page shares these with the library, and the package has them only once. */
const SHARED = ['resvg.wasm', 'DejaVuSans.ttf'];
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.level': 'application/octet-stream',
  '.replay': 'application/octet-stream',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.ttf': 'font/ttf',
  '.wasm': 'application/wasm',
};
/** For drawings and images: opened as an SVG, one could run its scripts. */
const PLAIN_BYTES = 'application/octet-stream';
const STATUSES: Record<string, number> = { 'not-found': 404, 'outside-folder': 403 };
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Starts serving a drawing, or with null the bundled game, and returns the page's address. */
export async function serve(drawing: Served | null, firstPort: number): Promise<string> {
  const files = listFiles(drawing);
  const pages = new Set<ServerResponse>();
  const watched = drawing && new WatchedDrawing(drawing.path);
  const describe = async (): Promise<string> => {
    if (!drawing || !watched) return '';
    const { title, options, hero } = drawing;
    const version = await watched.version();
    return `retry: 500\ndata: ${JSON.stringify({ title, version, options, hero } satisfies News)}\n\n`;
  };
  let news = await describe();
  const follow = async (): Promise<never> => {
    for (;;) {
      await setTimeout(POLL_INTERVAL);
      const latest = await describe();
      if (latest !== news) for (const page of pages) page.write(latest);
      news = latest;
    }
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
    if (watched && path === `/${EVENTS_PATH}` && method === 'GET') {
      response
        .writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' })
        .on('close', () => pages.delete(response));
      pages.add(response);
      return void response.write(news);
    }
    const refuse = (error: GarabatoError): void => answer(STATUSES[error.code] ?? 500, error.message);
    const link = new URLSearchParams(url.slice(path.length)).get(LINK_PARAMETER);
    if (watched && path === `/${DRAWING_PATH}` && link !== null) {
      return watched
        .readLink(link)
        .then(
          (bytes) => (bytes ? answer(200, bytes, PLAIN_BYTES) : answer(404, 'The drawing has no such link.')),
          refuse,
        );
    }
    const file = files.get(path);
    if (!file) return answer(404, 'Only the page and its drawing are served.');
    await readBytes(file.url, file.name).then((bytes) => answer(200, bytes, file.type), refuse);
  });

  await listen(server, firstPort);
  if (watched) void follow();
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

function listFiles(drawing: Served | null): Map<string, { url: URL; name: string; type: string }> {
  const page = (name: string, url = new URL(name, PAGE)) => ({ url, name, type: TYPES[extname(name)] });
  const files = new Map(
    readdirSync(PAGE, { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => TYPES[extname(name)])
      .map((name) => [`/${name}`, page(name)]),
  );
  files.set('/', page(drawing ? 'play.html' : 'index.html'));
  for (const name of SHARED) files.set(`/${name}`, page(name, new URL(name, import.meta.url)));
  if (drawing)
    files.set(`/${DRAWING_PATH}`, { url: pathToFileURL(drawing.path), name: drawing.title, type: PLAIN_BYTES });
  return files;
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

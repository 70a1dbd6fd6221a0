// The server of `garabato play`. It answers from a fixed list and the drawing's own links and rooms, so a URL cannot choose a path.
import { readdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { GarabatoError } from '../errors.ts';
import { readBytes } from '../level/source.ts';
import { LIVE_HEADER } from '../web/offline/protocol.ts';
import {
  DRAWING_PATH,
  EVENTS_PATH,
  FAULT_PATH,
  type Fault,
  LINK_PARAMETER,
  type News,
  ROOM_PARAMETER,
  RULES_PATH,
} from '../web/protocol.ts';
import { lineIn, type RulesScript } from './rules.ts';
import { printComplaint } from './terminal.ts';
import { WatchedRooms } from './watched-rooms.ts';
import { WatchedRules } from './watched-rules.ts';

/** A drawing to play, and how. */
export type Served = Omit<News, 'version' | 'rules'> & { path: string; script?: RulesScript | null };

const HOST = '127.0.0.1';
const PORTS_TO_TRY = 100;
/** In ms. Looking at the path, unlike watching the file, also follows saves by renaming, links and shared drives. */
const POLL_INTERVAL = 100;

/** The most bytes in a page's report of a rule that has thrown. */
const MAX_FAULT = 1e6;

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
  [LIVE_HEADER]: 'yes',
  'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Starts serving a drawing, or with null the bundled game, and returns the page's address. */
export async function serve(drawing: Served | null, firstPort: number): Promise<string> {
  const files = listFiles(drawing);
  const pages = new Set<ServerResponse>();
  const watched = drawing && new WatchedRooms(drawing.path, drawing.options);
  const script = drawing?.script && new WatchedRules(drawing.script);
  const describe = async (): Promise<string> => {
    if (!drawing || !watched) return '';
    const { title, options, hero } = drawing;
    await script?.refresh();
    const rules = script ? { name: script.script.path, version: script.version, problem: script.problem } : undefined;
    const version = `${await watched.version()}${rules ? ` ${rules.version} ${rules.problem}` : ''}`;
    return `retry: 500\ndata: ${JSON.stringify({ title, version, options, hero, rules } satisfies News)}\n\n`;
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

  const server = createServer(async (request, response) => {
    const { method, url = '', headers, socket } = request;
    const answer = (status: number, body: string | Uint8Array, type = 'text/plain; charset=utf-8'): void => {
      response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
    };
    // Another site can point its own name at this address, and its scripts could then read the drawing.
    const [, port = '80'] = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(headers.host ?? '') ?? [null, ''];
    if (port !== String(socket.localPort)) return answer(403, `Open http://${HOST}:${socket.localPort}/ instead.`);
    // Another site can post here too, and must not write in the terminal.
    if (script && method === 'POST' && url === `/${FAULT_PATH}` && headers.origin === `http://${headers.host}`) {
      const message = await faultIn(request, script.script);
      if (message !== null) printComplaint(message);
      return answer(message === null ? 400 : 200, message ?? 'That is no fault.');
    }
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
    if (script && path === `/${RULES_PATH}`) return answer(200, script.script.text, TYPES['.js']);
    const query = new URLSearchParams(url.slice(path.length));
    const [link, room] = [query.get(LINK_PARAMETER), query.get(ROOM_PARAMETER)];
    if (watched && path === `/${DRAWING_PATH}` && (link !== null || room !== null)) {
      const found = room === null ? watched.first : await watched.room(room);
      if (!found) return answer(404, 'The drawing leads to no such room.');
      const reading = link === null ? readBytes(pathToFileURL(found.path), basename(found.path)) : found.readLink(link);
      return reading.then(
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

/** Its message, after the user's file and line if they are known. Null if the body is not a Fault. */
async function faultIn(request: IncomingMessage, script: RulesScript): Promise<string | null> {
  if (!(Number(request.headers['content-length']) <= MAX_FAULT)) return null;
  const fault = (await json(request).catch(() => null)) as Fault | null;
  if (typeof fault?.message !== 'string' || typeof fault.stack !== 'string') return null;
  const line = lineIn(fault.stack, script);
  return line ? `${line}: ${fault.message}` : fault.message;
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

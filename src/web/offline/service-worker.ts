// Answers for the static site from a cache that holds one whole release. Works and saves are elsewhere, and never touched.
import { LIVE_HEADER } from './protocol.ts';

/** From the build: each file's SHA-256, or for a page the name of the release, which is written in it. */
declare const FILES: Record<string, string>;

// TypeScript's own types for a service worker cannot be loaded beside the DOM's.
type Lasting = { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onmessage(event: Lasting & MessageEvent): void;
  onfetch(event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }): void;
};

const { scope } = self.registration;
/** Several sites may share an origin. */
const CACHE = `garabato ${scope}`;
/** This folder is large, and is cached only as it is read. */
const MANUAL = 'manual/';
/** Only here can `garabato play` take the place of a static site. */
const LOOPBACK = ['127.0.0.1', 'localhost'];
/** How many files are fetched at once. The game is loading its own meanwhile. */
const LANES = 3;

/** A file that two releases share is fetched once, and an install that is cut off goes on from where it was. */
const keyOf = (path: string): string => new URL(`${path}?${FILES[path]}`, scope).href;

const cached = (key: string): Promise<Response | undefined> =>
  caches.match(key, { cacheName: CACHE, ignoreVary: true });

/** Throws if the server has another release's file, as it may while it is being updated. */
async function download(path: string): Promise<Response> {
  const isPage = path.endsWith('.html');
  // Some hosts add to each page, so a page has no hash to check.
  const response = await fetch(scope + path, { cache: 'no-cache', integrity: isPage ? '' : FILES[path] });
  if (!response.ok || (isPage && !(await response.clone().text()).includes(FILES[path])))
    throw new Error(`${path} is not from this release.`);
  // Some redirect a page to a shorter address, and a browser will not open a response that says so.
  return new Response(response.body, response);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(FILES).values();
  const lane = async (): Promise<void> => {
    for (const path of paths) if (!(await cached(keyOf(path)))) await cache.put(keyOf(path), await download(path));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

async function activate(): Promise<void> {
  await self.clients.claim();
  // A later release is filling the same cache, and will tidy it in its turn.
  if (self.registration.installing) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  await Promise.all((await cache.keys()).map((request) => wanted.has(request.url) || cache.delete(request)));
}

/** Another tab would go on to load this release's files into the old one's code. The page that asks is told if so. */
async function takeOver(refusal: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const inUse = tabs.filter(({ url }) => url.startsWith(scope) && !url.startsWith(scope + MANUAL));
  if (inUse.length > 1) refusal.postMessage('in use');
  else await self.skipWaiting();
}

/** The file of the release that a path names, if any. */
const fileAt = (path: string): string | undefined =>
  [path || 'index.html', `${path}.html`].find((name) => Object.hasOwn(FILES, name));

/** If the server is live, or the cache has been cleared, this worker leaves. Until it has gone, every file is a miss. */
async function openPage(request: Request, path: string): Promise<Response> {
  const page = await cached(keyOf(path));
  const probe = LOOPBACK.includes(location.hostname) && fetch(request.url, { method: 'HEAD', cache: 'no-store' });
  const isLive = probe && (await probe.catch(() => null))?.headers.has(LIVE_HEADER);
  if (page && !isLive) return page;
  await caches.delete(CACHE);
  void self.registration.unregister();
  return fetch(request);
}

async function readManual(request: Request, key: string, event: Lasting): Promise<Response> {
  try {
    const response = await fetch(request);
    if (response.status === 200 && !response.headers.has(LIVE_HEADER)) {
      const copy = response.clone();
      event.waitUntil(caches.open(CACHE).then((cache) => cache.put(key, copy)));
    }
    return response;
  } catch {
    return (await cached(key)) ?? Response.error();
  }
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) => event.waitUntil(takeOver(event.ports[0]));
self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const file = fileAt(path);
  if (path.startsWith(MANUAL))
    event.respondWith(readManual(request, scope + path.replace(/\/index\.html$/, '/'), event));
  else if (file && request.mode === 'navigate') event.respondWith(openPage(request, file));
  else if (file) event.respondWith(cached(keyOf(file)).then((found) => found ?? fetch(request)));
};

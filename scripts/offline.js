// Makes the finished site installable, and writes the service worker that caches it.
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { build } from 'tsdown';

const SOURCE = fileURLToPath(new URL('../src/web/offline', import.meta.url));
const ICON_SIDES = [192, 512];
/** The manual is cached as it is read, and only `garabato play` has a use for its page. */
const NOT_CACHED = /^(manual\/|play\.html$|service-worker\.js$)/;
const STAMP = /<meta name="release" content="\w+">/;

const hashOf = (content) => createHash('sha256').update(content);

export async function addManifest(site) {
  await initWasm(readFileSync('dist/resvg.wasm'));
  copyFileSync(join(SOURCE, 'manifest.json'), join(site, 'manifest.json'));
  for (const value of ICON_SIDES) {
    const icon = new Resvg(readFileSync(join(SOURCE, 'icon.svg'), 'utf8'), { fitTo: { mode: 'width', value } });
    writeFileSync(join(site, `icon-${value}.png`), icon.render().asPng());
  }
}

/** Last of all, since it lists every other file. It writes the release's name in each page. */
export async function addServiceWorker(site) {
  const paths = readdirSync(site, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !NOT_CACHED.test(path) && statSync(join(site, path)).isFile())
    .sort();
  const pages = paths.filter((path) => path.endsWith('.html'));
  const read = (path) => readFileSync(join(site, path));
  const contentOf = (path) => (pages.includes(path) ? String(read(path)).replace(STAMP, '') : read(path));
  const files = Object.fromEntries(paths.map((path) => [path, `sha256-${hashOf(contentOf(path)).digest('base64')}`]));
  const release = hashOf(JSON.stringify(files)).digest('hex').slice(0, 16);
  for (const page of pages) {
    const stamped = contentOf(page).replace('</head>', `<meta name="release" content="${release}"></head>`);
    if (!STAMP.test(stamped)) throw new Error(`${page} has no </head>, before which its release is written.`);
    writeFileSync(join(site, page), stamped);
    files[page] = release;
  }
  await build({
    config: false,
    logLevel: 'warn',
    entry: { 'service-worker': join(SOURCE, 'service-worker.ts') },
    outputOptions: { entryFileNames: '[name].js', postBanner: `const FILES = ${JSON.stringify(files)};` },
    outDir: site,
    clean: false,
    platform: 'browser',
    format: 'iife',
    target: 'es2022',
    dts: false,
    minify: true,
  });
}

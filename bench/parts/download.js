// What a game ships of each engine: bundled, minified and gzipped, with any WebAssembly that the bundle fetches.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Rolldown } from 'tsdown';
import { ENGINES } from '../engines/list.js';
import { check } from '../wording.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const ENTRY = path('entry.js');
const BOX2D = '../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe';

/** `take` is what the game imports, and a `limit` is in kB. A browser fetches one of Box2D's builds: this is the timed one. */
const DOWNLOADS = [
  { engine: 'garabato', label: 'all of `garabato`', take: '*', from: path('../../dist/index.js'), limit: 115 },
  {
    engine: 'garabato',
    label: '`judgeStomp` alone',
    take: '{ judgeStomp }',
    from: path('../../dist/index.js'),
    limit: 1,
  },
  { engine: 'box2d', take: '{ default }', from: path(`${BOX2D}.mjs`), wasm: path(`${BOX2D}.wasm`) },
  { engine: 'rapier', take: '*', from: '@dimforge/rapier2d-compat' },
  { engine: 'rapier-simd', take: '*', from: '@dimforge/rapier2d-simd-compat' },
  { engine: 'planck', take: '*', from: 'planck' },
  { engine: 'matter', take: '{ default }', from: 'matter-js' },
];

async function bundle(take, from) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? `export ${take} from ${JSON.stringify(from)};` : null),
  };
  const { output } = await Rolldown.build({
    input: ENTRY,
    plugins: [entry],
    platform: 'browser',
    // Box2D imports these only under Node.
    external: ['module', 'worker_threads'],
    write: false,
    output: { minify: true },
  });
  return output.filter(({ type }) => type === 'chunk').map(({ code }) => code);
}

export async function download({ engines }) {
  console.log('\ndownload, minified and gzipped');
  const checks = [];
  for (const { engine, label, take, from, wasm, limit } of DOWNLOADS.filter((row) => engines.includes(row.engine))) {
    const files = [...(await bundle(take, from)), ...(wasm ? [readFileSync(wasm)] : [])];
    const bytes = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
    checks.push(check(label ?? ENGINES[engine].label, bytes / 1000, ' kB', { limit }));
  }
  return { title: 'download, minified and gzipped', checks };
}

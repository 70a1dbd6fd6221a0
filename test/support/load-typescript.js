// Node's module hooks, with which it loads src/ itself. Vitest would turn each use of an imported constant into a call, and
// the simulation would run several times slower than it does for a user.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { BMP_DECODER, wasmModule } from '../../scripts/decoder-modules.js';

if (isMainThread) register(import.meta.url);

/** Most files of tests have a process of their own, which would otherwise import the compiler and compile all of src/ again. */
const CACHE = fileURLToPath(new URL('../../node_modules/.cache/garabato-compiled/', import.meta.url));
/** What decides a file's compiled code, apart from the file. */
const SETTINGS = ['../../tsconfig.json', '../../node_modules/vite/package.json', import.meta.url]
  .map((path) => readFileSync(new URL(path, import.meta.url), 'utf8'))
  .join();

const ALIASES = new Map([
  ['./renderer-url.ts', new URL('renderer-url.js', import.meta.url).href],
  [BMP_DECODER.specifier, BMP_DECODER.url.href],
]);

export const resolve = (specifier, context, next) => next(ALIASES.get(specifier) ?? specifier, context);

export async function load(url, context, next) {
  if (url.endsWith('.wasm')) return { format: 'module', source: wasmModule(new URL(url)), shortCircuit: true };
  if (!url.endsWith('.ts')) return next(url, context);
  const file = fileURLToPath(url);
  const text = readFileSync(file, 'utf8');
  const cached = CACHE + createHash('sha1').update(SETTINGS).update(file).update(text).digest('hex');
  if (!existsSync(cached)) {
    const draft = `${cached}.${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, await compile(text, file));
    renameSync(draft, cached);
  }
  return { format: 'module', source: readFileSync(cached), shortCircuit: true };
}

async function compile(text, file) {
  const { transformWithOxc } = await import('vite');
  const { code, map } = await transformWithOxc(text, file, { sourcemap: true });
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return `${code}\n//# sourceMappingURL=${mapUrl}`;
}

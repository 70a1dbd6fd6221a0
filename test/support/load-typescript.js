// Node's module hooks, with which it loads src/ itself. Vitest would turn each use of an imported constant into a call, and
// the simulation would run several times slower than it does for a user.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { BMP_DECODER, wasmModule } from '../../scripts/decoder-modules.js';

if (isMainThread) register(import.meta.url);

const ALIASES = new Map([
  ['./renderer-url.ts', new URL('renderer-url.js', import.meta.url).href],
  [BMP_DECODER.specifier, BMP_DECODER.url.href],
]);

export const resolve = (specifier, context, next) => next(ALIASES.get(specifier) ?? specifier, context);

export async function load(url, context, next) {
  if (url.endsWith('.wasm')) return { format: 'module', source: wasmModule(new URL(url)), shortCircuit: true };
  if (!url.endsWith('.ts')) return next(url, context);
  const { transformWithOxc } = await import('vite');
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(await readFile(file, 'utf8'), file, { sourcemap: true });
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source: `${code}\n//# sourceMappingURL=${mapUrl}`, shortCircuit: true };
}

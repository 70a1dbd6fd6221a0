// How the build and the tests resolve the imports that src/level/raster/modules.d.ts declares.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const BMP_DECODER = {
  specifier: 'bmp-ts/decoder',
  url: new URL('../node_modules/bmp-ts/dist/esm/decoder.js', import.meta.url),
};

/** The text of a module that exports a WebAssembly file as a data URL. */
export const wasmModule = (file) => `export default 'data:application/wasm;base64,${readFileSync(file, 'base64')}';`;

export const decodersPlugin = {
  name: 'decoders',
  resolveId: { filter: { id: RegExp(`^${BMP_DECODER.specifier}$`) }, handler: () => fileURLToPath(BMP_DECODER.url) },
  load: { filter: { id: /\.wasm$/ }, handler: wasmModule },
};

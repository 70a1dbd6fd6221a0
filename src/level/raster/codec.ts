// Runs libwebp or libnsgif. Their packages' own glue needs Node, and keeps one instance for ever, with all the
// memory that its largest picture took. The names here are those of the exact versions in package.json.
import type { Point } from '../../geometry/point.ts';
import { clearPixels, type Pixels, type Size } from '../../terrain/pixels.ts';
import { outOfMemory } from '../memory.ts';
import { canGrow, startWasm } from '../wasm.ts';

type Exports = Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory };
/** Decodes `length` bytes at `input`. It leaves at `result` three words: where the RGBA is, its width and its height. */
type Call = (wasm: Exports, input: number, length: number, result: number) => boolean;
/** `size` is what the header claims, and has been checked against the limits. */
type Decode = (bytes: Uint8Array, size: Size, name: string) => Promise<Pixels>;

/** The most that a library takes for a pixel, in bytes: the result, and a lossless WebP's own copy. */
const PIXEL_BYTES = 8;

/** They call these only to print a failed assertion. */
function abort(): never {
  throw new RangeError('the decoder gave up');
}

export function codecOf(program: Uint8Array, call: Call): Decode {
  let module: WebAssembly.Module | undefined;
  return async (bytes, { width, height }, name) => {
    module ??= await WebAssembly.compile(program as BufferSource);
    const compiled = module;
    const imports = { wasi_snapshot_preview1: { fd_close: abort, fd_seek: abort, fd_write: abort } };
    const wasm = startWasm(name, () => new WebAssembly.Instance(compiled, imports)).exports as Exports;
    const [result, input] = [wasm.malloc(12), wasm.malloc(bytes.length)];
    if (input !== 0) new Uint8Array(wasm.memory.buffer).set(bytes, input);
    if (input === 0 || !call(wasm, input, bytes.length, result)) {
      if (input !== 0 && canGrow(wasm.memory, PIXEL_BYTES * width * height)) abort();
      throw outOfMemory(name, undefined, 'Save it at a smaller size, or as a PNG.');
    }
    const [at, across, down] = new Uint32Array(wasm.memory.buffer, result, 3);
    if (across !== width || down !== height) throw new RangeError('it has two sizes');
    return { width, height, data: new Uint8ClampedArray(wasm.memory.buffer, at, 4 * width * height).slice() };
  };
}

/** A frame of an animation may cover only part of the page. The rest is clear. */
export function onPage(frame: Pixels, { x, y }: Point, page: Size): Pixels {
  if (x === 0 && y === 0 && frame.width === page.width && frame.height === page.height) return frame;
  const picture = clearPixels(page);
  for (let row = 0; row < frame.height; row++) {
    const line = frame.data.subarray(4 * row * frame.width, 4 * (row + 1) * frame.width);
    picture.data.set(line, 4 * ((y + row) * page.width + x));
  }
  return picture;
}

// One kernel is scratch space for every World: each WebAssembly memory reserves gigabytes of addresses, and nothing in
// it outlasts a step.
import * as batches from './batches.ts';
import { BYTES } from './compiled.js';
import { numbers, useMemory } from './memory.ts';
import * as plain from './plain.ts';

export type Loops = typeof plain & typeof batches;

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

/** As much of it as is used. The simulation is compiled without the DOM's types, which have the rest. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Loops & { memory: Memory } };
};

const PAGE_BYTES = 65_536;

let kernel: (Loops & { memory?: Memory }) | undefined;

/** The hot loops. They are compiled when a World first needs them. */
export function loadKernel(): Loops {
  try {
    kernel ??= new WebAssembly.Instance(new WebAssembly.Module(BYTES)).exports;
  } catch {
    // WebAssembly is missing, has no SIMD or no addresses to spare, or the page's policy forbids it.
    kernel = { ...plain, ...batches };
  }
  return kernel;
}

/** Makes room for so many numbers in the loaded kernel's memory, and keeps those that it has. */
export function reserve(count: number): void {
  if (count <= numbers.length) return;
  const pages = Math.ceil((8 * 1.25 * count) / PAGE_BYTES);
  const memory = kernel?.memory;
  const old = numbers;
  memory?.grow(pages - memory.buffer.byteLength / PAGE_BYTES);
  useMemory(memory?.buffer ?? new ArrayBuffer(pages * PAGE_BYTES));
  if (!memory) numbers.set(old);
}

// One kernel is scratch space for every World: each WebAssembly memory reserves gigabytes of addresses, and nothing in
// it outlasts a step.
import * as batches from './batches.ts';
import { BYTES } from './compiled.js';
import { numbers, useMemory } from './memory.ts';
import * as plain from './plain.ts';

type Loops = typeof plain & typeof batches;

/** As much of it as is used. The simulation is compiled without the DOM's types, which have the rest. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Loops };
};

const PAGE_BYTES = 65_536;
/** Enough for some 5,000 things in a heap. Pages that are never touched take no memory. */
const LEAST_PAGES = 128;

let compiled: object | undefined;

/** The hot loops. Making room replaces them. */
export let loops: Loops;

/**
 * Makes room for so many numbers in the kernel's memory, and keeps those that it has. It takes a new memory, because growing
 * one detaches its buffer, after which V8 checks for that on every access to any typed array in the program.
 */
export function reserve(count: number): void {
  if (count <= numbers.length) return;
  const pages = Math.max(LEAST_PAGES, Math.ceil((8 * 2 * count) / PAGE_BYTES));
  const old = numbers;
  try {
    compiled ??= new WebAssembly.Module(BYTES);
    const memory = new WebAssembly.Memory({ initial: pages });
    loops = new WebAssembly.Instance(compiled, { env: { memory } }).exports;
    useMemory(memory.buffer);
  } catch {
    // WebAssembly is missing, has no SIMD or no addresses to spare, or the page's policy forbids it.
    loops = { ...plain, ...batches };
    useMemory(new ArrayBuffer(pages * PAGE_BYTES));
  }
  numbers.set(old);
}

/** assembly/simd.ts as WebAssembly. scripts/kernel.js writes compiled.js. */
export const BYTES: Uint8Array;

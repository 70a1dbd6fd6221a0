// The kernel's memory, as the TypeScript sees it. The build gives AssemblyScript assembly/memory.ts in place of this file.

/** AssemblyScript's names, by which it tells a whole number from a 64-bit float. */
export type i32 = number;
export type f64 = number;

/** Three views of the same bytes. Making room replaces them, so a hot loop is far quicker with a local of its own. */
export let numbers = new Float64Array(0);
export let floats = new Float32Array(0);
export let integers = new Int32Array(0);

export function useMemory(buffer: ArrayBuffer): void {
  numbers = new Float64Array(buffer);
  floats = new Float32Array(buffer);
  integers = new Int32Array(buffer);
}

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: i32): i32 => 31 - Math.clz32(bits & -bits);

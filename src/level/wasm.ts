import { GarabatoError } from '../errors.ts';
import { isOutOfMemory } from './memory.ts';

export const PAGE_BYTES = 65536;

/**
 * Calls `start`, which makes a WebAssembly memory, to read the file called `name`. However small the memory is, an engine
 * reserves gigabytes of addresses round it, so a failure here has nothing to do with the size of the drawing.
 */
export function startWasm<Result>(name: string, start: () => Result): Result {
  try {
    return start();
  } catch (cause) {
    if (!isOutOfMemory(cause)) throw cause;
    const message = `${name} cannot be read, because this process is out of address space: WebAssembly reserves about 10 GB of virtual memory, whatever the drawing's size. Raise the limit (ulimit -v), start Node with --disable-wasm-trap-handler, or use a PNG or a baked level.`;
    throw new GarabatoError('too-large', message, { cause });
  }
}

/** Code that is refused memory only traps, so this finds out afterwards whether it could have had `bytes` more. */
export function canGrow(memory: WebAssembly.Memory, bytes: number): boolean {
  try {
    memory.grow(Math.ceil(bytes / PAGE_BYTES));
    return true;
  } catch {
    return false;
  }
}

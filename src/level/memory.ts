import { GarabatoError } from '../errors.ts';

/** Less than this many bytes is taken for granted. */
const MODEST = 200e6;

export function outOfMemory(
  name: string,
  cause?: unknown,
  fix = 'Load it with a smaller scale, or split it.',
): GarabatoError {
  return new GarabatoError('too-large', `${name} needs more memory than there is. ${fix}`, { cause });
}

/** Whether so few deflated bytes could unpack to so many. */
export const couldHold = (packed: number, unpacked: number): boolean => unpacked <= 1032 * packed;

/** Engines say so only in words. */
export const isOutOfMemory = (cause: unknown): boolean =>
  /allocation failed|not allocate|out of memory|insufficient memory/i.test(String(cause));

/**
 * For work that is about to make `bytes` of strings and small objects. Running out of room for those ends the process,
 * whereas a buffer that does not fit only throws, so one is tried first. Untouched, it costs next to nothing.
 */
export function checkRoom(name: string, bytes: number, fix: string): void {
  if (bytes < MODEST) return;
  // A container's limit lets the buffer be made, and kills the process when it is used.
  const limit = typeof process === 'object' ? process.constrainedMemory?.() : 0;
  if (limit && process.memoryUsage().rss + bytes > limit) throw outOfMemory(name, undefined, fix);
  try {
    // In pieces, since a browser caps the size of one.
    Array.from({ length: Math.ceil(bytes / MODEST) }, (_, i) => new ArrayBuffer(Math.min(MODEST, bytes - i * MODEST)));
  } catch (cause) {
    throw outOfMemory(name, cause, fix);
  }
}

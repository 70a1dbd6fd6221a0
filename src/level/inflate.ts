import { isNode, nodeModule } from './source.ts';

/** Node's zlib unpacks this many bytes on each trip to its thread. Its DecompressionStream makes 16 times as many trips. */
const PIECE = 256 * 1024;
/** Packed bytes are handed over this many at a time. A browser unpacks each lot whole, to 1,032 times the size at most. */
const LOT = 32 * 1024;

type Format = 'deflate' | 'gzip';

/** Whether so few packed bytes could unpack to so many. */
export const couldHold = (packed: number, unpacked: number): boolean => unpacked <= 1032 * packed;

/** Unpacks with the platform's own zlib, a piece at a time. Throws if the data is damaged. */
export function inflating(parts: readonly Uint8Array[], format: Format): AsyncGenerator<Uint8Array> {
  return (isNode() ? byZlib : byStream)(parts, format);
}

async function* byZlib(parts: readonly Uint8Array[], format: Format): AsyncGenerator<Uint8Array> {
  const zlib = await nodeModule('zlib');
  const stream = (format === 'gzip' ? zlib.createGunzip : zlib.createInflate)({ chunkSize: PIECE });
  yield* stream.end(parts.length === 1 ? parts[0] : Buffer.concat(parts));
}

async function* byStream(parts: readonly Uint8Array[], format: Format): AsyncGenerator<Uint8Array> {
  let [part, at] = [0, 0];
  const lots = new ReadableStream<BufferSource>({
    pull(controller) {
      while (part < parts.length && at >= parts[part].length) [part, at] = [part + 1, 0];
      if (part === parts.length) return controller.close();
      controller.enqueue(parts[part].slice(at, at + LOT));
      at += LOT;
    },
  });
  const reader = lots.pipeThrough(new DecompressionStream(format)).getReader();
  try {
    for (let piece = await reader.read(); piece.value; piece = await reader.read()) yield piece.value;
  } finally {
    // Whatever follows the wanted bytes does not matter, even if it is damaged.
    await reader.cancel().catch(() => {});
  }
}

/** The first `length` bytes of what is packed. Throws if it is damaged, or holds fewer. */
export async function inflate(packed: Uint8Array, format: Format, length: number): Promise<Uint8Array> {
  if (couldHold(packed.length, length)) {
    const bytes = new Uint8Array(length);
    let at = 0;
    if (length === 0) return bytes;
    for await (const piece of inflating([packed], format)) {
      bytes.set(piece.subarray(0, length - at), at);
      at += piece.length;
      if (at >= length) return bytes;
    }
  }
  throw new RangeError('the packed data ends too soon');
}

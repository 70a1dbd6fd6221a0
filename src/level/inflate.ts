import { Inflate } from 'pako';
import { couldHold } from './memory.ts';
import { isNode, nodeModule } from './source.ts';

/** Node's zlib unpacks this many bytes on each trip to its thread. */
const PIECE = 256 * 1024;
/** Packed bytes are handed over this many at a time. pako unpacks each lot whole, to 1,032 times the size at most. */
const LOT = 32 * 1024;

type Format = 'deflate' | 'gzip';

/** How zlib is told the format. */
const WINDOW_BITS = { deflate: 15, gzip: 31 };

/**
 * Unpacks a piece at a time, with Node's zlib or a port of it. Throws if the data is damaged. A browser's DecompressionStream
 * would not do: it refuses bytes after the end of the data, which zlib and every art tool ignore.
 */
export function inflating(parts: readonly Uint8Array[], format: Format): AsyncGenerator<Uint8Array> {
  return (isNode() ? byZlib : byPako)(parts, format);
}

async function* byZlib(parts: readonly Uint8Array[], format: Format): AsyncGenerator<Uint8Array> {
  const zlib = await nodeModule('zlib');
  const stream = (format === 'gzip' ? zlib.createGunzip : zlib.createInflate)({ chunkSize: PIECE });
  yield* stream.end(parts.length === 1 ? parts[0] : Buffer.concat(parts));
}

async function* byPako(parts: readonly Uint8Array[], format: Format): AsyncGenerator<Uint8Array> {
  const inflater = new Inflate({ windowBits: WINDOW_BITS[format], chunkSize: PIECE });
  const pieces: Uint8Array[] = [];
  inflater.onData = (piece) => pieces.push(piece);
  for (const part of parts) {
    for (let at = 0; at < part.length && !inflater.ended; at += LOT) {
      inflater.push(part.subarray(at, at + LOT));
      yield* pieces.splice(0);
    }
  }
  inflater.push(new Uint8Array(0), true);
  yield* pieces;
  if (inflater.err) throw new RangeError(inflater.msg);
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

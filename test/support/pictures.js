// Small pictures of our own, in the flat formats.
import { deflateSync } from 'node:zlib';
import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { crc32 } from '../../src/binary.ts';

function paint(width, height, colorAt) {
  const data = Buffer.alloc(4 * width * height);
  for (let i = 0; i < width * height; i++)
    data.set(Uint8ClampedArray.from(colorAt(i % width, Math.floor(i / width))), 4 * i);
  return { width, height, data };
}

export const png = (width, height, colorAt, options) => PNG.sync.write(paint(width, height, colorAt), options);
export const jpeg = (width, height, colorAt) => encode(paint(width, height, colorAt), 80).data;

/** A PNG of any `[type, body]` chunks, with true lengths and checksums. */
export function pngOf(chunks) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const framed = chunks.flatMap(([type, body]) => {
    const named = Buffer.concat([Buffer.from(type), body]);
    return [word(body.length), named, word(crc32(named))];
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...framed]);
}

export function pngHeader(width, height, depth = 8, colorType = 6, interlace = 0) {
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlace);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return header;
}

/** A PNG with any header, and `packed` for its pixels. */
export const claiming = (header, packed = deflateSync(Buffer.alloc(99))) =>
  pngOf([
    ['IHDR', header],
    ['IDAT', packed],
    ['IEND', Buffer.of()],
  ]);

import { deflateSync } from 'node:zlib';
import { crc32 } from '../binary.ts';
import { RGBA, SIGNATURE } from '../level/png/chunks.ts';
import type { Pixels } from '../terrain/pixels.ts';

export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const rowBytes = 4 * width;
  // Each row starts with its filter, and 0 is none.
  const rows = new Uint8Array(height * (1 + rowBytes));
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  const header = Buffer.concat([word(width), word(height), Buffer.of(8, RGBA, 0, 0, 0)]);
  return Buffer.concat([
    Buffer.from(SIGNATURE),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.of()),
  ]);
}

function chunk(type: string, body: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(type), body]);
  return Buffer.concat([word(body.length), named, word(crc32(named))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

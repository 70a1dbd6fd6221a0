import { zlibSync } from 'fflate';
import { crc32, joinBytes } from '../../binary.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import { RGBA, SIGNATURE } from './chunks.ts';

export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const rowBytes = 4 * width;
  // Each row starts with its filter, and 0 is none.
  const rows = new Uint8Array(height * (1 + rowBytes));
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * (1 + rowBytes) + 1);
  const header = [...word(width), ...word(height), 8, RGBA, 0, 0, 0];
  return joinBytes([SIGNATURE, chunk('IHDR', header), chunk('IDAT', zlibSync(rows)), chunk('IEND', [])]);
}

function chunk(type: string, body: ArrayLike<number>): Uint8Array {
  const named = joinBytes([new TextEncoder().encode(type), body]);
  return joinBytes([word(body.length), named, word(crc32(named))]);
}

const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

// The formats that a library decodes whole. Each library loads only when such a file does.

import { reading } from '../reading.ts';
import type { Raster } from './raster.ts';

interface RasterFormat {
  title: string;
  /** How such a file starts, with a character for each byte. */
  mark: RegExp;
  load(): Promise<{ decode(bytes: Uint8Array, name: string): Promise<Raster> }>;
}

const FORMATS: RasterFormat[] = [
  { title: 'WebP', mark: /^RIFF.{4}WEBP/s, load: () => import('./webp.ts') },
  { title: 'GIF', mark: /^GIF8[79]a/, load: () => import('./gif.ts') },
  { title: 'BMP', mark: /^BM.{4}(\0|.{9}\0\0\0)/s, load: () => import('./bmp.ts') },
];

/** Null if it is none of these formats. */
export async function decodeRaster(bytes: Uint8Array, name: string): Promise<Raster | null> {
  const head = String.fromCharCode(...bytes.subarray(0, 18));
  const format = FORMATS.find(({ mark }) => mark.test(head));
  if (!format) return null;
  const { decode } = await format.load();
  return reading(name, format.title, () => decode(bytes, name));
}

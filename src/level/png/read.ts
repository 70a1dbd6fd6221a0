import type { Drawing, ReadOptions } from '../level.ts';
import { resize, scaledSize } from '../resize.ts';
import { decodePng } from './decode.ts';

export async function readPng(bytes: Uint8Array, { name, scale }: ReadOptions): Promise<Drawing> {
  const picture = await decodePng(bytes, name);
  const ground = scale === 1 ? picture : resize(picture, scaledSize(name, picture, scale));
  return {
    pictures: { ground, ledges: null, background: null, foreground: null },
    materials: null,
    redraw: null,
    markers: [],
    warnings: [],
  };
}

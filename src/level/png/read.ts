import { flatDrawing } from '../flat.ts';
import type { Drawing, ReadOptions } from '../level.ts';
import { decodePng } from './decode.ts';

export async function readPng(bytes: Uint8Array, options: ReadOptions): Promise<Drawing> {
  return flatDrawing(await decodePng(bytes, options.name), options);
}

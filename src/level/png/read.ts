import { checkPictureSize } from '../../terrain/pixels.ts';
import { flatDrawing } from '../flat.ts';
import type { Drawing, ReadOptions } from '../level.ts';
import { Resizer, scaledSize } from '../resize.ts';
import { readChunks } from './chunks.ts';
import { decodeFile, eachRow, expand } from './decode.ts';

/** A PNG that is scaled as it is read may be this many times as long as the limits allow. */
const MOST_EXCESS = 4;

export async function readPng(bytes: Uint8Array, options: ReadOptions): Promise<Drawing> {
  const { name, scale, report } = options;
  const file = readChunks(bytes, name);
  const onRow = (share: number): Promise<void> => report('drawing', share);
  // An interlaced picture has no whole row until its last pass.
  if (file.interlaced) return flatDrawing(await decodeFile(file, name, onRow), options);
  checkPictureSize(name, file.width, file.height, 'Save it at', 1, MOST_EXCESS);
  const size = scaledSize(name, file, scale);
  if (scale === 1) return flatDrawing(await decodeFile(file, name, onRow), options);

  const resizer = new Resizer(file, size);
  const pixels = new Uint8ClampedArray(4 * file.width);
  await eachRow(file, name, onRow, (row) => {
    expand(file, row, file.width, pixels.fill(0), 0, 4);
    resizer.addRow(pixels);
  });
  return flatDrawing(resizer.picture, { ...options, scale: 1 });
}

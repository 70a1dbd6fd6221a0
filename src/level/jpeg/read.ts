import decode from 'jpeg-js/lib/decoder.js';
import { checkPictureSize, clearPixels, type Pixels } from '../../terrain/pixels.ts';
import { flatDrawing } from '../flat.ts';
import type { Drawing, ReadOptions } from '../level.ts';
import { reading } from '../reading.ts';
import { cleanPhoto } from './photo.ts';

const ORIENTATION_TAG = 0x0112;
/** What the decoder may use, in MB: enough for a picture of 100 megapixels. */
const MEMORY = 2400;

export async function readJpeg(bytes: Uint8Array, options: ReadOptions): Promise<Drawing> {
  const picture = await reading(options.name, 'JPEG', async () => {
    const orientation = readHeader(bytes, options.name);
    const { width, height, data } = decode(bytes, {
      useTArray: true,
      maxResolutionInMP: 100,
      maxMemoryUsageInMB: MEMORY,
    });
    if (width * height === 0) throw new RangeError('it has no pixels');
    return turn({ width, height, data: new Uint8ClampedArray(data.buffer) }, orientation);
  });
  if (options.solid !== 'alpha') cleanPhoto(picture);
  return flatDrawing(picture, options);
}

/** Checks the size, and returns the EXIF orientation, from 1 to 8. */
function readHeader(bytes: Uint8Array, name: string): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let orientation = 1;
  for (let at = 2; bytes[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    while (bytes[at + 1] === 0xff) at++;
    const marker = bytes[at + 1];
    if (marker >= 0xc0 && marker <= 0xc2) {
      checkPictureSize(name, view.getUint16(at + 7), view.getUint16(at + 5), 'Save it at');
      break;
    }
    if (marker !== 0xe1 || String.fromCharCode(...bytes.subarray(at + 4, at + 8)) !== 'Exif') continue;
    const tiff = at + 10;
    const little = bytes[tiff] === 0x49;
    const list = tiff + view.getUint32(tiff + 4, little);
    for (let entry = 0; list < bytes.length - 2 && entry < view.getUint16(list, little); entry++) {
      const field = list + 2 + 12 * entry;
      if (view.getUint16(field, little) === ORIENTATION_TAG) orientation = view.getUint16(field + 8, little);
    }
  }
  return orientation;
}

/** Orientations 5 to 8 swap the axes, and each mirrors one, both or neither of the stored picture's. */
function turn(stored: Pixels, orientation: number): Pixels {
  if (orientation < 2 || orientation > 8) return stored;
  const swaps = orientation > 4;
  const [mirrorsX, mirrorsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const turned = clearPixels(swaps ? { width: stored.height, height: stored.width } : stored);
  const [from, to] = [new Uint32Array(stored.data.buffer), new Uint32Array(turned.data.buffer)];
  for (let y = 0; y < stored.height; y++) {
    for (let x = 0; x < stored.width; x++) {
      const pixel = from[(mirrorsY ? stored.height - 1 - y : y) * stored.width + (mirrorsX ? stored.width - 1 - x : x)];
      to[swaps ? x * turned.width + y : y * turned.width + x] = pixel;
    }
  }
  return turned;
}

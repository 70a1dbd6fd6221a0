// Which way up a picture is, as its EXIF data says.
import { clearPixels, type Pixels } from '../terrain/pixels.ts';

const ORIENTATION_TAG = 0x0112;

/** From 1 to 8. Editors often leave EXIF half rewritten, and viewers show the picture all the same. */
export function orientationIn(exif: Uint8Array): number | undefined {
  // A JPEG has this label before the data, and so do some WebPs.
  const start = String.fromCharCode(...exif.subarray(0, 4)) === 'Exif' ? 6 : 0;
  if (exif.length < start + 8 || !/^(II|MM)/.test(String.fromCharCode(exif[start], exif[start + 1]))) return undefined;
  const tiff = new DataView(exif.buffer, exif.byteOffset + start, exif.byteLength - start);
  const little = tiff.getUint8(0) === 0x49;
  const list = tiff.getUint32(4, little);
  for (let entry = 0, field = list + 2; field + 12 <= tiff.byteLength; entry++, field += 12) {
    if (entry === tiff.getUint16(list, little)) break;
    if (tiff.getUint16(field, little) === ORIENTATION_TAG) return tiff.getUint16(field + 8, little);
  }
  return undefined;
}

/** Orientations 5 to 8 swap the axes, and each mirrors one, both or neither of the stored picture's. */
export function turn(stored: Pixels, orientation: number): Pixels {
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

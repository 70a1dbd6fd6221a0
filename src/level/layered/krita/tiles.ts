// How Krita stores the pixels of a layer or a mask.
import type { Point } from '../../../geometry/point.ts';
import { clearPixels, type Pixels, type Size, wordsOf } from '../../../terrain/pixels.ts';
import type { Space } from './spaces.ts';

const TILE = 64;

/** A few lines of text, and then tiles, each a line and its bytes. Where there is no tile, every pixel is `fill`. */
export function readTiles(
  bytes: Uint8Array,
  fill: Uint8Array | undefined,
  space: Space,
  page: Size,
  offset: Point,
): Pixels {
  const picture = clearPixels(page);
  const { size, convert } = space;
  if (fill?.length === size) {
    convert(fill, 0, 1, picture.data, 0);
    const words = wordsOf(picture);
    if (words[0] !== 0) words.fill(words[0]);
  }
  let at = 0;
  const line = (): string => {
    const end = bytes.indexOf(10, at);
    if (end < 0) throw new RangeError('a line has no end');
    const text = new TextDecoder().decode(bytes.subarray(at, end));
    at = end + 1;
    return text;
  };
  const header = Array.from({ length: 5 }, () => Number(line().split(' ')[1]));
  if (header[1] !== TILE || header[2] !== TILE || header[3] !== size) throw new RangeError('the tiles are not valid');
  const unpacked = new Uint8Array(TILE * TILE * size);
  for (let tiles = header[4]; tiles > 0; tiles--) {
    const [tileX, tileY, , length] = line().split(',').map(Number);
    if (!(length > 0 && at + length <= bytes.length)) throw new RangeError('a tile is cut off');
    // A packed tile holds each byte of all its pixels in turn. Another holds pixel after pixel.
    const isPacked = bytes[at] === 1;
    const body = bytes.subarray(at + 1, at + length);
    const tile = isPacked ? unpackLzf(body, unpacked) : body;
    const [pixelStep, byteStep] = isPacked ? [1, TILE * TILE] : [size, 1];
    at += length;
    for (let pixel = 0; pixel < TILE * TILE; pixel++) {
      const x = offset.x + tileX + (pixel % TILE);
      const y = offset.y + tileY + Math.floor(pixel / TILE);
      if (x < 0 || y < 0 || x >= page.width || y >= page.height) continue;
      convert(tile, pixel * pixelStep, byteStep, picture.data, 4 * (y * page.width + x));
    }
  }
  return picture;
}

/** LZF: a byte under 32 starts a run of literals, and any other a copy from what came before. */
function unpackLzf(packed: Uint8Array, out: Uint8Array): Uint8Array {
  let to = 0;
  for (let from = 0; from < packed.length && to < out.length; ) {
    const control = packed[from++];
    if (control < 32) {
      for (let count = control + 1; count > 0; count--) out[to++] = packed[from++];
      continue;
    }
    let count = 2 + (control >> 5) + (control >> 5 === 7 ? packed[from++] : 0);
    const back = ((control & 31) << 8) + packed[from++] + 1;
    for (; count > 0; count--, to++) out[to] = out[to - back];
  }
  if (to !== out.length) throw new RangeError('a tile has the wrong size');
  return out;
}

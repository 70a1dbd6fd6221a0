// libnsgif guesses at the size of the page and forgives a file that is cut off, so it is given the first frame alone.
import program from '@cwasm/nsgif/nsgif.wasm';
import { ByteReader, ByteWriter, startsWith } from '../../binary.ts';
import { checkPictureSize } from '../../terrain/pixels.ts';
import { fromDataUrl } from '../svg/data-url.ts';
import { codecOf, onPage } from './codec.ts';
import { cutOff, type Raster } from './raster.ts';

const BLOCK = { extension: 0x21, image: 0x2c, end: 0x3b };
/** The extension that says which colour is transparent. */
const GRAPHIC_CONTROL = 0xf9;
/** A code has 2 bits at least, and stands for 4,096 pixels at most. */
const MOST_PIXELS_PER_BYTE = 4 * 4096;
/** The package refuses a frame of over 12.6 megapixels. This is the instruction with that number, and with 100 million. */
const PIXEL_LIMIT = { given: [0x42, 0x80, 0x80, 0x80, 0x06], wanted: [0x42, 0x80, 0xc2, 0xd7, 0x2f] };

function withLimitRaised(wasm: Uint8Array): Uint8Array {
  const at = wasm.findIndex((_, i) => startsWith(wasm.subarray(i), PIXEL_LIMIT.given));
  wasm.set(PIXEL_LIMIT.wanted, at);
  return wasm;
}

const decodeStill = codecOf(
  withLimitRaised(fromDataUrl(program)),
  (wasm, input, length, result) => wasm.decode_gif(result, result + 4, result + 8, input, length) === 0,
);

export async function decode(bytes: Uint8Array, name: string): Promise<Raster> {
  const { palette, control, image, frames } = blocksOf(bytes, name);
  const [screen, frame] = [new ByteReader(bytes).skip(6), new ByteReader(image).skip(1)];
  const [x, y, width, height] = [frame.u16(), frame.u16(), frame.u16(), frame.u16()];
  // As in a browser, the page grows to hold its first frame.
  const page = { width: Math.max(screen.u16(), x + width), height: Math.max(screen.u16(), y + height) };
  checkPictureSize(name, page.width, page.height, 'Save it at');
  if (width * height === 0 || width * height > MOST_PIXELS_PER_BYTE * image.length)
    throw new RangeError('the frame does not fit its size');
  const alone = new ByteWriter().bytes(bytes.subarray(0, 6)).u16(width).u16(height).bytes(palette).bytes(control);
  alone.u8(BLOCK.image).u32(0).bytes(image.subarray(5)).u8(BLOCK.end);
  return { picture: onPage(await decodeStill(alone.finish(), { width, height }, name), { x, y }, page), frames };
}

/** The global palette with the three bytes before it, and the first frame's blocks. It counts up to two frames. */
function blocksOf(bytes: Uint8Array, name: string) {
  const paletteLength = (flags: number): number => (flags & 128 ? 6 << (flags & 7) : 0);
  /** Data comes in runs, each with its length, and ends with an empty one. */
  const endOfData = (from: number): number => {
    for (let at = from; at < bytes.length; at += 1 + bytes[at]) if (bytes[at] === 0) return at + 1;
    return Infinity;
  };
  const palette = bytes.subarray(10, 13 + paletteLength(bytes[10]));
  let control = bytes.subarray(0, 0);
  let image: Uint8Array | undefined;
  for (let at = 10 + palette.length; at < bytes.length; ) {
    const start = at;
    if (bytes[at] === BLOCK.extension) {
      at = endOfData(at + 2);
      if (!image && bytes[start + 1] === GRAPHIC_CONTROL) control = bytes.subarray(start, at);
    } else if (image) {
      return { palette, control, image, frames: bytes[at] === BLOCK.image ? 2 : 1 };
    } else if (bytes[at] === BLOCK.image) {
      at = endOfData(at + 11 + paletteLength(bytes[at + 9]));
      if (at <= bytes.length) image = bytes.subarray(start, at);
    } else {
      throw new RangeError('it has no frame');
    }
  }
  if (!image) throw cutOff(name, 'GIF', bytes);
  return { palette, control, image, frames: 1 };
}

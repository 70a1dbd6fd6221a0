// bmp-ts unpacks the rows. Its own reading of the header needs Node's Buffer, refuses OS/2's header, and takes white in 16
// bits for grey, so the header is read here. The names are those of the exact version in package.json.
import BmpDecoder from 'bmp-ts/decoder';
import { ByteReader } from '../../binary.ts';
import { GarabatoError } from '../../errors.ts';
import { checkPictureSize, clearPixels } from '../../terrain/pixels.ts';
import { cutOff, type Raster } from './raster.ts';

/** Where the second header starts, and the lengths that it may have. */
const INFO = 14;
const LENGTH = { os2: 12, usual: 40, withAlpha: 56 };
const COMPRESSION = { none: 0, runs8: 1, runs4: 2, masks: 3, alphaMasks: 6 };
/** The compressions that are read, by the bits in a pixel. */
const KINDS: Record<number, number[] | undefined> = {
  1: [COMPRESSION.none],
  4: [COMPRESSION.none, COMPRESSION.runs4],
  8: [COMPRESSION.none, COMPRESSION.runs8],
  16: [COMPRESSION.none, COMPRESSION.masks, COMPRESSION.alphaMasks],
  24: [COMPRESSION.none],
  32: [COMPRESSION.none, COMPRESSION.masks, COMPRESSION.alphaMasks],
};

export async function decode(bytes: Uint8Array, name: string): Promise<Raster> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < INFO + 4 || bytes.length <= view.getUint32(10, true)) throw cutOff(name, 'BMP', bytes);
  const { start, width, height, bits, compression, bottomUp, palette, masks } = headerOf(bytes, name);
  const hasRuns = compression === COMPRESSION.runs8 || compression === COMPRESSION.runs4;
  // Runs have their length in the header, and two bytes of them hold at most 255 pixels.
  const length = hasRuns
    ? Math.max(view.getUint32(INFO + 20, true), (2 * width * height) / 255)
    : 4 * Math.ceil((width * bits) / 32) * (height - 1) + (width * bits) / 8;
  if (start + length > bytes.length) throw cutOff(name, 'BMP', bytes);

  const picture = clearPixels({ width, height });
  const { data } = picture;
  const [shiftRed, shiftGreen, shiftBlue, shiftAlpha] = masks.map(channelOf);
  const buffer = {
    length: bytes.length,
    readUInt8: (at: number) => bytes[at],
    readUInt16LE: (at: number) => view.getUint16(at, true),
    readUInt32LE: (at: number) => view.getUint32(at, true),
  };
  const decoder = Object.assign(
    Object.create(BmpDecoder.prototype),
    { buffer, pos: start, width, height, compression, bottomUp, palette, shiftRed, shiftGreen, shiftBlue, shiftAlpha },
    { data, locRed: 0, locGreen: 1, locBlue: 2, locAlpha: 3 },
  );
  decoder[`bit${bits}`]();
  // A file with no alpha comes out clear, and so does one that has room for alpha and leaves it empty.
  let alphas = 0;
  for (let at = 3; at < data.length; at += 4) alphas |= data[at];
  if (alphas === 0) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { picture, frames: 1 };
}

function headerOf(bytes: Uint8Array, name: string) {
  const reader = new ByteReader(bytes).skip(10);
  const [start, length] = [reader.u32(), reader.u32()];
  const isOs2 = length === LENGTH.os2;
  const [width, signedHeight] = isOs2 ? [reader.u16(), reader.u16()] : [reader.u32() | 0, reader.u32() | 0];
  const [height, bits] = [Math.abs(signedHeight), reader.skip(2).u16()];
  if (width <= 0 || height === 0 || start < INFO + length || (!isOs2 && length < LENGTH.usual))
    throw new RangeError('its header is not valid');
  checkPictureSize(name, width, height, 'Save it at');
  const compression = isOs2 ? COMPRESSION.none : reader.u32();
  if (!KINDS[bits]?.includes(compression)) {
    const message = `${name} is a BMP of ${bits} bits and compression ${compression}, which is not read. Save it as a 24-bit BMP, or a PNG.`;
    throw new GarabatoError('unknown-format', message);
  }

  const masks = bits === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  const maskAt = (index: number): number => new ByteReader(bytes).skip(INFO + LENGTH.usual + 4 * index).u32();
  if (compression >= COMPRESSION.masks) for (let i = 0; i < 3; i++) masks[i] = maskAt(i);
  if (length >= LENGTH.withAlpha || compression === COMPRESSION.alphaMasks) masks[3] = maskAt(3);

  const [table, step] = [bytes.subarray(INFO + length, start), isOs2 ? 3 : 4];
  const palette = Array.from({ length: bits > 8 ? 0 : 1 << bits }, (_, i) => {
    const [blue = 0, green = 0, red = 0] = table.subarray(step * i, step * i + 3);
    return { red, green, blue };
  });
  if (palette.length > 0 && table.length < step) throw new RangeError('it has no palette');
  return { start, width, height, bits, compression, bottomUp: signedHeight > 0, palette, masks };
}

/** Takes the bits of a mask from a pixel, as a value from 0 to 255. */
const channelOf = (mask: number) => (pixel: number) => mask && (255 * ((pixel & mask) >>> 0)) / mask;

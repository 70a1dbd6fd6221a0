import { checkInteger, checkObject, GarabatoError, invalid } from '../errors.ts';

/** RGBA, row by row, not premultiplied: the layout of `ImageData`. */
export type Pixels = { width: number; height: number; data: Uint8ClampedArray };
/** Pixels with a place. `left, top` is its corner: in the level for an option, and from the centre on a thing. */
export type Picture = Pixels & { left: number; top: number };
export type Color = [red: number, green: number, blue: number];
/** In px. */
export type Size = { width: number; height: number };

const MAX_SIDE = 32768;
const MAX_PIXELS = 100_000_000;

/**
 * Refuses a picture that is past the limits, before anything is allocated for it. The message offers a scale that
 * would do, after the words in `advice`, allowing for the `scale` that gave this size. With `excess`, it may be
 * that many times as long each way.
 */
export function checkPictureSize(
  name: string,
  width: number,
  height: number,
  advice = 'Make it at',
  scale = 1,
  excess = 1,
): void {
  if (Math.max(width, height) <= MAX_SIDE * excess && width * height <= MAX_PIXELS * excess * excess) return;
  const tooLong = Math.max(width, height) > MAX_SIDE;
  const limit = tooLong ? `${MAX_SIDE} px a side` : `${MAX_PIXELS / 1e6} megapixels`;
  const most = scale * Math.min(MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
  let unit = 10;
  while (most * unit < 1 && unit < 1e15) unit *= 10;
  const fix = `${advice} scale ${Math.floor(most * unit) / unit}, or split it.`;
  throw new GarabatoError('too-large', `${name} is ${width} × ${height} px, and the limit is ${limit}. ${fix}`);
}

export function checkSize(field: string, size: Size): Size {
  checkObject(field, size, '{ width: 800, height: 600 }');
  const width = checkInteger(`${field}.width`, size.width, 1, Number.MAX_SAFE_INTEGER);
  const height = checkInteger(`${field}.height`, size.height, 1, Number.MAX_SAFE_INTEGER);
  checkPictureSize('The terrain', width, height);
  return { width, height };
}

/** Checks a picture with `channels` bytes a pixel. */
export function checkRaster(
  field: string,
  raster: Size & { data: Uint8Array | Uint8ClampedArray },
  channels: number,
): void {
  const { width, height } = checkSize(field, raster);
  const { data } = raster;
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) {
    throw invalid(`${field}.data`, 'a Uint8Array or a Uint8ClampedArray', data);
  }
  if (data.length !== width * height * channels) {
    throw invalid(
      `${field}.data.length`,
      `${width * height * channels} (${width} × ${height} × ${channels})`,
      data.length,
    );
  }
}

/** A picture with each pixel as one word. It shares the picture's bytes, unless they are not aligned. */
export function wordsOf({ data }: Pixels): Int32Array {
  const { buffer, byteOffset, length } = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return new Int32Array(buffer, byteOffset, length / 4);
}

export function wordOf(color: Readonly<Color>, alpha: number): number {
  return new Int32Array(Uint8Array.of(...color, alpha).buffer)[0];
}

/** An opaque picture of one colour. */
export function blankPixels(size: Size, color: Readonly<Color>): Pixels {
  const picture = clearPixels(size);
  wordsOf(picture).fill(wordOf(color, 255));
  return picture;
}

/** Lays `top` over a picture of the same size, which it changes and returns. */
export function overlay(picture: Pixels, top: Pixels): Pixels {
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) putOver(data, at, top.data, at, 1);
  return picture;
}

export function clearPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** Lays the pixel at `from`, faded by `opacity`, over the one at `to`. Both may be partly clear. */
export function putOver(
  under: Uint8ClampedArray,
  to: number,
  top: Uint8ClampedArray,
  from: number,
  opacity: number,
): void {
  const cover = (top[from + 3] / 255) * opacity;
  if (cover === 0) return;
  const alpha = cover + (under[to + 3] / 255) * (1 - cover);
  for (let i = 0; i < 3; i++) under[to + i] += ((top[from + i] - under[to + i]) * cover) / alpha;
  under[to + 3] = 255 * alpha;
}

import { checkPictureSize, type Pixels } from '../../terrain/pixels.ts';
import { inflate } from '../inflate.ts';
import { damaged, GREY, INDEXED, type PngFile, RGB, RGBA, readChunks } from './chunks.ts';

/** Each pass of an interlaced PNG: its first column and row, and the steps to its next ones. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const ONE_PASS = [[0, 0, 1, 1]];

/** Any colour type, depth and interlace. Gamma and colour profiles are ignored. */
export async function decodePng(bytes: Uint8Array, name: string): Promise<Pixels> {
  const file = readChunks(bytes, name);
  const { width, height } = file;
  checkPictureSize(name, width, height, 'Save it at');
  const pixelBits = file.depth * file.channels;
  const passes = (file.interlaced ? ADAM7 : ONE_PASS)
    .map(([left, top, stepX, stepY]) => {
      const columns = Math.ceil((width - left) / stepX);
      const rows = Math.ceil((height - top) / stepY);
      return { left, top, stepX, stepY, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const raw = await inflate(file.packed, 'deflate', size).catch(() => null);
  if (raw?.length !== size) throw damaged(name, 'its pixels cannot be unpacked');

  const data = new Uint8ClampedArray(width * height * 4);
  let at = 0;
  for (const { left, top, stepX, stepY, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += 1 + rowBytes) {
      const row = raw.subarray(at + 1, at + 1 + rowBytes);
      if (!unfilter(raw[at], row, above, Math.ceil(pixelBits / 8))) throw damaged(name, 'a row has an unknown filter');
      expand(file, row, columns, data, 4 * ((top + y * stepY) * width + left), 4 * stepX);
      above = row;
    }
  }
  return { width, height, data };
}

/** Undoes a row's prediction, in place. `back` is the distance to the same byte of the pixel before. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, back: number): boolean {
  const size = row.length;
  if (filter === 1) for (let i = back; i < size; i++) row[i] += row[i - back];
  if (filter === 2) for (let i = 0; i < size; i++) row[i] += above[i];
  if (filter === 3) for (let i = 0; i < size; i++) row[i] += ((i < back ? 0 : row[i - back]) + above[i]) >> 1;
  if (filter === 4) {
    for (let i = 0; i < back; i++) row[i] += above[i];
    for (let i = back; i < size; i++) row[i] += paeth(row[i - back], above[i], above[i - back]);
  }
  return filter <= 4;
}

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner);
  const offUp = Math.abs(left - corner);
  const offCorner = Math.abs(left + up - 2 * corner);
  return offLeft <= offUp && offLeft <= offCorner ? left : offUp <= offCorner ? up : corner;
}

/** Writes a row's pixels as RGBA, from `start`, every `step` bytes. */
function expand(
  file: PngFile,
  row: Uint8Array,
  columns: number,
  data: Uint8ClampedArray,
  start: number,
  step: number,
): void {
  const { depth, colorType, channels, palette, transparency } = file;
  if (colorType === RGBA && depth === 8 && step === 4) {
    data.set(row, start);
    return;
  }
  const scale = 255 / ((1 << depth) - 1);
  const isColor = colorType === RGB || colorType === RGBA;
  const hasAlpha = colorType !== GREY && colorType !== RGB;
  // The one colour that stands for transparent, if there is one.
  const key = (channel: number): number =>
    transparency.length < 2 * channels ? -1 : sampleAt(transparency, isColor ? channel : 0, 16);
  const [keyRed, keyGreen, keyBlue] = [key(0), key(1), key(2)];
  for (let x = 0, to = start; x < columns; x++, to += step) {
    const red = sampleAt(row, x * channels, depth);
    if (colorType === INDEXED) {
      data[to] = palette[3 * red];
      data[to + 1] = palette[3 * red + 1];
      data[to + 2] = palette[3 * red + 2];
      data[to + 3] = red < transparency.length ? transparency[red] : 255;
      continue;
    }
    const green = isColor ? sampleAt(row, x * channels + 1, depth) : red;
    const blue = isColor ? sampleAt(row, x * channels + 2, depth) : red;
    if (!hasAlpha && red === keyRed && green === keyGreen && blue === keyBlue) continue;
    data[to] = red * scale;
    data[to + 1] = green * scale;
    data[to + 2] = blue * scale;
    data[to + 3] = hasAlpha ? sampleAt(row, (x + 1) * channels - 1, depth) * scale : 255;
  }
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return row[index];
  if (depth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  const bit = index * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

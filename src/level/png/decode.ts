import { checkPictureSize, clearPixels, type Pixels } from '../../terrain/pixels.ts';
import { inflating } from '../inflate.ts';
import { couldHold } from '../memory.ts';
import { isNotDamage } from '../reading.ts';
import { damaged, GREY, INDEXED, type PngFile, RGB, RGBA, readChunks } from './chunks.ts';
import { FILTERS } from './filters.ts';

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

/** Where a pass's pixels go, and how many of them there are. */
type Pass = Record<'left' | 'top' | 'stepX' | 'stepY' | 'columns' | 'rows' | 'rowBytes', number>;
type OnShare = (share: number) => unknown;

/** Any colour type, depth and interlace. Gamma and colour profiles are ignored. */
export async function decodePng(bytes: Uint8Array, name: string): Promise<Pixels> {
  return decodeFile(readChunks(bytes, name), name, () => {});
}

export async function decodeFile(file: PngFile, name: string, onShare: OnShare): Promise<Pixels> {
  checkPictureSize(name, file.width, file.height, 'Save it at');
  const picture = clearPixels(file);
  await eachRow(file, name, onShare, (row, { left, top, stepX, stepY, columns }, y) =>
    expand(file, row, columns, picture.data, 4 * ((top + y * stepY) * file.width + left), 4 * stepX),
  );
  return picture;
}

/** Visits each pass's rows as they are unpacked, so that only two are ever held. */
export async function eachRow(
  file: PngFile,
  name: string,
  onShare: OnShare,
  visit: (row: Uint8Array, pass: Pass, y: number) => void,
): Promise<void> {
  const pixelBits = file.depth * file.channels;
  const passes = passesOf(file, pixelBits);
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const packedSize = file.packed.reduce((sum, { length }) => sum + length, 0);
  let [pass, y, filled, done] = [passes[0], 0, 0, 0];
  // Each starts with the number of its filter.
  const blankLines = (): Uint8Array[] => [0, 1].map(() => new Uint8Array(1 + pass.rowBytes));
  let [line, above] = blankLines();
  try {
    for await (const piece of couldHold(packedSize, size) ? inflating(file.packed, 'deflate') : []) {
      for (let at = 0; at < piece.length; ) {
        const part = piece.subarray(at, at + line.length - filled);
        line.set(part, filled);
        at += part.length;
        filled = (filled + part.length) % line.length;
        if (filled > 0) break;

        const unfilter = FILTERS[line[0]];
        if (!unfilter) throw damaged(name, 'a row has an unknown filter');
        unfilter(line.subarray(1), above.subarray(1), Math.ceil(pixelBits / 8));
        visit(line.subarray(1), pass, y);
        [line, above] = [above, line];
        if (++y < pass.rows) continue;
        [pass, y] = [passes[passes.indexOf(pass) + 1], 0];
        if (!pass) return;
        [line, above] = blankLines();
      }
      done += piece.length;
      await onShare(done / size);
    }
  } catch (cause) {
    if (isNotDamage(cause)) throw cause;
  }
  throw damaged(name, 'its pixels cannot be unpacked');
}

function passesOf({ width, height, interlaced }: PngFile, pixelBits: number): Pass[] {
  return (interlaced ? ADAM7 : ONE_PASS)
    .map(([left, top, stepX, stepY]) => {
      const columns = Math.ceil((width - left) / stepX);
      const rows = Math.ceil((height - top) / stepY);
      return { left, top, stepX, stepY, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
}

/** Writes a row's pixels as RGBA, from `start`, every `step` bytes. */
export function expand(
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
  if (colorType === RGB && depth === 8 && transparency.length === 0) {
    for (let from = 0, to = start; from < row.length; from += 3, to += step) {
      data[to] = row[from];
      data[to + 1] = row[from + 1];
      data[to + 2] = row[from + 2];
      data[to + 3] = 255;
    }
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

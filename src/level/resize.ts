import { checkPictureSize, clearPixels, type Pixels, type Size } from '../terrain/pixels.ts';

/** A size less than this above a whole number, in px, is that number with a rounding error from its units. */
const UNIT_ROUNDING = 0.01;

/** A page's size in whole level px. Refuses one that is past the limits. */
export function scaledSize(name: string, page: Size, scale: number): Size {
  const width = Math.max(1, Math.ceil(page.width * scale - UNIT_ROUNDING));
  const height = Math.max(1, Math.ceil(page.height * scale - UNIT_ROUNDING));
  checkPictureSize(scale === 1 ? name : `${name} at scale ${scale}`, width, height, 'Load it with', scale);
  return { width, height };
}

export function resize({ width, height, data }: Pixels, size: Size): Pixels {
  const resizer = new Resizer({ width, height }, size);
  for (let y = 0; y < height; y++) resizer.addRow(data.subarray(4 * y * width, 4 * (y + 1) * width));
  return resizer.picture;
}

/**
 * Takes a picture a row at a time. Each new pixel is the average of the area that it covers, so pixel art stays crisp
 * and coverage stays true. Lengths are in units that make every edge of both pictures a whole number.
 */
export class Resizer {
  readonly picture: Pixels;
  private readonly from: Size;
  private rows = 0;
  /** The latest row at the new width, and the new row so far. Their colours are multiplied by their alpha. */
  private readonly line: Float64Array;
  private readonly sums: Float64Array;

  constructor(from: Size, to: Size) {
    this.from = from;
    this.picture = clearPixels(to);
    this.line = new Float64Array(4 * to.width);
    this.sums = new Float64Array(4 * to.width);
  }

  addRow(row: Uint8ClampedArray): void {
    const { line, sums, from, picture } = this;
    this.fitAcross(row);
    const end = ++this.rows * picture.height;
    for (let at = end - picture.height; at < end; ) {
      const y = Math.floor(at / from.height);
      const next = Math.min(end, (y + 1) * from.height);
      for (let i = 0; i < sums.length; i++) sums[i] += line[i] * (next - at);
      if (next % from.height === 0) this.finishRow(y);
      at = next;
    }
  }

  private fitAcross(row: Uint8ClampedArray): void {
    const { line } = this;
    const [oldSpan, newSpan] = [this.picture.width, this.from.width];
    line.fill(0);
    for (let from = 0, to = 0, oldLeft = oldSpan, newLeft = newSpan; to < line.length; ) {
      const shared = Math.min(oldLeft, newLeft);
      const weight = shared * row[from + 3];
      line[to] += weight * row[from];
      line[to + 1] += weight * row[from + 1];
      line[to + 2] += weight * row[from + 2];
      line[to + 3] += weight;
      oldLeft -= shared;
      newLeft -= shared;
      if (oldLeft === 0) {
        from += 4;
        oldLeft = oldSpan;
      }
      if (newLeft === 0) {
        to += 4;
        newLeft = newSpan;
      }
    }
  }

  private finishRow(y: number): void {
    const { sums, from, picture } = this;
    for (let i = 0, to = y * sums.length; i < sums.length; i += 4, to += 4) {
      const alpha = sums[i + 3];
      if (alpha === 0) continue;
      for (let channel = 0; channel < 3; channel++) picture.data[to + channel] = sums[i + channel] / alpha;
      picture.data[to + 3] = alpha / (from.width * from.height);
    }
    sums.fill(0);
  }
}

/** For a byte a pixel that must not be averaged. Each new pixel takes the old one under its centre. */
export function resizeMap(map: Uint8Array, from: Size, { width, height }: Size): Uint8Array {
  const resized = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * from.height) / height) * from.width;
    for (let x = 0; x < width; x++) resized[y * width + x] = map[row + Math.floor(((x + 0.5) * from.width) / width)];
  }
  return resized;
}

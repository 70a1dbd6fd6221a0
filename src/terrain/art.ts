import { type Pixels, type Size, wordOf, wordsOf } from './pixels.ts';
import { CHUNK, CHUNK_BITS, WITHIN } from './plane.ts';

const ALPHA = wordOf([0, 0, 0], 255);
const AREA = CHUNK * CHUNK;

/**
 * The colour of each pixel of a terrain, in the same chunks as its mask. A colour is a word of RGBA whose alpha is 0,
 * since the mask has that. A chunk that is empty, or of one colour wherever it is not, costs no memory.
 */
export class Art {
  private readonly columns: number;
  /** Each chunk's one colour, or all of them row by row. */
  private readonly chunks: (number | Int32Array)[];
  /** What each chunk that has been painted on was before. */
  private readonly unpainted = new Map<number, number | Int32Array>();

  constructor({ width, height }: Size) {
    this.columns = Math.ceil(width / CHUNK);
    this.chunks = new Array(this.columns * Math.ceil(height / CHUNK)).fill(0);
  }

  /** Each pixel's colour is that of the picture that covers it more. */
  static fromPictures(ground: Pixels, ledges: Pixels | null): Art {
    const art = new Art(ground);
    const { width, height } = ground;
    const words = ledges ? moreOpaque(wordsOf(ground), wordsOf(ledges)) : wordsOf(ground);
    for (let top = 0, index = 0; top < height; top += CHUNK) {
      for (let left = 0; left < width; left += CHUNK, index++) {
        const across = Math.min(CHUNK, width - left);
        const down = Math.min(CHUNK, height - top);
        const first = top * width + left;
        art.chunks[index] = oneColor(words, first, width, across, down) ?? cut(words, first, width, across, down);
      }
    }
    return art;
  }

  /** Replaces everything with a copy of another of the same size. */
  copy({ chunks, unpainted }: Art): this {
    const copyOf = (chunk: number | Int32Array) => (typeof chunk === 'number' ? chunk : chunk.slice());
    chunks.forEach((chunk, index) => {
      this.chunks[index] = copyOf(chunk);
    });
    for (const [index, chunk] of unpainted) this.unpainted.set(index, copyOf(chunk));
    return this;
  }

  /** Replaces the chunk that starts at a pixel: with one colour, or with rows of `across` of them. */
  loadChunk(left: number, top: number, across: number, colors: Int32Array): void {
    const down = colors.length / across;
    this.chunks[this.indexOf(left, top)] =
      colors.length === 1 ? colors[0] & ~ALPHA : cut(colors, 0, across, across, down);
  }

  /** `x` and `y` are whole numbers inside the picture. Where the terrain is empty the colour means nothing. */
  get(x: number, y: number): number {
    const chunk = this.chunks[this.indexOf(x, y)];
    return typeof chunk === 'number' ? chunk : chunk[((y & WITHIN) << CHUNK_BITS) | (x & WITHIN)];
  }

  /** A chunk's one colour, or all of them row by row, for reading only. */
  chunkAt(column: number, row: number): number | Int32Array {
    return this.chunks[row * this.columns + column];
  }

  set(x: number, y: number, color: number): void {
    const index = this.indexOf(x, y);
    let chunk = this.chunks[index];
    if (chunk === color) return;
    if (!this.unpainted.has(index)) this.unpainted.set(index, typeof chunk === 'number' ? chunk : chunk.slice());
    if (typeof chunk === 'number') chunk = this.chunks[index] = new Int32Array(CHUNK * CHUNK).fill(chunk);
    chunk[((y & WITHIN) << CHUNK_BITS) | (x & WITHIN)] = color;
  }

  /** Frees the memory of the chunk round a pixel, if it has become all one colour. */
  compact(x: number, y: number): void {
    const index = this.indexOf(x, y);
    const chunk = this.chunks[index];
    if (typeof chunk !== 'number' && chunk.every((color) => color === chunk[0])) this.chunks[index] = chunk[0];
  }

  /** Writes the paint on the chunk that starts at a pixel as four layers: red, green, blue, and 255 where there is any. */
  savePaint(left: number, top: number, layers: Uint8Array): void {
    const first = this.unpainted.get(this.indexOf(left, top));
    for (let at = 0; first !== undefined && at < AREA; at++) {
      const color = this.get(left + (at & WITHIN), top + (at >> CHUNK_BITS));
      if (color === (typeof first === 'number' ? first : first[at])) continue;
      for (let layer = 0; layer < 4; layer++) layers[layer * AREA + at] = (color | ALPHA) >> (8 * layer);
    }
  }

  loadPaint(left: number, top: number, layers: Uint8Array): void {
    const index = this.indexOf(left, top);
    this.chunks[index] = this.unpainted.get(index) ?? this.chunks[index];
    this.unpainted.delete(index);
    for (let at = 0; at < AREA; at++) {
      const color = layers[at] | (layers[AREA + at] << 8) | (layers[2 * AREA + at] << 16);
      if (layers[3 * AREA + at]) this.set(left + (at & WITHIN), top + (at >> CHUNK_BITS), color);
    }
    this.compact(left, top);
  }

  private indexOf(x: number, y: number): number {
    return (y >> CHUNK_BITS) * this.columns + (x >> CHUNK_BITS);
  }
}

function moreOpaque(under: Int32Array, over: Int32Array): Int32Array {
  const words = under.slice();
  for (let i = 0; i < words.length; i++) if ((over[i] & ALPHA) >>> 0 > (under[i] & ALPHA) >>> 0) words[i] = over[i];
  return words;
}

/** The colour of all that is not clear in a box that starts at `first`, in rows of `width`. Null if there are several. */
function oneColor(words: Int32Array, first: number, width: number, across: number, down: number): number | null {
  let known = 0;
  for (let y = 0; y < down; y++) {
    for (let at = first + y * width, end = at + across; at < end; at++) {
      const word = words[at];
      if (word === known || (word & ALPHA) === 0) continue;
      if (known !== 0 && ((word ^ known) & ~ALPHA) !== 0) return null;
      known = word;
    }
  }
  return known & ~ALPHA;
}

function cut(words: Int32Array, first: number, width: number, across: number, down: number): Int32Array {
  const chunk = new Int32Array(CHUNK * CHUNK);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) chunk[y * CHUNK + x] = words[first + y * width + x] & ~ALPHA;
  }
  return chunk;
}

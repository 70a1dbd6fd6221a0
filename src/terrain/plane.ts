import { type Digest, digestOf } from '../binary.ts';
import type { Bounds } from '../geometry/point.ts';

export const CHUNK_BITS = 5;
/** The side of a chunk, in px: the unit of storage, of tracing and of the collision grid. */
export const CHUNK = 1 << CHUNK_BITS;
/** The bits of a pixel's x or y that say where in its chunk it is. */
export const WITHIN = CHUNK - 1;

/** The pixels of a row from `left` up to `right`. */
export type Run = { left: number; right: number; y: number };

/** One chunk of each value, shared by every plane. */
const uniformChunks: Uint8Array[] = [];
const uniformDigests: Digest[] = [];

function uniformChunk(value: number): Uint8Array {
  uniformChunks[value] ??= new Uint8Array(CHUNK * CHUNK).fill(value);
  return uniformChunks[value];
}

/** A byte for each pixel, in chunks. A chunk of one value costs no memory. Outside the plane every byte is 0. */
export class Plane {
  readonly width: number;
  readonly height: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly chunks: Uint8Array[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.columns = Math.ceil(width / CHUNK);
    this.rows = Math.ceil(height / CHUNK);
    this.chunks = new Array<Uint8Array>(this.columns * this.rows).fill(uniformChunk(0));
  }

  /** Replaces everything with `bytes`, given row by row. Of each pixel's `channels`, the last counts. */
  load(bytes: Uint8Array | Uint8ClampedArray, channels = 1): void {
    for (let index = 0; index < this.chunks.length; index++) {
      this.chunks[index] = this.cut(
        bytes,
        channels,
        (index % this.columns) * CHUNK,
        Math.floor(index / this.columns) * CHUNK,
      );
    }
  }

  /** Replaces the chunk that starts at a pixel: with one value, or with rows of `across` bytes. */
  loadChunk(left: number, top: number, across: number, bytes: Uint8Array): void {
    const index = (top >> CHUNK_BITS) * this.columns + (left >> CHUNK_BITS);
    const down = Math.min(CHUNK, this.height - top);
    if (bytes.length === 1 && (bytes[0] === 0 || across * down === CHUNK * CHUNK)) {
      this.chunks[index] = uniformChunk(bytes[0]);
      return;
    }
    if (bytes.length === CHUNK * CHUNK) {
      this.chunks[index] = new Uint8Array(bytes);
      return;
    }
    const chunk = new Uint8Array(CHUNK * CHUNK);
    for (let y = 0; y < down; y++) {
      if (bytes.length === 1) chunk.fill(bytes[0], y * CHUNK, y * CHUNK + across);
      else chunk.set(bytes.subarray(y * across, (y + 1) * across), y * CHUNK);
    }
    this.chunks[index] = chunk;
  }

  /** Replaces everything with a copy of a plane of the same size. */
  copy({ chunks }: Plane): void {
    chunks.forEach((chunk, index) => {
      this.chunks[index] = chunk === uniformChunks[chunk[0]] ? chunk : chunk.slice();
    });
  }

  /** `x` and `y` are whole numbers. */
  get(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return 0;
    return this.chunks[(y >> CHUNK_BITS) * this.columns + (x >> CHUNK_BITS)][
      ((y & WITHIN) << CHUNK_BITS) | (x & WITHIN)
    ];
  }

  /** `x` and `y` are whole numbers inside the plane. */
  set(x: number, y: number, value: number): void {
    const index = (y >> CHUNK_BITS) * this.columns + (x >> CHUNK_BITS);
    const at = ((y & WITHIN) << CHUNK_BITS) | (x & WITHIN);
    const chunk = this.chunks[index];
    if (chunk[at] === value) return;
    if (chunk === uniformChunks[chunk[0]]) this.chunks[index] = chunk.slice();
    this.chunks[index][at] = value;
  }

  /** Gives each pixel of a run inside the plane `(its value & keep) | add`. */
  maskRun({ left, right, y }: Run, keep: number, add: number): void {
    for (let x = left; x < right; x = (x | WITHIN) + 1) {
      const index = (y >> CHUNK_BITS) * this.columns + (x >> CHUNK_BITS);
      let chunk = this.chunks[index];
      if (chunk === uniformChunks[chunk[0]]) {
        if (((chunk[0] & keep) | add) === chunk[0]) continue;
        chunk = this.chunks[index] = chunk.slice();
      }
      const first = ((y & WITHIN) << CHUNK_BITS) | (x & WITHIN);
      const end = first + Math.min(right - x, CHUNK - (x & WITHIN));
      if (keep === 0) chunk.fill(add, first, end);
      else for (let at = first; at < end; at++) chunk[at] = (chunk[at] & keep) | add;
    }
  }

  /** The first x of a row whose value `matches`, going either way from `from` until just before `to`. Or else `to`. */
  find(from: number, to: number, y: number, matches: (value: number) => boolean): number {
    const step = to < from ? -1 : 1;
    const row = (y & WITHIN) << CHUNK_BITS;
    for (let x = from; x !== to; ) {
      const chunk = this.chunkAt(x >> CHUNK_BITS, y >> CHUNK_BITS);
      const end = step > 0 ? Math.min(to, (x | WITHIN) + 1) : Math.max(to, (x & ~WITHIN) - 1);
      if (chunk === uniformChunks[chunk[0]] && !matches(chunk[0])) x = end;
      for (; x !== end; x += step) if (matches(chunk[row | (x & WITHIN)])) return x;
    }
    return to;
  }

  /** The bytes within a box of whole px, row by row. */
  read({ left, top, right, bottom }: Bounds): Uint8Array {
    const bytes = new Uint8Array((right - left) * (bottom - top));
    for (let y = top, to = 0; y < bottom; y++) {
      const row = (y & WITHIN) << CHUNK_BITS;
      for (let x = left; x < right; ) {
        const chunk = this.chunkAt(x >> CHUNK_BITS, y >> CHUNK_BITS);
        const count = Math.min(right - x, CHUNK - (x & WITHIN));
        const from = row | (x & WITHIN);
        if (chunk !== uniformChunks[chunk[0]]) for (let i = 0; i < count; i++) bytes[to + i] = chunk[from + i];
        else if (chunk[0] > 0) bytes.fill(chunk[0], to, to + count);
        x += count;
        to += count;
      }
    }
    return bytes;
  }

  /** The greatest value of a pixel and the eight round it. */
  mostRound(x: number, y: number): number {
    let most = 0;
    for (let row = y - 1; row <= y + 1; row++) {
      most = Math.max(most, this.get(x - 1, row), this.get(x, row), this.get(x + 1, row));
    }
    return most;
  }

  /** Gives one value to all of a chunk that is wholly inside the plane. */
  fill(column: number, row: number, value: number): void {
    this.chunks[row * this.columns + column] = uniformChunk(value);
  }

  /** Frees a chunk's memory, if it has become all one value. */
  compact(column: number, row: number): void {
    if (this.uniformValue(column, row) >= 0) return;
    const chunk = this.chunkAt(column, row);
    for (let at = 1; at < chunk.length; at++) if (chunk[at] !== chunk[0]) return;
    this.chunks[row * this.columns + column] = uniformChunk(chunk[0]);
  }

  /** A chunk's bytes, row by row, for reading only. */
  chunkAt(column: number, row: number): Uint8Array {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return uniformChunks[0];
    return this.chunks[row * this.columns + column];
  }

  /** The one value of a chunk, or -1 if it may have several. */
  uniformValue(column: number, row: number): number {
    const chunk = this.chunkAt(column, row);
    return chunk === uniformChunks[chunk[0]] ? chunk[0] : -1;
  }

  /** Of a chunk's bytes, however they are kept. */
  digestAt(column: number, row: number): Digest {
    const value = this.uniformValue(column, row);
    const digest = (value >= 0 && uniformDigests[value]) || digestOf(new Int32Array(this.chunkAt(column, row).buffer));
    if (value >= 0) uniformDigests[value] = digest;
    return digest;
  }

  private cut(bytes: Uint8Array | Uint8ClampedArray, channels: number, left: number, top: number): Uint8Array {
    const across = Math.min(CHUNK, this.width - left);
    const down = Math.min(CHUNK, this.height - top);
    const first = (top * this.width + left + 1) * channels - 1;
    const pitch = this.width * channels;
    // The part of a chunk that is outside the plane is 0.
    const value = across * down === CHUNK * CHUNK ? bytes[first] : 0;
    let differences = 0;
    for (let y = 0; y < down && differences === 0; y++) {
      for (let at = first + y * pitch, end = at + across * channels; at < end; at += channels)
        differences |= bytes[at] ^ value;
    }
    if (differences === 0) return uniformChunk(value);
    const chunk = new Uint8Array(CHUNK * CHUNK);
    for (let y = 0; y < down; y++) {
      for (let x = 0; x < across; x++) chunk[y * CHUNK + x] = bytes[first + y * pitch + x * channels];
    }
    return chunk;
  }
}

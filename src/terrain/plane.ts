export const CHUNK_BITS = 5;
/** The side of a chunk, in px: the unit of storage, of tracing and of the collision grid. */
export const CHUNK = 1 << CHUNK_BITS;
const WITHIN = CHUNK - 1;

/** One chunk of each value, shared by every plane. */
const uniformChunks: Uint8Array[] = [];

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

  /** Replaces everything with `bytes`, given row by row. */
  load(bytes: Uint8Array | Uint8ClampedArray): void {
    const scratch = new Uint8Array(CHUNK * CHUNK);
    for (let index = 0; index < this.chunks.length; index++) {
      const left = (index % this.columns) * CHUNK;
      const top = Math.floor(index / this.columns) * CHUNK;
      const across = Math.min(CHUNK, this.width - left);
      const down = Math.min(CHUNK, this.height - top);
      const whole = across === CHUNK && down === CHUNK;
      const first = whole ? bytes[top * this.width + left] : 0;
      if (!whole) scratch.fill(0);
      let differences = 0;
      for (let y = 0; y < down; y++) {
        const from = (top + y) * this.width + left;
        for (let x = 0; x < across; x++) {
          const value = bytes[from + x];
          scratch[y * CHUNK + x] = value;
          differences |= value ^ first;
        }
      }
      this.chunks[index] = differences === 0 ? uniformChunk(first) : scratch.slice();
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
    const chunk = new Uint8Array(CHUNK * CHUNK);
    for (let y = 0; y < down; y++) {
      if (bytes.length === 1) chunk.fill(bytes[0], y * CHUNK, y * CHUNK + across);
      else chunk.set(bytes.subarray(y * across, (y + 1) * across), y * CHUNK);
    }
    this.chunks[index] = chunk;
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

  /** The one value of a chunk, or -1 if it may have several. */
  uniformValue(column: number, row: number): number {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return 0;
    const chunk = this.chunks[row * this.columns + column];
    return chunk === uniformChunks[chunk[0]] ? chunk[0] : -1;
  }
}

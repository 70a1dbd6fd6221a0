let crcTable: Uint32Array | undefined;

/** The CRC-32 that PNG and zip use. */
export function crc32(bytes: Uint8Array): number {
  crcTable ??= Uint32Array.from({ length: 256 }, (_, byte) => {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
    return value;
  });
  const table = crcTable;
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

export function startsWith(bytes: Uint8Array, prefix: readonly number[]): boolean {
  return prefix.every((byte, i) => bytes[i] === byte);
}

/** Reads little-endian numbers in order. Reading past the end throws a RangeError. */
export class ByteReader {
  private readonly data: Uint8Array;
  private at = 0;

  constructor(data: Uint8Array) {
    this.data = data;
  }

  bytes(count: number): Uint8Array {
    if (!(count >= 0 && this.at + count <= this.data.length)) throw new RangeError('the data ends too soon');
    this.at += count;
    return this.data.subarray(this.at - count, this.at);
  }

  rest(): Uint8Array {
    return this.bytes(this.data.length - this.at);
  }

  skip(count: number): this {
    this.bytes(count);
    return this;
  }

  u8(): number {
    return this.bytes(1)[0];
  }

  u16(): number {
    return this.u8() + 0x100 * this.u8();
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u32(): number {
    return this.u16() + 0x10000 * this.u16();
  }
}

/** Writes what a ByteReader reads. */
export class ByteWriter {
  private data = new Uint8Array(1024);
  private length = 0;

  bytes(bytes: Uint8Array): this {
    if (this.length + bytes.length > this.data.length) {
      const grown = new Uint8Array(2 * (this.length + bytes.length));
      grown.set(this.data);
      this.data = grown;
    }
    this.data.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  u8(value: number): this {
    return this.bytes(Uint8Array.of(value));
  }

  u16(value: number): this {
    return this.u8(value).u8(value >>> 8);
  }

  u32(value: number): this {
    return this.u16(value).u16(value >>> 16);
  }

  finish(): Uint8Array {
    return this.data.slice(0, this.length);
  }
}

export function joinBytes(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** 64 bits that stand for some data, as two signed halves. Quick, and no defence against forgery. */
export type Digest = [number, number];

export function digestOf(words: Int32Array, seed = 0): Digest {
  const { length } = words;
  // A few turns past the end, to spread the last words over both halves.
  const tail = new Int32Array(length & 1 ? 10 : 8);
  if (length & 1) tail[0] = words[length - 1];
  return stir(tail, stir(words, [seed ^ 0x3c6ef372, length]));
}

/**
 * Each turn can be undone, so a change to one word always changes the digest. It takes two words, whose multiplications
 * the processor does side by side. The multipliers are large odd numbers with no pattern in their bits.
 */
function stir(words: Int32Array, digest: Digest): Digest {
  let a = digest[0] | 0;
  let b = digest[1] | 0;
  const paired = words.length & ~1;
  for (let i = 0; i < paired; i += 2) {
    a = Math.imul(a ^ words[i], 0x9e3779b1);
    b = Math.imul(b ^ words[i + 1], 0x85ebca77);
    b = (((b << 13) | (b >>> 19)) + a) | 0;
    a = ((a << 17) | (a >>> 15)) ^ b;
  }
  return [a, b];
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const [first, second] = [a, b].map(({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length));
  const words = a.length & ~3;
  for (let i = 0; i < words; i += 4) if (first.getInt32(i, true) !== second.getInt32(i, true)) return false;
  for (let i = words; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The longest stretch that one byte of `packRuns` can count. */
const RUN = 128;

/** Run-length coding: a byte n under 128 and n + 1 bytes as they are, or 128 + n and one byte that comes n + 1 times. */
export function packRuns(bytes: Uint8Array): Uint8Array {
  const packed = new Uint8Array(2 * bytes.length);
  const startsRun = (at: number): boolean => bytes[at] === bytes[at + 1] && bytes[at] === bytes[at + 2];
  let to = 0;
  for (let at = 0, end = 1; at < bytes.length; at = end++) {
    const last = Math.min(at + RUN, bytes.length);
    if (startsRun(at)) {
      while (end < last && bytes[end] === bytes[at]) end++;
      packed[to++] = RUN + end - at - 1;
      packed[to++] = bytes[at];
    } else {
      while (end < last && !startsRun(end)) end++;
      packed[to++] = end - at - 1;
      while (at < end) packed[to++] = bytes[at++];
    }
  }
  return packed.slice(0, to);
}

export function unpackRuns(packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let at = 0, to = 0; at < packed.length; ) {
    const head = packed[at++];
    const end = to + (head % RUN) + 1;
    if (head >= RUN) bytes.fill(packed[at++], to, end);
    else while (to < end) bytes[to++] = packed[at++];
    to = end;
  }
  return bytes;
}

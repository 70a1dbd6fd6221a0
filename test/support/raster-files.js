// BMP, GIF and WebP files, written from their specifications. `colorAt(x, y)` gives RGBA.
const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const range = (length, make) => Array.from({ length }, (_, i) => make(i));

/** Low bits first. */
const bytesOf = (bits) =>
  Buffer.from(
    range(Math.ceil(bits.length / 8), (i) =>
      bits.slice(8 * i, 8 * i + 8).reduce((sum, bit, at) => sum + (bit << at), 0),
    ),
  );

/** Runs of up to 255 bytes, each with its length, and then an empty one. */
const subBlocks = (bytes) =>
  Buffer.concat(
    range(Math.ceil(bytes.length / 255) + 1, (i) => bytes.slice(255 * i, 255 * i + 255)).map((run) =>
      Buffer.of(run.length, ...run),
    ),
  );

/** The colours in use, and each pixel's index among them. */
function indexed(width, height, colorAt) {
  const keys = new Map();
  const rows = range(height, (y) =>
    range(width, (x) => {
      const key = colorAt(x, y).join();
      return keys.get(key) ?? keys.set(key, keys.size).get(key);
    }),
  );
  return { rows, palette: [...keys.keys()].map((key) => key.split(',').map(Number)) };
}

/** `header` is its length: 12 is OS/2's, 40 the usual one, and 108 and 124 are versions 4 and 5. */
export function bmp(width, height, colorAt, { bits = 24, header = 40, masks, runs, topDown, compression } = {}) {
  const { rows, palette } = indexed(width, height, colorAt);
  const fields = masks ?? (bits === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff]);
  const packed = (color) =>
    fields.reduce((sum, mask, i) => {
      const unit = (mask & -mask) >>> 0;
      return mask ? sum + Math.round((color[i] / 255) * (mask / unit)) * unit : sum;
    }, 0);
  const plain = (row) => {
    const line = Buffer.alloc(4 * Math.ceil((width * bits) / 32));
    row.forEach((index, x) => {
      if (bits > 8) line.writeUIntLE(packed(palette[index]), (x * bits) / 8, bits / 8);
      else line[(x * bits) >> 3] |= index << (8 - bits - ((x * bits) & 7));
    });
    return line;
  };
  const inRuns = (row) => Buffer.from([...row.flatMap((index) => [1, bits === 4 ? 17 * index : index]), 0, 0]);
  const lines = (topDown ? rows : rows.toReversed()).map(runs ? inRuns : plain);
  const data = Buffer.concat([...lines, Buffer.from(runs ? [0, 1] : [])]);
  const method = compression ?? (runs ? { 8: 1, 4: 2 }[bits] : masks ? 3 : 0);
  const colors = bits > 8 ? [] : header === 12 ? range(1 << bits, (i) => palette[i] ?? [0, 0, 0]) : palette;
  const usual = [longs(header, width, topDown ? -height : height), words(1, bits)];
  usual.push(longs(method, data.length, 0, 0, colors.length, 0, ...(masks ?? [])));
  const info =
    header === 12
      ? Buffer.concat([longs(12), words(width, height, 1, bits)])
      : Buffer.concat(usual, header === 40 ? undefined : header);
  const table = Buffer.from(colors.flatMap(([red, green, blue]) => [blue, green, red, ...(header === 12 ? [] : [0])]));
  const start = 14 + info.length + table.length;
  return Buffer.concat([Buffer.from('BM'), longs(start + data.length, 0, start), info, table, data]);
}

/** Each frame is `{ x, y, width, height, colorAt, interlaced }`, and has a palette of its own. */
export function gif(width, height, ...frames) {
  const blocks = frames.flatMap(({ x = 0, y = 0, colorAt, interlaced, ...given }) => {
    const size = { width, height, ...given };
    const { rows, palette } = indexed(size.width, size.height, colorAt);
    const passOf = (row) => (row % 8 === 0 ? 0 : row % 4 === 0 ? 1 : row % 2 === 0 ? 2 : 3);
    const order = range(size.height, (row) => row).sort((a, b) => (interlaced ? passOf(a) - passOf(b) : 0));
    // With 128 colours each code is a byte, so long as the table is cleared before it grows.
    const codes = order.flatMap((row) => rows[row]).flatMap((index, i) => (i % 100 === 0 ? [128, index] : [index]));
    codes.push(129);
    const clear = palette.findIndex((color) => color[3] === 0);
    return [
      Buffer.of(0x21, 0xf9, 4, +(clear >= 0), 10, 0, Math.max(0, clear), 0, 0x2c),
      words(x, y, size.width, size.height),
      Buffer.of(interlaced ? 0xc6 : 0x86, ...range(128, (i) => (palette[i] ?? [0, 0, 0]).slice(0, 3)).flat(), 7),
      subBlocks(codes),
    ];
  });
  return Buffer.concat([Buffer.from('GIF89a'), words(width, height), Buffer.alloc(3), ...blocks, Buffer.of(0x3b)]);
}

/** A black GIF of any size in a few kB: each code stands for one pixel more than the last, up to 4,091. */
export function blackGif(width, height) {
  const codes = [4, 0, ...range(4090, (i) => 6 + i), ...range((width * height) >> 11, () => 4095)];
  const bits = codes.flatMap((code) => range(Math.max(3, 32 - Math.clz32(code)), (i) => (code >> i) & 1));
  const frame = [Buffer.of(0x2c), words(0, 0, width, height), Buffer.of(0x80, 0, 0, 0, 0, 0, 0, 2)];
  const data = [subBlocks(bytesOf(bits)), Buffer.of(0x3b)];
  return Buffer.concat([Buffer.from('GIF89a'), words(width, height), Buffer.alloc(3), ...frame, ...data]);
}

const chunk = (type, ...parts) => {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(type), longs(body.length), body, Buffer.alloc(body.length & 1)]);
};
const triples = (...values) => Buffer.concat(values.map((value) => longs(value).subarray(0, 3)));
const riff = (...chunks) => chunk('RIFF', Buffer.from('WEBP'), ...chunks);

/** The chunk of a lossless picture. Every byte has a code of 8 bits, so nothing is packed. */
function losslessChunk(width, height, colorAt) {
  const bits = [];
  const put = (value, count) => bits.push(...range(count, (i) => (value >> i) & 1));
  put(0x2f, 8);
  put(width - 1, 14);
  put(height - 1, 14);
  // It has alpha. It has no transform, colour cache or second set of codes.
  put(1, 7);
  for (const symbols of [280, 256, 256, 256]) {
    // The codes' lengths are 8 or 0, which are the twelfth and the third in their own list, and take a bit each.
    put(8 << 1, 5);
    for (let i = 0; i < 12; i++) put(+(i === 2 || i === 11), 3);
    put(0, 1);
    for (let i = 0; i < symbols; i++) put(+(i < 256), 1);
  }
  // One distance, which is never used.
  put(1, 4);
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue, alpha] = colorAt(i % width, Math.floor(i / width));
    for (const byte of [green, red, blue, alpha]) for (let bit = 7; bit >= 0; bit--) bits.push((byte >> bit) & 1);
  }
  return chunk('VP8L', bytesOf(bits));
}

export function webp(width, height, colorAt, orientation) {
  const image = losslessChunk(width, height, colorAt);
  if (!orientation) return riff(image);
  const exif = chunk('EXIF', Buffer.from('II*\0'), longs(8), words(1, 0x112, 3), longs(1, orientation, 0));
  return riff(chunk('VP8X', longs(0x18), triples(width - 1, height - 1)), image, exif);
}

/** Each frame is `{ x, y, width, height, colorAt }`, at even coordinates. */
export function animatedWebp(width, height, ...frames) {
  const frameOf = ({ x = 0, y = 0, colorAt, ...given }) => {
    const size = { width, height, ...given };
    const place = triples(x / 2, y / 2, size.width - 1, size.height - 1, 100);
    return chunk('ANMF', place, Buffer.of(0), losslessChunk(size.width, size.height, colorAt));
  };
  const header = chunk('VP8X', longs(0x12), triples(width - 1, height - 1));
  return riff(header, chunk('ANIM', Buffer.alloc(6)), ...frames.map(frameOf));
}

/** Written by cwebp: 48 × 32 px, with dark blue ground in the lowest 12 rows. */
export const LOSSY = {
  'with alpha': Buffer.from(
    'UklGRoIAAABXRUJQVlA4WAoAAAAQAAAALwAAHwAAQUxQSBMAAAABDzD/ERFCSED4f9oBekT/k60ZAFZQOCBIAAAA0AMAnQEqMAAgAD6ROpdHpaOiITVUCACwEglABd/4HzcnJALEG+mAAP77QHWRJn/RBZ6uwHN4Hztar9O7DsePJQMBAiaaEAAA',
    'base64',
  ),
  'on white paper': Buffer.from(
    'UklGRmYAAABXRUJQVlA4IFoAAABwAwCdASowACAAPjESh0KiIQ1W/gAQAYJQAhAFv/gmc87o/cAA/v7dgC/+wbP//8ja//kSUf//kRaf/+CcdGC/o3/zEujBf0b//84D+Zb/2C5z2jfmfRUpgAA=',
    'base64',
  ),
};

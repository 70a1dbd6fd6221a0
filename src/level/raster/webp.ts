// WebP's container is in RFC 9649. libwebp's decoder takes one still picture, so that is found here.
import program from '@cwasm/webp/webp.wasm';
import { ByteReader, ByteWriter } from '../../binary.ts';
import { checkPictureSize, type Size } from '../../terrain/pixels.ts';
import { orientationIn, turn } from '../orientation.ts';
import { fromDataUrl } from '../svg/data-url.ts';
import { codecOf, onPage } from './codec.ts';
import { cutOff, type Raster } from './raster.ts';

interface Chunk {
  type: string;
  body: Uint8Array;
}

const decodeStill = codecOf(fromDataUrl(program), (wasm, input, length, result) => {
  const pixels = wasm.WebPDecodeRGBA(input, length, result + 4, result + 8);
  new Uint32Array(wasm.memory.buffer, result, 1)[0] = pixels;
  return pixels !== 0;
});

export async function decode(bytes: Uint8Array, name: string): Promise<Raster> {
  const end = 8 + new ByteReader(bytes).skip(4).u32();
  if (end > bytes.length) throw cutOff(name, 'WebP', bytes);
  const chunks = chunksIn(bytes.subarray(12, end));
  const frames = chunks.filter(({ type }) => type === 'ANMF');
  const frame = frames.length > 0 ? new ByteReader(frames[0].body) : null;
  const corner = frame ? { x: 2 * u24(frame), y: 2 * u24(frame) } : { x: 0, y: 0 };
  const parts = frame ? chunksIn(frame.skip(10).rest()) : chunks;
  const image = parts.find(({ type }) => type === 'VP8 ' || type === 'VP8L');
  if (!image) throw new RangeError('it has no picture');
  const alpha = parts.find(({ type }) => type === 'ALPH');

  const size = sizeOf(image);
  const header = chunks[0].type === 'VP8X' ? new ByteReader(chunks[0].body).skip(4) : null;
  const page = header ? { width: 1 + u24(header), height: 1 + u24(header) } : size;
  checkPictureSize(name, page.width, page.height, 'Save it at');
  if (corner.x + size.width > page.width || corner.y + size.height > page.height)
    throw new RangeError('its picture is off its page');

  const isLossy = image.type === 'VP8 ';
  const still = await decodeStill(joined(alpha && isLossy ? [alpha, image] : [image]), size, name);
  const picture = onPage(still, corner, page);
  const exif = chunks.find(({ type }) => type === 'EXIF');
  return {
    picture: turn(picture, (exif && orientationIn(exif.body)) ?? 1),
    frames: frames.length,
    mayBePhoto: isLossy && !alpha && picture === still,
  };
}

const u24 = (reader: ByteReader): number => reader.u16() + 0x10000 * reader.u8();

/** Each is padded to an even length. */
function chunksIn(bytes: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = 0; at + 8 <= bytes.length; ) {
    const reader = new ByteReader(bytes.subarray(at));
    const [type, body] = [String.fromCharCode(...reader.bytes(4)), reader.bytes(reader.u32())];
    // Two frames show that it is animated, and a file of empty chunks must not fill the memory.
    if (chunks.filter((chunk) => chunk.type === type).length < 2 && /^(VP8[ LX]|ALPH|ANMF|EXIF)$/.test(type))
      chunks.push({ type, body });
    at += 8 + body.length + (body.length & 1);
  }
  return chunks;
}

/** libwebp takes a picture's chunks with no container round them. */
function joined(chunks: Chunk[]): Uint8Array {
  const writer = new ByteWriter();
  for (const { type, body } of chunks) {
    writer.bytes(new TextEncoder().encode(type)).u32(body.length).bytes(body);
    if (body.length & 1) writer.u8(0);
  }
  return writer.finish();
}

/** Each side has 14 bits. */
function sizeOf({ type, body }: Chunk): Size {
  const reader = new ByteReader(body);
  if (type === 'VP8 ') return { width: reader.skip(6).u16() & 0x3fff, height: reader.u16() & 0x3fff };
  const bits = reader.skip(1).u32();
  return { width: 1 + (bits & 0x3fff), height: 1 + ((bits >> 14) & 0x3fff) };
}

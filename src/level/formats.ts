import { startsWith } from '../binary.ts';
import { GarabatoError } from '../errors.ts';
import { inflate, inflating } from './inflate.ts';
import type { LayeredFile } from './layered/layer.ts';
import type { Drawing, ReadOptions } from './level.ts';
import { SIGNATURE } from './png/chunks.ts';
import { explainFailure, reading } from './reading.ts';
import { checkFileSize } from './source.ts';

const JPEG = [0xff, 0xd8, 0xff];
const GZIP = [0x1f, 0x8b];

/** Files that people draw in, and that have to be exported first. Each starts with its key. */
const NOT_READ: Record<string, string> = {
  GIF8: 'a GIF',
  RIFF: 'a WebP',
  '%PDF': 'a PDF or Illustrator file',
  'gimp xcf': 'a GIMP file',
};

type LayerReader = (bytes: Uint8Array, name: string) => LayeredFile | Promise<LayeredFile>;

/** Each is known by some bytes at some offset. */
const LAYERED: { format: string; offset: number; mark: number[]; load: () => Promise<LayerReader> }[] = [
  {
    format: 'OpenRaster or Krita',
    offset: 0,
    mark: [0x50, 0x4b, 3, 4],
    load: async () => (await import('./layered/zip.ts')).readZip,
  },
  {
    format: 'Photoshop',
    offset: 0,
    mark: [0x38, 0x42, 0x50, 0x53],
    load: async () => (await import('./layered/photoshop.ts')).readPhotoshop,
  },
  {
    format: 'Aseprite',
    offset: 4,
    mark: [0xe0, 0xa5],
    load: async () => (await import('./layered/aseprite.ts')).readAseprite,
  },
];

/** Chooses the reader by the content, never the extension, and loads only that reader. */
export async function readDrawing(content: Uint8Array | string, options: ReadOptions): Promise<Drawing> {
  const { name } = options;
  if (typeof content !== 'string' && startsWith(content, SIGNATURE.slice(0, content.length))) {
    return (await import('./png/read.ts')).readPng(content, options);
  }
  if (typeof content !== 'string' && startsWith(content, JPEG))
    return (await import('./jpeg/read.ts')).readJpeg(content, options);
  const layered =
    typeof content !== 'string' && LAYERED.find(({ offset, mark }) => startsWith(content.subarray(offset), mark));
  if (layered) {
    const [read, { flatten }] = await Promise.all([layered.load(), import('./layered/flatten.ts')]);
    return reading(name, layered.format, async () => flatten(await read(content, name), options));
  }
  const text = typeof content === 'string' ? content : decodeText(await unzipped(content, name), name);
  if (/^\s*</.test(text)) return (await import('./svg/read.ts')).readSvg(text, options);
  if (text.trim() === '') throw new GarabatoError('empty-file', `${name} is a blank file. Save the drawing again.`);

  const head = typeof content === 'string' ? content : String.fromCharCode(...content.subarray(0, 512));
  const known = Object.keys(NOT_READ).find((start) => head.startsWith(start));
  const what = known ? NOT_READ[known] : text.includes('\0') ? 'a file of an unknown kind' : 'a text file';
  throw new GarabatoError(
    'unknown-format',
    `${name} is ${what}, which is not read. Export the drawing as an SVG or a PNG.`,
  );
}

async function unzipped(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  if (!startsWith(bytes, GZIP)) return bytes;
  try {
    // Measured first, since the size that it claims may be false, and one that is too large must cost no memory.
    let length = 0;
    for await (const piece of inflating([bytes], 'gzip')) {
      length += piece.length;
      checkFileSize(name, length);
    }
    return await inflate(bytes, 'gzip', length);
  } catch (cause) {
    throw explainFailure(cause, name, 'compressed', 'Save it again.');
  }
}

/** By XML's rules: a byte order mark, else the declared encoding, else UTF-8. */
function decodeText(bytes: Uint8Array, name: string): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w.:-]+)/i.exec(head)?.[1];
  const littleEndian = startsWith(bytes, [0xff, 0xfe]) || startsWith(bytes, [0x3c, 0]);
  const bigEndian = startsWith(bytes, [0xfe, 0xff]) || startsWith(bytes, [0, 0x3c]);
  const encoding = littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : (declared ?? 'utf-8');
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch (cause) {
    throw new GarabatoError('unknown-format', `${name} is in an unknown encoding, ${encoding}. Save it as UTF-8.`, {
      cause,
    });
  }
}

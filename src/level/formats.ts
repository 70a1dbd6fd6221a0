import { startsWith } from '../binary.ts';
import { GarabatoError } from '../errors.ts';
import { inflate } from './inflate.ts';
import type { Drawing, ReadOptions } from './level.ts';
import { SIGNATURE } from './png/chunks.ts';
import { checkFileSize, MAX_FILE_BYTES } from './source.ts';

const GZIP = [0x1f, 0x8b];

/** Files that people draw in, and that have to be exported first. Each starts with its key. */
const NOT_READ: Record<string, string> = {
  '\xff\xd8\xff': 'a JPEG',
  GIF8: 'a GIF',
  RIFF: 'a WebP',
  '8BPS': 'a Photoshop file',
  'PK\x03\x04': 'a zip file, as Krita and OpenRaster save',
  '%PDF': 'a PDF or Illustrator file',
  'gimp xcf': 'a GIMP file',
};

/** Chooses the reader by the content, never the extension, and loads only that reader. */
export async function readDrawing(content: Uint8Array | string, options: ReadOptions): Promise<Drawing> {
  const { name } = options;
  if (typeof content !== 'string' && startsWith(content, SIGNATURE.slice(0, content.length))) {
    return (await import('./png/read.ts')).readPng(content, options);
  }
  const text = typeof content === 'string' ? content : decodeText(await unzipped(content, name), name);
  if (/^\s*</.test(text)) return (await import('./svg/read.ts')).readSvg(text, options);
  if (text.trim() === '') throw new GarabatoError('empty-file', `${name} is a blank file. Save the drawing again.`);

  const head = typeof content === 'string' ? content : String.fromCharCode(...content.subarray(0, 512));
  const known = Object.keys(NOT_READ).find((start) => head.startsWith(start));
  const what = known ? NOT_READ[known] : text.includes('\0') ? 'a file of an unknown kind' : 'a text file';
  throw new GarabatoError(
    'unknown-format',
    `${name} is ${what}, not an SVG or a PNG. Export the drawing as one of those.`,
  );
}

async function unzipped(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  if (!startsWith(bytes, GZIP)) return bytes;
  const unpacked = await inflate([bytes], 'gzip', MAX_FILE_BYTES + 1).catch((cause) => {
    throw new GarabatoError('damaged', `${name} is compressed, and is damaged or cut off. Save it again.`, { cause });
  });
  checkFileSize(name, unpacked.length);
  return unpacked;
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

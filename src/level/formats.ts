import { startsWith } from '../binary.ts';
import { GarabatoError } from '../errors.ts';
import { JPEG_SIGNATURE } from './jpeg/header.ts';
import type { LayeredFile } from './layered/layer.ts';
import type { Drawing, ReadOptions } from './level.ts';
import { SIGNATURE } from './png/chunks.ts';
import { decodeRaster } from './raster/formats.ts';
import { reading } from './reading.ts';
import { textOf } from './text.ts';

/** Files that people draw in, and that have to be exported first. Each is known by how it starts. */
const NOT_READ: Record<string, RegExp> = {
  'a TIFF': /^(II\*|MM.\*)/,
  'a HEIC or AVIF photo': /^.{4}ftyp/s,
  'a PDF or Illustrator file': /^%PDF/,
  'a GIMP file': /^gimp xcf/,
  "Excalidraw's own file": /^\{\s*"type":\s*"excalidraw"/,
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
    load: async () => (await import('./layered/photoshop/read.ts')).readPhotoshop,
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
  if (typeof content !== 'string' && startsWith(content, JPEG_SIGNATURE))
    return (await import('./jpeg/read.ts')).readJpeg(content, options);
  const raster = typeof content !== 'string' && (await decodeRaster(content, name));
  if (raster) return (await import('./raster/read.ts')).readRaster(raster, options);
  const layered =
    typeof content !== 'string' && LAYERED.find(({ offset, mark }) => startsWith(content.subarray(offset), mark));
  if (layered) {
    const [read, { flatten }] = await Promise.all([layered.load(), import('./layered/flatten.ts')]);
    return reading(name, layered.format, async () => flatten(await read(content, name), options));
  }
  const text = typeof content === 'string' ? content : await textOf(content, name);
  if (/^\s*</.test(text)) return (await import('./svg/read.ts')).readSvg(text, options);
  if (text.trim() === '') throw new GarabatoError('empty-file', `${name} is a blank file. Save the drawing again.`);

  const head = typeof content === 'string' ? content : String.fromCharCode(...content.subarray(0, 512));
  const known = Object.keys(NOT_READ).find((kind) => NOT_READ[kind].test(head));
  const what = known ?? (text.includes('\0') ? 'a file of an unknown kind' : 'a text file');
  throw new GarabatoError(
    'unknown-format',
    `${name} is ${what}, which is not read. Export the drawing as an SVG, a PNG or a JPEG.`,
  );
}

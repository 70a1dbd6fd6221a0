import { unzlibSync } from 'fflate';
import { ByteReader, crc32 } from '../../binary.ts';
import { GarabatoError } from '../../errors.ts';
import { checkSize } from '../../terrain/pixels.ts';
import { Terrain } from '../../terrain/terrain.ts';
import type { Level, ReadOptions } from '../level.ts';
import { couldHold } from '../memory.ts';
import { traceAll } from '../progress.ts';
import { explainFailure } from '../reading.ts';
import { checkLayerCount } from '../scenery.ts';
import { checkFileSize } from '../source.ts';
import { type Header, NAME, readTiles, VERSION } from './format.ts';
import { readAlbum, withLooks } from './looks.ts';
import { type BakedPictures, readPictures } from './pictures.ts';

export async function readBaked(
  bytes: Uint8Array,
  { name, report }: Pick<ReadOptions, 'name' | 'report'>,
): Promise<Level> {
  const explain = (cause: unknown): unknown => explainFailure(cause, name, 'baked level', 'Bake the drawing again.');
  try {
    const file = new ByteReader(bytes).skip(NAME.length);
    const version = file.u16();
    if (version > VERSION) {
      const message = `${name} was baked in format ${version}, and this Garabato reads up to ${VERSION}. Update it, or bake the drawing again.`;
      throw new GarabatoError('newer-format', message);
    }
    const first = readSection(file, name);
    const second = version > 1 ? readSection(file, name) : null;
    const body = unpack(first);
    const header: Header = JSON.parse(new TextDecoder().decode(body.bytes(body.u32())));
    const [third, fourth] = header.looks?.length ? [readSection(file, name), readSection(file, name)] : [];
    const { warnings, sharpLooks = [] } = header;
    const looks = third ? readAlbum(unpack(third), header.looks ?? [], name) : [];
    const sharp = fourth ? unpacker(fourth, (reader) => readAlbum(reader, sharpLooks, name), explain) : () => [];
    const markers = header.markers.map((marker) => withLooks(marker, looks, sharp));
    const size = checkSize('The baked size', header);

    const terrain = Terrain.untraced(size, ({ coverage, ledges, material }) => {
      for (const plane of [coverage, ledges, material]) {
        readTiles(body, size, 1, (left, top, across, _, tile) => {
          if (plane === material && greatest(tile) >= header.materials.length)
            throw new RangeError('a material is unknown');
          plane.loadChunk(left, top, across, tile);
        });
      }
      return () => pictures().art;
    });
    if (header.scenery) checkLayerCount(name, header.scenery.length - 1, size);
    const read = (reader: ByteReader): BakedPictures => readPictures(reader, size, version, header.scenery);
    // A game that draws with its own art, or does not draw, never needs the pictures.
    const pictures = second ? unpacker(second, read, explain) : constant(read(body));

    for (const { name: material, ...options } of header.materials) terrain.defineMaterial(material, options);
    if (terrain.collider.materials.some((material, i) => material.name !== header.materials[i]?.name)) {
      throw new RangeError('the materials are in another order');
    }
    await traceAll(terrain, report);
    return withScenery({ ...size, terrain, markers, warnings, redraw: null }, pictures, header.scenery !== undefined);
  } catch (cause) {
    throw explain(cause);
  }
}

interface Section {
  packed: Uint8Array;
  /** Unpacked. */
  length: number;
}

function readSection(file: ByteReader, name: string): Section {
  const [length, packedLength, checksum] = [file.u32(), file.u32(), file.u32()];
  const packed = file.bytes(packedLength);
  if (crc32(packed) !== checksum || !couldHold(packedLength, length)) throw new RangeError('the checksum is wrong');
  checkFileSize(name, length);
  return { packed, length };
}

const unpack = ({ packed, length }: Section): ByteReader =>
  new ByteReader(unzlibSync(packed, { out: new Uint8Array(length) }));

function greatest(bytes: Uint8Array): number {
  let most = 0;
  for (let i = 0; i < bytes.length; i++) most = Math.max(most, bytes[i]);
  return most;
}

const constant = (pictures: BakedPictures) => () => pictures;

function unpacker<Content>(
  { packed, length }: Section,
  read: (reader: ByteReader) => Content,
  explain: (cause: unknown) => unknown,
) {
  // A copy, since the caller may reuse the bytes that it gave.
  let state: Uint8Array | Content = new Uint8Array(packed);
  return (): Content => {
    if (!(state instanceof Uint8Array)) return state;
    try {
      state = read(unpack({ packed: state, length }));
      return state;
    } catch (cause) {
      throw explain(cause);
    }
  };
}

function withScenery(
  level: Omit<Level, 'background' | 'foreground'>,
  pictures: () => BakedPictures,
  hasLayers: boolean,
): Level {
  for (const role of ['background', 'foreground', ...(hasLayers ? (['scenery'] as const) : [])] as const) {
    Object.defineProperty(level, role, {
      enumerable: true,
      configurable: true,
      get: () => pictures()[role],
      set: (picture) => Object.assign(pictures(), { [role]: picture }),
    });
  }
  return level as Level;
}

import { ByteReader, crc32 } from '../../binary.ts';
import { GarabatoError } from '../../errors.ts';
import { checkSize, clearPixels, type Pixels, type Size } from '../../terrain/pixels.ts';
import { Terrain } from '../../terrain/terrain.ts';
import { inflate } from '../inflate.ts';
import type { Level } from '../level.ts';
import { reading } from '../reading.ts';
import { checkFileSize } from '../source.ts';
import { eachTile, type Header, NAME, TILE_KIND, VERSION } from './format.ts';

export function readBaked(bytes: Uint8Array, name: string): Promise<Level> {
  return reading(
    name,
    'baked level',
    async () => {
      const file = new ByteReader(bytes).skip(NAME.length);
      const version = file.u16();
      if (version > VERSION) {
        const message = `${name} was baked in format ${version}, and this Garabato reads up to ${VERSION}. Update it, or bake the drawing again.`;
        throw new GarabatoError('newer-format', message);
      }
      const [length, packedLength, checksum] = [file.u32(), file.u32(), file.u32()];
      const packed = file.bytes(packedLength);
      if (crc32(packed) !== checksum) throw new RangeError('the checksum is wrong');
      checkFileSize(name, length);

      const body = new ByteReader(await inflate([packed], 'deflate', length));
      const header: Header = JSON.parse(new TextDecoder().decode(body.bytes(body.u32())));
      const size = checkSize('The baked size', header);
      const terrain = Terrain.build(size, ({ coverage, ledges, material }) => {
        for (const plane of [coverage, ledges, material]) {
          for (const { first, across, bytes } of readTiles(body, size, 1)) {
            if (plane === material && Math.max(...bytes) >= header.materials.length)
              throw new RangeError('a material is unknown');
            plane.loadChunk(first % size.width, Math.floor(first / size.width), across, bytes);
          }
        }
        // A game that draws with its own art, or does not draw, never needs the ground's colours.
        const colors = body.u8() ? readTiles(body, size, 4) : null;
        return colors && (() => toPicture(colors, size).data);
      });
      const [background, foreground] = [0, 1].map(() => (body.u8() ? toPicture(readTiles(body, size, 4), size) : null));
      for (const { name: material, ...options } of header.materials) terrain.defineMaterial(material, options);
      if (terrain.collider.materials.some((material, i) => material.name !== header.materials[i]?.name)) {
        throw new RangeError('the materials are in another order');
      }
      return {
        ...size,
        terrain,
        markers: header.markers,
        warnings: header.warnings,
        background,
        foreground,
        redraw: null,
      };
    },
    'Bake the drawing again.',
  );
}

interface Tile {
  first: number;
  across: number;
  down: number;
  /** One pixel, or all of them. */
  bytes: Uint8Array;
}

function readTiles(reader: ByteReader, size: Size, pixelBytes: number): Tile[] {
  const tiles: Tile[] = [];
  eachTile(size, (first, across, down) => {
    const pixels = reader.u8() === TILE_KIND.uniform ? 1 : across * down;
    tiles.push({ first, across, down, bytes: reader.bytes(pixels * pixelBytes) });
  });
  return tiles;
}

function toPicture(tiles: Tile[], size: Size): Pixels {
  const picture = clearPixels(size);
  const pixels = new Uint32Array(picture.data.buffer);
  for (const { first, across, down, bytes } of tiles) {
    const tile = new Uint32Array(bytes.slice().buffer);
    for (let y = 0, row = first; y < down; y++, row += size.width) {
      if (tile.length === 1) pixels.fill(tile[0], row, row + across);
      else pixels.set(tile.subarray(y * across, (y + 1) * across), row);
    }
  }
  return picture;
}

import { ByteReader, crc32 } from '../../binary.ts';
import { GarabatoError } from '../../errors.ts';
import { checkSize, type Pixels, type Size } from '../../terrain/pixels.ts';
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
      const count = size.width * size.height;
      const [coverage, ledges, indexes] = [0, 1, 2].map(() => readRaster(body, size, new Uint8Array(count)));
      const [colors, background, foreground] = [0, 1, 2].map((): Pixels | null =>
        body.u8()
          ? { ...size, data: new Uint8ClampedArray(readRaster(body, size, new Uint32Array(count)).buffer) }
          : null,
      );
      const terrain = Terrain.fromPlanes(size, coverage, ledges, indexes, colors?.data);
      for (const { name: material, ...options } of header.materials) terrain.defineMaterial(material, options);
      // An index that this version spells otherwise, or does not have, would give the wrong ground.
      const isSame = terrain.collider.materials.every((material, i) => material.name === header.materials[i]?.name);
      for (let i = 0; i < count; i++)
        if (!isSame || indexes[i] >= header.materials.length) throw new RangeError('a material is unknown');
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

function readRaster<Raster extends Uint8Array | Uint32Array>(reader: ByteReader, size: Size, raster: Raster): Raster {
  const pixelBytes = raster.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(raster.buffer);
  eachTile(size, (first, across, down) => {
    const isUniform = reader.u8() === TILE_KIND.uniform;
    if (isUniform) bytes.set(reader.bytes(pixelBytes), first * pixelBytes);
    for (let row = first; row < first + down * size.width; row += size.width) {
      if (!isUniform) bytes.set(reader.bytes(across * pixelBytes), row * pixelBytes);
      else if (raster[first] !== 0) raster.fill(raster[first], row, row + across);
    }
  });
  return raster;
}

// What the writer and the reader of a baked level agree on. docs/formats.md describes it.
import type { ByteReader } from '../../binary.ts';
import type { MaterialOptions } from '../../terrain/materials.ts';
import type { Size } from '../../terrain/pixels.ts';
import type { Marker, SceneryLayer, Warning } from '../level.ts';

export const NAME = [...'garabato level\n'].map((character) => character.charCodeAt(0));
export const VERSION = 4;
/** For a level with nothing alive and no parallax. */
export const PLAIN_VERSION = 3;

/** The side of a tile, in px. It belongs to the format; the reader counts on a chunk in memory being the same. */
export const TILE = 32;
export const TILE_KIND = { uniform: 0, mixed: 1 };

export interface Header extends Size {
  /** By the index that the material raster holds. */
  materials: (MaterialOptions & { name: string })[];
  markers: StoredMarker[];
  warnings: Warning[];
  /** From version 4: the size of each of the markers' pictures, and of each sharp copy. */
  looks?: Size[];
  sharpLooks?: Size[];
  scenery?: Pick<SceneryLayer, 'parallax' | 'front'>[];
}

export interface StoredMarker extends Omit<Marker, 'picture' | 'poses' | 'redraw'> {
  /** The first is its `picture`. `look` is an index into `looks`, and `sharp` one into `sharpLooks`. */
  pictures?: { left: number; top: number; look: number; sharp?: number }[];
  /** Indices into `pictures`. */
  poses?: Record<string, number[]>;
}

/** Visits the tiles in reading order, with each one's corner and its size, which is less at the edges. */
export function eachTile(
  { width, height }: Size,
  visit: (left: number, top: number, across: number, down: number) => void,
): void {
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE)
      visit(left, top, Math.min(TILE, width - left), Math.min(TILE, height - top));
  }
}

/** Reads a raster. A tile's `bytes` are one pixel, or all of them. */
export function readTiles(
  reader: ByteReader,
  size: Size,
  pixelBytes: number,
  visit: (left: number, top: number, across: number, down: number, bytes: Uint8Array) => void,
): void {
  eachTile(size, (left, top, across, down) => {
    const pixels = reader.u8() === TILE_KIND.uniform ? 1 : across * down;
    visit(left, top, across, down, reader.bytes(pixels * pixelBytes));
  });
}

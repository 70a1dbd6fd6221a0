import type { ByteReader } from '../../binary.ts';
import { Art } from '../../terrain/art.ts';
import { clearPixels, type Pixels, type Size, wordsOf } from '../../terrain/pixels.ts';
import type { SceneryLayer } from '../level.ts';
import { eachTile, type Header, TILE } from './format.ts';
import { rowsOfRuns } from './runs.ts';
import { readTiledArt, readTiledPicture } from './tiled-pictures.ts';

export interface BakedPictures {
  art: Art | null;
  background: Pixels | null;
  foreground: Pixels | null;
  scenery: SceneryLayer[];
}

export function readPictures(
  reader: ByteReader,
  size: Size,
  version: number,
  layers: Header['scenery'] = [],
): BakedPictures {
  const [artOf, pictureOf] = version < 3 ? [readTiledArt, readTiledPicture] : [readArt, readPicture];
  const art = reader.u8() ? artOf(reader, size) : null;
  const [background, foreground] = [0, 1].map(() => (reader.u8() ? pictureOf(reader, size) : null));
  const scenery = layers.map(({ parallax, front }) => ({ picture: readPicture(reader, size), parallax, front }));
  return { art, background, foreground, scenery };
}

export function readPicture(reader: ByteReader, size: Size): Pixels {
  const picture = clearPixels(size);
  const pixels = wordsOf(picture);
  const nextRow = rowsOfRuns(reader, size.width);
  for (let y = 0; y < size.height; y++) pixels.set(nextRow(), y * size.width);
  return picture;
}

/** A row of tiles at a time, since the whole may be far larger than the chunks that it comes to. */
function readArt(reader: ByteReader, size: Size): Art {
  const { width } = size;
  const art = new Art(size);
  const nextRow = rowsOfRuns(reader, width);
  const [strip, tile] = [new Int32Array(width * TILE), new Int32Array(TILE * TILE)];
  eachTile(size, (left, top, across, down) => {
    for (let y = 0; left === 0 && y < down; y++) strip.set(nextRow(), y * width);
    let [count, differences] = [0, 0];
    for (let y = 0; y < down; y++) {
      for (let at = y * width + left, end = at + across; at < end; at++) {
        tile[count++] = strip[at];
        differences |= strip[at] ^ tile[0];
      }
    }
    art.loadChunk(left, top, across, tile.subarray(0, differences === 0 ? 1 : count));
  });
  return art;
}

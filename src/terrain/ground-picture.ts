import type { Bounds } from '../geometry/point.ts';
import { LEDGE } from '../geometry/segment.ts';
import type { Art } from './art.ts';
import type { Collider } from './collider.ts';
import { clearPixels, type Pixels, wordOf, wordsOf } from './pixels.ts';
import { CHUNK, CHUNK_BITS, WITHIN } from './plane.ts';

const OPAQUE = wordOf([0, 0, 0], 255);

/**
 * A picture of the ground within `box`, which is in whole px. With no art it has its materials' colours. It goes a chunk
 * at a time, since most of a level's chunks are empty or of one colour.
 */
export function groundPicture(
  { coverage, ledges, material, materials }: Collider,
  art: Art | null,
  box: Bounds,
): Pixels {
  const picture = clearPixels({ width: box.right - box.left, height: box.bottom - box.top });
  const { data, width } = picture;
  const words = wordsOf(picture);
  const colors = art ? [] : materials.map(({ color }) => wordOf(color, 0));

  const drawChunk = (column: number, row: number): void => {
    const uniform = coverage.uniformValue(column, row);
    if (uniform === 0 && ledges.uniformValue(column, row) === 0) return;
    const left = Math.max(box.left, column * CHUNK);
    const right = Math.min(box.right, coverage.width, (column + 1) * CHUNK);
    const bottom = Math.min(box.bottom, coverage.height, (row + 1) * CHUNK);
    const solid = coverage.chunkAt(column, row);
    const ledge = ledges.chunkAt(column, row);
    const kinds = material.chunkAt(column, row);
    const kind = material.uniformValue(column, row);
    const isPlain = kind >= 0 && ledges.uniformValue(column, row) === 0;
    const paint = art ? art.chunkAt(column, row) : isPlain ? colors[kind] : undefined;
    for (let y = Math.max(box.top, row * CHUNK); y < bottom; y++) {
      let at = (y - box.top) * width + left - box.left;
      if (uniform === 255 && typeof paint === 'number') {
        words.fill(paint | OPAQUE, at, at + right - left);
        continue;
      }
      for (let x = left; x < right; x++, at++) {
        const within = ((y & WITHIN) << CHUNK_BITS) | (x & WITHIN);
        const alpha = Math.max(solid[within], ledge[within]);
        if (alpha === 0) continue;
        if (paint === undefined) words[at] = colors[alpha > solid[within] ? LEDGE : kinds[within]];
        else words[at] = typeof paint === 'number' ? paint : paint[within];
        data[4 * at + 3] = alpha;
      }
    }
  };
  const [right, bottom] = [Math.min(box.right, coverage.width), Math.min(box.bottom, coverage.height)];
  const first = (edge: number): number => Math.max(0, Math.floor(edge / CHUNK));
  for (let row = first(box.top); row * CHUNK < bottom; row++)
    for (let column = first(box.left); column * CHUNK < right; column++) drawChunk(column, row);
  return picture;
}

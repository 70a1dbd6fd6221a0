// A level's ground at the screen's resolution. The drawing gives all that has not been edited. Where it has, the edge
// is worked out from the mask, whose soft pixels say where it runs more finely than a pixel.
import type { Bounds, Point } from '../geometry/point.ts';
import type { Pictures } from '../level/level.ts';
import { LIFTED, PAINTED } from '../terrain/change.ts';
import { overlay, type Pixels, type Size } from '../terrain/pixels.ts';
import { CHUNK_BITS } from '../terrain/plane.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { crop } from './tiles.ts';

/** An edited pixel changes the sharp picture this far round it, in level px. */
export const BLEED = 1;

export class SharpGround {
  readonly size: Size;
  /** Picture px to a level px. */
  readonly density: number;
  readonly terrain: Terrain;
  readonly #ground: Pixels;
  readonly #ledges: Pixels | null;

  constructor(terrain: Terrain, { ground, ledges }: Pictures, density: number) {
    this.size = { width: ground.width, height: ground.height };
    this.density = density;
    this.terrain = terrain;
    this.#ground = ground;
    this.#ledges = ledges;
  }

  /** A part of it as it is now. `box` is in picture px. */
  cut(box: Bounds): Pixels {
    const { density } = this;
    const picture = this.#drawn(box);
    const round = {
      left: Math.floor(box.left / density) - BLEED,
      top: Math.floor(box.top / density) - BLEED,
      right: Math.ceil(box.right / density) + BLEED,
      bottom: Math.ceil(box.bottom / density) + BLEED,
    };
    if (this.#isEdited(round))
      this.#retouch(picture, box, this.terrain.toPixels(round), { x: round.left, y: round.top }, false);
    return picture;
  }

  /** The sharp picture of a piece whose own had its corner at `origin`, and how far from there this one's is. */
  cutPiece(piece: Pixels, origin: Point): { pixels: Pixels; offset: Point } {
    const { density, size } = this;
    // The picture px whose centres lie among those of the piece's own.
    const box = {
      left: Math.ceil((origin.x + 0.5) * density - 0.25),
      top: Math.ceil((origin.y + 0.5) * density - 0.25),
      right: Math.min(size.width, Math.floor((origin.x + piece.width - 0.5) * density + 0.25)),
      bottom: Math.min(size.height, Math.floor((origin.y + piece.height - 0.5) * density + 0.25)),
    };
    const pixels = this.#drawn(box);
    this.#retouch(pixels, box, piece, origin, true);
    return { pixels, offset: { x: box.left / density - origin.x, y: box.top / density - origin.y } };
  }

  #drawn(box: Bounds): Pixels {
    const ground = crop(this.#ground, box);
    return this.#ledges ? overlay(crop(this.#ledges, box), ground) : ground;
  }

  #isEdited({ left, top, right, bottom }: Bounds): boolean {
    const { marks } = this.terrain.collider;
    for (let row = top >> CHUNK_BITS; row <= bottom >> CHUNK_BITS; row++) {
      for (let column = left >> CHUNK_BITS; column <= right >> CHUNK_BITS; column++) {
        if (marks.uniformValue(column, row) !== 0) return true;
      }
    }
    return false;
  }

  /** Makes the part of the drawing in `box` agree with `coarse`, which covers it in level px, from `origin`. */
  #retouch({ width, height, data }: Pixels, box: Bounds, coarse: Pixels, origin: Point, isPiece: boolean): void {
    const { density } = this;
    const { marks } = this.terrain.collider;
    const from = coarse.data;
    const below = 4 * coarse.width;
    for (let row = 0, to = 0; row < height; row++) {
      const y = (box.top + row + 0.5) / density - 0.5;
      const top = Math.floor(y);
      const down = y - top;
      for (let column = 0, last = Number.NaN, mark = 0; column < width; column++, to += 4) {
        const x = (box.left + column + 0.5) / density - 0.5;
        const left = Math.floor(x);
        if (left !== last) {
          mark =
            marks.get(left, top) | marks.get(left + 1, top) | marks.get(left, top + 1) | marks.get(left + 1, top + 1);
          last = left;
        }
        if (mark === 0 && !isPiece) continue;
        // The four level px round this one, each weighed by its nearness and its coverage.
        const at = (top - origin.y) * below + 4 * (left - origin.x);
        const across = x - left;
        const a = (1 - across) * (1 - down) * from[at + 3];
        const b = across * (1 - down) * from[at + 7];
        const c = (1 - across) * down * from[at + below + 3];
        const d = across * down * from[at + below + 7];
        const coverage = a + b + c + d;
        if (isPiece && (mark & ~LIFTED) === 0) {
          if (coverage === 0) data[to + 3] = 0;
          continue;
        }
        if (coverage > 0 && (mark & PAINTED || data[to + 3] === 0)) {
          for (let i = at; i < at + 3; i++) {
            data[to + i - at] =
              (a * from[i] + b * from[i + 4] + c * from[i + below] + d * from[i + below + 4]) / coverage;
          }
        }
        data[to + 3] = sharpen(
          coverage,
          density,
          Math.max(from[at + 3], from[at + 7], from[at + below + 3], from[at + below + 7]),
        );
      }
    }
  }
}

/** Narrows a soft edge to one picture px. What is only partly opaque, as far as `most`, becomes no more so. */
function sharpen(coverage: number, density: number, most: number): number {
  return Math.min(most, (coverage - 127.5) * density + 127.5);
}

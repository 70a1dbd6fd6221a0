import type { Bounds } from '../geometry/point.ts';
import type { Pixels } from '../terrain/pixels.ts';

/** The side of a tile, in picture px. A level can be larger than any canvas that a browser will make. */
const TILE = 512;
/** From this many screen px to a picture px, the picture is pixel art and is not smoothed. */
const BLOCKY = 3;

/** A picture cut into canvases, each made when it first comes into view. */
export class Tiles {
  readonly #pixels: Pixels;
  /** Picture px to a level px. */
  readonly #density: number;
  /** Null for a tile with nothing in it. */
  readonly #made = new Map<number, HTMLCanvasElement | null>();

  constructor(pixels: Pixels, density: number) {
    this.#pixels = pixels;
    this.#density = density;
  }

  /** `context` is in screen px from the level's corner, `scale` of them to a level px. `seen` is in level px. */
  draw(context: CanvasRenderingContext2D, scale: number, seen: Bounds): void {
    const { width, height } = this.#pixels;
    const zoom = scale / this.#density;
    const firstOf = (edge: number): number => Math.max(0, Math.floor((edge * this.#density) / TILE)) * TILE;
    context.imageSmoothingEnabled = zoom < BLOCKY;
    for (let top = firstOf(seen.top); top < Math.min(height, seen.bottom * this.#density); top += TILE) {
      for (let left = firstOf(seen.left); left < Math.min(width, seen.right * this.#density); left += TILE) {
        const key = top * width + left;
        if (!this.#made.has(key)) this.#made.set(key, this.#cut(left, top));
        const tile = this.#made.get(key);
        if (!tile) continue;
        // Whole screen px, so that no seam shows between neighbours.
        const x = Math.round(left * zoom);
        const y = Math.round(top * zoom);
        context.drawImage(
          tile,
          x,
          y,
          Math.round((left + tile.width) * zoom) - x,
          Math.round((top + tile.height) * zoom) - y,
        );
      }
    }
  }

  #cut(left: number, top: number): HTMLCanvasElement | null {
    const { width, height, data } = this.#pixels;
    const image = new ImageData(Math.min(TILE, width - left), Math.min(TILE, height - top));
    for (let y = 0; y < image.height; y++) {
      const from = 4 * ((top + y) * width + left);
      image.data.set(data.subarray(from, from + 4 * image.width), 4 * y * image.width);
    }
    if (!new Uint32Array(image.data.buffer).some((pixel) => pixel !== 0)) return null;
    const tile = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    tile.getContext('2d')?.putImageData(image, 0, 0);
    return tile;
  }
}

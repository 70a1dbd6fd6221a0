import type { Bounds } from '../geometry/point.ts';
import type { Pixels, Size } from '../terrain/pixels.ts';

/** The side of a tile, in picture px. A level can be larger than any canvas that a browser will make. */
const TILE = 256;
/** From this many screen px to a picture px, the picture is pixel art and is not smoothed. */
export const BLOCKY = 3;

/** Gives a part of a picture. `box` is in whole px of it, and inside it. */
export type Source = (box: Bounds) => Pixels;

/** A picture cut into canvases, each made when it first comes into view. */
export class Tiles {
  readonly #size: Size;
  /** Picture px to a level px. */
  readonly #density: number;
  readonly #source: Source;
  /** Null for a tile with nothing in it. */
  readonly #made = new Map<number, HTMLCanvasElement | null>();
  /** The part of each tile that is out of date. It is redrawn when the tile is next in view. */
  readonly #stale = new Map<number, Bounds>();

  constructor({ width, height }: Size, density: number, source: Source) {
    this.#size = { width, height };
    this.#density = density;
    this.#source = source;
  }

  static of(pixels: Pixels, density: number): Tiles {
    return new Tiles(pixels, density, (box) => crop(pixels, box));
  }

  /** Notes that the source has changed within `bounds`, in level px. */
  spoil(bounds: Bounds): void {
    this.#eachIn(bounds, (key, whole) => {
      if (!this.#made.has(key)) return;
      const known = this.#stale.get(key);
      const [density, { floor, ceil, min, max }] = [this.#density, Math];
      this.#stale.set(key, {
        left: max(whole.left, min(known?.left ?? Infinity, floor(bounds.left * density))),
        top: max(whole.top, min(known?.top ?? Infinity, floor(bounds.top * density))),
        right: min(whole.right, max(known?.right ?? 0, ceil(bounds.right * density))),
        bottom: min(whole.bottom, max(known?.bottom ?? 0, ceil(bounds.bottom * density))),
      });
    });
  }

  /** `context` is in screen px from the level's corner, `scale` of them to a level px. `seen` is in level px. */
  draw(context: CanvasRenderingContext2D, scale: number, seen: Bounds): void {
    const zoom = scale / this.#density;
    context.imageSmoothingEnabled = zoom < BLOCKY;
    // In a view that has turned, tiles cannot meet on whole px, so they overlap.
    const lap = context.getTransform().b === 0 ? 0 : 1;
    this.#eachIn(seen, (key, box) => {
      const tile = this.#freshTile(key, box);
      if (!tile) return;
      // Whole screen px, so that no seam shows between neighbours.
      const x = Math.round(box.left * zoom);
      const y = Math.round(box.top * zoom);
      context.drawImage(tile, x, y, Math.round(box.right * zoom) - x + lap, Math.round(box.bottom * zoom) - y + lap);
    });
  }

  /** Visits the tiles that a box in level px reaches, with the picture px of each. */
  #eachIn(bounds: Bounds, visit: (key: number, box: Bounds) => void): void {
    const { width, height } = this.#size;
    const density = this.#density;
    const firstOf = (edge: number): number => Math.max(0, Math.floor((edge * density) / TILE)) * TILE;
    for (let top = firstOf(bounds.top); top < Math.min(height, bounds.bottom * density); top += TILE) {
      for (let left = firstOf(bounds.left); left < Math.min(width, bounds.right * density); left += TILE) {
        visit(top * width + left, {
          left,
          top,
          right: Math.min(width, left + TILE),
          bottom: Math.min(height, top + TILE),
        });
      }
    }
  }

  #freshTile(key: number, whole: Bounds): HTMLCanvasElement | null {
    const box = this.#made.has(key) ? this.#stale.get(key) : whole;
    let tile = this.#made.get(key) ?? null;
    if (!box) return tile;
    const pixels = this.#source(box);
    if (!tile && new Uint32Array(pixels.data.buffer).some((pixel) => pixel !== 0)) {
      tile = blankCanvas({ width: whole.right - whole.left, height: whole.bottom - whole.top });
    }
    if (tile) putPixels(tile, pixels, box.left - whole.left, box.top - whole.top);
    this.#made.set(key, tile);
    this.#stale.delete(key);
    return tile;
  }
}

export function blankCanvas({ width, height }: Size): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function putPixels(canvas: HTMLCanvasElement, { width, height, data }: Pixels, left = 0, top = 0): void {
  canvas
    .getContext('2d')
    ?.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height), left, top);
}

/** A copy of a part of a picture. */
export function crop(pixels: Pixels, { left, top, right, bottom }: Bounds): Pixels {
  const [width, height] = [right - left, bottom - top];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const from = 4 * ((top + y) * pixels.width + left);
    data.set(pixels.data.subarray(from, from + 4 * width), 4 * y * width);
  }
  return { width, height, data };
}

import { blankCanvas, crop, putPixels } from '../../canvas/tiles.ts';
import { moved, overlapOf, unionOf, widened } from '../../geometry/bounds.ts';
import type { Bounds, Point } from '../../geometry/point.ts';
import { type Pixels, wordsOf } from '../../terrain/pixels.ts';
import { Terrain } from '../../terrain/terrain.ts';
import type { AddSheet, Picture, Sheet } from './picture.ts';

/** A tile's texture repeats this many px of its neighbours, so that smoothing leaves no seam between them. */
const GUTTER = 2;
/** In px. With its gutters it is 256: far under any GPU's limit, and quick to upload after an edit. */
const TILE = 256 - 2 * GUTTER;
/** A tile that has been out of view for this many renders, about ten seconds, is freed. */
const PATIENCE = 600;

interface Tile {
  /** What it shows, and that with its gutters. */
  readonly box: Bounds;
  readonly padded: Bounds;
  /** The part that is out of date. */
  stale: Bounds | null;
  /** Null while there is nothing in it. */
  shown: { canvas: HTMLCanvasElement; sheet: Sheet } | null;
  /** The render in which it was last in view. */
  seen: number;
}

/** A picture of any size, or a terrain as it is edited, in textures that are made as they come into view. */
export class TiledPicture implements Picture {
  readonly #addSheet: AddSheet;
  readonly #current: () => Pixels | Terrain | null;
  readonly #tiles = new Map<number, Tile>();
  #source: Pixels | Terrain | null = null;
  /** How many of a terrain's edits the tiles know of. */
  #revision = 0;
  #renders = 0;

  constructor(addSheet: AddSheet, current: () => Pixels | Terrain | null) {
    this.#addSheet = addSheet;
    this.#current = current;
  }

  show(view: Bounds): void {
    this.showAt(view, { x: 0, y: 0 });
  }

  /** With its corner at `x, y`. */
  showAt(view: Bounds, { x, y }: Point): void {
    const source = this.#current();
    if (source !== this.#source) this.clear();
    this.#source = source;
    if (!source) return;
    if (source instanceof Terrain) this.#noteEdits(source);
    const now = ++this.#renders;
    const seen = overlapOf(moved(view, -x, -y), { left: 0, top: 0, right: source.width, bottom: source.height });
    for (const [key, left, top] of tilesIn(seen, source.width)) {
      const tile = this.#tiles.get(key) ?? newTile(source, left, top);
      this.#tiles.set(key, tile);
      tile.seen = now;
      if (tile.stale) this.#paint(tile, tile.stale, source);
      tile.shown?.sheet.place(tile.box.left + x, tile.box.top + y, 1);
    }
    for (const [key, { shown, seen }] of this.#tiles) {
      shown?.sheet.setVisible(seen === now);
      if (now - seen < PATIENCE) continue;
      shown?.sheet.destroy();
      this.#tiles.delete(key);
    }
  }

  clear(): void {
    for (const { shown } of this.#tiles.values()) shown?.sheet.destroy();
    this.#tiles.clear();
    this.#source = null;
  }

  #noteEdits({ collider, width }: Terrain): void {
    const edits = this.#tiles.size > 0 ? collider.edits.since(this.#revision) : [];
    this.#revision = collider.revision;
    if (!edits || edits.some(({ bounds }) => !bounds)) {
      for (const tile of this.#tiles.values()) tile.stale = tile.padded;
      return;
    }
    for (const patch of edits.flatMap(({ patches }) => patches)) {
      for (const [key] of tilesIn(widened(patch, GUTTER), width)) {
        const tile = this.#tiles.get(key);
        const part = tile && overlapOf(patch, tile.padded);
        if (tile && part) tile.stale = unionOf(tile.stale ?? part, part);
      }
    }
  }

  #paint(tile: Tile, stale: Bounds, source: Pixels | Terrain): void {
    const { padded } = tile;
    const part = overlapOf(stale, { left: 0, top: 0, right: source.width, bottom: source.height }) as Bounds;
    const pixels = source instanceof Terrain ? source.toPixels(part) : crop(source, part);
    tile.stale = null;
    if (!tile.shown && wordsOf(pixels).every((pixel) => pixel === 0)) return;
    const size = { width: padded.right - padded.left, height: padded.bottom - padded.top };
    const canvas = tile.shown?.canvas ?? blankCanvas(size);
    putPixels(canvas, pixels, part.left - padded.left, part.top - padded.top);
    if (tile.shown) tile.shown.sheet.upload();
    else tile.shown = { canvas, sheet: this.#addSheet(canvas, GUTTER) };
  }
}

function newTile({ width, height }: Pixels | Terrain, left: number, top: number): Tile {
  const box = { left, top, right: Math.min(width, left + TILE), bottom: Math.min(height, top + TILE) };
  const padded = widened(box, GUTTER);
  return { box, padded, stale: padded, shown: null, seen: 0 };
}

/** The key and the corner of each tile that `bounds` reaches, in a picture `width` px wide. */
function* tilesIn(bounds: Bounds | null, width: number): Generator<[key: number, left: number, top: number]> {
  if (!bounds) return;
  const first = (edge: number): number => Math.max(0, Math.floor(edge / TILE)) * TILE;
  for (let top = first(bounds.top); top < bounds.bottom; top += TILE)
    for (let left = first(bounds.left); left < Math.min(width, bounds.right); left += TILE)
      yield [top * width + left, left, top];
}

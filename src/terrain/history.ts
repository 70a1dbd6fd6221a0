import { type Digest, digestOf, packRuns, sameBytes, unpackRuns } from '../binary.ts';
import type { Bounds } from '../geometry/point.ts';
import type { Art } from './art.ts';
import type { EditLog } from './edit-log.ts';
import type { Material } from './materials.ts';
import type { Size } from './pixels.ts';
import { CHUNK, CHUNK_BITS, type Plane, WITHIN } from './plane.ts';
import type { SegmentGrid } from './segment-grid.ts';
import { bundleTiles, type Tile, tilesIn } from './tile-bundle.ts';

const AREA = CHUNK * CHUNK;
/** A tile has a layer for each of the four planes, and then four for the colour of any paint. */
const PLANES = 4;
const LAYERS = 8;
/** The first three planes are the mask: all that the simulation feels. */
const MASK_PLANES = 3;

/** How a terrain differs from its level. `tiles` is a bundle, and is never written to. */
export type SavedEdits = { materials: Material[]; tiles: Uint8Array };

/** What a History uses of its Collider. */
interface Tracked extends Readonly<Size & Record<'coverage' | 'ledges' | 'material' | 'marks', Plane>> {
  readonly materials: Material[];
  readonly grid: SegmentGrid;
  readonly edits: EditLog;
}

/** Hears of a pixel before it is written. */
type Note = (x: number, y: number) => void;

/** A chunk that has been edited: as it was loaded, and as it is, which is null until someone asks. */
interface Edited {
  firstTile: Uint8Array;
  firstDigest: Digest;
  tile: Uint8Array | null;
  digest: Digest | null;
}

/** What the edited chunks of a terrain were at first, so that it can be saved as a difference and be put back. */
export class History {
  private readonly collider: Tracked;
  private readonly edited = new Map<number, Edited>();
  private level: Digest | null = null;
  /** These two are kept until the next edit, since a rollback asks for them at every step. */
  private current: Digest | null = null;
  private bundle: Uint8Array | null = null;

  constructor(collider: Tracked) {
    this.collider = collider;
  }

  /** Of the mask as it was loaded. It is a sum over the chunks, so an edit costs only its own. */
  get levelDigest(): Digest {
    if (this.level) return this.level;
    const { width, height, grid } = this.collider;
    const sum = digestOf(Int32Array.of(width, height));
    for (let chunk = 0; chunk < grid.columns * grid.rows; chunk++)
      add(sum, this.edited.get(chunk)?.firstDigest ?? this.digestChunk(chunk), 1);
    this.level = sum;
    return sum;
  }

  /** Of the mask as it is, however it came to be so. */
  get digest(): Digest {
    if (this.current) return this.current;
    const sum: Digest = [...this.levelDigest];
    for (const [chunk, edited] of this.edited) {
      edited.digest ??= this.digestChunk(chunk);
      add(sum, edited.digest, 1);
      add(sum, edited.firstDigest, -1);
    }
    this.current = sum;
    return sum;
  }

  /** Takes on the mask of a terrain of the same size, and what that was at first. Nothing has been edited here. */
  copy(other: History): void {
    this.planes.forEach((plane, i) => {
      plane.copy(other.planes[i]);
    });
    for (const [chunk, edited] of other.edited) this.edited.set(chunk, { ...edited });
    this.level = other.level;
    this.current = this.bundle = null;
  }

  /** A chunk is about to be written to. */
  willChange(chunk: number): void {
    const edited = this.edited.get(chunk) ?? {
      firstTile: this.pack(chunk, null),
      firstDigest: this.digestChunk(chunk),
    };
    this.edited.set(chunk, { ...edited, tile: null, digest: null });
    this.current = this.bundle = null;
  }

  /** `art` is null if there is none, or if it is still packed and so has not been painted on. */
  save(art: Art | null): SavedEdits {
    this.bundle ??= bundleTiles(
      Array.from(this.edited, ([chunk, edited]): Tile => {
        edited.tile ??= this.pack(chunk, art);
        return [chunk, edited.tile];
      }),
    );
    return { materials: this.collider.materials, tiles: this.bundle };
  }

  /** Rewrites the chunks that differ. `art` is asked for only if there is paint to put on or take off. */
  load({ materials, tiles }: SavedEdits, current: SavedEdits, art: () => Art | null, note: Note): void {
    const { collider, edited } = this;
    if (JSON.stringify(materials) !== JSON.stringify(current.materials)) {
      collider.materials.splice(0, Infinity, ...materials);
      collider.edits.add({ bounds: null, patches: [], chunks: [], before: null });
    }
    if (sameBytes(tiles, current.tiles)) return;
    const wanted = new Map(tilesIn(tiles));
    for (const [chunk, tile] of tilesIn(current.tiles)) {
      const other = wanted.get(chunk);
      if (other && sameBytes(tile, other)) wanted.delete(chunk);
      if (other) continue;
      this.rewrite(note, chunk, tile, (edited.get(chunk) as Edited).firstTile, art);
      edited.delete(chunk);
    }
    for (const [chunk, tile] of wanted) {
      this.rewrite(note, chunk, edited.get(chunk)?.tile ?? this.pack(chunk, null), tile, art);
      (edited.get(chunk) as Edited).tile = new Uint8Array(tile);
    }
    this.current = this.bundle = null;
  }

  private get planes(): Plane[] {
    const { coverage, ledges, material, marks } = this.collider;
    return [coverage, ledges, material, marks];
  }

  private placeOf(chunk: number): [column: number, row: number] {
    const { columns } = this.collider.grid;
    return [chunk % columns, Math.floor(chunk / columns)];
  }

  private digestChunk(chunk: number): Digest {
    const [column, row] = this.placeOf(chunk);
    const words = new Int32Array(2 * MASK_PLANES);
    this.planes.slice(0, MASK_PLANES).forEach((plane, i) => {
      words.set(plane.digestAt(column, row), 2 * i);
    });
    return digestOf(words, chunk);
  }

  private pack(chunk: number, art: Art | null): Uint8Array {
    const [column, row] = this.placeOf(chunk);
    const layers = new Uint8Array(LAYERS * AREA);
    this.planes.forEach((plane, i) => {
      layers.set(plane.chunkAt(column, row), i * AREA);
    });
    art?.savePaint(column * CHUNK, row * CHUNK, layers.subarray(PLANES * AREA));
    return packRuns(layers);
  }

  private rewrite(note: Note, chunk: number, from: Uint8Array, to: Uint8Array, art: () => Art | null): void {
    const [left, top] = this.placeOf(chunk).map((place) => place * CHUNK);
    const [before, after] = [from, to].map((tile) => unpackRuns(tile, LAYERS * AREA));
    const box: Bounds = { left: WITHIN, top: WITHIN, right: 0, bottom: 0 };
    let isRepainted = false;
    for (let at = 0; at < after.length; at++) {
      if (before[at] === after[at]) continue;
      const x = at & WITHIN;
      const y = (at >> CHUNK_BITS) & WITHIN;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x);
      box.bottom = Math.max(box.bottom, y);
      isRepainted = at >= PLANES * AREA;
    }
    note(left + box.left, top + box.top);
    note(left + box.right, top + box.bottom);
    this.planes.forEach((plane, i) => {
      plane.loadChunk(left, top, CHUNK, after.subarray(i * AREA, (i + 1) * AREA));
    });
    if (isRepainted) art()?.loadPaint(left, top, after.subarray(PLANES * AREA));
  }
}

function add(sum: Digest, [a, b]: Digest, sign: 1 | -1): void {
  sum[0] = (sum[0] + sign * a) | 0;
  sum[1] = (sum[1] + sign * b) | 0;
}

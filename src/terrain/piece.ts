import { GarabatoError } from '../errors.ts';
import { edgesOf, encloses } from '../geometry/collider-shape.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import { Eraser } from './carve.ts';
import { Change, LIFTED } from './change.ts';
import type { Collider } from './collider.ts';
import { SOLID } from './contour.ts';
import type { PixelSet } from './flood.ts';
import type { Pixels, Size } from './pixels.ts';
import type { Run } from './plane.ts';
import { traceAlone } from './trace-alone.ts';

/** Ground that a carve has cut loose. It stays in the terrain until `world.addPiece` takes it. */
export interface Piece {
  /** The box of its pixels. */
  readonly bounds: Readonly<Bounds>;
  /** In px². */
  readonly area: number;
}

/** What a piece uses of the Terrain that it is in. */
interface Source {
  readonly collider: Collider;
  toPixels(bounds: Bounds): Pixels;
  segments(bounds: Bounds): { from: Point; to: Point; material: string }[];
}

export class LoosePiece implements Piece {
  readonly bounds: Readonly<Bounds>;
  readonly area: number;
  /** Whether other ground lies in a hollow of it, where its outline would bury that. */
  readonly holdsGround: boolean;
  readonly #terrain: Source;
  /** Its solid pixels. */
  readonly #runs: Run[];
  /** Its coverage of `bounds`, soft edge included. */
  readonly #mask: Uint8Array;
  /** Where in the mask it has coverage and is not solid. */
  readonly #softEdge: number[];
  readonly #size: Size;
  readonly #outline: Point[];
  /** The terrain's, when it was cut loose. */
  readonly #revision: number;

  constructor(terrain: Source, region: PixelSet) {
    this.#terrain = terrain;
    this.#revision = terrain.collider.revision;
    this.#runs = region.runs;
    const { left, top, right, bottom } = region;
    this.bounds = Object.freeze({ left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 });
    this.#size = { width: right - left + 2, height: bottom - top + 2 };
    const ground = terrain.collider.coverage.read(this.bounds);
    this.#mask = this.#maskOf(ground);
    const { ink, soft, others } = survey(this.#mask, ground);
    this.area = ink / 255;
    this.#softEdge = soft;
    this.#outline = this.#trace();
    const edges = edgesOf([this.#outline]);
    this.holdsGround = others.some((at) => {
      const { x, y } = this.#placeOf(at);
      return encloses(edges, edges.length, x + 0.5, y + 0.5);
    });
  }

  get terrain(): Source {
    return this.#terrain;
  }

  /** Clockwise, round the outside. */
  get outline(): readonly Point[] {
    return this.#outline;
  }

  /** Refuses a piece whose shape has changed, or that has been joined to other ground or taken. */
  checkFresh(): void {
    const { collider } = this.#terrain;
    if (collider.revision === this.#revision) return;
    const now = this.#maskOf(collider.coverage.read(this.bounds));
    const changed = now.findIndex((coverage, at) => coverage >= SOLID !== this.#mask[at] >= SOLID);
    const rocky = this.#runs.find((run) => collider.hasRock(run));
    if (changed < 0 && !rocky) return;
    const { x, y } = rocky ? { x: rocky.left, y: rocky.y } : this.#placeOf(changed);
    throw new GarabatoError(
      'stale-piece',
      `The piece has been added already, or edited at (${x}, ${y}), since it was cut loose. Add it once, in onLoose.`,
    );
  }

  /** How it looks, within `bounds`. */
  toPixels(): Pixels {
    const picture = this.#terrain.toPixels(this.bounds);
    const [{ data }, mask] = [picture, this.#mask];
    for (let at = 0; at < mask.length; at++) data[4 * at + 3] = mask[at];
    return picture;
  }

  /** Takes it out of the terrain, as an edit. */
  lift(): void {
    const { collider } = this.#terrain;
    const change = new Change(collider);
    for (const run of this.#runs) change.clearRun(run, LIFTED);
    for (const at of this.#softEdge) {
      const { x, y } = this.#placeOf(at);
      // A pixel between it and other ground is the soft edge of both.
      if (collider.coverage.mostRound(x, y) < SOLID) change.write(collider.coverage, x, y, 0, LIFTED);
    }
    for (const { left, top } of change.boxes) change.compact(left, top);
    new Eraser(change, collider.coverage, null).removeCrests();
    change.finish(false);
  }

  /** Of the coverage within `bounds`, that of its solid pixels and those beside them. */
  #maskOf(ground: Uint8Array): Uint8Array {
    const { width } = this.#size;
    const mask = new Uint8Array(ground.length);
    for (const { left, right, y } of this.#runs) {
      for (let row = y - 1; row <= y + 1; row++) {
        const start = (row - this.bounds.top) * width - this.bounds.left;
        mask.set(ground.subarray(start + left - 1, start + right + 1), start + left - 1);
      }
    }
    return mask;
  }

  /** The pixel that an index of the mask stands for. */
  #placeOf(at: number): Point {
    const { width } = this.#size;
    return { x: this.bounds.left + (at % width), y: this.bounds.top + Math.floor(at / width) };
  }

  #trace(): Point[] {
    const loops = traceAlone(this.#size, this.#placeOf(0), 1, (coverage) => coverage.load(this.#mask));
    return loops.reduce((best, loop) => (signedArea(loop) > signedArea(best) ? loop : best));
  }
}

/**
 * The sum of a piece's mask, and two lists of indices: its soft edge, and the first pixel of each run of other solid
 * ground. A run that starts at the side of the box may be left out, as the piece cannot be round it.
 */
function survey(mask: Uint8Array, ground: Uint8Array): { ink: number; soft: number[]; others: number[] } {
  const soft: number[] = [];
  const others: number[] = [];
  let ink = 0;
  for (let at = 0; at < mask.length; at++) {
    const own = mask[at];
    ink += own;
    if (own >= SOLID) continue;
    if (own > 0) soft.push(at);
    else if (ground[at] >= SOLID && at > 0 && ground[at - 1] < SOLID) others.push(at);
  }
  return { ink, soft, others };
}

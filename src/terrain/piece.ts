import { GarabatoError } from '../errors.ts';
import { edgesOf, encloses } from '../geometry/collider-shape.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import { AX, AY, BX, BY } from '../geometry/segment.ts';
import { Eraser } from './carve.ts';
import { Change, LIFTED } from './change.ts';
import { Collider } from './collider.ts';
import { SOLID } from './contour.ts';
import type { Region } from './flood.ts';
import { joinOutlines } from './outlines.ts';
import type { Pixels, Size } from './pixels.ts';
import { Nearby } from './segment-grid.ts';
import type { Terrain } from './terrain.ts';

/** Ground that a carve has cut loose. It stays in the terrain until `world.addPiece` takes it. */
export interface Piece {
  /** The box of its pixels. */
  readonly bounds: Readonly<Bounds>;
  /** In px². */
  readonly area: number;
}

export class LoosePiece implements Piece {
  readonly bounds: Readonly<Bounds>;
  readonly area: number;
  readonly #terrain: Terrain;
  /** The x and y of each solid pixel. */
  readonly #solid: number[];
  /** Its coverage of `bounds`, soft edge included. */
  readonly #mask: Uint8Array;
  readonly #size: Size;
  readonly #outline: Point[];

  constructor(terrain: Terrain, region: Region) {
    this.#terrain = terrain;
    this.#solid = region.pixels;
    const { left, top, right, bottom } = region;
    this.bounds = Object.freeze({ left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 });
    this.#size = { width: right - left + 2, height: bottom - top + 2 };
    this.#mask = this.#readMask();
    this.area = this.#mask.reduce((sum, coverage) => sum + coverage, 0) / 255;
    this.#outline = this.#trace();
  }

  get terrain(): Terrain {
    return this.#terrain;
  }

  /** Clockwise, round the outside. */
  get outline(): readonly Point[] {
    return this.#outline;
  }

  /** Whether other ground lies in a hollow of it, where its outline would bury that. */
  get holdsGround(): boolean {
    const { left, top } = this.bounds;
    const { width } = this.#size;
    const edges = edgesOf([this.#outline]);
    const isOther = (x: number, y: number): boolean =>
      this.#mask[(y - top) * width + x - left] < SOLID && this.#terrain.collider.hitTest(x, y);
    for (let y = top; y < this.bounds.bottom; y++) {
      for (let x = left; x < left + width; x++) {
        if (isOther(x, y) && !isOther(x - 1, y) && encloses(edges, edges.length, x + 0.5, y + 0.5)) return true;
      }
    }
    return false;
  }

  /** Refuses a piece whose shape has changed, or that has been joined to other ground or taken. */
  checkFresh(): void {
    const { collider } = this.#terrain;
    const solid = this.#solid;
    for (let i = 0; i < solid.length; i += 2) {
      const [x, y] = [solid[i], solid[i + 1]];
      let isFresh = !collider.isRock(x, y);
      this.#eachRound(x, y, (column, row, at) => {
        isFresh &&= collider.hitTest(column, row) === this.#mask[at] >= SOLID;
      });
      if (isFresh) continue;
      throw new GarabatoError(
        'stale-piece',
        `The piece has been added already, or edited at (${x}, ${y}), since it was cut loose. Add it once, in onLoose.`,
      );
    }
  }

  /** How it looks, within `bounds`. */
  toPixels(): Pixels {
    const picture = this.#terrain.toPixels(this.bounds);
    this.#mask.forEach((coverage, at) => {
      picture.data[4 * at + 3] = coverage;
    });
    return picture;
  }

  /** Takes it out of the terrain, as an edit. */
  lift(): void {
    const { collider } = this.#terrain;
    const { left, top } = this.bounds;
    const { width } = this.#size;
    const change = new Change(collider);
    const edge: Point[] = [];
    this.#mask.forEach((coverage, at) => {
      const place = { x: left + (at % width), y: top + Math.floor(at / width) };
      if (coverage >= SOLID) change.write(collider.coverage, place.x, place.y, 0, LIFTED);
      else if (coverage > 0) edge.push(place);
    });
    // A pixel between it and other ground is the soft edge of both.
    for (const { x, y } of edge)
      if (collider.coverage.mostRound(x, y) < SOLID) change.write(collider.coverage, x, y, 0, LIFTED);
    new Eraser(change, collider.coverage, null).removeCrests();
    change.finish(false);
  }

  #readMask(): Uint8Array {
    const { coverage } = this.#terrain.collider;
    const mask = new Uint8Array(this.#size.width * this.#size.height);
    const copy = (x: number, y: number, at: number): void => {
      mask[at] = coverage.get(x, y);
    };
    for (let i = 0; i < this.#solid.length; i += 2) this.#eachRound(this.#solid[i], this.#solid[i + 1], copy);
    return mask;
  }

  /** Visits a pixel and the eight round it, with their places in the mask. */
  #eachRound(x: number, y: number, visit: (x: number, y: number, at: number) => void): void {
    const { left, top } = this.bounds;
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++)
        visit(column, row, (row - top) * this.#size.width + column - left);
    }
  }

  #trace(): Point[] {
    const { width, height } = this.#size;
    const { left, top } = this.bounds;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const alone = new Collider(width, height);
    alone.coverage.load(this.#mask);
    alone.trace(whole);
    const found = Object.assign(new Nearby(), whole);
    alone.grid.gather(found);
    const { data } = found;
    const segments = Array.from(found.offsets.subarray(0, found.count), (at) => ({
      from: { x: left + data[at + AX], y: top + data[at + AY] },
      to: { x: left + data[at + BX], y: top + data[at + BY] },
    }));
    const loops = joinOutlines(segments).map(({ points }) => points);
    return loops.reduce((best, loop) => (signedArea(loop) > signedArea(best) ? loop : best));
  }
}

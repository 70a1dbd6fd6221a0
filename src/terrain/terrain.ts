import { checkChoice, checkFunction, checkInteger, checkNumber, checkObject } from '../errors.ts';
import { type Bounds, checkBounds, type Point } from '../geometry/point.ts';
import { AX, AY, BX, BY, LEDGE, MATERIAL, SLOPE_X, SLOPE_Y } from '../geometry/segment.ts';
import { checkShape, type Shape } from '../geometry/shape.ts';
import { Art } from './art.ts';
import type { Stencil } from './brush.ts';
import { carve } from './carve.ts';
import { Change } from './change.ts';
import { Collider } from './collider.ts';
import { SOLID } from './contour.ts';
import { groundPicture } from './ground-picture.ts';
import type { SavedEdits } from './history.ts';
import { findLoose, Gap } from './loose.ts';
import { checkMaterial, MATERIALS, MAX_MATERIALS, type MaterialOptions } from './materials.ts';
import { joinOutlines, type Outline } from './outlines.ts';
import { type Coat, paint, paintPictures } from './paint.ts';
import { LoosePiece, type Piece } from './piece.ts';
import { checkPictureSize, checkRaster, checkSize, type Pixels, type Size } from './pixels.ts';
import { Nearby } from './segment-grid.ts';

/** One straight piece of the terrain's edge. */
export interface Segment {
  from: Point;
  to: Point;
  /** Out of the solid, and smoothed along the edge. */
  normal: Point;
  material: string;
}

export interface CarveOptions {
  /** Is given each piece that the carve has cut loose, once the carve is done. `world.addPiece` makes it fall. */
  onLoose?: (piece: Piece) => void;
  /** Ground that is wider or higher than this, in px, is never loose. It bounds the search. Default 256, at most 2048. */
  largestPiece?: number;
}

const LARGEST_PIECE = 256;
const MAX_LARGEST_PIECE = 2048;

/** A picture that things collide with. A pixel that is half covered or more is solid; outside it all is empty. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly collider: Collider;
  /** @internal The same drawing as it was saved since. A World that is on this terrain moves to that one. */
  successor: Terrain | null = null;
  /** @internal The picture that the terrain came from, if it came from one, or what unpacks it when it is first needed. */
  private art: Art | (() => Art | null) | null = null;

  /** An empty terrain. */
  constructor(size: Size) {
    const { width, height } = checkSize('size', size);
    this.width = width;
    this.height = height;
    this.collider = new Collider(width, height);
  }

  /** From a byte for each pixel, row by row: 0 is empty and 255 is covered. */
  static fromCoverage(source: Size & { data: Uint8Array }): Terrain {
    checkRaster('source', source, 1);
    return Terrain.untraced(source, ({ coverage }) => {
      coverage.load(source.data);
      return null;
    }).traced();
  }

  /** From a picture's alpha. `toPixels` gives its colours back. */
  static fromPixels(image: Pixels): Terrain {
    checkRaster('image', image, 4);
    return Terrain.untracedLayers(image, null, null).traced();
  }

  /** @internal From pictures of one size: the solid ground, the one-way ledges, and the index of each pixel's material. */
  static untracedLayers(ground: Pixels, ledges: Pixels | null, materials: Uint8Array | null): Terrain {
    return Terrain.untraced(ground, (collider) => {
      collider.coverage.load(ground.data, 4);
      if (ledges) collider.ledges.load(ledges.data, 4);
      if (materials) collider.material.load(materials);
      return Art.fromPictures(ground, ledges);
    });
  }

  /** @internal `fill` writes the planes, and returns the art. There are no segments until the collider is traced. */
  static untraced(size: Size, fill: (collider: Collider) => Terrain['art']): Terrain {
    const terrain = new Terrain(size);
    terrain.art = fill(terrain.collider);
    return terrain;
  }

  /** From a function, which is asked once about the centre of each pixel. */
  static fromHitTest(source: Size & { hitTest(x: number, y: number): boolean }): Terrain {
    const { width, height } = checkSize('source', source);
    checkFunction('source.hitTest', source.hitTest);
    const data = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) data[y * width + x] = source.hitTest(x + 0.5, y + 0.5) ? 255 : 0;
    }
    return Terrain.fromCoverage({ width, height, data });
  }

  /** A copy, with its colours, materials and edits, that can be edited by itself. A snapshot taken on one fits the other. */
  clone(): Terrain {
    const art = this.unpackArt();
    return Terrain.untraced(this, ({ history, materials }) => {
      history.copy(this.collider.history);
      materials.splice(0, Infinity, ...this.collider.materials);
      return art && new Art(this).copy(art);
    }).traced();
  }

  /** Whether the pixel under a point is solid. */
  hitTest(x: number, y: number): boolean {
    return this.collider.hitTest(checkNumber('x', x), checkNumber('y', y));
  }

  /** The name of the material under a point, or null where it is empty. */
  materialAt(x: number, y: number): string | null {
    const { materials, material, ledges } = this.collider;
    if (this.hitTest(x, y)) return materials[material.get(Math.floor(x), Math.floor(y))].name;
    return ledges.get(Math.floor(x), Math.floor(y)) >= SOLID ? materials[LEDGE].name : null;
  }

  /** Adds a material of your own, or changes one. What is not given stays as it was. */
  defineMaterial(name: string, options: MaterialOptions): void {
    const { materials } = this.collider;
    const found = materials.findIndex((material) => material.name === name);
    const index =
      checkInteger('The number of materials', found < 0 ? materials.length + 1 : found + 1, 1, MAX_MATERIALS) - 1;
    materials[index] = checkMaterial(name, options, materials[index]);
    this.collider.edits.add({ bounds: null, patches: [], chunks: [], before: null });
  }

  /** Adds ground, anti-aliased, over anything but `rock`. Returns the pixels that changed, or null if none did. */
  paint(shape: Shape, material = 'solid'): Bounds | null {
    const checked = checkShape('shape', shape);
    const names = this.collider.materials.map(({ name }) => name);
    const index = names.indexOf(checkChoice('material', material, names));
    return paint(this.collider, this.unpackArt(), checked, index);
  }

  /** Takes away ground and ledges, anti-aliased, but not `rock`. Returns the pixels that changed, or null if none did. */
  carve(shape: Shape, options: CarveOptions = {}): Bounds | null {
    const checked = checkShape('shape', shape);
    const { onLoose, largestPiece } = checkObject(
      'The options',
      options,
      '{ onLoose: (piece) => world.addPiece(piece) }',
    );
    const largest = checkNumber('largestPiece', largestPiece ?? LARGEST_PIECE, 1, MAX_LARGEST_PIECE);
    if (onLoose === undefined) return carve(this.collider, checked, null).finish(false);
    checkFunction('onLoose', onLoose);
    const gap = new Gap();
    const bounds = carve(this.collider, checked, gap.add.bind(gap)).finish(false);
    const pieces = findLoose(this.collider, gap, largest).map((region) => new LoosePiece(this, region));
    for (const piece of pieces.filter(({ holdsGround }) => !holdsGround)) onLoose(piece);
    return bounds;
  }

  /** @internal For an editor. `material` is an index. */
  paintPictures(coats: Iterable<Coat>): void {
    paintPictures(this.collider, this.unpackArt(), coats);
  }

  /** @internal For an editor. */
  carveMask(mask: Stencil): void {
    carve(this.collider, mask, null).finish(false);
  }

  /** The solid part as it looks now. `bounds` is rounded outward to whole pixels. */
  toPixels(bounds?: Bounds): Pixels {
    const box = this.boundsOrAll(bounds);
    const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
    const [right, bottom] = [Math.ceil(box.right), Math.ceil(box.bottom)];
    checkPictureSize('bounds', right - left, bottom - top);
    return groundPicture(this.collider, this.unpackArt(), { left, top, right, bottom });
  }

  /** The edge of every solid and every hole, as closed polygons. One-way ledges are not solid, and have none. */
  outlines(): Outline[] {
    return joinOutlines(this.segments().filter(({ material }) => material !== MATERIALS[LEDGE].name));
  }

  /** The segments that things collide with: all of them, or those that may reach into `bounds`. */
  segments(bounds?: Bounds): Segment[] {
    const nearby = Object.assign(new Nearby(), this.boundsOrAll(bounds));
    this.collider.grid.gather(nearby);
    const { data } = nearby;
    return Array.from(nearby.offsets.subarray(0, nearby.count), (at) => ({
      from: { x: data[at + AX], y: data[at + AY] },
      to: { x: data[at + BX], y: data[at + BY] },
      normal: { x: data[at + SLOPE_X] + 0, y: data[at + SLOPE_Y] + 0 },
      material: this.collider.materials[data[at + MATERIAL]].name,
    }));
  }

  /** @internal */
  saveEdits(): SavedEdits {
    return this.collider.history.save(this.art instanceof Art ? this.art : null);
  }

  /** @internal */
  loadEdits(edits: SavedEdits): void {
    const change = new Change(this.collider);
    this.collider.history.load(edits, this.saveEdits(), () => this.unpackArt(), change.note.bind(change));
    // Not as paint, though it may add ground: another World on this terrain must look for room that it has made.
    change.finish(false);
  }

  /** @internal */
  private traced(): this {
    this.collider.trace(this.boundsOrAll(undefined));
    return this;
  }

  /** @internal */
  private unpackArt(): Art | null {
    if (typeof this.art === 'function') this.art = this.art();
    return this.art;
  }

  /** @internal */
  private boundsOrAll(bounds: Bounds | undefined): Bounds {
    return bounds === undefined
      ? { left: 0, top: 0, right: this.width, bottom: this.height }
      : checkBounds('bounds', bounds);
  }
}

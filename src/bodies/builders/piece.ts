import { Hull } from '../../collision/hull.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { checkObject, GarabatoError, invalid } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { centroid } from '../../geometry/polygon.ts';
import { coarsen, type Detail } from '../../terrain/coarsen.ts';
import { LoosePiece, type Piece } from '../../terrain/piece.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { Body, Physical } from '../../types/thing.ts';
import { addHullRow, PolygonHandle } from '../polygon.ts';
import { checkSweptColumns } from './jointed.ts';

/** The default `mass` is 1 for every 32 × 32 px. */
export type PieceOptions = Omit<Physical, 'collision'>;

/** A polygon that wears a picture: a piece of the terrain, or a body that was made from one. */
export interface PieceBody extends Body {
  readonly kind: 'polygon';
  /** How it looked. Draw it with its corner at `left, top` from the body's centre, turned by the body's angle. */
  readonly picture: Pixels & { readonly left: number; readonly top: number };
}

/** A piece of less than this, in px², crumbles: it would be too light to stay still under anything. */
const LEAST_AREA = 16;
/** The area, in px², that has a mass of 1, as a crate has by default. */
const UNIT_AREA = 32 * 32;

/** Straying outward costs more, since it may overlap what lies on the piece. */
const DETAIL: Detail = { unseen: 0.5, vertices: 24, farthest: Infinity, outwardCost: 2 };

/** A body that wears a picture. */
export class PieceHandle extends PolygonHandle implements PieceBody {
  override readonly kind = 'polygon';
  picture!: PieceBody['picture'];
  #origin: Point | null = null;
  #source: WeakRef<Terrain['collider']> | undefined;

  /** Where its picture's corner was in the terrain that it came from. Null if it was made from a picture. */
  get origin(): Point | null {
    return this.#origin;
  }

  dress(picture: PieceBody['picture'], origin: Point | null): this {
    this.picture = picture;
    this.#origin = origin;
    this.#source = new WeakRef(this.scene.obstacles.collider);
    return this;
  }

  /** Null if it came from another terrain. */
  originIn(terrain: Terrain): Point | null {
    return this.#source?.deref() === terrain.collider ? this.#origin : null;
  }
}

/** Takes a piece out of the terrain. Null if it was only a speck. */
export function addPiece(scene: Scene, piece: Piece, options: PieceOptions): PieceHandle | null {
  if (!(piece instanceof LoosePiece)) throw invalid('piece', 'one that a carve gave to its `onLoose`', piece);
  checkObject('The options', options, '{ friction: 0.9 }');
  const columns = checkSweptColumns('piece', { ...options, mass: options.mass ?? piece.area / UNIT_AREA });
  const { terrain, bounds } = piece;
  if (terrain.collider !== scene.obstacles.collider) {
    throw new GarabatoError(
      'wrong-world',
      'This piece is of another terrain. Add it to a World that has that terrain.',
    );
  }
  piece.checkFresh();
  const pixels = piece.area < LEAST_AREA ? null : piece.toPixels();
  piece.lift();
  if (!pixels) return null;
  const ground = terrain.segments(bounds).filter(({ material }) => material !== 'oneway');
  const [points] = coarsen(
    [piece.outline],
    DETAIL,
    ground.map(({ from }) => from),
  );
  const centre = centroid(points);
  const hull = Hull.of(points.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })));
  const row = addHullRow(scene, 0, hull, { ...centre, angle: 0 }, columns);
  const picture = { ...pixels, left: bounds.left - centre.x, top: bounds.top - centre.y };
  return new PieceHandle(scene, row).dress(picture, { x: bounds.left, y: bounds.top });
}

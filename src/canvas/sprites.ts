import type { PieceHandle } from '../bodies/builders/piece.ts';
import type { SharpGround } from './sharp-ground.ts';
import { blankCanvas, putPixels } from './tiles.ts';

/** A piece's picture, with its corner from the piece's centre, in level px, and its own px to a level px. */
export interface Sprite {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
  density: number;
}

/** The pictures of pieces, ready to draw, and as sharp as the ground that they fell from. */
export class Sprites {
  readonly #made = new WeakMap<PieceHandle, Sprite>();

  of(piece: PieceHandle, ground: SharpGround | null): Sprite {
    const origin = ground && piece.originIn(ground.terrain);
    const density = origin ? ground.density : 1;
    const known = this.#made.get(piece);
    if (known?.density === density) return known;
    const { picture } = piece;
    const { pixels, offset } = origin ? ground.cutPiece(picture, origin) : { pixels: picture, offset: { x: 0, y: 0 } };
    const sprite = { canvas: blankCanvas(pixels), left: picture.left + offset.x, top: picture.top + offset.y, density };
    putPixels(sprite.canvas, pixels);
    this.#made.set(piece, sprite);
    return sprite;
  }
}

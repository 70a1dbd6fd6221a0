import { PieceHandle } from '../bodies/builders/piece.ts';
import { KinematicHandle } from '../bodies/kinematic.ts';
import type { Picture } from '../terrain/pixels.ts';
import type { Thing } from '../types/thing.ts';
import type { SharpGround } from './sharp-ground.ts';
import { blankCanvas, putPixels } from './tiles.ts';

/** A piece, or a body, a platform or a sensor that was made from a picture. */
export type Pictured = Thing & { picture: Picture };

export const isPictured = <Given extends Thing>(thing: Given): thing is Given & Pictured => 'picture' in thing;

/** How far to turn a thing's picture. A sensor turns only by `teleport`. */
export function angleOf(thing: Thing & { renderAngle?: number }): number {
  return thing.renderAngle ?? (thing instanceof KinematicHandle ? thing.kinematic.angle : 0);
}

/** A thing's picture, with its corner from the thing's centre, in level px, and its own px to a level px. */
export interface Sprite {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
  density: number;
}

/** The pictures of things, ready to draw. A piece's is as sharp as the ground that it fell from. */
export class Sprites {
  readonly #made = new WeakMap<Pictured, Sprite>();

  of(thing: Pictured, ground: SharpGround | null): Sprite {
    const origin = ground && thing instanceof PieceHandle && thing.originIn(ground.terrain);
    const density = origin ? ground.density : 1;
    const known = this.#made.get(thing);
    if (known?.density === density) return known;
    const { picture } = thing;
    const { pixels, offset } = origin ? ground.cutPiece(picture, origin) : { pixels: picture, offset: { x: 0, y: 0 } };
    const sprite = { canvas: blankCanvas(pixels), left: picture.left + offset.x, top: picture.top + offset.y, density };
    putPixels(sprite.canvas, pixels);
    this.#made.set(thing, sprite);
    return sprite;
  }
}

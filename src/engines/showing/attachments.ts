import type { Character } from '../../controllers/character/types.ts';
import { checkBoolean, checkObject, invalid } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import type { Size } from '../../terrain/pixels.ts';
import type { Body, Thing } from '../../types/thing.ts';

export interface AttachOptions {
  /** Whether the sprite turns with a thing that has an angle. Default true. */
  rotate?: boolean;
  /** Whether the sprite, which is drawn facing right, is mirrored while a character faces left. Default false. */
  flip?: boolean;
}

export interface Movable {
  x: number;
  y: number;
  rotation: number;
}

/** What differs between one engine's sprites and another's. `Art` is what it takes for a texture. */
export interface SpriteKit<Sprite, Art> {
  /** Whether it is one of the engine's display objects, and not destroyed. */
  isLive(sprite: unknown): boolean;
  /** Refuses what `make` could not use. */
  checkArt(field: string, art: unknown): void;
  /** A sprite with its origin in the middle, at the texture's own size unless `size` is given. */
  make(art: Art, size: Size | null): Sprite;
  /** It has been attached. */
  adopt(sprite: Sprite): void;
  mirror(sprite: Sprite, mirrored: boolean): void;
  destroy(sprite: Sprite): void;
}

type Attachment = Required<AttachOptions> & { thing: Thing; offset: Point };

/** Keeps sprites where their things are, and destroys each when its thing is removed. */
export class Attachments<Sprite extends Movable> {
  readonly #kit: SpriteKit<Sprite, never>;
  readonly #all = new Map<Sprite, Attachment>();

  constructor(kit: SpriteKit<Sprite, never>) {
    this.#kit = kit;
  }

  /** `offset` is from the thing's centre to the sprite's, in level px. */
  attach(sprite: Sprite, thing: Thing, options: AttachOptions = {}, offset: Point = { x: 0, y: 0 }): void {
    if (!this.#kit.isLive(sprite))
      throw invalid('sprite', "one of the engine's display objects that is not destroyed", sprite);
    if (typeof thing?.renderX !== 'number')
      throw invalid('thing', 'a thing of the World, such as the result of world.addCharacter(…)', thing);
    const { rotate, flip } = checkObject('The options', options, '{ rotate: false }');
    const attachment = {
      thing,
      offset,
      rotate: checkBoolean('rotate', rotate ?? true) && 'renderAngle' in thing,
      flip: checkBoolean('flip', flip ?? false) && 'facing' in thing,
    };
    this.#all.set(sprite, attachment);
    this.#kit.adopt(sprite);
    this.#place(sprite, attachment);
  }

  has(sprite: Sprite): boolean {
    return this.#all.has(sprite);
  }

  detach(sprite: Sprite): void {
    this.#all.delete(sprite);
  }

  spriteOf(thing: Thing): Sprite | null {
    for (const [sprite, attachment] of this.#all)
      if (attachment.thing === thing && this.#kit.isLive(sprite)) return sprite;
    return null;
  }

  update(): void {
    for (const [sprite, attachment] of this.#all) {
      if (attachment.thing.alive && this.#kit.isLive(sprite)) this.#place(sprite, attachment);
      else this.#drop(sprite);
    }
  }

  clear(): void {
    for (const sprite of this.#all.keys()) this.#drop(sprite);
  }

  #place(sprite: Sprite, { thing, offset, rotate, flip }: Attachment): void {
    sprite.x = thing.renderX + offset.x;
    sprite.y = thing.renderY + offset.y;
    if (rotate) sprite.rotation = (thing as Body).renderAngle;
    if (!flip) return;
    const { motion, vx, facing } = thing as Character;
    // A flier is not steered, so only its velocity says which way it faces.
    const way = motion === 'drift' ? vx : facing;
    if (way !== 0) this.#kit.mirror(sprite, way < 0);
  }

  #drop(sprite: Sprite): void {
    this.#all.delete(sprite);
    if (this.#kit.isLive(sprite)) this.#kit.destroy(sprite);
  }
}

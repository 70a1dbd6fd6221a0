import type { Rope } from '../../bodies/builders/types.ts';
import { isDrawn } from '../../canvas/alive/figure.ts';
import type { Character } from '../../controllers/character/types.ts';
import { checkChoice, checkObject } from '../../errors.ts';
import type { Game } from '../../game/types.ts';
import type { Marker } from '../../level/level.ts';
import type { Size } from '../../terrain/pixels.ts';
import type { Body, Platform, Sensor, Thing, Triangle } from '../../types/thing.ts';
import type { AnyThing } from '../../world/any-thing.ts';
import type { Attachments, Movable, SpriteKit } from './attachments.ts';

/** A texture, or a function that makes the sprite for a thing. It may return nothing. */
export type Look<Sprite, Art, Shown> = Art | ((thing: Shown, marker: Marker) => Sprite | null | undefined);

/** How a game's things look. A kind that is left out is not drawn. What is drawn in `alive` wears its own picture instead. */
export interface Sprites<Sprite, Art> {
  player?: Look<Sprite, Art, Triangle | Character>;
  enemy?: Look<Sprite, Art, Character>;
  lift?: Look<Sprite, Art, Platform>;
  crate?: Look<Sprite, Art, Body>;
  /** A texture is drawn at each of its joints. */
  rope?: Look<Sprite, Art, Rope>;
  coin?: Look<Sprite, Art, Sensor>;
  checkpoint?: Look<Sprite, Art, Sensor>;
  goal?: Look<Sprite, Art, Sensor>;
}

const KINDS = ['player', 'enemy', 'lift', 'crate', 'rope', 'coin', 'checkpoint', 'goal'] as const;

/** `words` are those of the game's own behaviours, which may have sprites too. */
export function checkSprites<Sprite, Art>(
  sprites: Sprites<Sprite, Art>,
  kit: SpriteKit<Sprite, Art>,
  words: string[],
): typeof sprites {
  for (const [kind, look] of Object.entries(checkObject('sprites', sprites, "{ coin: 'star' }"))) {
    checkChoice('Each key of sprites', kind, [...KINDS, ...words]);
    if (look && typeof look !== 'function') kit.checkArt(`sprites.${kind}`, look);
  }
  return sprites;
}

/** Gives each of a game's things a sprite when it first appears: at the start, or after a restart or a restore. */
export class Entities<Sprite extends Movable, Art> {
  readonly #game: Game;
  readonly #sprites: Sprites<Sprite, Art>;
  readonly #kit: SpriteKit<Sprite, Art>;
  readonly #attachments: Attachments<Sprite>;
  readonly #wearsPictures: boolean;
  readonly #known = new WeakSet<Thing>();

  constructor(
    game: Game,
    sprites: Sprites<Sprite, Art>,
    kit: SpriteKit<Sprite, Art>,
    attachments: Attachments<Sprite>,
    wearsPictures: boolean,
  ) {
    this.#wearsPictures = wearsPictures;
    this.#game = game;
    this.#sprites = sprites;
    this.#kit = kit;
    this.#attachments = attachments;
  }

  update(): void {
    const game = this.#game;
    for (const thing of game.world.things) {
      if (this.#known.has(thing)) continue;
      this.#known.add(thing);
      const actor = game.actorOf(thing);
      if (!actor || (this.#wearsPictures && isDrawn(actor.marker))) continue;
      this.#dress(thing, actor.marker, game.seatOf(thing) ? 'player' : actor.word);
    }
  }

  #dress(thing: AnyThing, marker: Marker, word: string): void {
    const look = Object.hasOwn(this.#sprites, word) && this.#sprites[word as keyof Sprites<Sprite, Art>];
    if (!look) return;
    // A flag's sensor may reach far above where it is drawn.
    const offset = thing.kind === 'sensor' ? { x: marker.x - thing.x, y: marker.y - thing.y } : undefined;
    if (typeof look !== 'function') {
      for (const part of thing.kind === 'rope' ? thing.particles : [thing])
        this.#attachments.attach(this.#kit.make(look, solidSizeOf(thing, marker)), part, { flip: true }, offset);
      return;
    }
    const sprite = (look as (thing: AnyThing, marker: Marker) => Sprite | undefined)(thing, marker);
    if (sprite && !this.#attachments.has(sprite)) this.#attachments.attach(sprite, thing, {}, offset);
  }
}

/** Lifts and crates are stood on, so their pictures must be as large as they are. */
function solidSizeOf(thing: AnyThing, marker: Marker): Size | null {
  if (thing.kind !== 'platform' && thing.kind !== 'polygon') return null;
  if (marker.picture) return marker;
  if (thing.kind === 'platform') return thing.shape.type === 'box' ? thing.shape : null;
  const [a, b, c] = thing.particles;
  return { width: Math.hypot(b.x - a.x, b.y - a.y), height: Math.hypot(c.x - b.x, c.y - b.y) };
}

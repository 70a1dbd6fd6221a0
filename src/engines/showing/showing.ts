import { Cast, type DrawLists, stillScene } from '../../canvas/alive/cast.ts';
import { checkBoolean, checkNumber, checkObject, GarabatoError, invalid } from '../../errors.ts';
import { createGame } from '../../game/game.ts';
import type { Game, GameOptions } from '../../game/types.ts';
import type { Level } from '../../level/level.ts';
import type { SavedEdits } from '../../terrain/history.ts';
import { Terrain } from '../../terrain/terrain.ts';
import type { Thing } from '../../types/thing.ts';
import { World, type WorldOptions } from '../../world/world.ts';
import { Attachments, type Movable, type SpriteKit } from './attachments.ts';
import { checkSprites, Entities, type Sprites } from './entities.ts';

export interface ShowOptions extends Omit<WorldOptions, 'terrain'> {
  /** With true, what is carved and painted stays in the level once it is no longer shown. Default false. */
  keepEdits?: boolean;
}

export interface PlayOptions<Sprite, Art> extends GameOptions, Pick<ShowOptions, 'keepEdits'> {
  /** For each kind of thing, a texture, or a function that makes its sprite. */
  sprites?: Sprites<Sprite, Art>;
  /** With false, what is drawn in `alive` does not wear its own picture, and gets one of `sprites` too. Default true. */
  pictures?: boolean;
}

/** One level in an engine, from `show` or `play` until the next: its World, and the sprites that follow its things. */
export class Showing<Sprite extends Movable, Art> {
  readonly world: World;
  readonly game: Game | null;
  readonly attachments: Attachments<Sprite>;
  readonly #source: Level | Terrain;
  /** The terrain's edits when it was first shown. Null if later ones are to stay. */
  readonly #before: { terrain: Terrain; tiles: SavedEdits['tiles'] } | null;
  #entities: Entities<Sprite, Art> | null = null;
  #cast: Cast | null = null;
  /** The drawn things, as the last `update` left them. */
  scene: DrawLists = stillScene(null);
  #hasEnded = false;

  private constructor(kit: SpriteKit<Sprite, Art>, source: Level | Terrain, made: World | Game, keepEdits: boolean) {
    const terrain = terrainOf(source);
    this.#source = source;
    this.#before = keepEdits ? null : { terrain, tiles: terrain.saveEdits().tiles };
    this.game = made instanceof World ? null : made;
    this.world = made instanceof World ? made : made.world;
    this.attachments = new Attachments(kit);
  }

  /** Takes over from `previous`. If it refuses, that one carries on. */
  static ofWorld<Sprite extends Movable, Art>(
    kit: SpriteKit<Sprite, Art>,
    source: Level | Terrain,
    options: ShowOptions,
    previous: Showing<Sprite, Art> | null,
  ): Showing<Sprite, Art> {
    const keepEdits = keepsEdits(options);
    const world = new World({ ...options, terrain: terrainOf(source) });
    previous?.end();
    return new Showing(kit, source, world, keepEdits);
  }

  /** The same for a game. Its sprites are made by the first `update`. */
  static ofGame<Sprite extends Movable, Art>(
    kit: SpriteKit<Sprite, Art>,
    level: Level,
    options: PlayOptions<Sprite, Art>,
    previous: Showing<Sprite, Art> | null,
  ): Showing<Sprite, Art> & { game: Game } {
    const keepEdits = keepsEdits(options);
    const sprites = checkSprites(options.sprites ?? {}, kit, Object.keys(options.behaviors ?? {}));
    const pictures = checkBoolean('pictures', options.pictures ?? true);
    const terrain = terrainOf(level);
    const { revision } = terrain.collider;
    let game = createGame(level, options);
    previous?.end();
    // That has put this very level's ground back, so its things must be placed again.
    if (terrain.collider.revision !== revision) game = createGame(level, options);
    const showing = new Showing(kit, level, game, keepEdits);
    showing.#entities = new Entities(game, sprites, kit, showing.attachments, pictures);
    showing.#cast = pictures ? new Cast() : null;
    return showing as typeof showing & { game: Game };
  }

  /** The one to draw. Null for a bare terrain. */
  get level(): Level | null {
    return this.game?.level ?? (this.#source instanceof Terrain ? null : this.#source);
  }

  /** One frame of the engine's, which took `seconds`. */
  advance(seconds: number, { paused, timeScale }: { paused: boolean; timeScale: number }): void {
    if (!paused) this.world.advance(seconds * checkNumber('timeScale', timeScale, 0));
    this.update();
  }

  update(): void {
    // A handler may have shown another level.
    if (this.#hasEnded) return;
    this.attachments.update();
    this.#entities?.update();
    if (this.game && this.#cast) this.scene = this.#cast.sceneOf(this.game, false);
  }

  spriteOf(thing: Thing): Sprite | null {
    // A restart since the last frame has made things that have no sprites yet.
    if (!this.#hasEnded) this.#entities?.update();
    return this.attachments.spriteOf(thing);
  }

  end(): void {
    this.#hasEnded = true;
    this.attachments.clear();
    if (!this.#before) return;
    // If the drawing has been saved since, this is a new terrain, which began with no edits.
    const terrain = terrainOf(this.#source);
    const tiles = terrain === this.#before.terrain ? this.#before.tiles : new Uint8Array(0);
    terrain.loadEdits({ materials: terrain.collider.materials, tiles });
  }
}

export function checkShowing<Shown>(showing: Shown | null): Shown {
  if (showing) return showing;
  throw new GarabatoError('nothing-shown', 'No level is shown. Call show(level) or play(level) before attach.');
}

function keepsEdits(options: Pick<ShowOptions, 'keepEdits'>): boolean {
  return checkBoolean('keepEdits', checkObject('The options', options, '{ keepEdits: true }').keepEdits ?? false);
}

function terrainOf(source: Level | Terrain): Terrain {
  const terrain = source instanceof Terrain ? source : source?.terrain;
  if (terrain instanceof Terrain) return terrain;
  throw invalid('level', "the result of `await loadLevel(…)` or of `import level from './cave.svg?level'`", source);
}

import {
  type Application,
  Container,
  type ContainerOptions,
  type DestroyOptions,
  type Rectangle,
  type Texture,
  type Ticker,
  UPDATE_PRIORITY,
} from 'pixi.js';
import { Camera } from '../../canvas/camera.ts';
import { invalid } from '../../errors.ts';
import type { Game } from '../../game/types.ts';
import type { Level } from '../../level/level.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { Thing } from '../../types/thing.ts';
import type { World } from '../../world/world.ts';
import type { AttachOptions, SpriteKit } from '../showing/attachments.ts';
import { type Layers, makeLayers } from '../showing/layers.ts';
import { checkShowing, type PlayOptions, Showing, type ShowOptions } from '../showing/showing.ts';
import { Layer } from './layer.ts';
import { spriteKitOf } from './sprite-kit.ts';

export interface LevelContainerOptions extends Omit<ContainerOptions, 'children'> {
  /** Its ticker steps the World, and its screen says what is in view. */
  app: Pick<Application, 'ticker' | 'screen'>;
}

/** Shows a level in Pixi 8, and steps its World. Its own coordinates are the level's px. */
export class LevelContainer extends Container {
  /** Shows segments, normals, contacts, sensors and what is asleep. */
  debug = false;
  /** Holds the World still while the ticker runs. */
  paused = false;
  /** Seconds simulated for each of the ticker's. */
  timeScale = 1;
  /** While it has a `target`, the container moves and scales itself to follow that. Otherwise it is yours to move. */
  readonly camera = new Camera();
  /** Where attached sprites go: over the ground, and under the foreground. */
  readonly sprites: Container = new Container({ label: 'sprites' });
  readonly #layers: Layers<Layer>;
  readonly #ticker: Ticker;
  readonly #screen: Rectangle;
  readonly #kit: SpriteKit<Container, Texture | string> = spriteKitOf(this, this.sprites);
  #showing: Showing<Container, Texture | string> | null = null;
  /** A game's player at the last tick. A restart makes another, and the camera goes over to that one. */
  #player: Thing | null = null;
  #room = '';

  constructor(options: LevelContainerOptions) {
    const { app, ...rest } = options ?? {};
    if (!app?.ticker) throw invalid('app', 'an Application, after `await app.init()`, as in { app }', app);
    super(rest);
    this.#ticker = app.ticker;
    this.#screen = app.screen;
    this.#layers = makeLayers(
      (subject) => new Layer(app.screen, subject),
      () => this.#showing,
      () => this.debug,
    );
    const { background, zones, ground, pieces, foreground, debug } = this.#layers;
    this.addChild(background, zones, ground, pieces, this.sprites, foreground, debug);
    // Ahead of the game's own listeners, so that they see where the sprites will be drawn.
    this.#ticker.add(this.#tick, this, UPDATE_PRIORITY.HIGH);
  }

  /** The World that is shown. */
  get world(): World | null {
    return this.#showing?.world ?? null;
  }

  /** The level that is shown, with its markers. */
  get level(): Level | null {
    return this.#showing?.level ?? null;
  }

  /** The children that hold the level's pictures. They outlast each level. */
  get layers(): Layers<Container> {
    return this.#layers;
  }

  /** Shows a level in place of any other. Returns an empty World on it. */
  show(level: Level | Terrain, options: ShowOptions = {}): World {
    return this.#begin(Showing.ofWorld(this.#kit, level, options, this.#showing)).world;
  }

  /** As `show`, with the level's markers brought to life by `createGame` and drawn with your `sprites`. */
  play(level: Level, options: PlayOptions<Container, Texture | string> = {}): Game {
    return this.#begin(Showing.ofGame(this.#kit, level, options, this.#showing)).game;
  }

  /**
   * Keeps a sprite's position and rotation on a thing, and destroys it when the thing is removed. One that is not in
   * this container yet is added to `sprites`. Returns the sprite.
   */
  attach<Sprite extends Container>(sprite: Sprite, thing: Thing, options?: AttachOptions): Sprite {
    checkShowing(this.#showing).attachments.attach(sprite, thing, options);
    return sprite;
  }

  /** Leaves a sprite where it is, and yours to destroy. */
  detach(sprite: Container): void {
    this.#showing?.attachments.detach(sprite);
  }

  /** The first sprite that is attached to a thing. */
  spriteOf(thing: Thing): Container | null {
    return this.#showing?.spriteOf(thing) ?? null;
  }

  /** Takes away the level, its World and the attached sprites. */
  clear(): void {
    this.#showing?.end();
    this.#showing = this.#player = this.camera.target = null;
    this.#clearLayers();
  }

  /** Also leaves the ticker, and frees the level's textures. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.clear();
    // An application destroys its ticker before its stage. That ticker has no listeners, and its `remove` throws.
    if (this.#ticker.count > 0) this.#ticker.remove(this.#tick, this);
    for (const part of [...Object.values(this.#layers), this.sprites]) part.destroy(options);
    super.destroy(options);
  }

  #begin<Shown extends Showing<Container, Texture | string>>(showing: Shown): Shown {
    const { camera } = this;
    const player = showing.game?.player ?? null;
    camera.target = camera.target && camera.target === this.#player ? player : null;
    camera.others = [];
    camera.cut();
    this.#clearLayers();
    this.#player = player;
    this.#showing = showing;
    showing.update();
    return showing;
  }

  #clearLayers(): void {
    for (const layer of Object.values(this.#layers)) (layer as Layer).picture.clear();
  }

  #tick({ deltaMS }: Ticker): void {
    this.#showing?.advance(deltaMS / 1000, this);
    if (this.#showing) this.#follow(this.#showing, deltaMS / 1000);
  }

  #follow({ game, world }: Showing<Container, Texture | string>, seconds: number): void {
    const { camera } = this;
    const screen = this.#screen;
    const [player = game?.player ?? null, ...others] = game?.players.filter(({ alive }) => alive) ?? [];
    if (game && camera.target === this.#player) Object.assign(camera, { target: player, others });
    if (game && game.room !== this.#room) camera.cut();
    [this.#player, this.#room] = [player, game?.room ?? ''];
    if (!camera.target) return;
    const { angle } = camera;
    camera.update(seconds, screen, world.terrain);
    // Unless the camera turns, the rotation is the game's to set.
    if (camera.angle !== angle) this.rotation = 0 - camera.angle;
    this.scale.set(camera.scale);
    this.position.copyFrom(camera.originAt(camera.scale));
  }
}

import { type GameObjects, Plugins, type Scene, Scenes } from 'phaser';
import type { Game } from '../../game/types.ts';
import type { Level, LoadOptions } from '../../level/level.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { Thing } from '../../types/thing.ts';
import type { World } from '../../world/world.ts';
import type { AttachOptions } from '../showing/attachments.ts';
import { type Layers, makeLayers } from '../showing/layers.ts';
import { checkShowing, type PlayOptions, Showing, type ShowOptions } from '../showing/showing.ts';
import { cachedDrawing, DRAWING, type DrawingFileConfig, loadDrawing } from './drawing-file.ts';
import { Layer } from './layer.ts';
import { type Attachable, spriteKitOf } from './sprite-kit.ts';

declare global {
  namespace Phaser {
    interface Scene {
      /** There if the game's config maps GarabatoPlugin to this name. */
      garabato: GarabatoPlugin;
    }
    namespace Loader {
      interface LoaderPlugin {
        /** Loads a drawing or a baked level into `cache.custom.drawing`. `options` are those of `loadLevel`. */
        drawing(key: string | DrawingFileConfig | DrawingFileConfig[], url?: string, options?: LoadOptions): this;
      }
    }
  }
}

/** Over sprites, whose depth is 0 unless it is set. */
const FOREGROUND_DEPTH = 1;

/**
 * Shows a level in a Phaser 3 or 4 scene, and steps its World. Add it to the game's config:
 * `plugins: { scene: [{ key: 'garabato', plugin: GarabatoPlugin, mapping: 'garabato' }] }`.
 */
export class GarabatoPlugin extends Plugins.ScenePlugin {
  /** Shows segments, normals, contacts, sensors and what is asleep. */
  debug = false;
  /** Holds the World still while the rest of the scene runs. */
  paused = false;
  /** Seconds simulated for each real one. */
  timeScale = 1;
  readonly #scene: Scene;
  #showing: Showing<Attachable, string> | null = null;
  #layers: Layers<Layer> | null = null;

  /** Phaser makes one for each scene. */
  constructor(scene: Scene, pluginManager: Plugins.PluginManager, pluginKey: string) {
    super(scene, pluginManager, pluginKey);
    this.#scene = scene;
  }

  /** The World that is shown. */
  get world(): World | null {
    return this.#showing?.world ?? null;
  }

  /** The level that is shown, with its markers. */
  get level(): Level | null {
    return this.#showing?.level ?? null;
  }

  /** The background, the zones, the ground and its pieces are at depth 0, the foreground is at 1, and the debug drawing is over all. */
  get layers(): Layers<GameObjects.Container> | null {
    return this.#layers;
  }

  /** Shows a level, or the drawing that was loaded with a key, in place of any other. Returns an empty World on it. */
  show(level: string | Level | Terrain, options: ShowOptions = {}): World {
    const source = typeof level === 'string' ? cachedDrawing(this.#scene, level) : level;
    return this.#begin(Showing.ofWorld(spriteKitOf(this.#scene), source, options, this.#showing)).world;
  }

  /** As `show`, with the level's markers brought to life by `createGame` and drawn with your `sprites`. */
  play(level: string | Level, options: PlayOptions<Attachable, string> = {}): Game {
    const source = typeof level === 'string' ? cachedDrawing(this.#scene, level) : level;
    return this.#begin(Showing.ofGame(spriteKitOf(this.#scene), source, options, this.#showing)).game;
  }

  /** Keeps a sprite's position and rotation on a thing, and destroys it when the thing is removed. Returns the sprite. */
  attach<Sprite extends Attachable>(sprite: Sprite, thing: Thing, options?: AttachOptions): Sprite {
    checkShowing(this.#showing).attachments.attach(sprite, thing, options);
    return sprite;
  }

  /** Leaves a sprite where it is, and yours to destroy. */
  detach(sprite: Attachable): void {
    this.#showing?.attachments.detach(sprite);
  }

  /** The first sprite that is attached to a thing. */
  spriteOf(thing: Thing): Attachable | null {
    return this.#showing?.spriteOf(thing) ?? null;
  }

  /** Takes away the level, its World and the attached sprites. A scene that shuts down or restarts does this itself. */
  clear(): void {
    this.#showing?.end();
    this.#showing = null;
    this.#destroyLayers();
  }

  /** @internal */
  override boot(): void {
    const { events } = this.#scene.sys;
    this.pluginManager.registerFileType(DRAWING, loadDrawing, this.#scene);
    // After the scene's `update`, so that input which is read there acts in the same frame.
    events.on(Scenes.Events.POST_UPDATE, (_: number, ms: number) => this.#showing?.advance(ms / 1000, this));
    events.on(Scenes.Events.SHUTDOWN, () => {
      this.clear();
      this.paused = false;
      this.timeScale = 1;
    });
    events.once(Scenes.Events.DESTROY, () => this.destroy());
  }

  /** @internal */
  override destroy(): void {
    this.clear();
    super.destroy();
  }

  #begin<Shown extends Showing<Attachable, string>>(showing: Shown): Shown {
    const scene = this.#scene;
    this.#destroyLayers();
    this.#showing = showing;
    this.#layers = makeLayers(
      (subject) => scene.sys.add.existing(new Layer(scene, subject)),
      () => showing,
      () => this.debug,
    );
    this.#layers.foreground.setDepth(FOREGROUND_DEPTH);
    this.#layers.debug.setDepth(Number.MAX_VALUE);
    showing.update();
    return showing;
  }

  #destroyLayers(): void {
    for (const layer of Object.values(this.#layers ?? {})) (layer as Layer).destroy();
    this.#layers = null;
  }
}

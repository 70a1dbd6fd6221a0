import { Keyboard, View } from '../canvas/index.ts';
import { createGame, type Game, type GameOptions, type Hero, Playback } from '../game/index.ts';
import type { Level } from '../level/index.ts';
import { Puffs } from './puffs.ts';
import { RESTART_DELAY, Screening } from './screening.ts';

/** Over a skip of more steps than this the camera cuts, rather than chases. */
const LONG_SKIP = 20;
const AT_EASE = { move: 0, jump: false, down: false, grip: false };

/** One level being played on the canvas, and recorded, or a replay of it being watched. */
export class Stage {
  level: Level;
  game: Game;
  /** While there is one, `game` waits. */
  screening: Screening | null = null;
  readonly view: View;
  readonly #hero: Hero | undefined;
  readonly #keyboard = new Keyboard();
  readonly #puffs = new Puffs();
  #sinceLoss = 0;

  constructor(canvas: HTMLCanvasElement, level: Level, hero: Hero | undefined) {
    this.#hero = hero;
    this.level = level;
    this.game = this.#newGame(level, {});
    this.view = new View(canvas, { world: this.game.world, level });
  }

  /** The game on the canvas. */
  get shown(): Game {
    return this.screening?.playback.game ?? this.game;
  }

  /** Plays a level from its start. If its markers are at fault this throws, and nothing changes. */
  start(level = this.level): void {
    this.#switchTo(level, {});
    this.view.camera.cut();
  }

  /** Plays on from the last checkpoint. */
  restart(): void {
    this.stopWatching();
    if (this.game.status === 'won') this.start();
    else this.game.restart();
    this.view.camera.cut();
  }

  /** Changes the level under the player. */
  carryOn(level: Level): void {
    if (this.game.status === 'lost') this.start(level);
    else this.#switchTo(level, { from: this.game.player });
  }

  /** Shows a replay of this level. If it is refused this throws, and nothing changes. */
  watch(bytes: Uint8Array, name?: string): void {
    const playback = new Playback(this.level, bytes, { name });
    this.#puffs.watch(playback.game);
    this.#show(new Screening(playback, bytes));
  }

  stopWatching(): void {
    if (this.screening) this.#show(null);
  }

  frame(seconds: number): void {
    const { view, screening } = this;
    if (screening) this.#screen(screening, seconds);
    else this.#play(seconds);
    view.camera.target = this.shown.player;
    view.draw(seconds);
    this.#puffs.draw(view.context, seconds);
  }

  #screen(screening: Screening, seconds: number): void {
    const { game } = screening.playback;
    const { player } = game;
    const skipped = screening.frame(seconds);
    if (skipped > 0) this.#puffs.clear();
    if (skipped > LONG_SKIP || game.player.id !== player.id) this.view.camera.cut();
  }

  #show(screening: Screening | null): void {
    this.screening = screening;
    this.view.world = this.shown.world;
    this.view.camera.cut();
    this.#puffs.clear();
    // The keys that worked the replay were not meant for the hero.
    this.#keyboard.forget();
  }

  #play(seconds: number): void {
    this.#sinceLoss = this.game.status === 'lost' ? this.#sinceLoss + seconds : 0;
    if (this.#sinceLoss > RESTART_DELAY) this.restart();
    // A loss holds the picture still, so that the player can see what hit it.
    if (this.game.status !== 'lost') this.game.world.advance(seconds);
  }

  #switchTo(level: Level, options: GameOptions): void {
    this.game = this.#newGame(level, options);
    this.level = level;
    this.stopWatching();
    Object.assign(this.view, { level, world: this.game.world });
  }

  #newGame(level: Level, options: GameOptions): Game {
    const game = createGame(level, { ...options, hero: this.#hero, record: true });
    game.world.on('beforeStep', () => {
      const input = this.#keyboard.read();
      game.player.input = game.status === 'playing' ? input : AT_EASE;
    });
    this.#puffs.watch(game);
    return game;
  }
}

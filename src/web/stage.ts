import { Keyboard, View } from '../canvas/index.ts';
import { createGame, type Game, type GameOptions, type Hero } from '../game/index.ts';
import type { Level } from '../level/index.ts';
import { Puffs } from './puffs.ts';

/** The pause after a loss, in seconds: long enough to see what went wrong. */
const RESTART_DELAY = 0.6;
const AT_EASE = { move: 0, jump: false, down: false, grip: false };

/** One level being played on the canvas. */
export class Stage {
  level: Level;
  game: Game;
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

  /** Plays a level from its start. If its markers are at fault this throws, and nothing changes. */
  start(level = this.level): void {
    this.#switchTo(level, {});
    this.view.camera.cut();
  }

  /** Plays on from the last checkpoint. */
  restart(): void {
    if (this.game.status === 'won') this.start();
    else this.game.restart();
    this.view.camera.cut();
  }

  /** Changes the level under the player. */
  carryOn(level: Level): void {
    if (this.game.status === 'lost') this.start(level);
    else this.#switchTo(level, { from: this.game.player });
  }

  frame(seconds: number): void {
    this.#sinceLoss = this.game.status === 'lost' ? this.#sinceLoss + seconds : 0;
    if (this.#sinceLoss > RESTART_DELAY) this.restart();
    // A loss holds the picture still, so that the player can see what hit it.
    if (this.game.status !== 'lost') this.game.world.advance(seconds);
    this.view.camera.target = this.game.player;
    this.view.draw(seconds);
    this.#puffs.draw(this.view.context, seconds);
  }

  #switchTo(level: Level, options: GameOptions): void {
    this.game = this.#newGame(level, options);
    this.level = level;
    Object.assign(this.view, { level, world: this.game.world });
  }

  #newGame(level: Level, options: GameOptions): Game {
    const game = createGame(level, { ...options, hero: this.#hero });
    game.world.on('beforeStep', () => {
      const input = this.#keyboard.read();
      game.player.input = game.status === 'playing' ? input : AT_EASE;
    });
    this.#puffs.watch(game);
    return game;
  }
}

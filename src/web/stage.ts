import { Keyboard, View } from '../canvas/index.ts';
import { createGame, type Game, type GameOptions } from '../game/index.ts';
import type { Level } from '../level/index.ts';

/** The pause after a loss, in seconds: long enough to see what went wrong. */
const RESTART_DELAY = 0.7;
const AT_EASE = { move: 0, jump: false, down: false, grip: false };

/** One level being played on the canvas. */
export class Stage {
  level: Level;
  game: Game;
  readonly view: View;
  readonly #keyboard = new Keyboard();
  #sinceLoss = 0;

  constructor(canvas: HTMLCanvasElement, level: Level) {
    this.level = level;
    this.game = this.#newGame({});
    this.view = new View(canvas, { world: this.game.world, level, follow: this.game.player });
  }

  /** Plays a level from its start. */
  start(level = this.level): void {
    this.#switchTo(level, {});
    this.view.camera.cut();
  }

  /** Changes the level under the player. */
  carryOn(level: Level): void {
    if (this.game.status === 'lost') this.start(level);
    else this.#switchTo(level, { from: this.game.player });
  }

  frame(seconds: number): void {
    this.game.world.advance(seconds);
    this.#sinceLoss = this.game.status === 'lost' ? this.#sinceLoss + seconds : 0;
    if (this.#sinceLoss > RESTART_DELAY) this.start();
    this.view.draw(seconds);
  }

  #switchTo(level: Level, options: GameOptions): void {
    this.level = level;
    this.game = this.#newGame(options);
    Object.assign(this.view, { level, world: this.game.world });
    this.view.camera.target = this.game.player;
  }

  #newGame(options: GameOptions): Game {
    const game = createGame(this.level, options);
    game.world.on('beforeStep', () => {
      const input = this.#keyboard.read();
      game.player.input = game.status === 'playing' ? input : { ...AT_EASE };
    });
    return game;
  }
}

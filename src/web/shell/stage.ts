import { type Camera, View } from '../../canvas/index.ts';
import { createGame, type Game, type GameOptions } from '../../game/index.ts';
import type { Level } from '../../level/index.ts';
import { AT_EASE, type Controls } from './controls.ts';
import { Effects } from './effects.ts';
import { extend, poseAt, type Track } from './ghost.ts';
import { drawHints } from './hints.ts';
import type { Sound } from './sound.ts';

/** The pause after a loss, in seconds: long enough to see what went wrong. */
export const RESTART_DELAY = 0.6;
/** Over a skip of more steps than this the camera cuts, rather than chases. */
const LONG_SKIP = 20;
const MOODS = { playing: undefined, won: 'happy', lost: 'hurt' } as const;

/** Another game that is shown in place of the player's, such as a replay. */
export interface Show {
  readonly game: Game;
  /** Returns how many steps it has skipped, back or forward. */
  frame(seconds: number): number;
  /** Plays it from the beginning. */
  restart(): void;
}

export interface Rules extends Pick<GameOptions, 'hero' | 'tool'> {
  /** Whether going back to the start is a new run, with a new clock. */
  isTimed: boolean;
}

/** One level being played on the canvas. */
export class Stage {
  level: Level;
  game: Game;
  readonly view: View;
  /** While there is one, `game` waits. */
  replayViewer: Show | null = null;
  /** Holds the game still, while the picture is still drawn. */
  frozen = false;
  /** The ghost to race. It sets off when the player does. */
  rival: Track | null = null;
  /** What the camera follows in place of the player. */
  focus: Camera['target'] = null;
  /** Leaves the camera where it is put. */
  roaming = false;
  /** This run so far. It begins with the player's first move. */
  track: Track = { kind: 'triangle', poses: [] };
  #steps = 0;
  #idleSteps = 0;
  #sinceLoss = 0;
  #rules: Rules;
  /** The mouse button or finger that is down on the level. */
  #pointer: PointerEvent | null = null;
  readonly #controls: Controls;
  readonly #effects: Effects;

  constructor(canvas: HTMLCanvasElement, level: Level, rules: Rules, controls: Controls, sound: Sound) {
    this.#rules = rules;
    this.#controls = controls;
    this.#effects = new Effects(sound);
    this.level = level;
    this.game = this.#newGame(level, rules);
    this.view = new View(canvas, { world: this.game.world, level: this.game.level });
    this.view.moodOf = (thing) => {
      const { player, status, stuck } = this.shown;
      return thing === player ? (stuck ? 'worried' : MOODS[status]) : undefined;
    };
    this.view.underlay = (context) => {
      drawHints(context, this.level.markers, controls.device);
      this.#drawRival();
    };
    canvas.addEventListener('pointerdown', (event) => {
      if (event.button === 0) this.#pointer = event;
    });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => {
        if (event.pointerId === this.#pointer?.pointerId) this.#pointer = event.buttons & 1 ? event : null;
      });
    }
  }

  /** The game on the canvas. */
  get shown(): Game {
    return this.replayViewer?.game ?? this.game;
  }

  /** The run's time. */
  get seconds(): number {
    return this.#steps / this.game.world.stepRate;
  }

  /** The seconds since the player last steered or jumped. */
  get idle(): number {
    return this.#idleSteps / this.game.world.stepRate;
  }

  /** Plays a level from its start. If its markers are at fault this throws, and nothing changes. */
  start(level = this.level, rules = this.#rules): void {
    this.#switchTo(level, rules);
    this.view.camera.cut();
  }

  /** Plays on from the last checkpoint. */
  restart(): void {
    if (this.game.status === 'won' || (this.#rules.isTimed && !this.game.atCheckpoint)) this.start();
    else this.game.restart();
    this.view.camera.cut();
  }

  /** Changes the level under the player. */
  carryOn(level: Level, rules = this.#rules): void {
    if (this.game.status === 'lost') this.start(level, rules);
    else this.#switchTo(level, rules, this.game.player);
  }

  /** With null, goes back to the player's game. */
  show(replayViewer: Show | null): void {
    if (replayViewer === this.replayViewer) return;
    if (replayViewer) this.#effects.watch(replayViewer.game);
    this.replayViewer = replayViewer;
    Object.assign(this.view, { level: this.shown.level, world: this.shown.world });
    this.view.camera.cut();
    this.#effects.clear();
    this.#controls.forget();
  }

  /** With 0 seconds it only draws. */
  frame(seconds: number): void {
    const { view, replayViewer } = this;
    if (replayViewer) this.#playReplay(replayViewer, seconds);
    else if (!this.frozen) this.#play(seconds);
    view.camera.target = this.roaming ? null : (replayViewer?.game.player ?? this.focus ?? this.game.player);
    view.outlineCuts = this.shown.tool === 'spade';
    view.draw(seconds);
    this.#effects.draw(view.context, seconds);
  }

  #playReplay(replayViewer: Show, seconds: number): void {
    const { game } = replayViewer;
    const { player } = game;
    const skipped = replayViewer.frame(seconds);
    if (skipped > 0) this.#effects.clear();
    if (skipped > LONG_SKIP || game.player.id !== player.id) this.view.camera.cut();
  }

  #play(seconds: number): void {
    this.#sinceLoss = this.game.status === 'lost' ? this.#sinceLoss + seconds : 0;
    if (this.#sinceLoss > RESTART_DELAY) this.restart();
    // A loss holds the picture still, so that the player can see what hit it.
    if (this.game.status !== 'lost') this.game.world.advance(seconds);
  }

  #drawRival(): void {
    const pose = this.rival && !this.replayViewer && this.#steps > 0 && poseAt(this.rival, this.#steps);
    if (pose) this.view.drawGhost(pose);
  }

  #switchTo(level: Level, rules: Rules, from?: GameOptions['from']): void {
    this.game = this.#newGame(level, rules, from);
    this.#rules = rules;
    if (level !== this.level) this.focus = this.rival = null;
    this.level = level;
    this.show(null);
    this.#effects.clear();
    Object.assign(this.view, { level: this.game.level, world: this.game.world });
  }

  #newGame(level: Level, { hero, tool }: Rules, from?: GameOptions['from']): Game {
    const game = createGame(level, { hero, tool, from, record: true });
    this.#controls.showFor(game);
    this.#steps = 0;
    this.track = { kind: game.player.kind, poses: [] };
    game.world.on('beforeStep', () => {
      const input = this.#controls.read();
      const isPlaying = game.status === 'playing';
      game.player.input = isPlaying ? input : AT_EASE;
      this.#idleSteps = input.move !== 0 || input.jump ? 0 : this.#idleSteps + 1;
      game.pointer = isPlaying && game.tool && this.#pointer ? this.view.toWorld(this.#pointer) : null;
      if (isPlaying && (this.#steps > 0 || input.move !== 0 || input.jump || input.down || game.pointer))
        extend(this.track, game.player, this.#steps++);
    });
    this.#effects.watch(game);
    return game;
  }
}

import { type Camera, View } from '../../canvas/index.ts';
import { createGame, type Game, type GameOptions, onOwnGround } from '../../game/index.ts';
import { GarabatoError } from '../../index.ts';
import type { Level } from '../../level/index.ts';
import { drawBadges } from './badges.ts';
import { AT_EASE, type Controls } from './controls.ts';
import { wantsCalm } from './dom.ts';
import { Effects } from './effects.ts';
import { extend, poseAt, type Track } from './ghost.ts';
import { drawHints, hintBounds } from './hints.ts';
import { type Move, movesIn } from './moves.ts';
import { colorOfSeat, playersDrawnIn } from './players.ts';
import type { Sound } from './sound.ts';
import type { Entry, UserRules } from './types.ts';

/** The pause after a loss, in seconds: long enough to see what went wrong. */
export const RESTART_DELAY = 0.6;
/** How long a level or a room takes to come out of the paper, in ms. */
export const FADE = 350;
/** Over a skip of more steps than this the camera cuts, rather than chases. */
const LONG_SKIP = 20;
/** The codes of the errors that a user's rules cause. */
const FAULTS = ['rule-failed', 'not-json', 'bad-marker', 'missing-room'];
const MOODS = { playing: undefined, won: 'happy', lost: 'hurt' } as const;

/** Another game that is shown in place of the player's, such as a replay. */
export interface Show {
  readonly game: Game;
  /** Returns how many steps it has skipped, back or forward. */
  frame(seconds: number): number;
  /** Plays it from the beginning. */
  restart(): void;
}

export interface Rules extends Pick<GameOptions, 'hero' | 'tool' | 'rooms'>, Partial<UserRules> {
  /** For the sharper pictures and the words of each room. */
  entry?: Pick<Entry, 'redraw' | 'words' | 'room'>;
  /** Whether going back to the start is a new run, with a new clock. */
  isTimed: boolean;
}

/** One level being played on the canvas. */
export class Stage {
  /** The first room. */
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
  /** How many play, if they have said so. Otherwise it is for the rules or the drawing to say. */
  players: number | null = null;
  /** Hears of a rule that has thrown. The game then stands still until it is started again. */
  onFault: (error: Error) => void = reportError;
  #isBroken = false;
  /** The room that `game` began in. It is not the first if the player carried on in another. */
  #began: Level;
  /** The room that is on the canvas, and the run's steps when the players came into it. */
  #room = { name: '', steps: 0 };
  #hasTravelled = false;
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
    this.level = this.#began = level;
    this.game = this.#newGame(level, rules);
    this.view = new View(canvas, { world: this.game.world, level: this.game.level });
    this.view.moodOf = (thing) => {
      const { players, status, stuck } = this.shown;
      return (players as readonly unknown[]).includes(thing) ? (stuck ? 'worried' : MOODS[status]) : undefined;
    };
    this.view.colorOf = (thing) => {
      const index = this.shown.seats.length > 1 && 'input' in thing && this.shown.seatOf(thing)?.index;
      return index ? colorOfSeat(index) : undefined;
    };
    // The HUD shows them.
    this.view.signs = false;
    this.#showRoom();
    this.view.underlay = (context) => {
      drawHints(context, this.shown.level.markers, controls.device);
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

  get isInFirstRoom(): boolean {
    return this.#roomNamed(this.shown.room) === this.level;
  }

  /** What it is played by. */
  get rules(): Rules {
    return this.#rules;
  }

  /** The level and the options that a replay of `game` needs. */
  get setting(): [Level, GameOptions] {
    return [this.#began, { ...this.#rules.options, rooms: this.#rules.rooms }];
  }

  /** What the players can do here, beyond running and jumping. */
  get moves(): Move[] {
    return movesIn(this.game, this.#controls.device, this.#rules.usesAction ?? false);
  }

  /** The run's time since the players came into this room. */
  get secondsInRoom(): number {
    return (this.#steps - this.#room.steps) / this.game.world.stepRate;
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
    const isNewRun = this.#rules.isTimed && !this.game.atCheckpoint && !this.#hasTravelled;
    this.#guard(() => (this.#isBroken || this.game.status === 'won' || isNewRun ? this.start() : this.game.restart()));
    this.view.camera.cut();
  }

  /** Changes the level under the player. */
  carryOn(level: Level, rules = this.#rules): void {
    const { room, status, player } = this.game;
    const here = this.#roomNamed(room) === this.level ? level : this.#roomNamed(room, rules);
    if (!here) this.start(level, rules);
    else if (status !== 'lost' && !this.#isBroken && player.alive) this.#switchTo(level, rules, here, player);
    else {
      this.#switchTo(level, rules, here);
      this.view.camera.cut();
    }
  }

  /** With null, goes back to the player's game. */
  show(replayViewer: Show | null): void {
    if (replayViewer === this.replayViewer) return;
    if (replayViewer) this.#effects.watch(replayViewer.game);
    this.replayViewer = replayViewer;
    Object.assign(this.view, { level: this.shown.level, world: this.shown.world });
    if (this.shown.rooms.length > 1) this.#showRoom();
    this.view.camera.cut();
    this.#effects.clear();
    this.#controls.forget();
  }

  /** With 0 seconds it only draws. */
  frame(seconds: number): void {
    const { view, replayViewer } = this;
    if (replayViewer) this.#guard(() => this.#playReplay(replayViewer, seconds));
    else if (!this.frozen && !this.#isBroken) this.#guard(() => this.#play(seconds));
    const { room, player, players } = this.shown;
    if (room !== this.#room.name) {
      this.#showRoom();
      view.camera.cut();
      if (!wantsCalm()) view.canvas.animate({ opacity: [0, 1] }, FADE);
    }
    const focus = this.replayViewer ? null : this.focus;
    const [first = player, ...others] = players.filter(({ alive }) => alive);
    view.camera.target = this.roaming ? null : (focus ?? first);
    view.camera.others = focus ? [] : others;
    view.outlineCuts = this.shown.tool === 'spade';
    view.draw(seconds);
    this.#effects.draw(view.context, seconds);
    drawBadges(view.context, this.shown, view.camera.scale);
  }

  #guard(play: () => void): void {
    try {
      play();
    } catch (error) {
      if (!(error instanceof GarabatoError && FAULTS.includes(error.code))) throw error;
      this.#isBroken ||= !this.replayViewer;
      this.show(null);
      this.onFault(error);
    }
  }

  /** A game with no `rooms` has only the first. */
  #roomNamed(name: string, { rooms } = this.#rules): Level | undefined {
    return name === '' ? this.level : rooms && Object.hasOwn(rooms, name) ? rooms[name] : undefined;
  }

  #showRoom(): void {
    const { room, level } = this.shown;
    const { entry, usesAction } = this.#rules;
    const { redraw = null, words = [] } = (this.isInFirstRoom ? entry : entry?.room?.(room)) ?? {};
    this.#room = { name: room, steps: this.#steps };
    Object.assign(this.view, { level, redraw });
    this.view.camera.keepInView = [...hintBounds(level.markers), ...words];
    this.#controls.showFor(this.game, usesAction);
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
    const isRacing = !this.replayViewer && !this.#hasTravelled && this.#steps > 0;
    const pose = this.rival && isRacing && poseAt(this.rival, this.#steps);
    if (pose) this.view.drawGhost(pose);
  }

  /** The game begins in `room`. */
  #switchTo(level: Level, rules: Rules, room = level, from?: GameOptions['from']): void {
    this.game = this.#newGame(room, rules, from, playersDrawnIn(level));
    this.#rules = rules;
    if (level !== this.level) this.focus = this.rival = null;
    [this.level, this.#began, this.#isBroken] = [level, room, false];
    this.show(null);
    this.#effects.clear();
    this.view.world = this.game.world;
    this.#showRoom();
  }

  #newGame(level: Level, rules: Rules, from?: GameOptions['from'], drawn = playersDrawnIn(level)): Game {
    const [ground, options] = onOwnGround(level, { ...rules.options, rooms: rules.rooms });
    const game = createGame(ground, {
      ...options,
      hero: rules.hero ?? options.hero,
      tool: rules.tool === false ? false : options.tool,
      players: this.players ?? (options.players || drawn),
      from: from ?? options.from,
      record: true,
    });
    [this.#steps, this.#hasTravelled] = [0, false];
    this.track = { kind: game.player.kind, poses: [] };
    game.on('room', () => {
      this.#hasTravelled = true;
    });
    game.world.on('beforeStep', () => {
      const inputs = game.seats.map(({ index }) => this.#controls.read(index));
      const isPlaying = game.status === 'playing';
      for (const [i, { thing }] of game.seats.entries()) if (thing.alive) thing.input = isPlaying ? inputs[i] : AT_EASE;
      const isSteered = inputs.some(({ move, jump }) => move !== 0 || jump);
      this.#idleSteps = isSteered ? 0 : this.#idleSteps + 1;
      game.pointer = isPlaying && game.tool && this.#pointer ? this.view.toWorld(this.#pointer) : null;
      const hasBegun =
        this.#steps > 0 || isSteered || inputs.some(({ down, up, dash }) => down || up || dash) || game.pointer;
      if (!isPlaying || !hasBegun) return;
      // A ghost races in the first room only.
      if (!this.#hasTravelled) extend(this.track, game.player, this.#steps);
      this.#steps++;
    });
    this.#effects.watch(game);
    return game;
  }
}

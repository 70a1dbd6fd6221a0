import { checkInteger, checkNumber, checkObject, GarabatoError } from '../../errors.ts';
import type { Level } from '../../level/level.ts';
import { hashMarkers, hashMask, hashRooms } from '../level-hash.ts';
import { hasRules, onOwnGround } from '../own-ground.ts';
import { checkLevel, checkRooms } from '../rooms.ts';
import { Rules } from '../rules.ts';
import type { Game, RuleOptions } from '../types.ts';
import { giveInput, NO_INPUT } from './controls.ts';
import { decodeReplay, type Replay, type ReplaySummary } from './format.ts';
import { byteOf, outwardHash } from './outward-hash.ts';

export interface ReplayOptions extends RuleOptions {
  /** What errors call the replay, such as its file's name. */
  name?: string;
}

/** The steps between the snapshots that seeking starts from: a second's worth can be simulated within a frame. */
const KEYFRAME_STEPS = 60;
/** A long replay spaces them further apart, to bound its memory. */
const MAX_KEYFRAMES = 600;

/** What a replay says of itself, with no level and no simulation. */
export function readReplay(bytes: Uint8Array, options: ReplayOptions = {}): ReplaySummary {
  return summaryOf(decodeReplay(bytes, nameOf(options)));
}

/** Plays a replay in a game of its own, and compares each step with the recording. */
export class Playback {
  /** Draw it and listen to it as any other. Its inputs and restarts come from the replay. */
  readonly game: Game;
  readonly recorded: ReplaySummary;
  readonly #replay: Replay;
  readonly #spacing: number;
  readonly #ownsGround: boolean;
  /** The game at each multiple of the spacing that has been played. */
  readonly #keyframes: Uint8Array[] = [];
  #furthest = 0;
  #differsAt: number | null = null;

  constructor(level: Level, bytes: Uint8Array, options: ReplayOptions = {}) {
    checkLevel(level);
    const name = nameOf(options);
    const replay = decodeReplay(bytes, name);
    checkSameLevel(replay, level, checkRooms(level, options.rooms), name);
    const [own, { rooms }] = onOwnGround(level, options);
    this.#ownsGround = hasRules(options);
    const { hero, from, hasTool, players } = replay;
    const game = new Rules(checkRooms(own, rooms), options, { hero, from, hasTool, players, record: false });
    this.game = game;
    this.recorded = summaryOf(replay);
    this.#replay = replay;
    this.#spacing = Math.max(KEYFRAME_STEPS, Math.ceil(replay.steps / MAX_KEYFRAMES));
    game.world.hooks.push({ opening: () => this.#prepareStep(), closing: () => this.#checkStep() });
  }

  /** How many steps have been played, from 0 to `recorded.steps`. */
  get position(): number {
    const { time, stepRate } = this.game.world;
    return Math.round(time * stepRate);
  }

  get ended(): boolean {
    return this.position >= this.recorded.steps;
  }

  /** The furthest position so far. Seeking is quick up to there, and simulates every step beyond. */
  get furthest(): number {
    return this.#furthest;
  }

  /** The first step, counting from 1, that has come out otherwise than it was recorded. Null if none has so far. */
  get differsAt(): number | null {
    return this.#differsAt;
  }

  /** Plays one step, unless it has ended. */
  step(): void {
    if (!this.ended) this.game.world.step();
  }

  /** As the World's `advance`, but it stops at the end. */
  advance(seconds: number): number {
    const { world } = this.game;
    const left = Math.max(0, this.recorded.steps - this.position) / world.stepRate;
    const wanted = checkNumber('seconds', seconds, 0, Number.MAX_VALUE);
    return left > 0 ? world.advance(Math.min(wanted, left)) : 0;
  }

  /** Goes to a position, back or forward. The steps that it simulates on the way fire their events. */
  seek(position: number): void {
    checkInteger('position', position, 0, this.recorded.steps);
    const keyframe = Math.min(Math.floor(position / this.#spacing), this.#keyframes.length - 1);
    if (position < this.position || keyframe * this.#spacing > this.position)
      this.game.restore(this.#keyframes[keyframe]);
    while (this.position < position) this.game.world.step();
  }

  #prepareStep(): void {
    const { game, position } = this;
    const { steps, inputs, commands } = this.#replay;
    // A game that shares the level must not have its own edits undone. With a tool or rules, the terrain is its own.
    if (position === this.#keyframes.length * this.#spacing && position <= steps)
      this.#keyframes.push(game.snapshot({ terrain: this.#ownsGround }));
    for (const command of commands.get(position) ?? []) {
      if (command.call === 'restart') game.restart();
      else game[command.call](command.seat);
    }
    for (const seat of game.seats) giveInput(seat, inputs[seat.index]?.[position] ?? NO_INPUT);
  }

  #checkStep(): void {
    const { position } = this;
    const { steps, hashes, lastHash } = this.#replay;
    if (position > steps) return;
    this.#furthest = Math.max(this.#furthest, position);
    if (position >= (this.#differsAt ?? Infinity)) return;
    const hash = outwardHash(this.game);
    if (byteOf(hash) !== hashes[position - 1] || (position === steps && hash !== lastHash)) this.#differsAt = position;
  }
}

function nameOf(options: ReplayOptions): string {
  return String(checkObject('The options', options, "{ name: 'best.replay' }").name ?? 'The replay');
}

function summaryOf({ width, height, hero, steps, status, coins }: Replay): ReplaySummary {
  return { width, height, hero, steps, status, coins };
}

function checkSameLevel(replay: Replay, { terrain, markers }: Level, rooms: Map<string, Level>, name: string): void {
  const refuse = (difference: string): never => {
    const fix = 'Play it on the drawing that it was recorded on, loaded with the same scale and options.';
    throw new GarabatoError('wrong-level', `${name} is for another drawing: ${difference}. ${fix}`);
  };
  if (replay.width !== terrain.width || replay.height !== terrain.height)
    refuse(`that is ${replay.width} × ${replay.height} px, and this is ${terrain.width} × ${terrain.height}`);
  if (replay.maskHash !== hashMask(terrain)) refuse('the ground is not the same');
  if (replay.markersHash !== hashMarkers(markers)) refuse('the ground is the same, but the markers are not');
  if (replay.roomsHash !== hashRooms(rooms)) refuse('the first room is the same, but the other rooms are not');
}

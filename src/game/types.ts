// The public face of a game, and the options that make one.
import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import type { Sensor, Thing, Triangle } from '../types/thing.ts';
import type { SnapshotOptions } from '../world/snapshot/snapshots.ts';
import type { World } from '../world/world.ts';
import type { Arrival, Hero } from './hero.ts';
import type { Status } from './status.ts';
import type { Tool } from './tools/tool.ts';

export interface GameOptions {
  /** Overrides the drawing's `start`. */
  hero?: Hero;
  /** Where the player begins, or the nearest free place. Give the player of another game to carry on from there. */
  from?: Arrival;
  /** Whether it keeps the player's inputs and restarts, for `replay`. Default false. */
  record?: boolean;
  /** With false, the player has no pen or spade, whatever the drawing's `start` says. Default true. */
  tool?: boolean;
}

/** A coin, a checkpoint or a goal. It is the `data` of its sensor. */
export interface Prop {
  readonly marker: Marker;
  readonly sensor: Sensor;
  /** A coin's, in px. */
  readonly radius: number;
  /** Whether the player has touched it. */
  readonly reached: boolean;
}

/** The bundled game's rules, on any level. Step its `world`, and set its `player`'s input. */
export interface Game {
  readonly world: World;
  /** The one to draw. With a `tool` it has a terrain of its own, so the level that was given never changes. */
  readonly level: Level;
  /** A new one after each `restart`, and it may be after a `restore`. */
  readonly player: Triangle | Character;
  /** Won on touching a `goal`. Lost on being hurt or crushed, or on leaving the picture. */
  readonly status: Status;
  readonly coins: number;
  readonly totalCoins: number;
  /** Whether a checkpoint has been reached, so that `restart` will not go back to the start. */
  readonly atCheckpoint: boolean;
  /** A pen for `start ink=400`, and a spade for `start dig`. `pointer` works it, and so does the player's `input.down`. */
  readonly tool: Tool | null;
  /** Where a mouse button or a finger is held down, in the level. It is rounded to whole px. */
  pointer: Point | null;
  /** The px of line that are left in the pen, and that it holds. A new checkpoint refills it. */
  readonly ink: number;
  readonly totalInk: number;
  /** Whether a classic triangle has been jammed in the scenery for a second and a half. Only `restart` will free it. */
  readonly stuck: boolean;
  /** The marker that an enemy, lift, crate, rope, coin, checkpoint or goal was made from. Null for any other thing. */
  markerOf(thing: Thing): Marker | null;
  /**
   * Plays on from the last checkpoint, or from `start`. Enemies, lifts, ropes and crates start afresh, what was drawn
   * or dug is undone, and coins stay collected. Called from a handler, it waits for the end of the step.
   */
  restart(): void;
  /** The World's snapshot, with the game's own state. A game with a `tool` always includes its terrain. */
  snapshot(options?: SnapshotOptions): Uint8Array;
  /** Goes back or forward to a snapshot of any game on the same level. Use this, and not the World's. */
  restore(snapshot: Uint8Array): void;
  /** Equal for two games that are in the same state. */
  hash(): string;
  /** The file of a replay, from the first step to now, or to the win or loss. It needs `record: true`. */
  replay(): Uint8Array;
}

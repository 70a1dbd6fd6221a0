import type { Triangle } from '../bodies/thing.ts';
import type { Character } from '../character/types.ts';
import { checkBoolean, checkChoice, checkNumber, checkObject, GarabatoError } from '../errors.ts';
import { checkPoint } from '../geometry/point.ts';
import type { Level } from '../level/level.ts';
import type { SnapshotOptions } from '../world/snapshot/snapshots.ts';
import type { World } from '../world/world.ts';
import { type Arrival, HEROES, type Hero } from './hero.ts';
import { Rules } from './rules.ts';
import type { Status } from './status.ts';

export interface GameOptions {
  /** Overrides the drawing's `start`. */
  hero?: Hero;
  /** Where the player begins, or the nearest free place. Give the player of another game to carry on from there. */
  from?: Arrival;
  /** Whether it keeps the player's inputs and restarts, for `replay`. Default false. */
  record?: boolean;
}

/** The bundled game's rules, on any level. Step its `world`, and set its `player`'s input. */
export interface Game {
  readonly world: World;
  /** A new one after each `restart`, and it may be after a `restore`. */
  readonly player: Triangle | Character;
  /** Won on touching a `goal`. Lost on being hurt or crushed, or on leaving the picture. */
  readonly status: Status;
  readonly coins: number;
  readonly totalCoins: number;
  /**
   * Plays on from the last checkpoint, or from `start`. Enemies, lifts, ropes and crates start afresh, and coins stay
   * collected. Called from a handler, it waits for the end of the step.
   */
  restart(): void;
  /** The World's snapshot, with the game's own state. */
  snapshot(options?: SnapshotOptions): Uint8Array;
  /** Goes back or forward to a snapshot of any game on the same level. Use this, and not the World's. */
  restore(snapshot: Uint8Array): void;
  /** Equal for two games that are in the same state. */
  hash(): string;
  /** The file of a replay, from the first step to now, or to the win or loss. It needs `record: true`. */
  replay(): Uint8Array;
}

export function createGame(level: Level, options: GameOptions = {}): Game {
  checkLevel(level);
  const { hero, from, record } = checkObject('The options', options, "{ hero: 'runner' }");
  return new Rules(
    level,
    { hero: hero == null ? undefined : checkChoice('hero', hero, HEROES), from: from ? checkArrival(from) : undefined },
    checkBoolean('record', record ?? false),
  );
}

export function checkLevel(level: Level): void {
  checkObject('level', level, 'the result of `await loadLevel(…)`');
  if (level.markers?.some(({ kind }) => kind === 'start')) return;
  throw new GarabatoError('no-start', 'The level has no start marker. Pass the result of `await loadLevel(…)`.');
}

/** A copy, since a player that was given moves on. */
function checkArrival(from: Arrival): Required<Arrival> {
  const { x, y } = checkPoint('from', from);
  const [vx, vy, angle] = (['vx', 'vy', 'angle'] as const).map((key) => checkNumber(`from.${key}`, from[key] ?? 0));
  return { x, y, vx, vy, angle };
}

// All that a game knows and its World does not, as plain JSON. Things are named by id, and markers by index.
import type { Point } from '../geometry/point.ts';
import type { Source } from './actor.ts';
import type { Hero } from './hero.ts';
import type { Jam } from './jam.ts';
import type { Status } from './status.ts';
import type { Nib, Tool } from './tools/tool.ts';

type State = Record<string, unknown>;

export type SavedActor = [word: string, source: Source, id: number, originX: number, originY: number, state: State];

/** The persistent actors that a room had when it was left. */
export type Remembered = [marker: number, state: State][];

export interface SavedSeat {
  index: number;
  /** 0 if it has no hero in the World. */
  id: number;
  origin: Point;
  state: State;
  health: number;
  invincible: number;
  /** The steps until it comes back, if it is out. */
  wait: number;
  age: number;
  /** Null for its `start`. */
  checkpoint: Point | null;
  lastStood: Point;
  jam: Jam;
  ink: number;
  nib: Nib | null;
  pointer: Point | null;
}

export interface SavedGame {
  room: string;
  markersHash: number;
  tool: Tool | null;
  /** Null if each hero is as its `start` says. */
  hero: Hero | null;
  status: Status;
  coins: number;
  keys: string[];
  /** For a player who joins. */
  checkpoint: Point | null;
  seats: SavedSeat[];
  actors: SavedActor[];
  /** What rules have added, and whether a restart leaves it. */
  added: [id: number, isPersistent: boolean][];
  memory: [room: string, Remembered][];
  state: State;
}

// The public face of online play.
import type { EventRecord, Game, Player } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';
import type { Input } from '../types/input.ts';
import type { OnlineOptions } from './fingerprint.ts';
import type { Profile } from './profile.ts';

/** Together, the first to the goal wins for all. In a race, each has their own checkpoints and their own time. */
export type Mode = 'together' | 'race';
export const MODES: readonly Mode[] = ['together', 'race'];

/** Someone in a room. */
export interface Member extends Profile {
  /** The `index` of their seat in the game, from 0 to 7. */
  readonly seat: number;
  /** Whether their connection is lost, and the seat is being kept for them. */
  readonly away: boolean;
}

/** Someone who has reached the goal, and when. */
export interface Finish extends Profile {
  /** Null once they have left. */
  readonly seat: number | null;
  readonly seconds: number;
}

/** One play of the level, from its start. */
export interface Round {
  /** From 1. */
  readonly number: number;
  readonly mode: Mode;
  /** Since it began. Before a race it counts up from -3, and nobody can move. */
  readonly seconds: number;
  /** The first is the winner. */
  readonly finishes: readonly Finish[];
  readonly over: boolean;
}

/** Someone has joined, left or reached the goal, or a new round has begun. */
export interface RoomEvent {
  type: 'join' | 'leave' | 'finish' | 'round';
  seat: number;
  name: string;
}

/** Why a session has ended. */
export type CloseReason = 'left' | 'dropped' | 'host-stopped' | 'connection-lost' | 'rule-failed';

/** Each event's name, and what its handler is given. */
export interface SessionEvents {
  /** The host has decided a step. Each comes once and in order, so this is the place for sounds and scores. */
  confirmed: { step: number; events: readonly (EventRecord | RoomEvent)[] };
  /** The game here differed from the host's after that step. It is mended from a snapshot. */
  desync: { step: number; hash: string; hostHash: string };
  /** The session is over. `message` is for the player. */
  close: { reason: CloseReason; message: string };
}

/** The level, the rooms, the hero and the tool come from the host. */
export interface JoinOptions extends OnlineOptions, Partial<Profile> {
  /** The `room` of another session. With none, here or in the address, a new room is opened. */
  room?: string;
  /** The `ticket` of a session that was cut off, by a reload say. It takes that seat back, if it is still kept. */
  ticket?: string;
  /** What the host's Colyseus server calls its `gameRoom`. Default 'garabato'. */
  roomName?: string;
}

/** One player's part in an online game. */
export interface Session {
  /** The one to draw. It runs ahead of the host, and is rolled back, so its handlers may hear of one thing many times. */
  readonly game: Game;
  /** The game as the host has decided it, a round trip behind. Its handlers hear of each thing once. Do not change it. */
  readonly confirmedGame: Game;
  /** This player's hero in `game`. It may be a new one after any `advance`. */
  readonly player: Player;
  /** The `index` of this player's seat. */
  readonly seat: number;
  /** The room's secret name. Whoever has it can join. */
  readonly room: string;
  /** The secret that takes this seat back. It changes at each reconnection. */
  readonly ticket: string;
  /** In order of arrival. */
  readonly members: readonly Member[];
  readonly round: Round;
  /** Whether `startRound` will be obeyed: from the first member who is not away, or from anyone once the round is over. */
  readonly mayStartRound: boolean;
  /** False while it is reconnecting, and once it has closed. */
  readonly connected: boolean;
  /** How many steps `game` aims to be ahead of the host. It follows the lag. */
  readonly lead: number;
  /** Whether `game` is taking again a step that it has taken before. */
  readonly replaying: boolean;
  /** The controls, as held now. */
  input: Input;
  /** Where a mouse button or a finger is held down, in the level, for the pen or the spade. */
  pointer: Point | null;
  /** Call it on each frame, with the time since the last one, in place of `world.advance`. */
  advance(seconds: number): void;
  /** Takes this player back to their checkpoint. */
  respawn(): void;
  /** Begins the level again for everyone. Default: in the same mode. */
  startRound(mode?: Mode): void;
  /** Returns a function that takes the handler off. */
  on<Type extends keyof SessionEvents>(type: Type, handler: (event: SessionEvents[Type]) => void): () => void;
  leave(): Promise<void>;
}

// The options of a host and of its rooms.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { OnlineOptions } from '../fingerprint.ts';
import type { Mode } from '../types.ts';

/** Something that whoever runs a host may want to log. */
export interface Notice {
  type: 'join' | 'leave' | 'desync' | 'drop' | 'rule-failed';
  room: string;
  /** One line of English. */
  message: string;
  /** What a rule threw. */
  error?: unknown;
}

export interface RoomOptions extends OnlineOptions {
  /** Of each room's first round. Default 'together'. */
  mode?: Mode;
  /** In one room, from 1 to 8. Default 8. */
  maxPlayers?: number;
  /** In this process. Default 100. */
  maxRooms?: number;
  /** Default: a rule that fails is written to the console, and the rest is not told. */
  onNotice?(notice: Notice): void;
}

export interface HostOptions extends RoomOptions {
  /** Default 0, which takes any free port. */
  port?: number;
  /** The address to listen on. Default '127.0.0.1', which only this computer can reach. */
  host?: string;
  /** Such as 'redis://127.0.0.1:6379'. Processes that use the same Redis share their rooms. */
  redis?: string;
  /** Where players reach this very process, such as 'https://play.example.com/a'. Default: its host and port. */
  publicAddress?: string;
  /** The other sites whose pages may join, such as ['https://example.com']. Pages on localhost always may. */
  origins?: string[];
  /** Answers each HTTP request that is not Colyseus's, so that the host can serve the game's page too. */
  onRequest?(request: IncomingMessage, response: ServerResponse): void;
}

/** A running host. */
export interface Host {
  /** For `joinGame`. */
  readonly url: string;
  /** Opens a room that stays open while it is empty, and returns its link. `joinGame` takes that too. */
  openRoom(): Promise<string>;
  /** Tells the players, closes the rooms, and stops listening. */
  close(): Promise<void>;
}

export type { OnlineOptions } from './fingerprint.ts';
export { joinGame } from './join-game.ts';
export type { Profile } from './profile.ts';
export type {
  CloseReason,
  Finish,
  JoinOptions,
  Member,
  Mode,
  RoomEvent,
  Round,
  Session,
  SessionEvents,
} from './types.ts';

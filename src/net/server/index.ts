export { gameRoom } from './game-room.ts';
export { hostGame } from './host-game.ts';
export type { Host, HostOptions, Notice, RoomOptions } from './types.ts';

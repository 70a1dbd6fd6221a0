export { createGame } from './game.ts';
export type { Arrival, Hero } from './hero.ts';
export type { ReplaySummary } from './replay/format.ts';
export { Playback, type ReplayOptions, readReplay } from './replay/playback.ts';
export type { Status } from './status.ts';
export type { Tool } from './tools/tool.ts';
export type { Game, GameOptions, Prop } from './types.ts';

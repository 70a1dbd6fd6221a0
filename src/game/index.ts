export { createGame, type Game, type GameOptions, type Status } from './game.ts';
export type { Hero } from './hero.ts';

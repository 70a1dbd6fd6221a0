// One step's controls as a small number, since a search keeps millions.

import type { Game } from '../../game/index.ts';
import type { Input } from '../../types/input.ts';

const [RIGHT, LEFT] = [1, 2];
export const [JUMP, DOWN, GRIP, UP, DASH, ACTION] = [4, 8, 16, 32, 64, 128];

const INPUTS: Input[] = Array.from({ length: 2 * ACTION }, (_, keys) => ({
  move: keys & RIGHT ? 1 : keys & LEFT ? -1 : 0,
  jump: (keys & JUMP) > 0,
  down: (keys & DOWN) > 0,
  grip: (keys & GRIP) > 0,
  up: (keys & UP) > 0,
  dash: (keys & DASH) > 0,
  action: (keys & ACTION) > 0,
}));

export const toward = (way: number): number => (way > 0 ? RIGHT : way < 0 ? LEFT : 0);

export function stepWith({ player, world }: Game, keys: number): void {
  player.input = INPUTS[keys];
  world.step();
}

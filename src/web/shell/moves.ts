// What to tell the players of their controls, beyond running and jumping.
import type { Game } from '../../game/index.ts';
import type { Device } from './controls.ts';
import { make } from './dom.ts';
import { SHARED_KEYS } from './players.ts';

/** A key or a button, and what it does. */
export type Move = [cap: string, verb: string];

const CAPS: Record<'jump' | 'up' | 'dash' | 'action', Record<Device, string>> = {
  jump: { keyboard: 'Space', gamepad: 'A', touch: '↑' },
  up: { keyboard: '↑', gamepad: '↑', touch: '⌃' },
  dash: { keyboard: 'Q', gamepad: 'RT', touch: '»' },
  action: { keyboard: 'E', gamepad: 'B', touch: '!' },
};

/** For the room that the game is in. */
export function movesIn(game: Pick<Game, 'players' | 'actorsOf'>, device: Device, hasAction: boolean): Move[] {
  const { players } = game;
  const runners = players.filter((player) => player.kind === 'character');
  const isShared = players.length > 1 && device === 'keyboard';
  const sets = isShared ? SHARED_KEYS.slice(0, players.length) : [];
  const cap = (control: keyof typeof CAPS, shared: string): string => (isShared ? shared : CAPS[control][device]);
  const has = (word: string): boolean => runners.length > 0 && game.actorsOf(word).length > 0;
  const upward = [has('ladder') && 'climb', has('water') && 'swim'].filter(Boolean).join(' or ');
  const moves: (Move | false)[] = [
    ...sets.map(({ label }, i): Move => [label, `player ${i + 1}`]),
    runners.some(({ airJumps }) => airJumps > 0) && [cap('jump', '↑'), 'jump again in the air'],
    runners.some(({ wallJump }) => wallJump) && [cap('jump', '↑'), 'jump off walls'],
    runners.some(({ dash }) => dash) && [cap('dash', sets.map(({ dash }) => dash).join(' or ')), 'dash'],
    upward !== '' && [cap('up', '↑'), upward],
    hasAction && [cap('action', '. or E'), 'action'],
  ];
  return moves.filter((move) => move !== false);
}

export const legendOf = (moves: Move[]): HTMLElement[] =>
  moves.map(([cap, verb]) => make('span', {}, make('kbd', {}, cap), verb));

// Several players at one screen: how many there are, their keys and their colours.
import { COLORS, type KeyBindings } from '../../canvas/index.ts';
import type { Level } from '../../level/index.ts';

/** By seat. */
const PLAYER_COLORS = [COLORS.hero, '#4ea8de', '#80b918', '#f28ab2'];
export const MAX_LOCAL_PLAYERS = PLAYER_COLORS.length;

export const colorOfSeat = (index: number): string => PLAYER_COLORS[index % MAX_LOCAL_PLAYERS];

const keysOf = (left: string, right: string, up: string, down: string, grip: string, dash: string, action: string) => ({
  left: [left],
  right: [right],
  jump: [up],
  up: [up],
  down: [down],
  grip: [grip],
  dash: [dash],
  action: [action],
});

/** By seat, when the keyboard is shared. A fourth player needs a pad. */
export const SHARED_KEYS: { bindings: KeyBindings; label: string; dash: string }[] = [
  {
    bindings: {
      ...keysOf('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'ShiftRight', 'Slash', 'Period'),
      jump: ['ArrowUp', 'Space'],
    },
    label: '← ↑ ↓ →',
    dash: '/',
  },
  { bindings: keysOf('KeyA', 'KeyD', 'KeyW', 'KeyS', 'ShiftLeft', 'KeyQ', 'KeyE'), label: 'W A S D', dash: 'Q' },
  {
    bindings: keysOf('Numpad4', 'Numpad6', 'Numpad8', 'Numpad5', 'Numpad0', 'Numpad7', 'Numpad9'),
    label: 'Num 8 4 5 6',
    dash: 'Num 7',
  },
];

/** One for each `start` that is in `alive`. */
export function playersDrawnIn({ markers }: Level): number {
  const starts = markers.filter(({ kind, picture }) => kind === 'start' && picture).length;
  return Math.max(1, Math.min(starts, MAX_LOCAL_PLAYERS));
}

import { make } from '../../shell/dom.ts';
import { type Commands, capOf } from '../commands.ts';
import { showPanel } from './panel.ts';

const TIPS = [
  'The game goes on while you draw. Press harder with a stylus for a wider line.',
  'Draw anything, and then draw a loop round it with the Lasso. It can be the hero, an enemy, water or a door. Drag it to move it, or its corner to resize it.',
  'The right button erases, and so does the other end of a stylus.',
  'Two fingers or the wheel move the paper. Pinch, or hold Ctrl, to zoom.',
  'Your games are kept in this browser. Share gives one to a friend, and Save as SVG takes a level to an art tool.',
];

/** The keys that are no command of the studio's. */
const POINTING = [
  ['I J K L', 'Move the tool'],
  ['Enter', 'Hold it to the paper'],
  ['1 to 0', 'Choose from the tray'],
];
const PLAYING = [
  ['← → or A D', 'Move'],
  ['Space', 'Jump'],
  ['↑ or W', 'Jump, climb or swim up'],
  ['↓ or S', 'Drop, or climb down'],
  ['Shift or X', 'Grip'],
  ['Q', 'Dash'],
  ['R', 'Restart'],
  ['P', 'Replay'],
  ['G', 'Show the physics'],
  ['M', 'Mute'],
  ['Esc', 'Menu'],
];

export function showHelp(parent: HTMLElement, commands: Commands): void {
  const listOf = (keys: string[][]): HTMLElement =>
    make(
      'div',
      { className: 'keys for-keyboard' },
      ...keys.map(([cap, use]) => make('p', {}, make('kbd', {}, cap), use)),
    );
  const own = Object.values(commands).map((command) => [command.keys.map(capOf).join(' or '), command.label]);
  showPanel(parent, 'The studio', () => [
    make('ul', { className: 'tips' }, ...TIPS.map((tip) => make('li', {}, tip))),
    listOf([...own, ...POINTING]),
    listOf(PLAYING),
  ]);
}

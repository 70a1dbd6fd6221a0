// What fills the window, alone or online: the level's canvas, the hero's controls, and a menu that takes over from both.
import { clickWithAnyFinger } from '../../canvas/index.ts';
import { Controls } from './controls.ts';
import { addStyle, make } from './dom.ts';
import { Menu } from './menu.ts';
import type { Sound } from './sound.ts';
import { STYLE } from './style.ts';

export class Playfield {
  readonly root = make('div', { className: 'shell' });
  readonly canvas = make('canvas', { ariaLabel: 'The level' });
  /** The canvas and what lies over it. It is inert while a menu is open. */
  readonly field = make('div', { className: 'field' }, this.canvas);
  readonly controls = new Controls(this.root, this.field);
  readonly menu: Menu;

  /** `onMenu` is called when a menu opens, closes or gives way to another. */
  constructor(sound: Sound, onMenu?: () => void) {
    const { root, field, controls } = this;
    this.menu = new Menu(sound, (isOpen) => {
      field.inert = isOpen;
      controls.forget();
      controls.enabled = !isOpen;
      onMenu?.();
    });
    addStyle(STYLE);
    root.append(field, this.menu.element);
    document.body.append(root);
    clickWithAnyFinger(root);
    // A control that kept the focus after a click would take the space bar from the game.
    field.addEventListener('click', ({ detail, target }) => {
      if (detail > 0) (target as Element).closest<HTMLElement>('button, summary')?.blur();
    });
  }
}

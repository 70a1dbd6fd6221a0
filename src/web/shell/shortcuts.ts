// What the keys and a gamepad's buttons do, apart from steering the hero.
import type { PadButton } from '../../canvas/index.ts';
import { isTyping } from './dom.ts';
import type { Menu, Way } from './menu.ts';
import type { TopBarActions } from './top-bar.ts';

const MENU_KEYS: Record<string, Way> = {
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
};

type Action = (() => void) | undefined;

interface ShortcutActions extends TopBarActions {
  /** For a gamepad's B, while no menu is open. */
  cancel?(): void;
  /** For any other key, while no menu is open. */
  actionOf?(code: string): Action;
}

export class Shortcuts {
  /** The page's own, by `KeyboardEvent.code`. */
  readonly keys = new Map<string, () => void>();
  readonly #menu: Menu;
  readonly #actions: ShortcutActions;

  constructor(menu: Menu, actions: ShortcutActions) {
    this.#menu = menu;
    this.#actions = actions;
    addEventListener('keydown', (event) => this.#pressKey(event));
  }

  pressPad(press: PadButton): void {
    const [actions, menu] = [this.#actions, this.#menu];
    const { sheet } = menu;
    if (!sheet) {
      if (press === 'start') actions.openMenu();
      if (press === 'b') actions.cancel?.();
      if (press === 'y') actions.restart();
    } else if (press === 'a') menu.press();
    else if (press === 'b' || (press === 'start' && sheet.kind === 'pause')) sheet.back?.();
    else if (press === 'y' && sheet.kind === 'won') actions.restart();
    else if (press === 'up' || press === 'down' || press === 'left' || press === 'right') menu.move(press);
  }

  #pressKey(event: KeyboardEvent): void {
    const isMenu = this.#menu.sheet !== null;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) && !(isMenu && event.code === 'Escape')) return;
    // On a button, the browser has its own use for Enter.
    const code = event.code.replace(/^(Numpad)?Enter$/, event.target === document.body ? 'Enter' : '');
    if (event.repeat) {
      // A key that is still held from the game must not work the menu.
      if (isMenu && code !== 'Tab') event.preventDefault();
      return;
    }
    const action = code === 'KeyM' ? this.#actions.toggleMute : isMenu ? this.#inMenu(code) : this.#inGame(code);
    if (!action) return;
    event.preventDefault();
    action();
  }

  #inMenu(code: string): Action {
    const menu = this.#menu;
    const kind = menu.sheet?.kind;
    if (code === 'Escape') return menu.sheet?.back;
    if (code === 'Enter') return () => menu.press();
    if (code === 'KeyR' && (kind === 'pause' || kind === 'won')) return this.#actions.restart;
    if (MENU_KEYS[code]) return () => menu.move(MENU_KEYS[code]);
    // Both of these show the page's buttons, with their keys.
    return kind === 'won' ? this.keys.get(code) : kind === 'pause' ? this.#afterPause(code) : undefined;
  }

  #afterPause(code: string): Action {
    const action = this.keys.get(code);
    if (!action) return undefined;
    return () => {
      this.#menu.show(null);
      action();
    };
  }

  #inGame(code: string): Action {
    const { restart, openMenu, actionOf } = this.#actions;
    if (code === 'KeyR') return restart;
    return this.keys.get(code) ?? (code === 'Escape' ? openMenu : actionOf?.(code));
  }
}

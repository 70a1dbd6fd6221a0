// What the keys and a gamepad's buttons do, apart from steering the hero.
import type { PadButton } from '../../canvas/index.ts';
import type { ShellActions } from './actions.ts';
import { isTyping } from './dom.ts';
import type { Menu, Way } from './menu.ts';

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

export class Shortcuts {
  /** The page's own, by `KeyboardEvent.code`. */
  readonly keys = new Map<string, () => void>();
  readonly #shell: ShellActions;
  readonly #menu: Menu;

  constructor(shell: ShellActions, menu: Menu) {
    this.#shell = shell;
    this.#menu = menu;
    addEventListener('keydown', (event) => this.#pressKey(event));
  }

  pressPad(press: PadButton): void {
    const [shell, menu] = [this.#shell, this.#menu];
    const { sheet } = menu;
    if (!sheet) {
      if (press === 'start') shell.pause();
      if (press === 'b') shell.stage?.show(null);
      if (press === 'y') shell.restart();
    } else if (press === 'a') menu.press();
    else if (press === 'b' || (press === 'start' && sheet.kind === 'pause')) sheet.back?.();
    else if (press === 'y' && sheet.kind === 'won') shell.restart();
    else if (press === 'up' || press === 'down' || press === 'left' || press === 'right') menu.move(press);
  }

  #pressKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    // On a button, the browser has its own use for Enter.
    const code = event.code.replace(/^(Numpad)?Enter$/, event.target === document.body ? 'Enter' : '');
    const isMenu = this.#menu.sheet !== null;
    if (event.repeat) {
      // A key that is still held from the game must not work the menu.
      if (isMenu && code !== 'Tab') event.preventDefault();
      return;
    }
    const action = code === 'KeyM' ? () => this.#shell.toggleMute() : isMenu ? this.#inMenu(code) : this.#inGame(code);
    if (!action) return;
    event.preventDefault();
    action();
  }

  #inMenu(code: string): Action {
    const menu = this.#menu;
    const kind = menu.sheet?.kind;
    if (code === 'Escape') return menu.sheet?.back;
    if (code === 'Enter') return () => menu.press();
    if (code === 'KeyR' && (kind === 'pause' || kind === 'won')) return () => this.#shell.restart();
    if (MENU_KEYS[code]) return () => menu.move(MENU_KEYS[code]);
    // Both of these show the page's buttons, with their keys.
    return kind === 'won' ? this.keys.get(code) : kind === 'pause' ? this.#afterPause(code) : undefined;
  }

  #afterPause(code: string): Action {
    const action = this.keys.get(code);
    if (!action) return undefined;
    return () => {
      this.#shell.resume();
      action();
    };
  }

  #inGame(code: string): Action {
    const shell = this.#shell;
    if (code === 'KeyR') return () => shell.restart();
    if (this.keys.has(code)) return this.keys.get(code);
    if (code === 'Escape') return () => shell.pause();
    if (code === 'KeyL' && shell.place !== 'free') return () => shell.showMap();
    return code === 'Enter' && shell.place === 'title' ? () => shell.play() : undefined;
  }
}

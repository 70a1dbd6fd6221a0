import type { Input } from '../types/input.ts';
import { withDefaults } from './bindings.ts';
import { onKeyRelease } from './key-release.ts';

/** The `KeyboardEvent.code`s of each control. A code names a place on the keyboard, whatever its layout. */
export interface KeyBindings {
  left: string[];
  right: string[];
  jump: string[];
  down: string[];
  grip: string[];
  up?: string[];
  dash?: string[];
  action?: string[];
}

const DEFAULT_BINDINGS: KeyBindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  jump: ['Space', 'ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  grip: ['ShiftLeft', 'ShiftRight', 'KeyX'],
  up: ['ArrowUp', 'KeyW'],
  dash: ['KeyQ', 'KeyZ'],
  action: ['KeyE'],
};

/** Turns keys into a hero's `input`. */
export class Keyboard {
  readonly bindings: KeyBindings;
  /** In the order pressed. */
  readonly #held = new Set<string>();
  /** Pressed since the last read, and perhaps released again. */
  readonly #tapped = new Set<string>();
  readonly #listening = new AbortController();
  #jumping = false;

  constructor(bindings: Partial<KeyBindings> = {}) {
    this.bindings = withDefaults(DEFAULT_BINDINGS, bindings);
    const { signal } = this.#listening;
    addEventListener('keydown', (event) => this.#press(event), { signal });
    onKeyRelease((isUp) => {
      for (const code of this.#held) if (isUp(code)) this.#held.delete(code);
    }, signal);
  }

  /** The controls now. Call it once a step, in `beforeStep`: a tap between two calls then counts for one step. */
  read(): Input {
    const { left, right, jump, down, grip, up, dash, action } = this.bindings;
    const codes = [...this.#tapped, ...this.#held];
    const any = (bound: string[] = []): boolean => codes.some((code) => bound.includes(code));
    // With both ways held the later press wins, so a quick turn has no dead moment.
    const way = codes.findLast((code) => left.includes(code) || right.includes(code));
    // A new press needs a release before it, even one too short for a step to have seen.
    const presses = jump.filter((code) => this.#tapped.has(code));
    const pressedAgain = this.#jumping && presses.length > 0;
    this.#jumping = any(jump) && !pressedAgain;
    this.#tapped.clear();
    if (pressedAgain) this.#tapped.add(presses[0]);
    return {
      move: way === undefined ? 0 : left.includes(way) ? -1 : 1,
      jump: this.#jumping,
      down: any(down),
      grip: any(grip),
      up: any(up) || undefined,
      dash: any(dash) || undefined,
      action: any(action) || undefined,
    };
  }

  /** Drops the taps that no `read` has seen. Call it when the game goes on after a menu or a pause. */
  forget(): void {
    this.#tapped.clear();
  }

  /** Stops listening. */
  dispose(): void {
    this.#listening.abort();
    this.#held.clear();
  }

  #press(event: KeyboardEvent): void {
    const { code, target } = event;
    const typing =
      target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
    const pressingButton = code === 'Space' && target instanceof HTMLElement && target.matches('button, summary');
    const isBound = Object.values(this.bindings).some((codes: string[]) => codes.includes(code));
    if (!isBound || typing || pressingButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) this.#tapped.add(code);
    this.#held.add(code);
  }
}

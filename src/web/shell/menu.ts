// A sheet of paper over the game, worked by pointer, keyboard or gamepad.
import { make } from './dom.ts';
import { lettered } from './lettering.ts';
import type { Sound } from './sound.ts';

export type Way = 'up' | 'down' | 'left' | 'right';
const WAYS: Record<Way, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** In choosing the next button, a px to the side counts as this many px ahead. */
const SIDEWAYS = 3;

/** A button with hand-drawn words. `key` is shown beside them while the keyboard is in use. */
export function button(label: string, action: () => void, key?: string): HTMLButtonElement {
  const cap = key && make('kbd', { className: 'for-keyboard', ariaHidden: 'true' }, key);
  return make('button', { type: 'button', className: 'inked', onclick: action }, lettered(label), cap);
}

export interface Sheet {
  /** Its class, and what is read out. */
  kind: 'pause' | 'won' | 'map' | 'ending' | 'cover' | 'loading' | 'trouble';
  label: string;
  /** The button with the class `first` gets the focus. */
  content: (Node | false | null | undefined)[];
  /** Places what must be measured. It is called at once, since arrow keys may come before the next frame. */
  layOut?: () => void;
  /** For Escape, and a gamepad's B. */
  back?: () => void;
  /** The sheet that `back` returns to, if it was opened over one. */
  under?: Sheet | null;
}

export class Menu {
  readonly element = make('div', { className: 'menu', hidden: true });
  sheet: Sheet | null = null;
  readonly #sound: Sound;
  readonly #onChange: (isOpen: boolean) => void;

  constructor(sound: Sound, onChange: (isOpen: boolean) => void) {
    this.#sound = sound;
    this.#onChange = onChange;
    this.element.onclick = ({ target }) => (target as Element).closest('button') && sound.play('choose');
  }

  /** With null, closes it. */
  show(sheet: Sheet | null): void {
    const { element } = this;
    if (sheet === this.sheet) return;
    this.sheet = sheet;
    this.#onChange(sheet !== null);
    element.hidden = !sheet;
    element.replaceChildren();
    if (!sheet) return;
    const { kind, label, content } = sheet;
    element.dataset.kind = kind;
    element.append(
      make('section', { className: kind, role: 'dialog', ariaModal: 'true', ariaLabel: label }, ...content),
    );
    sheet.layOut?.();
    (element.querySelector<HTMLElement>('.first') ?? this.#choices()[0])?.focus();
  }

  /** Moves the focus to the nearest button that way. Past the top or the bottom it comes round again. */
  move(way: Way): void {
    const choices = this.#choices();
    const from = this.#focused();
    const [dx, dy] = WAYS[way];
    const here = from?.getBoundingClientRect();
    const costOf = (choice: HTMLElement): number => {
      if (!here) return Infinity;
      const there = choice.getBoundingClientRect();
      const x = there.x + there.width / 2 - (here.x + here.width / 2);
      const y = there.y + there.height / 2 - (here.y + here.height / 2);
      const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
      const isInLine = dx === 0 || aside < here.height / 2;
      return isInLine && ahead > (dx ? here.width : here.height) / 2 ? ahead + SIDEWAYS * aside : Infinity;
    };
    const [nearest] = choices.filter((choice) => costOf(choice) < Infinity).sort((a, b) => costOf(a) - costOf(b));
    const next = nearest ?? (from && dx ? from : choices.at(dy < 0 ? -1 : 0));
    next?.focus();
    this.#sound.play('tick');
  }

  press(): void {
    (this.#focused() ?? this.element.querySelector<HTMLElement>('.first'))?.click();
  }

  #choices(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('button, a')];
  }

  #focused(): HTMLElement | undefined {
    return this.#choices().find((choice) => choice === document.activeElement);
  }
}

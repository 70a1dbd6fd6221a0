import { Gamepads, Keyboard, mergeInputs, type PadButton, TouchButtons } from '../../canvas/index.ts';
import type { Game } from '../../game/index.ts';
import type { Input } from '../../index.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

export const AT_EASE: Input = { move: 0, jump: false, down: false, grip: false };

/** The keyboard, gamepads and touch buttons as one, and which of them is in use. */
export class Controls {
  readonly gamepads = new Gamepads();
  /** With false, the hero gets nothing. */
  enabled = true;
  readonly #root: HTMLElement;
  readonly #touch: TouchButtons;
  readonly #all: (Keyboard | Gamepads | TouchButtons)[];

  constructor(root: HTMLElement, field: HTMLElement) {
    const touch = new TouchButtons(field);
    touch.element.className = 'thumbs';
    this.#root = root;
    this.#touch = touch;
    // The first that moves wins, and only a stick can be off centre with no hand on it.
    this.#all = [new Keyboard(), touch, this.gamepads];
    this.device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
    const notice = (event: Event): void => {
      if (event.type === 'keydown') this.device = 'keyboard';
      else if ((event as PointerEvent).pointerType === 'touch') this.device = 'touch';
    };
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, notice, true);
  }

  get device(): Device {
    return this.#root.dataset.device as Device;
  }

  set device(device: Device) {
    if (device !== this.device) this.#root.dataset.device = device;
  }

  /** Shows the touch buttons that this game's hero can use. `down` works a tool too. */
  showFor({ player, tool }: Game): void {
    this.#touch.showFor(player, tool ? ['down'] : []);
  }

  /** Once a step. */
  read(): Input {
    return mergeInputs(...(this.enabled ? this.#all : []).map((source) => source.read()));
  }

  /** Once a frame. */
  padPresses(): PadButton[] {
    const presses = this.gamepads.presses();
    if (presses.length > 0) this.device = 'gamepad';
    return presses;
  }

  /** What worked a menu was not meant for the hero. */
  forget(): void {
    for (const source of this.#all) source.forget();
  }
}

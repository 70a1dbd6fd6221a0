import { Gamepads, Keyboard, mergeInputs, type PadButton, TouchButtons } from '../../canvas/index.ts';
import type { Game } from '../../game/index.ts';
import type { Input } from '../../index.ts';
import { SHARED_KEYS } from './players.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

export const AT_EASE: Input = { move: 0, jump: false, down: false, grip: false };

/** The keyboard, gamepads and touch buttons, as one or shared out among several players, and which of them is in use. */
export class Controls {
  readonly gamepads = new Gamepads();
  /** With false, the hero gets nothing. */
  enabled = true;
  readonly #root: HTMLElement;
  readonly #touch: TouchButtons;
  /** By seat. */
  #keyboards = [new Keyboard()];
  #players = 1;
  /** Each alone, by its `Gamepad.index`. */
  readonly #pads = new Map<number, Gamepads>();

  constructor(root: HTMLElement, field: HTMLElement) {
    const touch = new TouchButtons(field);
    touch.element.className = 'thumbs';
    this.#root = root;
    this.#touch = touch;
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

  /** Shares the keys among this game's players, and shows the touch buttons that the first can use. `down` works a tool too. */
  showFor({ player, players: { length }, tool }: Pick<Game, 'player' | 'players' | 'tool'>, hasAction = false): void {
    this.#touch.showFor(player, [...(tool ? ['down' as const] : []), ...(hasAction ? ['action' as const] : [])]);
    if (length === this.#players) return;
    this.#players = length;
    for (const keyboard of this.#keyboards) keyboard.dispose();
    this.#keyboards =
      length > 1 ? SHARED_KEYS.slice(0, length).map(({ bindings }) => new Keyboard(bindings)) : [new Keyboard()];
  }

  /** Once a step for each player. Pads go to the last players, so that one pad and the keyboard make two. */
  read(seat = 0): Input {
    if (!this.enabled) return mergeInputs();
    const pads = this.#players > 1 ? this.#padsNow() : [this.gamepads];
    const pad = pads[seat - Math.max(0, this.#players - pads.length)];
    // The first that moves wins, and only a stick can be off centre with no hand on it.
    const sources = [this.#keyboards[seat], seat === 0 ? this.#touch : undefined, pad];
    return mergeInputs(...sources.flatMap((source) => source?.read() ?? []));
  }

  /** Once a frame. */
  padPresses(): PadButton[] {
    const presses = this.gamepads.presses();
    if (presses.length > 0) this.device = 'gamepad';
    return presses;
  }

  #padsNow(): Gamepads[] {
    return this.gamepads.indices.map((index) => {
      const pad = this.#pads.get(index) ?? new Gamepads({}, { index });
      this.#pads.set(index, pad);
      return pad;
    });
  }

  /** What worked a menu was not meant for the hero. */
  forget(): void {
    for (const source of [...this.#keyboards, this.#touch, this.gamepads, ...this.#padsNow()]) source.forget();
  }
}

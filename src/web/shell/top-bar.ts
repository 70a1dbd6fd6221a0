// The top of the HUD, alone or online: the counts on the left, and three round buttons on the right.
import type { Game } from '../../game/index.ts';
import { make } from './dom.ts';
import { icon } from './icons.ts';
import { Inventory } from './inventory.ts';
import { lettered } from './lettering.ts';
import { slot } from './slot.ts';

export interface TopBarActions {
  restart(): void;
  toggleMute(): void;
  openMenu(): void;
}

/** What is null is not shown. */
interface Counts extends Pick<Game, 'coins' | 'totalCoins'> {
  time: string | null;
  /** From 0 to 1. */
  ink: number | null;
}

export class TopBar {
  readonly elements: HTMLElement[];
  readonly #clock = make('p', { className: 'clock' });
  readonly #coins = make('p', { className: 'coins' });
  readonly #pen = make('p', { className: 'pen' });
  readonly #counts = make('div', { className: 'counts' }, this.#clock, this.#coins, this.#pen);
  readonly #inventory = new Inventory();
  readonly #tools: HTMLElement;
  readonly #mute: HTMLButtonElement;
  readonly #show = {
    time: slot(this.#clock, (time: string) => [icon('clock'), lettered(time)]),
    coins: slot(this.#coins, (count: string) => [icon('coin'), lettered(count)]),
    ink: slot(this.#pen, (percent: number) => [icon('ink'), gaugeOf(percent)]),
  };

  /** An online game does not stop for its menu, and a restart there takes only one's own hero back. */
  constructor(actions: TopBarActions, isOnline: boolean) {
    const restart = toolButton(isOnline ? 'Back to the checkpoint' : 'Restart', 'R', 'restart', actions.restart);
    const menu = toolButton('Menu', 'Esc', isOnline ? 'menu' : 'pause', actions.openMenu);
    this.#mute = toolButton('Mute', 'M', 'sound', actions.toggleMute);
    restart.classList.add('restart');
    this.#mute.classList.add('sound');
    this.#tools = make('div', { className: 'tools' }, restart, this.#mute, menu);
    this.elements = [make('div', { className: 'tallies' }, this.#counts, this.#inventory.element), this.#tools];
    for (const show of Object.values(this.#show)) show(null);
  }

  /** How many CSS px at the top of the canvas it covers. */
  insetOf(canvas: HTMLElement): number {
    const rows = [this.#counts, this.#inventory.element, this.#tools];
    const bottom = Math.max(...rows.map((row) => row.getBoundingClientRect().bottom));
    return Math.max(0, bottom - canvas.getBoundingClientRect().top);
  }

  showMuted(muted: boolean): void {
    this.#mute.ariaPressed = String(muted);
    this.#mute.replaceChildren(icon(muted ? 'muted' : 'sound'));
  }

  /** On each frame. */
  update({ time, coins, totalCoins, ink }: Counts, held: Pick<Game, 'seats' | 'keys' | 'status'>): void {
    this.#show.time(time);
    this.#show.coins(totalCoins > 0 ? `${coins}/${totalCoins}` : null);
    this.#show.ink(ink && Math.ceil(100 * ink));
    this.#inventory.update(held);
  }
}

function toolButton(
  label: string,
  key: string,
  name: 'restart' | 'sound' | 'pause' | 'menu',
  onclick: () => void,
): HTMLButtonElement {
  const properties = { className: 'inked tool', ariaLabel: label, title: `${label} (${key})`, onclick };
  return make('button', properties, icon(name));
}

function gaugeOf(percent: number): HTMLElement {
  const properties = { className: 'gauge', role: 'meter', ariaLabel: 'Ink', ariaValueNow: String(percent) };
  const gauge = make('span', properties, make('span'));
  gauge.style.setProperty('--full', `${percent}%`);
  return gauge;
}

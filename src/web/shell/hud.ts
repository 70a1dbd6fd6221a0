// What lies over the level while it is played.

import type { Device } from './controls.ts';
import { make } from './dom.ts';
import { icon } from './icons.ts';
import { Inventory } from './inventory.ts';
import { lettered } from './lettering.ts';
import { legendOf } from './moves.ts';
import type { Stage } from './stage.ts';
import { showMuteState, toolButton } from './tool-buttons.ts';

/** Such as 7.25, or 1:07.25. It is cut short rather than rounded, as a stopwatch's is. */
export function formatTime(seconds: number, decimals = 2): string {
  const parts = 10 ** decimals;
  const whole = Math.floor(seconds * parts + 1e-6) / parts;
  const rest = (whole % 60).toFixed(decimals);
  return whole < 60 ? rest : `${Math.floor(whole / 60)}:${rest.padStart(decimals + 3, '0')}`;
}

/** An empty pen may be just what a level intends, so a restart is offered only after this many seconds at rest. */
const AT_A_LOSS = 2;
/** The hero's special moves are listed for this many seconds of play in each room. */
const BRIEFING = 6;
const RESTART: Record<Device, string> = { keyboard: 'Press R', gamepad: 'Press Y', touch: 'Tap here' };

/** Words that change. With none, it hides. */
class Label {
  readonly element: HTMLElement;
  readonly #words = make('span');
  #text: string | undefined;

  constructor(className: string, picture?: SVGElement) {
    this.element = make('p', { className, hidden: true }, picture, this.#words);
  }

  set(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    this.element.hidden = text === '';
    this.#words.replaceChildren(lettered(text));
  }
}

export class Hud {
  readonly element: HTMLElement;
  readonly #clock = new Label('clock', icon('clock'));
  readonly #coins = new Label('coins', icon('coin'));
  readonly #ink = make('span', { className: 'gauge', role: 'meter', ariaLabel: 'Ink' }, make('span'));
  readonly #pen = make('p', { className: 'pen', hidden: true }, icon('ink'), this.#ink);
  readonly #counts = make('div', { className: 'counts' }, this.#clock.element, this.#coins.element, this.#pen);
  readonly #inventory = new Inventory();
  readonly #sign = make('p', { className: 'sign', hidden: true });
  readonly #moves = make('p', { className: 'legend moves', hidden: true });
  #briefed = '';
  readonly #tools = make('div', { className: 'tools' });
  readonly #offer: HTMLButtonElement;
  readonly #offered = new Label('');
  #cursor = '';
  readonly #mute: HTMLButtonElement;
  readonly #caption = make('div', { className: 'caption', role: 'status' });

  constructor(actions: Record<'restart' | 'mute' | 'pause', () => void>) {
    this.#mute = toolButton('Mute', 'M', 'sound', actions.mute);
    this.#tools.append(
      toolButton('Restart', 'R', 'restart', actions.restart),
      this.#mute,
      toolButton('Menu', 'Esc', 'pause', actions.pause),
    );
    this.#offer = make(
      'button',
      { className: 'inked offer', hidden: true, onclick: actions.restart },
      this.#offered.element,
    );
    this.element = make(
      'div',
      { className: 'hud', hidden: true },
      make('div', { className: 'tallies' }, this.#counts, this.#inventory.element),
      this.#tools,
      this.#caption,
      make('div', { className: 'help', role: 'status' }, this.#offer, this.#sign, this.#moves),
    );
  }

  /** How many CSS px at the top of the canvas it covers. */
  insetOf(canvas: HTMLElement): number {
    const bottoms = [this.#counts, this.#inventory.element, this.#tools].map(
      (row) => row.getBoundingClientRect().bottom,
    );
    return Math.max(0, Math.max(...bottoms) - canvas.getBoundingClientRect().top);
  }

  showMuted(muted: boolean): void {
    showMuteState(this.#mute, muted);
  }

  /** Names the level, for a moment. */
  announce(title: string): void {
    this.#caption.replaceChildren(...(title ? [make('p', {}, lettered(title))] : []));
  }

  /** On each frame. */
  update(stage: Stage, isTimed: boolean, device: Device): void {
    const { coins, totalCoins, status, tool, ink, totalInk, stuck } = stage.shown;
    this.#clock.set(isTimed && !stage.replayViewer ? formatTime(stage.seconds, status === 'won' ? 2 : 1) : '');
    this.#coins.set(totalCoins > 0 ? `${coins}/${totalCoins}` : '');
    const percent = tool === 'pen' ? String(Math.ceil((100 * ink) / totalInk)) : null;
    if (percent !== this.#ink.ariaValueNow) {
      this.#pen.hidden = percent === null;
      this.#ink.ariaValueNow = percent;
      this.#ink.style.setProperty('--full', `${percent}%`);
    }
    const isDry = percent === '0' && stage.idle > AT_A_LOSS;
    const plight = status !== 'playing' || stage.replayViewer ? '' : stuck ? 'Stuck!' : isDry ? 'Out of ink!' : '';
    this.#offered.set(plight && `${plight} ${RESTART[device]} to try again`);
    if (this.#offer.hidden !== !plight) this.#offer.hidden = !plight;
    this.#inventory.update(stage.shown);
    const read = stage.shown.actorsOf('sign').find(({ state }) => state.near && state.text);
    const sign = String(read?.state.text ?? '');
    if (sign !== this.#sign.textContent) Object.assign(this.#sign, { textContent: sign, hidden: sign === '' });
    const moves = stage.secondsInRoom < BRIEFING && !stage.replayViewer && !sign ? stage.moves : [];
    if (String(moves) !== this.#briefed) {
      this.#briefed = String(moves);
      this.#moves.hidden = moves.length === 0;
      this.#moves.replaceChildren(...legendOf(moves));
    }
    const cursor = tool ? 'crosshair' : '';
    if (cursor !== this.#cursor) stage.view.canvas.style.cursor = this.#cursor = cursor;
  }
}

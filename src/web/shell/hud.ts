// What lies over the level while it is played.
import type { Device } from './controls.ts';
import { make } from './dom.ts';
import { lettered } from './lettering.ts';
import { legendOf } from './moves.ts';
import { slot } from './slot.ts';
import type { Stage } from './stage.ts';
import { formatTime } from './time.ts';
import { TopBar, type TopBarActions } from './top-bar.ts';

/** An empty pen may be just what a level intends, so a restart is offered only after this many seconds at rest. */
const AT_A_LOSS = 2;
/** The hero's special moves are listed for this many seconds of play in each room. */
const BRIEFING = 6;
const RESTART: Record<Device, string> = { keyboard: 'Press R', gamepad: 'Press Y', touch: 'Tap here' };

export class Hud {
  /** Hidden until there is a level. */
  readonly element = make('div', { className: 'hud', hidden: true });
  readonly bar: TopBar;
  readonly #caption = make('div', { className: 'caption', role: 'status' });
  readonly #offer = make('button', { className: 'inked offer', hidden: true });
  readonly #sign = make('p', { className: 'sign', hidden: true });
  readonly #moves = make('p', { className: 'legend moves', hidden: true });
  readonly #show = {
    offer: slot(this.#offer, (text: string) => [make('p', {}, lettered(text))]),
    sign: slot(this.#sign, (text: string) => [text]),
    moves: slot(this.#moves, legendOf),
  };
  #cursor = '';

  constructor(actions: TopBarActions) {
    this.bar = new TopBar(actions, false);
    this.#offer.onclick = actions.restart;
    const help = make('div', { className: 'help', role: 'status' }, this.#offer, this.#sign, this.#moves);
    this.element.append(...this.bar.elements, this.#caption, help);
  }

  /** Names the level, for a moment. */
  announce(title: string): void {
    this.#caption.replaceChildren(...(title ? [make('p', {}, lettered(title))] : []));
  }

  /** On each frame. */
  update(stage: Stage, isTimed: boolean, device: Device): void {
    const { shown, replayViewer } = stage;
    const { coins, totalCoins, status, tool, stuck } = shown;
    const time = isTimed && !replayViewer ? formatTime(stage.seconds, status === 'won' ? 2 : 1) : null;
    const ink = tool === 'pen' ? shown.ink / shown.totalInk : null;
    this.bar.update({ time, coins, totalCoins, ink }, shown);
    const plight = stuck ? 'Stuck!' : ink === 0 && stage.idle > AT_A_LOSS ? 'Out of ink!' : null;
    const isOffered = plight && status === 'playing' && !replayViewer;
    this.#show.offer(isOffered ? `${plight} ${RESTART[device]} to try again` : null);
    const sign = shown.actorsOf('sign').find(({ state }) => state.near && state.text);
    this.#show.sign(sign ? String(sign.state.text) : null);
    const isBriefing = stage.secondsInRoom < BRIEFING && !replayViewer && !sign;
    const moves = isBriefing ? stage.moves : [];
    this.#show.moves(moves.length > 0 ? moves : null);
    const cursor = tool ? 'crosshair' : '';
    if (cursor !== this.#cursor) stage.view.canvas.style.cursor = this.#cursor = cursor;
  }
}

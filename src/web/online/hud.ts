// What lies over an online game: the counts, who is in the room, the countdown and the news.
import type { RoomEvent, Session } from '../../net/index.ts';
import type { Device } from '../shell/controls.ts';
import { make } from '../shell/dom.ts';
import { formatTime } from '../shell/hud.ts';
import { icon } from '../shell/icons.ts';
import { Inventory } from '../shell/inventory.ts';
import { lettered } from '../shell/lettering.ts';
import { legendOf, type Move, movesIn } from '../shell/moves.ts';
import { showMuteState, toolButton } from '../shell/tool-buttons.ts';
import { ownPartOf } from './own-part.ts';
import { badge } from './sheets.ts';

/** In seconds: how long a piece of news stays, the word that ends a countdown, and the list of controls. */
const NEWS_TIME = 4;
const GO_TIME = 0.7;
const BRIEFING = 8;
const BASICS: Record<Device, Move[]> = {
  keyboard: [
    ['← →', 'move'],
    ['Space', 'jump'],
    ['R', 'back to the checkpoint'],
    ['Esc', 'invite, or race'],
  ],
  gamepad: [
    ['A', 'jump'],
    ['Y', 'back to the checkpoint'],
    ['Start', 'invite, or race'],
  ],
  touch: [['☰', 'invite, or race']],
};
const DIG: Record<Device, string> = { keyboard: '↓ or mouse', gamepad: '↓', touch: '↓ or finger' };

/** An element that is filled again only when what it shows has changed, and is hidden while that is nothing. */
function slot<Value>(element: HTMLElement, fill: (value: Value) => (Node | string)[]): (value: Value | null) => void {
  let shown: string | undefined;
  return (value) => {
    const key = JSON.stringify(value);
    if (key === shown) return;
    shown = key;
    element.hidden = value === null;
    element.replaceChildren(...(value === null ? [] : fill(value)));
  };
}

export class Hud {
  readonly element = make('div', { className: 'hud', hidden: true });
  readonly #inventory = new Inventory();
  readonly #mute: HTMLButtonElement;
  readonly #parts = {
    clock: make('p', { className: 'clock' }),
    coins: make('p', { className: 'coins' }),
    pen: make('p', { className: 'pen' }),
    roster: make('ul', { className: 'roster', ariaLabel: 'Players' }),
    countdown: make('p', { className: 'countdown', role: 'status' }),
    news: make('p', { role: 'status' }),
    moves: make('p', { className: 'legend' }),
  };
  readonly #show = {
    clock: slot(this.#parts.clock, (time: string) => [icon('clock'), lettered(time)]),
    coins: slot(this.#parts.coins, (count: string) => [icon('coin'), lettered(count)]),
    pen: slot(this.#parts.pen, (percent: number) => [icon('ink'), gaugeOf(percent)]),
    roster: slot(this.#parts.roster, (rows: ReturnType<typeof rosterOf>) =>
      rows.map(({ member, className, note }) =>
        make('li', { className }, ...badge(member), note && make('i', {}, note)),
      ),
    ),
    countdown: slot(this.#parts.countdown, (word: string) => [lettered(word)]),
    news: slot(this.#parts.news, (text: string) => [text]),
    moves: slot(this.#parts.moves, legendOf),
  };
  #news = { text: '', left: 0 };
  #age = 0;

  constructor(actions: Record<'respawn' | 'mute' | 'menu', () => void>) {
    const { clock, coins, pen, roster, countdown, news, moves } = this.#parts;
    this.#mute = toolButton('Mute', 'M', 'sound', actions.mute);
    this.element.append(
      make(
        'div',
        { className: 'tallies' },
        make('div', { className: 'counts' }, clock, coins, pen),
        this.#inventory.element,
      ),
      make(
        'div',
        { className: 'tools' },
        toolButton('Back to the checkpoint', 'R', 'restart', actions.respawn),
        this.#mute,
        toolButton('Menu', 'Esc', 'menu', actions.menu),
      ),
      roster,
      countdown,
      make('div', { className: 'news' }, news, moves),
    );
  }

  showMuted(muted: boolean): void {
    showMuteState(this.#mute, muted);
  }

  tell({ type, name }: RoomEvent, { round }: Session): void {
    const deeds = {
      join: 'has joined',
      leave: 'has left',
      finish: 'is at the goal',
      round: round.mode === 'race' ? 'has started a race' : 'has started again, together',
    };
    this.#news = { text: `${name} ${deeds[type]}`, left: NEWS_TIME };
  }

  /** On each frame. Scores are the confirmed ones, so they never go back. */
  update(session: Session, seconds: number, device: Device, usesAction: boolean): void {
    const show = this.#show;
    const { round, game, connected } = session;
    const { coins, totalCoins } = session.confirmedGame;
    const own = ownPartOf(session);
    this.element.hidden = false;
    this.#age += seconds;
    this.#news.left -= seconds;
    const time = round.finishes.find(({ seat }) => seat === session.seat)?.seconds;
    show.clock(formatTime(time ?? Math.max(0, round.seconds), time === undefined ? 1 : 2));
    show.coins(totalCoins > 0 ? `${coins}/${totalCoins}` : null);
    show.pen(game.tool === 'pen' ? Math.ceil((100 * (own.seats[0]?.ink ?? 0)) / game.totalInk) : null);
    this.#inventory.update(own);
    show.roster(rosterOf(session));
    const isCounting = round.mode === 'race' && round.seconds < GO_TIME;
    show.countdown(!isCounting ? null : round.seconds < 0 ? String(Math.ceil(-round.seconds)) : 'Go!');
    show.news(!connected ? 'Reconnecting…' : this.#news.left > 0 ? this.#news.text : null);
    const work: Move[] = game.tool ? [[DIG[device], game.tool === 'pen' ? 'draw' : 'dig']] : [];
    show.moves(this.#age < BRIEFING ? [...work, ...movesIn(own, device, usesAction), ...BASICS[device]] : null);
  }
}

function rosterOf({ members, round, seat }: Session) {
  return members.map((member) => {
    const finish = round.finishes.find((each) => each.seat === member.seat);
    const className = member.seat === seat ? 'mine' : member.away ? 'away' : '';
    return { member, className, note: member.away ? 'away' : finish ? formatTime(finish.seconds) : '' };
  });
}

function gaugeOf(percent: number): HTMLElement {
  const gauge = make(
    'span',
    { className: 'gauge', role: 'meter', ariaLabel: 'Ink', ariaValueNow: String(percent) },
    make('span'),
  );
  gauge.style.setProperty('--full', `${percent}%`);
  return gauge;
}

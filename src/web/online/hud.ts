// What lies over an online game: the counts, who is in the room, the countdown and the news.
import type { RoomEvent, Session } from '../../net/index.ts';
import type { Device } from '../shell/controls.ts';
import { make } from '../shell/dom.ts';
import { lettered } from '../shell/lettering.ts';
import { legendOf, type Move, movesIn } from '../shell/moves.ts';
import { slot } from '../shell/slot.ts';
import { formatTime } from '../shell/time.ts';
import { TopBar, type TopBarActions } from '../shell/top-bar.ts';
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

export class RoomHud {
  readonly element = make('div', { className: 'hud', hidden: true });
  readonly bar: TopBar;
  readonly #parts = {
    roster: make('ul', { className: 'roster', ariaLabel: 'Players' }),
    countdown: make('p', { className: 'countdown', role: 'status' }),
    news: make('p', { role: 'status' }),
    moves: make('p', { className: 'legend' }),
  };
  readonly #show = {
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

  constructor(actions: TopBarActions) {
    const { roster, countdown, news, moves } = this.#parts;
    this.bar = new TopBar(actions, true);
    this.element.append(...this.bar.elements, roster, countdown, make('div', { className: 'news' }, news, moves));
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
    const finish = round.finishes.find(({ seat }) => seat === session.seat);
    const time = finish ? formatTime(finish.seconds) : formatTime(Math.max(0, round.seconds), 1);
    const ink = game.tool === 'pen' ? (own.seats[0]?.ink ?? 0) / game.totalInk : null;
    this.bar.update({ time, coins, totalCoins, ink }, own);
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

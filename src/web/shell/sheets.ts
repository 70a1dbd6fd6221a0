// What each menu says.
import { COLORS } from '../../canvas/index.ts';
import { make, sketch } from './dom.ts';
import { icon } from './icons.ts';
import { lettered } from './lettering.ts';
import type { Sheet } from './menu.ts';
import { legendOf, type Move } from './moves.ts';
import type { Best, Save } from './save.ts';
import { formatTime } from './time.ts';
import type { Entry } from './types.ts';

type Buttons = (HTMLElement | false)[];

export const heading = (text: string): HTMLElement => make('h1', {}, lettered(text));
const figure = (name: 'clock' | 'coin', text: string): HTMLElement =>
  make('span', { className: 'figure' }, icon(name), lettered(text));
export const note = (text: string): HTMLElement | null => (text ? make('p', { className: 'note' }, text) : null);

function choices(buttons: Buttons): HTMLElement {
  buttons.find((each) => each !== false)?.classList.add('first');
  return make('div', { className: 'choices' }, ...buttons);
}

const more = (small: HTMLElement[]): HTMLElement | false =>
  small.length > 0 && make('nav', { className: 'more', ariaLabel: 'More' }, ...small);

export function figures({ seconds, coins, totalCoins }: Omit<Best, 'ghost'>): HTMLElement {
  const purse = totalCoins > 0 && figure('coin', `${coins}/${totalCoins}`);
  return make('span', { className: 'figures' }, figure('clock', formatTime(seconds)), purse);
}

const LEGEND = {
  keyboard: ['← →', 'Space', 'Shift', '↓', 'R'],
  gamepad: ['Stick', 'A', 'X', '↓', 'Y'],
};

function legend(): HTMLElement[] {
  return Object.entries(LEGEND).map(([device, keys]) =>
    make(
      'p',
      { className: `legend for-${device}` },
      ...['move', 'jump', 'grip', 'drop', 'restart'].map((verb, i) => make('span', {}, make('kbd', {}, keys[i]), verb)),
    ),
  );
}

export function coverSheet(name: string, buttons: Buttons): Sheet {
  return { kind: 'cover', label: name, content: [heading(name), choices(buttons), ...legend()] };
}

export function pauseSheet(
  { title, hint = '' }: Pick<Entry, 'title' | 'hint'>,
  buttons: Buttons,
  small: HTMLElement[],
  save: Save,
  back: () => void,
  moves: Move[] = [],
): Sheet {
  const special = moves.length > 0 && make('p', { className: 'legend' }, ...legendOf(moves));
  const content = [heading(title), note(hint), choices(buttons), ...legend(), special, more(small), note(save.trouble)];
  return { kind: 'pause', label: 'Paused', content, back };
}

/** `before` is the level's record until this run. */
export function wonSheet(
  run: Best,
  before: Best | undefined,
  buttons: Buttons,
  small: HTMLElement[],
  save: Save,
  back: () => void,
): Sheet {
  const isRecord = before !== undefined && run.seconds < before.seconds;
  const verdict =
    before &&
    (isRecord ? `New best, by ${formatTime(before.seconds - run.seconds)}!` : `Best ${formatTime(before.seconds)}`);
  const content = [
    heading('You made it!'),
    figures(run),
    verdict ? make('p', { className: isRecord ? 'record' : '' }, lettered(verdict)) : null,
    choices(buttons),
    more(small),
    note(save.trouble),
  ];
  return { kind: 'won', label: 'You made it!', content, back };
}

/** The two heroes under their flag: each part's line and its wash. */
const CURTAIN_CALL = [
  ['M4 92Q60 70 120 76T236 90', 'none'],
  ['M119 8c14-6 24 8 40 2l-2 26c-16 6-24-8-38-2z', COLORS.flag],
  ['M120 76 119 4', 'none'],
  ['M52 78Q60 52 76 34Q94 50 104 74Q78 80 52 78z', COLORS.hero],
  ['M67 61q4-7 8 0m5-1q4-7 8 0M73 67q5 6 10-1', 'none'],
  ['m163 40 15-17 7 22z', COLORS.skin],
  ['m174 28 4-5 2 7z', COLORS.ink],
  ['m163 40 22 5-6 27-22-5z', COLORS.hero],
  ['M165 52q3-5 6 1m3 1q4-5 6 1M168 59q3 5 7 1M163 69l-2 9h-4m16-7 1 9h4M161 53l-10-9m32 14 11-6', 'none'],
  ['m40 36-7-6m22-8-3-9m42 7 3-8m106 16 8-6m-1 24 10 1M28 84l-2-8m6 7 3-7m172 9 1-8m4 9 4-6', 'none'],
];

export function endingSheet(levels: readonly Entry[], save: Save, buttons: Buttons, back: () => void): Sheet {
  const bests = levels.flatMap(({ id }) => save.best(id) ?? []);
  const sum = (key: 'seconds' | 'coins' | 'totalCoins'): number => bests.reduce((all, best) => all + best[key], 0);
  const left = levels.length - bests.length;
  const words =
    left > 0 ? `${left} ${left === 1 ? 'level is' : 'levels are'} still waiting for you.` : 'Thank you for playing.';
  const content = [
    sketch('0 0 240 96', ...CURTAIN_CALL.map(([d, fill]) => ({ d, fill }))),
    heading('The end'),
    make('p', {}, lettered(words)),
    figures({ seconds: sum('seconds'), coins: sum('coins'), totalCoins: sum('totalCoins') }),
    choices(buttons),
  ];
  return { kind: 'ending', label: 'The end', content, back };
}

export function loadingSheet(title: string, buttons: Buttons): Sheet {
  const content = [heading(title), note('Still loading. The connection may be slow.'), choices(buttons)];
  return { kind: 'loading', label: 'Loading', content };
}

export function troubleSheet(title: string, message: string, buttons: Buttons): Sheet {
  const content = [heading(title), make('p', { className: 'note', role: 'alert' }, message), choices(buttons)];
  return { kind: 'trouble', label: `${title} did not open`, content };
}

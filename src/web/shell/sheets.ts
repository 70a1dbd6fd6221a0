// What each menu says.
import { make } from './dom.ts';
import { formatTime } from './hud.ts';
import { icon } from './icons.ts';
import { lettered } from './lettering.ts';
import type { Sheet } from './menu.ts';
import type { Best, Save } from './save.ts';
import type { Entry } from './types.ts';

type Buttons = (HTMLElement | false)[];

const heading = (text: string): HTMLElement => make('h1', {}, lettered(text));
const figure = (name: 'clock' | 'coin', text: string): HTMLElement =>
  make('span', { className: 'figure' }, icon(name), lettered(text));
const note = (text: string): HTMLElement | null => (text ? make('p', { className: 'note' }, text) : null);

function choices(buttons: Buttons): HTMLElement {
  buttons.find((each) => each !== false)?.classList.add('first');
  return make('div', { className: 'choices' }, ...buttons);
}

const more = (small: HTMLElement[]): HTMLElement | false =>
  small.length > 0 && make('nav', { className: 'more', ariaLabel: 'More' }, ...small);

function figures({ seconds, coins, totalCoins }: Omit<Best, 'ghost'>): HTMLElement {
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

export function pauseSheet(title: string, buttons: Buttons, small: HTMLElement[], save: Save, back: () => void): Sheet {
  const content = [heading(title), choices(buttons), ...legend(), more(small), note(save.trouble)];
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

export function mapSheet(
  levels: readonly Entry[],
  current: number,
  save: Save,
  play: (index: number) => void,
  backButton: HTMLElement,
): Sheet {
  const stops = levels.map(({ id, title, picture }, index) => {
    const best = save.best(id);
    return make(
      'button',
      { className: `stop${best ? ' done' : ''}${index === current ? ' first' : ''}`, onclick: () => play(index) },
      make('span', { className: 'plate' }, picture && make('img', { src: picture, alt: '' })),
      make('span', { className: 'number' }, lettered(String(index + 1))),
      best && make('span', { className: 'stamp' }, icon('tick')),
      lettered(title),
      best ? figures(best) : make('span', { className: 'figures' }),
    );
  });
  const content = [
    make('header', {}, heading('Levels'), backButton),
    make('div', { className: 'trail' }, ...stops),
    note(save.trouble),
  ];
  return { kind: 'map', label: 'Levels', content, back: () => backButton.click() };
}

export function endingSheet(levels: readonly Entry[], save: Save, buttons: Buttons, back: () => void): Sheet {
  const bests = levels.flatMap(({ id }) => save.best(id) ?? []);
  const sum = (key: 'seconds' | 'coins' | 'totalCoins'): number => bests.reduce((all, best) => all + best[key], 0);
  const left = levels.length - bests.length;
  const words =
    left > 0 ? `${left} ${left === 1 ? 'level is' : 'levels are'} still waiting for you.` : 'Thank you for playing.';
  const content = [
    heading('The end'),
    make('p', {}, lettered(words)),
    figures({ seconds: sum('seconds'), coins: sum('coins'), totalCoins: sum('totalCoins') }),
    choices(buttons),
  ];
  return { kind: 'ending', label: 'The end', content, back };
}

export function troubleSheet(title: string, message: string, buttons: Buttons): Sheet {
  const content = [heading(title), make('p', { className: 'note', role: 'alert' }, message), choices(buttons)];
  return { kind: 'trouble', label: `${title} did not open`, content };
}

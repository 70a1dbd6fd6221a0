// The words round the game. Names and messages come from the user's files, so they are only ever set as text.
import type { Game } from '../game/index.ts';
import type { Progress, Warning } from '../level/index.ts';
import { describeProgress } from './protocol.ts';

export const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** Writing the same again would have a screen reader say it again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

type Card = 'hint' | 'error' | 'banner' | 'coins' | 'progress' | 'differs' | 'replay-error';

/** With no text, hides it. */
export function say(id: Card, text = ''): void {
  const card = element(id);
  setText(card, text);
  card.hidden = text === '';
}

/** A load that is over within this many ms shows no progress. */
const PATIENCE = 400;

/** The wait is an animation, which the browser runs even while a decoder holds up the page. */
export function showProgress(progress: Progress): void {
  const card = element('progress');
  if (card.hidden) card.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, PATIENCE);
  say('progress', describeProgress(progress));
}

export function showGame({ player, coins, totalCoins }: Game): void {
  say('coins', totalCoins > 0 ? `Coins ${coins} / ${totalCoins}` : '');
  if (document.body.dataset.hero !== player.kind) document.body.dataset.hero = player.kind;
}

export function showWarnings(warnings: readonly Warning[]): void {
  const card = element('warnings');
  const [summary, list] = card.children;
  card.hidden = warnings.length === 0;
  summary.textContent = warnings.length === 1 ? '1 note on this drawing' : `${warnings.length} notes on this drawing`;
  list.replaceChildren(
    ...warnings.map(({ message }) => Object.assign(document.createElement('li'), { textContent: message })),
  );
}

export function showLevels(titles: readonly string[], current: number, choose: (index: number) => void): void {
  document.title = `${titles[current]} · Garabato`;
  const buttons = titles.map((title, index) => {
    const button = Object.assign(document.createElement('button'), {
      textContent: title,
      onclick: () => choose(index),
    });
    button.setAttribute('aria-current', String(index === current));
    return button;
  });
  element('levels').replaceChildren(...buttons);
}

// A control that kept the focus after a click would take the space bar from the game.
addEventListener('click', ({ detail }) => detail > 0 && (document.activeElement as HTMLElement | null)?.blur());

// The words round the game. Names and messages come from the user's files, so they are only ever set as text.
import type { Game } from '../game/index.ts';
import type { Warning } from '../level/level.ts';

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** With no text, hides it. */
export function say(id: 'hint' | 'error' | 'banner' | 'coins' | 'progress', text = ''): void {
  const card = element(id);
  if (card.textContent !== text) card.textContent = text;
  card.hidden = text === '';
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

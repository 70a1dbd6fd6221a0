// What both pages have beyond the shell: replays, the check, the debug key, and the way to the other pages.
import { addChecking, type Checker } from './check/index.ts';
import { listenForReplays } from './replay-bar.ts';
import { make } from './shell/dom.ts';
import type { Shell } from './shell/shell.ts';

const PAGES = {
  'manual/index.html': 'Manual',
  'lab.html': 'Stomp lab',
  'artillery.html': 'Artillery',
  'cart.html': 'Cart',
  'toys.html': 'Toy box',
  'bike.html': 'Bike',
  'crayon.html': 'Crayon',
  'pinball.html': 'Pinball',
  'boats.html': 'Boats',
  'rollback.html': 'Rollback',
  'testbed.html': 'Testbed',
  'playground.html': 'Character playground',
};

/** `fetchSolution` gives a replay that wins the level of the shell's list that is being played. */
export function addExtras(shell: Shell, fetchSolution?: () => Promise<Uint8Array>): Checker {
  shell.layer.append(make('div', { id: 'notices' }));
  const checker = addChecking(
    shell,
    (replay) => showReplay(async () => replay),
    fetchSolution && (() => showReplay(fetchSolution)),
  );
  shell.addKey('KeyG', () => {
    if (shell.stage) shell.stage.view.debug = !shell.stage.view.debug;
  });
  for (const [page, label] of Object.entries(PAGES))
    shell.addItem({ label, action: () => location.assign(page), places: ['title', 'free'], small: true });
  // For the console: `garabato.game.player.teleport(100, 100)`.
  Object.defineProperty(window, 'garabato', { get: () => shell.stage });
  const showReplay = listenForReplays(shell);
  return checker;
}

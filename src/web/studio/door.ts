// The ways into the studio. The studio itself is fetched when one of them is first taken.
import type { Checker } from '../check/index.ts';
import { fetchBytes } from '../fetch-bytes.ts';
import { isTyping, make } from '../shell/dom.ts';
import { lettered } from '../shell/lettering.ts';
import type { Shell } from '../shell/shell.ts';
import type { Entry } from '../shell/types.ts';
import { readAddress } from './address.ts';
import { addCards, complain } from './cards.ts';
import type { Studio } from './studio.ts';

/** Adds it to the menus, and shows the first screen: the studio if the page was reloaded there, or else the title. */
export async function beginWithStudio(shell: Shell, levels: readonly Entry[], checker: Checker): Promise<void> {
  let studio: Studio | undefined;
  const enter = async (action: (studio: Studio) => Promise<void>): Promise<void> => {
    try {
      const { Studio } = await import('./studio.ts');
      studio ??= new Studio(shell, checker);
      await action(studio);
    } catch (error) {
      complain(error);
    }
    // A menu would hide what has been said.
    if (shell.menu && document.querySelector('#error:not([hidden])')) shell.resume();
  };
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const files = transfer ? drawingIn(transfer) : [];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    void enter((opened) => opened.openFiles(files));
  };
  const drawOn = async (opened: Studio): Promise<void> => {
    const name = `${levels[shell.index].id}.svg`;
    await opened.openFiles([new File([await fetchBytes(new URL(`levels/${name}`, import.meta.url).href)], name)]);
  };

  addCards(shell);
  welcomeDrags(shell.root);
  shell.addItem({ label: 'Studio', action: () => enter((opened) => opened.resume()), places: ['title', 'ending'] });
  shell.addItem({ label: 'Draw on this level', action: () => enter(drawOn), places: ['level'], small: true });
  // Ahead of the replays, which take whatever else is dropped.
  addEventListener('drop', (event) => take(event, event.dataTransfer), true);
  addEventListener('paste', (event) => isTyping(event) || take(event, event.clipboardData));
  const { kind, value = '' } = readAddress() ?? {};
  if (kind === 'studio') await enter((opened) => opened.resume(value));
  if (kind === 'remix') await enter((opened) => opened.remix(value));
  if (!shell.stage) await shell.showTitle();
}

/** Shows that a file can be dropped, while one is held over the page. */
function welcomeDrags(root: HTMLElement): void {
  const sign = make('div', { id: 'drop', hidden: true }, make('p', {}, lettered('Drop it, and play it')));
  const hide = () => Object.assign(sign, { hidden: true });
  root.append(sign);
  addEventListener('dragenter', ({ dataTransfer }) => {
    sign.hidden = !dataTransfer?.types.includes('Files');
  });
  // It covers the page, so to leave it is to leave the window.
  sign.addEventListener('dragleave', hide);
  // A drag sends none of these, so one means that its end was missed.
  sign.addEventListener('pointermove', hide);
  addEventListener('drop', hide, true);
}

/** Art tools copy shapes as SVG text, and often add a picture of them, which is the worse of the two. */
function drawingIn(transfer: DataTransfer): File[] {
  const text = transfer.getData('image/svg+xml') || transfer.getData('text/plain');
  if (/^\s*</.test(text) && /<(\w+:)?svg\b/.test(text)) return [new File([text], 'pasted.svg')];
  return [...transfer.files].filter(({ name }) => !/\.replay$/i.test(name));
}

// The dialog that gives a work to a friend, as a file or as a link.
import { download } from '../../files.ts';
import { make } from '../../shell/dom.ts';
import { button } from '../../shell/menu.ts';
import { note } from '../../shell/sheets.ts';
import { exportGame } from '../jobs.ts';
import type { OpenWork } from '../open-work.ts';
import { doubtsOf } from '../sharing/doubts.ts';
import { fragmentOf } from '../sharing/link.ts';
import { gameNameOf } from '../work.ts';
import { nameField, showPanel } from './panel.ts';

/** In characters. Some chat programs cut a longer message short. */
const CHAT_LENGTH = 2000;

/** A phone has a sheet for sending things to people. Elsewhere a download and the clipboard are what is expected. */
const hasShareSheet = (data: ShareData): boolean =>
  matchMedia('(pointer: coarse)').matches && Boolean(navigator.canShare?.(data));

export function showShare(parent: HTMLElement, open: OpenWork, rename: (title: string) => void): void {
  const { work } = open;
  const closed = new AbortController();
  const verdict = make('div', { className: 'verdict', role: 'status' }, 'Checking that it can be won…');
  const status = make('p', { className: 'outcome', role: 'status' });
  const problem = make('p', { className: 'problem', role: 'alert' });
  const address = make('input', {
    readOnly: true,
    hidden: true,
    ariaLabel: 'The link',
    onfocus: () => address.select(),
  });

  // Both are made at once, since a browser opens its share sheet only within moments of a press.
  let file: Promise<File>;
  let link: Promise<string>;
  const prepare = (): void => {
    const name = `${gameNameOf(work)}.html`;
    file = exportGame(work, closed.signal).then((page) => new File([page], name, { type: 'text/html' }));
    link = fragmentOf(work).then((fragment) => new URL(`#${fragment}`, location.href).href);
    for (const each of [file, link]) each.catch(() => {});
  };

  /** Returns false if there is no sheet, or if it would not open. */
  const offer = async (data: ShareData): Promise<boolean> => {
    if (!hasShareSheet(data)) return false;
    status.textContent = '';
    return navigator.share({ title: gameNameOf(work), ...data }).then(
      () => true,
      ({ name }) => name === 'AbortError',
    );
  };
  const giveFile = async (): Promise<void> => {
    const page = await file;
    if (await offer({ files: [page] })) return;
    download(page, page.name);
    status.textContent = `Saved ${page.name}. It plays from a disk, with no network, and on itch.io.`;
  };
  const giveLink = async (): Promise<void> => {
    const url = await link;
    Object.assign(address, { value: url, hidden: false });
    if (await offer({ url })) return;
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    const caveat =
      url.length > CHAT_LENGTH ? ` It has ${url.length} characters, and some chat programs take fewer.` : '';
    status.textContent = `${isCopied ? 'The link is copied.' : 'Copy this link.'}${caveat}`;
  };
  const trying = (give: () => Promise<void>) => (): void => {
    [status.textContent, problem.textContent] = ['Getting it ready…', ''];
    give().catch(({ message }) => {
      [status.textContent, problem.textContent] = ['', message];
    });
  };

  prepare();
  doubtsOf(open, closed.signal).then((doubts) => {
    verdict.replaceChildren(...(doubts.length > 0 ? doubts : ['It can be won.']).map((text) => make('p', {}, text)));
    verdict.classList.add(doubts.length > 0 ? 'doubtful' : 'sure');
  });
  const renamed = (title: string): void => {
    rename(title);
    address.hidden = true;
    prepare();
  };
  showPanel(parent, 'Share', () => [
    nameField(work, renamed),
    verdict,
    make('div', { className: 'row' }, button('Game file', trying(giveFile)), button('Link', trying(giveLink))),
    address,
    status,
    problem,
    note(
      'The file is the whole game. The link holds your drawing itself, so nothing is sent to a server. Whoever opens it can play, and remix a copy.',
    ),
  ]).addEventListener('close', () => closed.abort());
}

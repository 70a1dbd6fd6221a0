// The dialog that names the open work, begins another, and lists those that the browser keeps.
import { make } from '../../shell/dom.ts';
import { button } from '../../shell/menu.ts';
import { note } from '../../shell/sheets.ts';
import type { Draft } from '../draft.ts';
import type { StoredWork } from '../records.ts';
import { KEPT_DAYS } from '../storage.ts';
import { fileNameOf, type Reading, type Work } from '../work.ts';
import { fileButton, iconButton, nameField, showPanel, thumbnailOf } from './panel.ts';
import { readingOf } from './reading.ts';

interface GameActions {
  rename(title: string): void;
  blank(isLong: boolean): void;
  open(files: File[]): void;
  photo(): void;
  reread(change: Reading): void;
  take(record: StoredWork): void;
  setDeleted(record: StoredWork, isDeleted: boolean): void;
}

export function showGames(
  parent: HTMLElement,
  work: Work,
  draft: Draft,
  others: StoredWork[],
  actions: GameActions,
): void {
  showPanel(parent, 'Games', (closing) => {
    const starts = [
      button(
        'New page',
        closing(() => actions.blank(false)),
      ),
      button('From paper', closing(actions.photo)),
      ...fileButton('Open a file', closing(actions.open)),
      button(
        'Long page',
        closing(() => actions.blank(true)),
      ),
    ];
    const listOf = (title: string, records: StoredWork[]): (HTMLElement | false)[] => [
      records.length > 0 && make('h2', {}, title),
      records.length > 0 &&
        make('ul', {}, ...records.map((each) => rowOf(each, closing(actions.take), actions.setDeleted))),
    ];
    return [
      nameField(work, actions.rename),
      make('h2', {}, 'Begin another game'),
      make('div', { className: 'row' }, ...starts),
      note(
        'Or drop or paste a file at any time: SVG, PNG, JPEG, WebP, GIF, BMP, OpenRaster, Krita, Photoshop or Aseprite.',
      ),
      ...listOf(
        'Kept in this browser',
        others.filter(({ deleted }) => deleted === undefined),
      ),
      ...listOf(
        `Deleted, and kept for ${KEPT_DAYS} days`,
        others.filter(({ deleted }) => deleted !== undefined),
      ),
      make('h2', {}, `How ${fileNameOf(draft.page)} is read`),
      readingOf(draft, closing(actions.reread)),
    ];
  });
}

function rowOf(record: StoredWork, take: GameActions['take'], setDeleted: GameActions['setDeleted']): HTMLElement {
  const { title, changed } = record;
  const pages = record.pages.filter(({ deleted }) => deleted === undefined);
  const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const when = new Date(changed).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const about = `${some(pages.length, 'level')}, ${some(
    pages.reduce((sum, { done }) => sum + done, 0),
    'edit',
  )}, ${when}`;
  const words = make('span', {}, make('b', {}, title), make('i', {}, about));
  const opener = make(
    'button',
    { className: 'stored-work', onclick: () => take(record) },
    thumbnailOf(pages[0].thumbnail),
    words,
  );
  const row = make('li');
  const show = (isDeleted: boolean): HTMLElement => {
    const toggle = (): void => {
      setDeleted(record, !isDeleted);
      show(!isDeleted).focus();
    };
    const control = isDeleted
      ? Object.assign(button('Bring back', toggle), { ariaLabel: `Bring back ${title}` })
      : iconButton(`Delete ${title}`, 'bin', toggle);
    opener.disabled = isDeleted;
    row.replaceChildren(opener, control);
    return control;
  };
  show(record.deleted !== undefined);
  return row;
}

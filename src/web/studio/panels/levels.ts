// The dialog that lists a work's levels in playing order.
import { make } from '../../shell/dom.ts';
import { button } from '../../shell/menu.ts';
import { note } from '../../shell/sheets.ts';
import { labelOf, levelsOf, openPageOf, type Page, type Work } from '../work.ts';
import { fileButton, iconButton, showPanel, thumbnailOf } from './panel.ts';

interface LevelActions {
  turnTo(page: Page): void;
  blank(isLong: boolean): void;
  open(files: File[]): void;
  photo(): void;
  /** Changes its place with the one before it, or after it. */
  move(page: Page, way: -1 | 1): void;
  setDeleted(page: Page, isDeleted: boolean): Promise<void>;
  play(): void;
}

/** `workNow` gives the work as the actions have left it. */
export function showLevels(parent: HTMLElement, workNow: () => Work, actions: LevelActions): void {
  showPanel(parent, 'Levels', (closing) => {
    const list = make('ul');
    const rowOf = (page: Page): HTMLElement => {
      const work = workNow();
      const levels = levelsOf(work);
      const index = levels.indexOf(page);
      const label = index < 0 ? 'A deleted level' : labelOf(work, page);
      const opener = make(
        'button',
        { className: 'stored-work', disabled: index < 0, onclick: closing(() => actions.turnTo(page)) },
        thumbnailOf(page.thumbnail),
        make('b', {}, label),
      );
      opener.ariaCurrent = String(page === openPageOf(work));
      const then = (change: () => unknown) => async (): Promise<void> => {
        await change();
        refresh(page);
      };
      if (index < 0)
        return make(
          'li',
          {},
          opener,
          button(
            'Bring back',
            then(() => actions.setDeleted(page, false)),
          ),
        );
      const controls = [
        iconButton(
          `Move ${label} earlier`,
          'earlier',
          then(() => actions.move(page, -1)),
        ),
        iconButton(
          `Move ${label} later`,
          'later',
          then(() => actions.move(page, 1)),
        ),
        iconButton(
          `Delete ${label}`,
          'bin',
          then(() => actions.setDeleted(page, true)),
        ),
      ];
      for (const [i, isIdle] of [index === 0, page === levels.at(-1), false].entries()) controls[i].disabled = isIdle;
      return make('li', {}, opener, ...(levels.length > 1 ? controls : []));
    };
    /** The focus stays in the row of the page that was changed. */
    const refresh = (changed?: Page): void => {
      const { pages } = workNow();
      list.replaceChildren(...pages.map(rowOf));
      list.children[pages.findIndex(({ room }) => room === changed?.room)]
        ?.querySelector<HTMLElement>('button:enabled')
        ?.focus();
    };
    refresh();
    return [
      list,
      note('A goal leads on to the next level. To go to and fro between two, draw an Exit in each.'),
      make(
        'div',
        { className: 'row' },
        button(
          'New level',
          closing(() => actions.blank(false)),
        ),
        button('From paper', closing(actions.photo)),
        ...fileButton('From a file', closing(actions.open)),
        button(
          'Long level',
          closing(() => actions.blank(true)),
        ),
      ),
      button('Play the whole game', closing(actions.play)),
    ];
  });
}

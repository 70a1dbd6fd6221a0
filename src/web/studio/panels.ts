// The studio's two dialogs: the drawings, and the help.
import { make } from '../shell/dom.ts';
import { button } from '../shell/menu.ts';
import { heading, note } from '../shell/sheets.ts';
import { type Commands, capOf } from './commands.ts';
import type { Draft } from './draft.ts';
import { icon } from './icons.ts';
import { papersOf, SCALES } from './opening.ts';
import type { StoredWork } from './storage.ts';
import { type Reading, titleOf } from './work.ts';

export interface DrawingActions {
  blank(isLong: boolean): void;
  open(files: File[]): void;
  reread(change: Reading): void;
  take(record: StoredWork): void;
  remove(record: StoredWork): void;
}

type Child = HTMLElement | false | null;

const COLOR_NAMES: Record<string, string> = { '#ffffff': 'White', '#000000': 'Black' };

function showPanel(parent: HTMLElement, title: string, content: (close: () => void) => Child[]): void {
  const dialog = make('dialog', { className: 'panel', ariaLabel: title });
  const close = (): void => dialog.close();
  dialog.append(make('div', {}, make('header', {}, heading(title), button('Close', close, 'Esc')), ...content(close)));
  dialog.onclose = () => dialog.remove();
  // Not `onclick`, where a result of false would cancel the click on whatever is inside.
  dialog.addEventListener('click', ({ target }) => target === dialog && close());
  // The game and the tools must not hear what is pressed here.
  dialog.onkeydown = (event) => event.stopPropagation();
  // The focus comes back when it closes, and a button that was only clicked would then take the space bar.
  document.querySelector<HTMLElement>(':focus:not(:focus-visible)')?.blur();
  parent.querySelector('.panel')?.remove();
  parent.append(dialog);
  dialog.showModal();
}

export function showDrawings(parent: HTMLElement, draft: Draft, others: StoredWork[], actions: DrawingActions): void {
  showPanel(parent, 'Drawings', (close) => {
    const closing =
      <Given extends unknown[]>(action: (...given: Given) => void) =>
      (...given: Given): void => {
        close();
        action(...given);
      };
    const chooser = make('input', { type: 'file', multiple: true, hidden: true });
    chooser.onchange = closing(() => actions.open([...(chooser.files ?? [])]));
    const starts = [
      button('Open a file', () => chooser.click()),
      button(
        'New page',
        closing(() => actions.blank(false)),
      ),
      button(
        'Long page',
        closing(() => actions.blank(true)),
      ),
    ];
    return [
      make('div', { className: 'row' }, ...starts, chooser),
      note(
        'Or drop or paste one at any time: SVG, PNG, JPEG, WebP, GIF, BMP, OpenRaster, Krita, Photoshop or Aseprite.',
      ),
      make('h2', {}, `How ${titleOf(draft.work)} is read`),
      readingOf(draft, closing(actions.reread)),
      others.length > 0 && make('h2', {}, 'Kept in this browser'),
      others.length > 0 &&
        make('ul', {}, ...others.map((other) => rowOf(other, closing(actions.take), actions.remove))),
    ];
  });
}

/** Nothing is read again until the form is sent, since the arrow keys change a list at each press. */
function readingOf(draft: Draft, reread: DrawingActions['reread']): HTMLElement {
  const { reading } = draft.work;
  const change: Reading = {};
  const apply = Object.assign(
    button('Read it again', () => reread(change)),
    { disabled: true },
  );
  const list = <Key extends keyof Reading>(label: string, key: Key, choices: [string, Reading[Key]][]): HTMLElement => {
    const select = make('select', {}, ...choices.map(([text]) => make('option', {}, text)));
    const now = choices.findIndex(([, value]) => value === (reading[key] ?? (key === 'scale' ? 1 : undefined)));
    select.selectedIndex = now;
    select.onchange = () => {
      if (select.selectedIndex === now) delete change[key];
      else change[key] = choices[select.selectedIndex][1];
      apply.disabled = Object.keys(change).length === 0;
    };
    return make('label', {}, make('span', {}, label), select);
  };
  return make(
    'div',
    { className: 'reading' },
    list(
      'Size',
      'scale',
      SCALES.map((scale) => [`× ${scale}`, scale]),
    ),
    list('Solid', 'solid', [
      ['Guess', undefined],
      ['Ink, and not the paper', 'ink'],
      ['Whatever is opaque', 'alpha'],
    ]),
    list('Paper', 'paper', [
      ['Guess', undefined],
      ...papersOf(draft).map((color): [string, string] => [COLOR_NAMES[color] ?? color, color]),
    ]),
    list('Area', 'area', [
      ['The page', undefined],
      ['All that is drawn', 'drawing'],
    ]),
    list('Colours', 'colors', [
      ['Mean nothing', undefined],
      ['Red hazard, green start, yellow goal, blue ice', 'paint'],
    ]),
    list('Names', 'names', [
      ['Say what things are', undefined],
      ['Mean nothing', false],
    ]),
    apply,
  );
}

/** Deleting cannot be undone, so it takes two presses. */
function rowOf(record: StoredWork, take: DrawingActions['take'], remove: DrawingActions['remove']): HTMLElement {
  const { title, done, changed } = record;
  const when = new Date(changed).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const about = make('i', {}, `${done} ${done === 1 ? 'edit' : 'edits'}, ${when}`);
  const bin = make('button', { className: 'inked tool', ariaLabel: `Delete ${title}`, title: 'Delete' }, icon('bin'));
  const opener = make('button', { className: 'stored-work', onclick: () => take(record) }, make('b', {}, title), about);
  const row = make('li', {}, opener, bin);
  bin.onclick = () => {
    const sure = button('Delete it', () => {
      row.closest('dialog')?.querySelector('button')?.focus();
      row.remove();
      remove(record);
    });
    bin.replaceWith(sure);
    sure.focus();
  };
  return row;
}

export function showHelp(parent: HTMLElement, commands: Commands): void {
  const keys = [
    ['I J K L', 'Move the tool'],
    ['Enter', 'Hold it to the paper'],
    ['1 to 0', 'Choose from the tray'],
    ...Object.values(commands).map((command) => [capOf(command), command.label]),
  ];
  const tips = [
    'The game goes on while you draw. Press harder with a stylus for a wider line.',
    'The right button erases, and so does the other end of a stylus.',
    'Two fingers or the wheel move the paper. Pinch, or hold Ctrl, to zoom.',
    'Drag out a rope or a lift. Pick a marker with the hand to add words to its name, such as “enemy speed=90”.',
    'Your work is kept in this browser. Save it to carry on in Inkscape, or to export it as a game.',
  ];
  showPanel(parent, 'The studio', () => [
    make('ul', { className: 'tips' }, ...tips.map((tip) => make('li', {}, tip))),
    make(
      'div',
      { className: 'keys for-keyboard' },
      ...keys.map(([cap, use]) => make('p', {}, make('kbd', {}, cap), use)),
    ),
  ]);
}

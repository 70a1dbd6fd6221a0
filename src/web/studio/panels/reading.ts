// The form that reads a page's drawing in another way.
import { make } from '../../shell/dom.ts';
import { button } from '../../shell/menu.ts';
import type { Draft } from '../draft.ts';
import { papersOf, SCALES } from '../opening.ts';
import type { Reading } from '../work.ts';

const COLOR_NAMES: Record<string, string> = { '#ffffff': 'White', '#000000': 'Black' };

/** Nothing is read again until the form is sent, since the arrow keys change a list at each press. */
export function readingOf(draft: Draft, reread: (change: Reading) => void): HTMLElement {
  const { reading } = draft.page;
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

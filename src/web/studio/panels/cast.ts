// The two dialogs about a selection: what it is, and its properties.
import { labelOf as pairingWordOf } from '../../../game/index.ts';
import type { Marker } from '../../../level/index.ts';
import { make } from '../../shell/dom.ts';
import { lettered } from '../../shell/lettering.ts';
import { note } from '../../shell/sheets.ts';
import { icon } from '../icons.ts';
import { DOOR_WORDS, type Field, fieldsOf, ROLES, type Role, roleOf } from '../roles.ts';
import { labelOf, levelsOf, type Work } from '../work.ts';
import { showPanel } from './panel.ts';

type Properties = Marker['properties'];

export function showRoles(parent: HTMLElement, choose: (role: Role) => void): void {
  showPanel(parent, 'What is it?', (closing) =>
    Object.entries(ROLES).flatMap(([group, roles]) => {
      const choiceOf = (role: Role): HTMLElement =>
        make(
          'button',
          { className: 'role', ariaLabel: role.label, title: role.about, onclick: closing(() => choose(role)) },
          icon(role.icon),
          make('span', {}, lettered(role.label), make('i', {}, role.about)),
        );
      return [make('h2', {}, group), make('div', { className: 'roles' }, ...roles.map(choiceOf))];
    }),
  );
}

/** `set` gives the marker these properties, or throws and changes nothing. */
export function showSettings(
  parent: HTMLElement,
  marker: Marker,
  work: Work,
  set: (properties: Properties) => void,
): void {
  let { properties } = marker;
  const problem = make('p', { className: 'problem', role: 'alert' });
  const rowOf = (field: Field): HTMLElement => {
    const control = controlOf(field, properties, work);
    const show = (): void => {
      const value = field.type === 'word' ? wordIn(properties) : properties[field.key];
      if (field.type === 'flag') (control as HTMLInputElement).checked = Boolean(value);
      else control.value = value === true ? '' : String(value ?? '');
    };
    control.onchange = () => {
      try {
        const changed = withValue(properties, field, control);
        set(changed);
        [properties, problem.textContent] = [changed, ''];
      } catch (error) {
        // The game's own words name the property as it is written, and tell an artist to rename a shape.
        const { message } = ((error as Error).cause ?? error) as Error;
        problem.textContent = message.replace(new RegExp(`^${field.key}\\b`), field.label);
      }
      show();
    };
    show();
    const unit = field.type === 'number' && field.unit && ` (${field.unit})`;
    return make('label', { className: `field-row of-${field.type}` }, make('span', {}, field.label, unit), control);
  };
  const fields = fieldsOf(marker);
  showPanel(parent, roleOf(marker.kind)?.label ?? 'Settings', () => [
    problem,
    make('div', { className: 'reading' }, ...fields.map(rowOf)),
    fields.some(({ type }) => type === 'number') && note('Leave a number empty for the usual one.'),
  ]);
}

const wordIn = (properties: Properties): string | undefined => pairingWordOf({ properties } as Marker) || undefined;

function controlOf(field: Field, properties: Properties, work: Work): HTMLInputElement | HTMLSelectElement {
  const listOf = (choices: string[][], own: unknown): HTMLSelectElement => {
    const isStrange = own !== undefined && !choices.some(([value]) => value === String(own));
    const all = isStrange ? [...choices, [String(own), String(own)]] : choices;
    return make('select', {}, ...all.map(([value, label]) => make('option', { value }, label)));
  };
  const own = properties[field.key];
  if (field.type === 'flag') return make('input', { type: 'checkbox' });
  if (field.type === 'number') return make('input', { type: 'number', step: 'any', placeholder: 'usual' });
  if (field.type === 'choice') return listOf([['', 'As usual'], ...field.choices], own);
  if (field.type === 'word')
    return listOf([['', 'none'], ...DOOR_WORDS.map((word) => [word, word])], wordIn(properties));
  if (field.type === 'text') return make('input', { maxLength: 200 });
  return listOf([['', 'The end: it wins'], ...levelsOf(work).map((page) => [page.room, labelOf(work, page)])], own);
}

function withValue(properties: Properties, field: Field, control: HTMLInputElement | HTMLSelectElement): Properties {
  if (control.validity.badInput) throw new Error(`${field.label} must be a number.`);
  const { [field.type === 'word' ? (wordIn(properties) ?? '') : field.key]: _, ...others } = properties;
  if (field.type === 'flag') return (control as HTMLInputElement).checked ? { ...others, [field.key]: true } : others;
  const { value } = control;
  if (value === '') return others;
  return field.type === 'word'
    ? { [value]: true, ...others }
    : { ...others, [field.key]: field.type === 'number' ? Number(value) : value };
}

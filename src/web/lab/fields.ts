// The numbers of a meeting, as a form. What a field cannot take, it says.
import { clamp } from '../../geometry/scalar.ts';
import { make } from '../shell/dom.ts';
import type { Actor, Meeting, Role } from './situations.ts';

/** How far each number goes either way from 0, in px and px/s. */
const LIMITS = { x: 60, y: 48, vx: 3000, vy: 3000 };
export type Field = keyof typeof LIMITS;

export const limited = (field: Field, value: number): number => clamp(value, -LIMITS[field], LIMITS[field]) + 0;

export class Fields {
  readonly #meeting: Meeting;
  readonly #onChange: () => void;
  readonly #note = make('p', { id: 'field-note', role: 'status' });
  /** Each makes one field show the meeting. */
  readonly #updates: (() => void)[] = [];

  /** It changes `meeting` in place, and then calls `onChange`. */
  constructor(parent: HTMLElement, meeting: Meeting, onChange: () => void) {
    this.#meeting = meeting;
    this.#onChange = onChange;
    parent.append(this.#fieldsOf('player'), this.#fieldsOf('enemy'), this.#note);
  }

  /** After the meeting has been changed in another way. */
  update(): void {
    this.#note.textContent = '';
    for (const update of this.#updates) update();
  }

  #fieldsOf(role: Role): HTMLElement {
    const actor = this.#meeting[role];
    const numbers = (Object.keys(LIMITS) as Field[]).map((field) =>
      make('label', {}, `${field} `, this.#number(actor, field, `${role}.${field}`)),
    );
    const grounded = make('input', { type: 'checkbox', name: `${role}.grounded` });
    grounded.oninput = () => {
      actor.grounded = grounded.checked;
      this.#onChange();
    };
    this.#updates.push(() => Object.assign(grounded, { checked: actor.grounded }));
    return make('fieldset', {}, make('legend', {}, role), ...numbers, make('label', {}, 'grounded ', grounded));
  }

  /** It keeps its text while it is typed in, and shows the number in use once it is left. */
  #number(actor: Actor, field: Field, name: string): HTMLInputElement {
    const most = LIMITS[field];
    const input = make('input', { type: 'number', name, min: `${-most}`, max: `${most}`, step: 'any', required: true });
    const update = () => Object.assign(input, { value: actor[field] });
    input.oninput = () => {
      const typed = input.valueAsNumber;
      if (Number.isFinite(typed)) actor[field] = limited(field, typed);
      const note = `${name} must be a number from ${-most} to ${most}, so ${actor[field]} is used.`;
      this.#note.textContent = actor[field] === typed ? '' : note;
      this.#onChange();
    };
    input.onchange = input.onblur = update;
    this.#updates.push(update);
    return input;
  }
}

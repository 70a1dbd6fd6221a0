// A slider, a switch or a list for each option.
import { type Character, type CharacterOptions, World } from '../../index.ts';
import { make } from '../shell/dom.ts';
import { type Range, SETTINGS, UPS } from './settings.ts';

type Values = Record<string, unknown>;

export class Panel {
  /** Those that the visitor has chosen. The rest keep their defaults, some of which follow the size or the speed. */
  options: CharacterOptions = {};
  readonly #shows: ((model: Character) => void)[] = [];
  readonly #onChange: (values: CharacterOptions) => void;

  /** `onChange` is given the value of every option. */
  constructor(form: HTMLElement, onChange: (values: CharacterOptions) => void) {
    this.#onChange = onChange;
    for (const [heading, settings] of Object.entries(SETTINGS)) {
      const rows = Object.entries(settings).map(([name, kind]) => {
        const controls =
          kind === 'up' ? this.#list() : kind === 'switch' ? this.#switch(name) : this.#slider(name, kind);
        controls[0].ariaLabel = name;
        return make('label', {}, name, ...controls);
      });
      form.append(make('fieldset', {}, make('legend', {}, heading), ...rows));
    }
  }

  choose(options: CharacterOptions): void {
    this.options = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
    const model = new World().addCharacter({ x: 0, y: 0, ...this.options });
    for (const show of this.#shows) show(model);
    const names = Object.values(SETTINGS).flatMap((settings) =>
      Object.keys(settings).map((name) => name.split('.')[0]),
    );
    this.#onChange(Object.fromEntries(names.map((name) => [name, model[name as keyof Character]])));
  }

  /** Null turns a move off. */
  #set(path: string, value: unknown): void {
    const [name, field] = path.split('.');
    const whole = field && value !== null ? { ...((this.options as Values)[name] as Values), [field]: value } : value;
    this.choose({ ...this.options, [name]: whole });
  }

  #slider(path: string, { min, max, step, off }: Range): HTMLElement[] {
    const input = make('input', { type: 'range', min: String(min), max: String(max), step: String(step) });
    const output = make('output', {});
    input.oninput = () => this.#set(path, off && input.valueAsNumber === min ? null : input.valueAsNumber);
    this.#shows.push((model) => {
      const value = path.split('.').reduce<unknown>((from, name) => (from as Values | null)?.[name] ?? null, model);
      input.disabled = value === null && !off;
      input.value = String(value ?? min);
      output.value = input.ariaValueText = value === null ? 'off' : String(Number((value as number).toFixed(2)));
    });
    return [input, output];
  }

  #switch(name: string): HTMLElement[] {
    const input = make('input', { type: 'checkbox' });
    input.onchange = () => this.#set(name, input.checked || null);
    this.#shows.push((model) => {
      input.checked = model[name as keyof Character] === true;
    });
    return [input];
  }

  #list(): HTMLElement[] {
    const ups = Object.values(UPS);
    const select = make('select', { className: 'card' }, ...Object.keys(UPS).map((name) => new Option(name)));
    select.onchange = () => this.#set('up', ups[select.selectedIndex]);
    this.#shows.push(({ up }) => {
      select.selectedIndex = ups.findIndex((each) => JSON.stringify(each) === JSON.stringify(up));
    });
    return [select];
  }
}

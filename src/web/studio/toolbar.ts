import { make } from '../shell/dom.ts';
import { lettered } from '../shell/lettering.ts';
import { type Command, type Commands, capOf } from './commands.ts';
import type { Easel } from './easel.ts';
import { type IconName, icon } from './icons.ts';
import { MATERIALS, STAMPS, type Tool, WIDTHS } from './kit.ts';

/** The strip along the top: the commands, and a tray with the choices for the tool in hand. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly #easel: Easel;
  readonly #commands: Commands;
  /** Each brings one part up to date. */
  readonly #updates: (() => void)[] = [];
  readonly #name = make('input', {
    ariaLabel: "The marker's name",
    spellcheck: false,
    autocapitalize: 'off',
    enterKeyHint: 'done',
  });

  constructor(easel: Easel, commands: Commands) {
    this.#easel = easel;
    this.#commands = commands;
    const group = (label: string, ...names: (keyof Commands & IconName)[]): HTMLElement =>
      make('div', { className: 'group', role: 'group', ariaLabel: label }, ...names.map((name) => this.#button(name)));
    this.element = make(
      'section',
      { className: 'toolbar', ariaLabel: 'Studio' },
      group('The drawing', 'drawings', 'save', 'undo', 'redo'),
      group('Tools', 'pen', 'eraser', 'marker', 'hand'),
      group('The view', 'still', 'page', 'help'),
      this.#tray('pen', 'Materials', this.#width(), ...this.#materials()),
      this.#tray(
        'eraser',
        'Eraser',
        this.#width(),
        make('p', {}, 'Rubs out ground. To remove a marker, use the hand.'),
      ),
      this.#tray('marker', 'Markers', ...this.#stamps()),
      this.#tray('hand', 'The picked marker', ...this.#picked()),
    );
  }

  /** On each frame. It touches only what has changed. */
  update(): void {
    for (const update of this.#updates) update();
  }

  /** Gives the picked marker the name that is being typed. Call it before anything that may pick another. */
  finishTyping(): void {
    this.#name.blur();
  }

  #watch<Value>(read: () => Value, show: (value: Value) => void): void {
    let shown = read();
    show(shown);
    this.#updates.push(() => {
      const value = read();
      if (value !== shown) show(value);
      shown = value;
    });
  }

  #button(name: keyof Commands & IconName): HTMLButtonElement {
    const command: Command = this.#commands[name];
    const { label, run, isOn, isPossible } = command;
    const title = `${label} (${capOf(command)})`;
    const button = make('button', { className: 'inked tool', ariaLabel: label, title, onclick: run }, icon(name));
    if (isOn) this.#watch(isOn, (on) => Object.assign(button, { ariaPressed: String(on) }));
    // Not `disabled`, which would drop the focus at the last undo.
    if (isPossible) this.#watch(isPossible, (can) => Object.assign(button, { ariaDisabled: String(!can) }));
    return button;
  }

  #tray(tool: Tool, label: string, ...children: HTMLElement[]): HTMLElement {
    const tray = make('div', { className: 'tray', role: 'group', ariaLabel: label }, ...children);
    this.#watch(
      () => this.#easel.kit.tool !== tool,
      (hidden) => Object.assign(tray, { hidden }),
    );
    return tray;
  }

  #choice(index: number, label: string, about: string, picture: Element, isOn: () => boolean): HTMLElement {
    const title = index < 10 ? `${about} (${(index + 1) % 10})` : about;
    const onclick = (): void => this.#easel.kit.choose(index);
    const choice = make('button', { className: 'choice', title, onclick }, picture, lettered(label));
    this.#watch(isOn, (on) => Object.assign(choice, { ariaPressed: String(on) }));
    return choice;
  }

  #materials(): HTMLElement[] {
    return MATERIALS.map(({ name, label, about, color }, index) => {
      const blot = make('span', { className: `blot blot-${name}` }, icon(name));
      blot.style.background = color;
      return this.#choice(index, label, `${label}: ${about}`, blot, () => this.#easel.kit.material === name);
    });
  }

  #stamps(): HTMLElement[] {
    return STAMPS.map((stamp, index) =>
      this.#choice(index, stamp.label, stamp.name, icon(stamp.icon), () => this.#easel.kit.stamp === stamp),
    );
  }

  #width(): HTMLElement {
    const dot = make('span', { className: 'dot' });
    const button = make('button', {
      className: 'choice width',
      title: 'Width ([ and ])',
      onclick: this.#commands.wider.run,
    });
    this.#watch(
      () => this.#easel.kit.width,
      (width) => {
        dot.style.setProperty('--share', String((WIDTHS.indexOf(width) + 1) / WIDTHS.length));
        button.ariaLabel = `Width: ${width} px`;
        button.replaceChildren(dot, lettered(`${width} px`));
      },
    );
    return button;
  }

  #picked(): HTMLElement[] {
    const easel = this.#easel;
    const hint = make('p', {}, 'Drag a marker, or the paper. Tap a marker to rename or remove it.');
    const name = this.#name;
    const bin = this.#button('bin');
    name.onchange = () => easel.renamePicked(name.value);
    name.onkeydown = (event) => {
      if (event.key === 'Escape') name.value = easel.kit.picked?.name ?? '';
      if (event.key === 'Escape' || event.key === 'Enter') name.blur();
    };
    name.onblur = () => Object.assign(name, { value: easel.kit.picked?.name ?? '' });
    this.#watch(
      () => easel.kit.picked,
      (picked) => {
        name.value = picked?.name ?? '';
        hint.hidden = picked !== null;
        name.hidden = bin.hidden = picked === null;
      },
    );
    return [hint, name, bin];
  }
}

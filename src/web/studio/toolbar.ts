import { make } from '../shell/dom.ts';
import { lettered } from '../shell/lettering.ts';
import { type Command, type Commands, capOf } from './commands.ts';
import type { Easel } from './easel.ts';
import { type IconName, icon } from './icons.ts';
import { MATERIALS, PALETTE, STAMPS, type Tool, WIDTHS } from './kit.ts';

type Name = keyof Commands & IconName;

/** The materials that a newcomer sees. "More" shows the rest. */
const FIRST_MATERIALS = ['solid', 'hazard', 'background'];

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
  readonly #palette = make('div', { className: 'palette', role: 'group', ariaLabel: 'Palette', hidden: true });

  constructor(easel: Easel, commands: Commands) {
    this.#easel = easel;
    this.#commands = commands;
    const { kit } = easel;
    const group = (className: string, ariaLabel: string, ...names: Name[]): HTMLElement =>
      make(
        'div',
        { className: `group ${className}`, role: 'group', ariaLabel },
        ...names.map((name) => this.#button(name)),
      );
    this.element = make(
      'section',
      { className: 'toolbar', ariaLabel: 'Studio' },
      group('work', 'The game', 'games', 'levels', 'undo', 'more'),
      group('main', 'Tools', 'pen', 'eraser', 'lasso', 'marker', 'check', 'showMe', 'share'),
      this.#onlyIf(() => kit.showsAll, group('extra', 'More tools', 'redo', 'hand', 'still', 'page', 'save', 'help')),
      this.#tray(
        ['pen', 'fill'],
        'Materials',
        this.#color(),
        this.#width(),
        this.#button('fill'),
        ...this.#materials(),
      ),
      this.#tray(['eraser'], 'Eraser', this.#width(), ...this.#erasables()),
      this.#tray(['lasso'], 'The selection', ...this.#selected()),
      this.#tray(['marker'], 'Markers', ...this.#stamps()),
      this.#tray(['hand'], 'The picked marker', ...this.#picked()),
      this.#palette,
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

  #onlyIf(isShown: () => boolean, element: HTMLElement): HTMLElement {
    this.#watch(isShown, (shown) => Object.assign(element, { hidden: !shown }));
    return element;
  }

  #choice(
    label: string,
    title: string,
    picture: Element,
    onclick: () => void,
    isOn?: () => boolean,
  ): HTMLButtonElement {
    const choice = make('button', { className: 'choice', title, onclick }, picture, lettered(label));
    if (isOn) this.#watch(isOn, (on) => Object.assign(choice, { ariaPressed: String(on) }));
    return choice;
  }

  #button(name: Name): HTMLButtonElement {
    const { label, short = label, keys, run, isOn, isPossible }: Command = this.#commands[name];
    const button = this.#choice(short, `${label} (${capOf(keys[0])})`, icon(name), run, isOn);
    button.ariaLabel = label;
    button.dataset.command = name;
    // Not `disabled`, which would drop the focus at the last undo.
    if (isPossible) this.#watch(isPossible, (can) => Object.assign(button, { ariaDisabled: String(!can) }));
    return button;
  }

  /** It is there only while it can be used. */
  #offer(name: Name): HTMLElement {
    const { isPossible = () => true }: Command = this.#commands[name];
    return this.#onlyIf(isPossible, this.#button(name));
  }

  #tray(tools: Tool[], label: string, ...children: HTMLElement[]): HTMLElement {
    const tray = make('div', { className: 'tray', role: 'group', ariaLabel: label }, ...children);
    return this.#onlyIf(() => tools.includes(this.#easel.kit.tool), tray);
  }

  #numbered(index: number, label: string, about: string, picture: Element, isOn: () => boolean): HTMLElement {
    const title = index < 10 ? `${about} (${(index + 1) % 10})` : about;
    return this.#choice(label, title, picture, () => this.#easel.kit.choose(index), isOn);
  }

  #materials(): HTMLElement[] {
    const { kit } = this.#easel;
    return MATERIALS.map(({ name, label, about, color }, index) => {
      const isOn = (): boolean => kit.material === name;
      const choice = this.#numbered(index, label, `${label}: ${about}`, blotOf(name, color), isOn);
      return this.#onlyIf(() => kit.showsAll || FIRST_MATERIALS.includes(name) || isOn(), choice);
    });
  }

  #erasables(): HTMLElement[] {
    const { kit } = this.#easel;
    return [MATERIALS[0], MATERIALS[7]].map(({ name, label, color }, index) => {
      const erasesScenery = index > 0;
      const choose = (): void => void Object.assign(kit, { erasesScenery });
      const about = erasesScenery ? 'Rubs out the scenery that you have drawn' : 'Rubs out ground';
      return this.#choice(label, about, blotOf(name, color), choose, () => kit.erasesScenery === erasesScenery);
    });
  }

  #stamps(): HTMLElement[] {
    return STAMPS.map((stamp, index) =>
      this.#numbered(index, stamp.label, stamp.name, icon(stamp.icon), () => this.#easel.kit.stamp === stamp),
    );
  }

  #color(): HTMLElement {
    const [easel, palette] = [this.#easel, this.#palette];
    const { kit } = easel;
    const swatch = make('span', { className: 'blot' });
    const close = (): void => void Object.assign(palette, { hidden: true });
    const choose = (color: string): void => {
      kit.color = color;
      close();
    };
    for (const [name, color] of Object.entries(PALETTE)) {
      const blot = make('span', { className: 'blot' });
      blot.style.background = color;
      palette.append(
        this.#choice(
          name,
          name,
          blot,
          () => choose(color),
          () => kit.shownColor === color,
        ),
      );
    }
    const own = make('input', { type: 'color', ariaLabel: 'Another colour', title: 'Another colour' });
    own.onchange = () => choose(own.value);
    palette.append(make('label', { className: 'choice' }, make('span', { className: 'blot' }), lettered('Other'), own));
    this.#watch(
      () => kit.shownColor,
      (color) => swatch.style.setProperty('background', color),
    );
    this.#watch(() => `${kit.tool} ${easel.isBusy}`, close);
    const toggle = (): void => {
      // Or else a stroke that has ended since the last frame would close it on the next.
      this.update();
      palette.hidden = !palette.hidden;
    };
    return this.#choice('Colour', 'Colour', swatch, toggle, () => !palette.hidden);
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

  #selected(): HTMLElement[] {
    const hint = make('p', {}, 'Draw a loop round something, or tap it. Then say what it is, or drag it.');
    const names = ['hero', 'roles', 'settings', 'copy', 'bin', 'paste'] as const;
    return [...names.map((name) => this.#offer(name)), this.#onlyIf(() => !this.#easel.selection, hint)];
  }

  #picked(): HTMLElement[] {
    const easel = this.#easel;
    const hint = make('p', {}, 'Drag a marker, or the paper. Tap a marker to change or delete it.');
    const name = this.#name;
    name.onchange = () => easel.renamePicked(name.value);
    name.onkeydown = (event) => {
      if (event.key === 'Escape') name.value = easel.picked?.name ?? '';
      if (event.key === 'Escape' || event.key === 'Enter') name.blur();
    };
    name.onblur = () => Object.assign(name, { value: easel.picked?.name ?? '' });
    this.#watch(
      () => easel.picked,
      (picked) => {
        name.value = picked?.name ?? '';
        hint.hidden = picked !== null;
        name.hidden = picked === null;
      },
    );
    return [hint, name, this.#offer('settings'), this.#offer('bin')];
  }
}

function blotOf(material: IconName, color: string): HTMLElement {
  const blot = make('span', { className: `blot blot-${material}` }, icon(material));
  blot.style.background = color;
  return blot;
}

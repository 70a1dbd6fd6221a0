// The buttons of each menu, and where they lead.

import type { ShellActions } from './actions.ts';
import { make } from './dom.ts';
import { lettered } from './lettering.ts';
import { mapSheet } from './map.ts';
import { button, type Menu, type Sheet } from './menu.ts';
import { MAX_LOCAL_PLAYERS } from './players.ts';
import type { Best, Save } from './save.ts';
import { coverSheet, endingSheet, loadingSheet, pauseSheet, troubleSheet, wonSheet } from './sheets.ts';
import type { Item, ShellOptions } from './types.ts';

export class Screens {
  /** The buttons that lie over a playable title. */
  readonly front = make('nav', { className: 'front', ariaLabel: 'Title' });
  /** The page's own buttons. */
  readonly items = new Set<Item>();
  /** Whether a level has been chosen on the map since the title. */
  cameByMap = false;
  /** Whether the last level that was left has been won, and the ending has yet to be seen. */
  owesEnding = false;
  readonly #shell: ShellActions;
  readonly #options: ShellOptions;
  readonly #save: Save;
  readonly #menu: Menu;
  readonly #soundButton = button('', () => this.#shell.toggleMute(), 'M');

  constructor(shell: ShellActions, options: ShellOptions, save: Save, menu: Menu) {
    this.#shell = shell;
    this.#options = options;
    this.#save = save;
    this.#menu = menu;
  }

  title(): void {
    const { name, title, levels } = this.#options;
    const play = button(this.#shell.index > 0 ? 'Continue' : 'Play', () => this.#shell.play(), 'Enter');
    const buttons = [play, this.#mapButton(title && 'L'), ...this.#buttonsFor('title')];
    levels[this.#shell.index]?.prepare?.();
    this.cameByMap = false;
    if (title) {
      play.classList.add('first');
      play.append(make('kbd', { className: 'for-gamepad', ariaHidden: 'true' }, 'Start'));
      this.front.replaceChildren(...buttons.filter((each) => each !== false));
    } else this.#menu.show(coverSheet(name, buttons));
  }

  map(): void {
    const under = this.#settled;
    const back = button('Back', () => this.#menu.show(under), 'Esc');
    const play = (index: number): void => {
      this.cameByMap = true;
      void this.#shell.play(index);
    };
    this.#menu.show({ ...mapSheet(this.#options.levels, this.#shell.index, this.#save, play, back), under });
  }

  pause(): void {
    const shell = this.#shell;
    const { place, index, title } = shell;
    const { levels } = this.#options;
    const resume = (): void => shell.resume();
    const isTitle = place === 'title';
    const buttons = [
      isTitle ? button('Play', () => shell.play()) : button('Resume', resume, 'Esc'),
      !isTitle && button('Start again', () => this.#again()),
      !isTitle && this.#playersButton(),
      place !== 'free' && this.#mapButton(),
      ...this.#buttonsFor(place),
      this.#soundButton,
      isTitle ? button('Back', resume, 'Esc') : levels.length > 0 && button('Title', () => shell.showTitle()),
    ];
    const entry = place === 'level' ? levels[index] : { title };
    this.#menu.show(pauseSheet(entry, buttons, this.#buttonsFor(place, true), this.#save, resume, shell.stage?.moves));
  }

  /** `before` is the level's record until this run. */
  won(run: Best, before?: Best): void {
    const shell = this.#shell;
    const { length } = this.#options.levels;
    const again = button('Play again', () => this.#again(), 'R');
    const show = (buttons: (HTMLElement | false)[], back: () => void): void =>
      this.#menu.show(wonSheet(run, before, buttons, this.#buttonsFor('won', true), this.#save, back));
    if (shell.place === 'free') show([again, ...this.#buttonsFor('free')], () => this.#again());
    else {
      const next = shell.index + 1;
      const isEnd = next === length || this.owesEnding;
      const onward = isEnd ? button('The end', () => this.#end()) : button('Next level', () => shell.play(next));
      show([onward, again, this.#mapButton()], () => (length > 1 ? this.map() : shell.showTitle()));
    }
  }

  /** For a load that is taking long. */
  loading(title: string, retry: () => void): void {
    this.#interrupt((back) => loadingSheet(title, [back && button('Cancel', back, 'Esc'), button('Try again', retry)]));
  }

  trouble(title: string, { message }: Error, retry: () => void): void {
    const map = this.#settled?.kind !== 'map' && this.#mapButton();
    this.#interrupt((back) =>
      troubleSheet(title, message, [button('Try again', retry), map, back && button('Back', back, 'Esc')]),
    );
  }

  showMuted(): void {
    this.#soundButton.firstChild?.replaceWith(lettered(this.#save.muted ? 'Sound is off' : 'Sound is on'));
  }

  /** The sheet that is open, or the one that a load's sheet has interrupted. */
  get #settled(): Sheet | null {
    const { sheet } = this.#menu;
    return sheet?.back && (sheet.kind === 'loading' || sheet.kind === 'trouble') ? (sheet.under ?? null) : sheet;
  }

  /** Shows a load's sheet. `back` returns to what the player was doing, and is false if the game has yet to begin. */
  #interrupt(sheetWith: (back: (() => void) | false) => Sheet): void {
    const under = this.#settled;
    const back = (this.#shell.stage !== undefined || under?.kind === 'map') && (() => this.#menu.show(under));
    this.#menu.show({ ...sheetWith(back), ...(back && { back, under }) });
  }

  #end(): void {
    this.owesEnding = false;
    const title = (): void => void this.#shell.showTitle();
    const buttons = [...this.#buttonsFor('ending'), this.#mapButton(), button('Title', title)];
    this.#menu.show(endingSheet(this.#options.levels, this.#save, buttons, title));
  }

  #again(): void {
    this.#shell.resume();
    this.#shell.stage?.start();
  }

  /** Each press starts the level again with one more, and then with one. It is for a game that is drawn in `alive`. */
  #playersButton(): HTMLElement | false {
    const { stage } = this.#shell;
    if (!stage || (stage.game.players.length < 2 && !stage.level.markers.some(({ picture }) => picture))) return false;
    const { length } = stage.game.players;
    const choice = button(`Players: ${length}`, () => {
      stage.players = length >= MAX_LOCAL_PLAYERS ? 1 : length + 1;
      stage.start();
      this.pause();
      this.#menu.element.querySelector<HTMLElement>('.players')?.focus();
    });
    choice.classList.add('players');
    return choice;
  }

  #mapButton(key?: string): HTMLElement | false {
    return this.#options.levels.length > 1 && button('Levels', () => this.map(), key);
  }

  #buttonsFor(place: Item['places'][number], isSmall = false): HTMLElement[] {
    const choose = (action: () => void): void => {
      if (this.#shell.menu === 'pause') this.#shell.resume();
      action();
    };
    return [...this.items]
      .filter(({ places, small = false }) => places.includes(place) && small === isSmall)
      .map(({ label, action, key }) => button(label, () => choose(action), key));
  }
}

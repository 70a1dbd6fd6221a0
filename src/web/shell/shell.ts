// A whole game round a list of levels: which screen leads to which.
import { animate, type PadButton } from '../../canvas/index.ts';
import type { Level } from '../../level/index.ts';
import { Controls } from './controls.ts';
import { addStyle, isTyping, make } from './dom.ts';
import { Hud } from './hud.ts';
import { mapSheet } from './map.ts';
import { button, Menu, type Sheet, type Way } from './menu.ts';
import { Save } from './save.ts';
import { coverSheet, endingSheet, pauseSheet, troubleSheet, wonSheet } from './sheets.ts';
import { Sound } from './sound.ts';
import { Stage } from './stage.ts';
import { STYLE } from './style.ts';
import type { Entry, FreePlay, Item, Place, ShellEvents, ShellOptions } from './types.ts';

/** The seconds from a win to its menu: time to see it, and to stop pressing jump. */
const CHEER = 0.9;
/** A frame counts for at most this many seconds, so that a stall does not end a pause or a cheer. */
const LONGEST_FRAME = 0.15;
/** In ms. */
const DOUBLE_PRESS = 400;

const MENU_KEYS: Record<string, Way> = {
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
};

/** It fills the window. Begin with `showTitle`, `play` or `playFree`. */
export class Shell {
  readonly root = make('div', { className: 'shell' });
  /** For the page's own elements: over the level, and under the menus. Its children get the pointer. */
  readonly layer = make('div', { className: 'layer' });
  /** Undefined until a level has loaded. */
  stage: Stage | undefined;
  readonly #options: ShellOptions;
  readonly #canvas = make('canvas', { ariaLabel: 'The level' });
  readonly #field = make('div', { className: 'field' }, this.#canvas);
  readonly #front = make('nav', { className: 'front', ariaLabel: 'Title' });
  readonly #sound = new Sound();
  readonly #menu = new Menu(this.#sound);
  readonly #controls = new Controls(this.root, this.#field);
  readonly #hud = new Hud({ restart: () => this.restart(), mute: () => this.#mute(), pause: () => this.pause() });
  readonly #save: Save;
  readonly #items: Item[] = [];
  readonly #keys = new Map<string, () => void>();
  readonly #handlers: { [Type in keyof ShellEvents]: Set<ShellEvents[Type]> } = { level: new Set(), draw: new Set() };
  #place: Place = 'title';
  #title = '';
  /** The level of the list that is being played, or is next. */
  #index: number;
  #restartedAt = -Infinity;
  /** The latest load that was begun. An earlier one that ends after it is dropped. */
  #loading: object | null = null;
  /** The game whose win has been dealt with, and the menu that is due for it. */
  #won: { game: object; sheet: () => void; wait: number } | null = null;

  constructor(options: ShellOptions) {
    this.#options = options;
    this.#save = new Save(options.saveKey);
    this.#index = Math.max(
      0,
      options.levels.findIndex(({ id }) => !this.#save.best(id)),
    );
    this.#showMuted();
    addStyle(STYLE);
    this.#field.append(this.#hud.element, this.#front, this.layer);
    this.root.append(this.#field, this.#menu.element);
    document.body.append(this.root);

    addEventListener('keydown', (event) => this.#pressKey(event));
    // A control that kept the focus after a click would take the space bar from the game.
    this.#field.addEventListener('click', ({ detail, target }) => {
      if (detail > 0) (target as Element).closest<HTMLElement>('button, summary')?.blur();
    });
    // Free play is left for an art tool all the time, and a menu would hide each save. It gets no frames meanwhile.
    document.addEventListener(
      'visibilitychange',
      () => document.hidden && this.#place === 'level' && !this.stage?.screening && this.pause(),
    );
    animate((seconds) => this.#frame(Math.min(seconds, LONGEST_FRAME)));
  }

  get place(): Place {
    return this.#place;
  }

  /** The level's. */
  get title(): string {
    return this.#title;
  }

  /** The menu that is open. */
  get menu(): Sheet['kind'] | null {
    return this.#menu.sheet?.kind ?? null;
  }

  /** Returns a function that stops it. */
  on<Type extends keyof ShellEvents>(type: Type, handler: ShellEvents[Type]): () => void {
    this.#handlers[type].add(handler);
    return () => void this.#handlers[type].delete(handler);
  }

  /** For a `KeyboardEvent.code`, while no menu is open. Returns a function that takes it away. */
  addKey(code: string, action: () => void): () => void {
    this.#keys.set(code, action);
    return () => void this.#keys.delete(code);
  }

  /** Returns a function that takes it away. */
  addItem(item: Item): () => void {
    this.#items.push(item);
    return () => void (this.#items.includes(item) && this.#items.splice(this.#items.indexOf(item), 1));
  }

  async showTitle(): Promise<void> {
    const { name, title, levels } = this.#options;
    if (!(await this.#open(title ?? levels[this.#index], 'title'))) return;
    const buttons = [
      button(this.#index > 0 ? 'Continue' : 'Play', () => this.play(this.#index), 'Enter'),
      ...(levels.length > 1 ? [button('Levels', () => this.showMap(), title && 'L')] : []),
      ...this.#buttonsFor('title'),
    ];
    buttons[0].classList.add('first');
    if (title) buttons[0].append(make('kbd', { className: 'for-gamepad', ariaHidden: 'true' }, 'Start'));
    if (title) this.#front.replaceChildren(...buttons);
    else this.#show(coverSheet(name, buttons));
  }

  async play(index: number): Promise<void> {
    const { levels } = this.#options;
    const entry = levels[index];
    const stage = await this.#open(entry, 'level');
    if (!stage) return;
    this.#index = index;
    stage.rival = this.#save.best(entry.id)?.ghost ?? null;
    this.#hud.announce(levels.length > 1 ? `${index + 1}. ${entry.title}` : entry.title);
  }

  /** Plays any level. If its markers are at fault this throws, and nothing changes. */
  playFree(level: Level, { title, carryOn, tool }: FreePlay): void {
    this.#stageLevel(level, 'free', title, { carryOn: carryOn && this.#place === 'free', tool });
  }

  showMap(): void {
    const from = this.#menu.sheet;
    const back = button('Back', () => this.#show(from), 'Esc');
    this.#show(mapSheet(this.#options.levels, this.#index, this.#save, (index) => this.play(index), back));
  }

  pause(): void {
    const { stage, place } = this;
    stage?.show(null);
    if (!stage || this.menu || stage.game.status === 'won') return;
    const { levels } = this.#options;
    const resume = (): void => this.resume();
    const isTitle = place === 'title';
    const sound = button(this.#save.muted ? 'Sound is off' : 'Sound is on', () => this.#mute(), 'M');
    sound.classList.add('sound');
    const buttons = [
      isTitle ? button('Play', () => this.play(this.#index)) : button('Resume', resume, 'Esc'),
      !isTitle && button('Start again', () => this.#again()),
      place !== 'free' && levels.length > 1 && button('Levels', () => this.showMap()),
      ...this.#buttonsFor(place),
      sound,
      isTitle ? button('Back', resume, 'Esc') : levels.length > 0 && button('Title', () => this.showTitle()),
    ];
    this.#show(
      pauseSheet(
        place === 'level' ? levels[this.#index] : { title: this.#title },
        buttons,
        this.#buttonsFor(place, true),
        this.#save,
        resume,
      ),
    );
  }

  /** Closes the menu. */
  resume(): void {
    this.#show(null);
  }

  /** From the last checkpoint, or from the start if it is asked for twice running. */
  restart(): void {
    const now = performance.now();
    this.#show(null);
    if (now < this.#restartedAt + DOUBLE_PRESS) this.stage?.start();
    else this.stage?.restart();
    this.#restartedAt = now;
  }

  #again(): void {
    this.#show(null);
    this.stage?.start();
  }

  #buttonsFor(place: Item['places'][number], isSmall = false): HTMLElement[] {
    return this.#items
      .filter(({ places, small = false }) => places.includes(place) && small === isSmall)
      .map(({ label, action, key }) =>
        button(
          label,
          () => {
            if (this.menu === 'pause') this.#show(null);
            action();
          },
          key,
        ),
      );
  }

  /** Null if it fails, or if the player has gone elsewhere meanwhile. */
  async #open(entry: Entry, place: Place): Promise<Stage | null> {
    const loading = {};
    this.#loading = loading;
    this.root.ariaBusy = 'true';
    try {
      const level = await entry.load();
      if (loading !== this.#loading) return null;
      const stage = this.#stageLevel(level, place, place === 'title' ? this.#options.name : entry.title);
      stage.view.redraw = entry.redraw ?? null;
      return stage;
    } catch (error) {
      if (loading !== this.#loading) return null;
      this.#loading = this.root.ariaBusy = null;
      const retry = () => (place === 'title' ? this.showTitle() : this.play(this.#options.levels.indexOf(entry)));
      const buttons = [button('Try again', retry), button('Levels', () => this.showMap())];
      this.#show(troubleSheet(entry.title, (error as Error).message, buttons));
      return null;
    }
  }

  #stageLevel(level: Level, place: Place, title: string, { carryOn = false, tool = true } = {}): Stage {
    const { name, hero } = this.#options;
    const rules = { hero, tool, isTimed: place === 'level' };
    if (!this.stage) this.stage = new Stage(this.#canvas, level, rules, this.#controls, this.#sound);
    else if (carryOn) this.stage.carryOn(level, rules);
    else this.stage.start(level, rules);
    this.stage.view.redraw = null;
    this.#loading = this.root.ariaBusy = null;
    this.#place = this.root.dataset.place = place;
    this.#title = title;
    document.title = title === name ? name : `${title} · ${name}`;
    this.#front.replaceChildren();
    this.#hud.announce('');
    if (!carryOn || this.menu !== 'pause') this.#show(null);
    for (const handler of this.#handlers.level) handler(level, place);
    return this.stage;
  }

  #show(sheet: Sheet | null): void {
    if (sheet === this.#menu.sheet) return;
    this.#field.inert = sheet !== null;
    this.#menu.show(sheet);
    this.#controls.forget();
    this.#controls.enabled = sheet === null;
  }

  #mute(): void {
    this.#save.setMuted(!this.#save.muted);
    this.#showMuted();
    this.#sound.wake();
  }

  #showMuted(): void {
    const { muted } = this.#save;
    this.#sound.muted = muted;
    this.#hud.showMuted(muted);
    const words = button(muted ? 'Sound is off' : 'Sound is on', () => {}, 'M').childNodes;
    this.#menu.element.querySelector('.sound')?.replaceChildren(...words);
  }

  #frame(seconds: number): void {
    for (const press of this.#controls.padPresses()) this.#pressPad(press);
    const { stage, menu } = this;
    if (stage && this.#place !== 'free' && menu !== 'pause') this.#sound.hum();
    if (!stage || menu === 'map') return;
    const passed = this.#loading || menu === 'pause' || menu === 'trouble' ? 0 : seconds;
    stage.frame(passed);
    for (const handler of this.#handlers.draw) handler(stage.view.context, passed);
    this.#hud.update(stage, this.#place === 'level', this.#controls.device);
    if (stage.game.status === 'won' && !stage.screening) this.#celebrate(stage, passed);
  }

  #celebrate(stage: Stage, seconds: number): void {
    if (this.#won?.game !== stage.game) this.#won = { game: stage.game, sheet: this.#finish(stage), wait: CHEER };
    this.#won.wait -= seconds;
    if (this.#won.wait < 0 && !this.menu && !this.#loading) this.#won.sheet();
  }

  /** Saves the run at once. Returns what follows the cheer. */
  #finish(stage: Stage): () => void {
    const { levels } = this.#options;
    const [index, place, save] = [this.#index, this.#place, this.#save];
    if (place === 'title') return () => this.play(index);
    const { coins, totalCoins } = stage.game;
    const run = { seconds: stage.seconds, coins, totalCoins, ghost: stage.track };
    const again = (): void => this.#again();
    if (place === 'free') {
      const buttons = () => [button('Play again', again, 'R'), ...this.#buttonsFor('free')];
      return () => this.#show(wonSheet(run, undefined, buttons(), this.#buttonsFor('won', true), save, again));
    }
    const { id } = levels[index];
    const before = save.best(id);
    save.record(id, run);
    stage.rival = save.best(id)?.ghost ?? null;
    const map = (): void => this.showMap();
    const mapButton = () => levels.length > 1 && button('Levels', map);
    const title = () => this.showTitle();
    const end = (): void =>
      this.#show(
        endingSheet(levels, save, [...this.#buttonsFor('ending'), mapButton(), button('Title', title)], title),
      );
    const onward =
      index + 1 < levels.length ? button('Next level', () => this.play(index + 1)) : button('The end', end);
    const buttons = [onward, button('Play again', again, 'R'), mapButton()];
    return () =>
      this.#show(wonSheet(run, before, buttons, this.#buttonsFor('won', true), save, levels.length > 1 ? map : title));
  }

  #pressKey(event: KeyboardEvent): void {
    const { code, repeat, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const { sheet } = this.#menu;
    // A key that is still held from the game must not work the menu.
    if (repeat) return void (sheet && code !== 'Tab' && event.preventDefault());
    const isEnter = (code === 'Enter' || code === 'NumpadEnter') && target === document.body;
    if (code === 'KeyM') this.#mute();
    else if (code === 'KeyR' && (!sheet || sheet.kind === 'pause' || sheet.kind === 'won')) this.restart();
    else if (sheet) {
      if (code === 'Escape') sheet.back?.();
      else if (MENU_KEYS[code]) this.#menu.move(MENU_KEYS[code]);
      else if (isEnter) this.#menu.press();
      else if (sheet.kind === 'won' && this.#keys.has(code)) this.#keys.get(code)?.();
      else return;
    } else if (this.#keys.has(code)) this.#keys.get(code)?.();
    else if (code === 'Escape') this.pause();
    else if (code === 'KeyL' && this.#place !== 'free') this.showMap();
    else if (isEnter && this.#place === 'title') void this.play(this.#index);
    else return;
    event.preventDefault();
  }

  #pressPad(press: PadButton): void {
    const { sheet } = this.#menu;
    this.#sound.wake();
    if (!sheet) {
      if (press === 'start') this.pause();
      if (press === 'b') this.stage?.show(null);
      if (press === 'y') this.restart();
    } else if (press === 'a') this.#menu.press();
    else if (press === 'b' || (press === 'start' && sheet.kind === 'pause')) sheet.back?.();
    else if (press === 'y' && sheet.kind === 'won') this.restart();
    else if (press === 'up' || press === 'down' || press === 'left' || press === 'right') this.#menu.move(press);
  }
}

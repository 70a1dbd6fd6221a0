// A whole game round a list of levels: what is on the stage, and each frame of it.

import { animate } from '../../canvas/index.ts';
import type { Level } from '../../level/index.ts';
import type { ShellActions } from './actions.ts';
import { make, wantsCalm } from './dom.ts';
import { SessionHistory } from './history.ts';
import { Hud } from './hud.ts';
import type { Sheet } from './menu.ts';
import { Playfield } from './playfield.ts';
import { Save } from './save.ts';
import { Screens } from './screens.ts';
import { Shortcuts } from './shortcuts.ts';
import { Sound } from './sound.ts';
import { FADE, Stage } from './stage.ts';
import type { Entry, FreePlay, Item, Place, ShellEvents, ShellOptions } from './types.ts';
import { WayBack } from './way-back.ts';

/** The seconds from a win to its menu: time to see it, and to stop pressing jump. */
const CHEER = 0.9;
/** A frame counts for at most this many seconds, so that a stall does not end a pause or a cheer. */
const LONGEST_FRAME = 0.15;
/** The most ms between two presses that count as one. */
const DOUBLE_PRESS = 400;
/** After this many ms a load says that it is slow, and offers a way out. */
const PATIENCE = 2000;

/** It fills the window. Begin with `showTitle`, `play` or `playFree`. */
export class Shell implements ShellActions {
  /** For the page's own elements: over the level, and under the menus. Its children get the pointer. */
  readonly layer = make('div', { className: 'layer' });
  /** Undefined until a level has loaded. */
  stage: Stage | undefined;
  readonly #options: ShellOptions;
  readonly #sound = new Sound();
  readonly #playfield = new Playfield(this.#sound, () => {
    if (this.menu !== 'loading') this.#stopLoading();
    this.#history?.update();
  });
  readonly root = this.#playfield.root;
  readonly #menu = this.#playfield.menu;
  readonly #actions = {
    restart: () => this.restart(),
    toggleMute: () => this.toggleMute(),
    openMenu: () => this.pause(),
  };
  readonly #hud = new Hud(this.#actions);
  readonly #shortcuts = new Shortcuts(this.#menu, {
    ...this.#actions,
    cancel: () => this.stage?.show(null),
    actionOf: (code) => {
      if (code === 'KeyL' && this.#place !== 'free') return () => this.showMap();
      return code === 'Enter' && this.#place === 'title' ? () => this.play() : undefined;
    },
  });
  readonly #save: Save;
  readonly #screens: Screens;
  /** Null in a frame, where Back belongs to the page round it. */
  readonly #history: SessionHistory | null;
  readonly #handlers: { [Type in keyof ShellEvents]: Set<ShellEvents[Type]> } = {
    level: new Set(),
    draw: new Set(),
    fault: new Set(),
  };
  #place: Place = 'title';
  #title = '';
  #index: number;
  #restartedAt = -Infinity;
  /** The load that the player is waiting for. To go anywhere else aborts it. */
  #loading: AbortController | null = null;
  /** The game whose win has been dealt with, and what is due after its cheer. */
  #won: { game: object; next: () => void; wait: number } | null = null;

  constructor(options: ShellOptions) {
    this.#options = options;
    this.#save = new Save(options.saveKey, options.levels);
    this.#screens = new Screens(this, options, this.#save, this.#menu);
    const wayBack = new WayBack(this, this.#menu, this.#screens, options.levels.length > 0);
    this.#history = window.top === window ? new SessionHistory(wayBack) : null;
    this.#index = this.#firstUnwon();
    this.#showMuted();
    this.#save.follow(() => this.#showMuted());
    this.#playfield.field.append(this.#hud.element, this.#screens.front, this.layer);
    // Free play is left for an art tool all the time, and a menu would hide each save. It gets no frames meanwhile.
    document.addEventListener(
      'visibilitychange',
      () => document.hidden && this.#place === 'level' && !this.stage?.replayViewer && this.pause(),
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

  /** Of the level of the list that is being played, or is next. */
  get index(): number {
    return this.#index;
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
    this.#shortcuts.keys.set(code, action);
    return () => void this.#shortcuts.keys.delete(code);
  }

  /** Returns a function that takes it away. */
  addItem(item: Item): () => void {
    this.#screens.items.add(item);
    return () => void this.#screens.items.delete(item);
  }

  async showTitle(): Promise<void> {
    const { title, levels } = this.#options;
    if (this.#save.best(levels[this.#index].id)) this.#index = this.#firstUnwon();
    if (await this.#open(title ?? levels[this.#index], 'title', () => this.showTitle())) this.#screens.title();
  }

  async play(index = this.#index): Promise<void> {
    const { levels } = this.#options;
    const entry = levels[index];
    const stage = await this.#open(entry, 'level', () => this.play(index));
    if (!stage) return;
    this.#index = index;
    stage.rival = this.#save.best(entry.id)?.ghost ?? null;
    this.#hud.announce(levels.length > 1 ? `${index + 1}. ${entry.title}` : entry.title);
    levels[index + 1]?.prepare?.();
  }

  /** Plays any level. If its markers are at fault this throws, and nothing changes. */
  playFree(level: Level, { title, carryOn, ...rest }: FreePlay): void {
    this.#stageLevel(level, 'free', title, { carryOn: carryOn && this.#place === 'free', ...rest });
  }

  /** Says why the game cannot begin, and offers to load the page again. */
  showFailure(error: Error): void {
    this.#screens.trouble(this.#options.name, error, () => location.reload());
  }

  showMap(): void {
    this.#screens.map();
  }

  pause(): void {
    this.stage?.show(null);
    if (this.stage && !this.menu && this.stage.game.status !== 'won') this.#screens.pause();
  }

  /** Closes the menu. */
  resume(): void {
    this.#menu.show(null);
  }

  /** From the last checkpoint, or from the start if it is asked for twice running. A replay is restarted in its place. */
  restart(): void {
    const now = performance.now();
    this.resume();
    if (this.stage?.replayViewer) {
      this.stage.replayViewer.restart();
      return;
    }
    if (now < this.#restartedAt + DOUBLE_PRESS) this.stage?.start();
    else this.stage?.restart();
    this.#restartedAt = now;
  }

  toggleMute(): void {
    this.#save.setMuted(!this.#save.muted);
    this.#showMuted();
    this.#sound.wake();
  }

  /** Null if it fails, or if the player has gone elsewhere meanwhile. */
  async #open(entry: Entry, place: Place, retry: () => void): Promise<Stage | null> {
    this.#stopLoading();
    this.#loading = new AbortController();
    this.root.ariaBusy = 'true';
    const { signal } = this.#loading;
    setTimeout(() => signal.aborted || this.#screens.loading(entry.title, retry), PATIENCE);
    try {
      const level = await entry.load(signal);
      const rooms = await entry.loadRooms?.(level, signal);
      if (signal.aborted) return null;
      // The player has waited for the first level already, so it does not fade in.
      const fades = this.stage && !wantsCalm();
      const stage = this.#stageLevel(level, place, place === 'title' ? this.#options.name : entry.title, {
        rooms,
        entry,
      });
      if (fades) this.#playfield.canvas.animate({ opacity: [0, 1] }, FADE);
      return stage;
    } catch (error) {
      if (!signal.aborted) this.#screens.trouble(entry.title, error as Error, retry);
      return null;
    }
  }

  #stopLoading(): void {
    this.#loading?.abort();
    this.#loading = this.root.ariaBusy = null;
  }

  #stageLevel(level: Level, place: Place, title: string, how: Omit<FreePlay, 'title'> & { entry?: Entry }): Stage {
    const { name, hero } = this.#options;
    const { carryOn, tool = true, rooms, entry, rules: own = this.#options.rules } = how;
    const rules = { ...own, hero, tool, rooms, entry, isTimed: place === 'level' };
    if (!this.stage) {
      this.stage = new Stage(this.#playfield.canvas, level, rules, this.#playfield.controls, this.#sound);
      this.stage.onFault = (error) => this.#showFault(error);
    } else if (carryOn) this.stage.carryOn(level, rules);
    else this.stage.start(level, rules);
    this.#stopLoading();
    this.#place = this.root.dataset.place = place;
    this.#title = title;
    document.title = title === name ? name : `${title} · ${name}`;
    this.#screens.front.replaceChildren();
    this.#hud.element.hidden = false;
    this.#hud.announce('');
    if (!carryOn || this.menu !== 'pause') this.resume();
    for (const handler of this.#handlers.level) handler(level, place);
    this.#history?.update();
    return this.stage;
  }

  #showFault(error: Error): void {
    for (const handler of this.#handlers.fault) handler(error);
    if (this.#handlers.fault.size > 0) return;
    console.error(error);
    this.#screens.trouble(this.#title, error, () => this.restart());
  }

  /** Or the first of all, once every level is won. */
  #firstUnwon(): number {
    return Math.max(
      0,
      this.#options.levels.findIndex(({ id }) => !this.#save.best(id)),
    );
  }

  #showMuted(): void {
    this.#sound.muted = this.#save.muted;
    this.#hud.bar.showMuted(this.#save.muted);
    this.#screens.showMuted();
  }

  #frame(seconds: number): void {
    for (const press of this.#playfield.controls.padPresses()) {
      this.#sound.wake();
      this.#shortcuts.pressPad(press);
    }
    this.#history?.update();
    const { stage, menu } = this;
    if (stage && this.#place !== 'free' && menu !== 'pause') this.#sound.hum();
    if (!stage || menu === 'map') return;
    const passed = this.#loading || menu === 'pause' || menu === 'trouble' ? 0 : seconds;
    stage.view.camera.topInset = this.#hud.bar.insetOf(this.#playfield.canvas);
    stage.frame(passed);
    for (const handler of this.#handlers.draw) handler(stage.view.context, passed);
    this.#hud.update(stage, this.#place === 'level', this.#playfield.controls.device);
    if (stage.game.status === 'won' && !stage.replayViewer) this.#celebrate(stage, passed);
  }

  #celebrate(stage: Stage, seconds: number): void {
    if (this.#won?.game !== stage.game) this.#won = { game: stage.game, next: this.#finish(stage), wait: CHEER };
    this.#won.wait -= seconds;
    if (this.#won.wait < 0 && !this.menu && !this.#loading) this.#won.next();
  }

  /** Saves the run at once. Returns what follows the cheer. */
  #finish(stage: Stage): () => void {
    if (this.#place === 'title') {
      // A second call means that the level did not open, and that the player has come back.
      let calls = 0;
      return () => (calls++ === 0 ? this.play() : stage.start());
    }
    const { coins, totalCoins } = stage.game;
    const run = { seconds: stage.seconds, coins, totalCoins, ghost: stage.track };
    if (this.#place === 'free') return () => this.#screens.won(run);
    const { levels } = this.#options;
    const { id } = levels[this.#index];
    const before = this.#save.best(id);
    this.#save.record(id, run);
    if (!before && levels.every((level) => this.#save.best(level.id))) this.#screens.owesEnding = true;
    stage.rival = this.#save.best(id)?.ghost ?? null;
    return () => this.#screens.won(run, before);
  }
}

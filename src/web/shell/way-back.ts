// What lies behind each screen, for the browser's Back.

import type { ShellActions } from './actions.ts';
import type { ScreenStack } from './history.ts';
import type { Menu, Sheet } from './menu.ts';
import type { Screens } from './screens.ts';

export class WayBack implements ScreenStack {
  readonly #shell: ShellActions;
  readonly #menu: Menu;
  readonly #screens: Screens;
  readonly #hasTitle: boolean;
  /** A stray swipe must not end a run, so Back pauses it. From that pause it leaves. */
  #lastPause: Sheet | null = null;

  constructor(shell: ShellActions, menu: Menu, screens: Screens, hasTitle: boolean) {
    this.#shell = shell;
    this.#menu = menu;
    this.#screens = screens;
    this.#hasTitle = hasTitle;
  }

  get depth(): number {
    let depth = Number(this.#isAway) + Number(this.#returnsToMap) + Number(this.#dialog !== null);
    for (let { sheet } = this.#menu; sheet; sheet = sheet.under ?? null) {
      if (!this.#closes(sheet)) return depth;
      depth++;
    }
    return depth + Number(Boolean(this.#shell.stage?.replayViewer)) + Number(this.#isRunning);
  }

  back(): (() => void) | undefined {
    const shell = this.#shell;
    const { sheet } = this.#menu;
    if (this.#dialog) this.#dialog.close();
    else if (sheet && this.#closes(sheet)) {
      sheet.back?.();
      if (sheet.kind === 'map') return () => shell.place === 'free' || shell.showMap();
    } else if (shell.stage?.replayViewer) shell.stage.show(null);
    else if (!sheet && this.#isRunning) {
      shell.pause();
      this.#lastPause = this.#menu.sheet;
      return () => shell.menu === 'pause' && shell.resume();
    } else if (this.#isAway) return this.#leave();
    return undefined;
  }

  #leave(): () => void {
    const shell = this.#shell;
    const { index, place } = shell;
    const toMap = this.#returnsToMap;
    void shell.showTitle().then(() => toMap && shell.place === 'title' && shell.showMap());
    return () => place === 'level' && shell.place === 'title' && shell.play(index);
  }

  /** Whether Back closes it, rather than leaving the level or the site. */
  #closes(sheet: Sheet): boolean {
    const isOver = this.#isAway && (sheet.kind === 'won' || sheet.kind === 'ending');
    return sheet.back !== undefined && sheet !== this.#lastPause && !isOver;
  }

  get #isAway(): boolean {
    return this.#hasTitle && this.#shell.place !== 'title';
  }

  get #returnsToMap(): boolean {
    return this.#shell.place === 'level' && this.#screens.cameByMap;
  }

  get #isRunning(): boolean {
    const { place, stage } = this.#shell;
    return place === 'level' && stage !== undefined && stage.seconds > 0 && stage.game.status !== 'won';
  }

  /** One of the page's own. */
  get #dialog(): HTMLDialogElement | null {
    return this.#shell.root.querySelector('dialog[open]');
  }
}

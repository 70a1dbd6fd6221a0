// The browser's Back and Forward, as steps between the game's screens. The page's address is not changed.

/** Screens that lie one behind another. */
export interface ScreenStack {
  /** How many steps back the first screen is. */
  readonly depth: number;
  /** Goes back one. It may return a function that undoes that. */
  back(): (() => void) | undefined;
}

/**
 * Keeps an entry in the session's history for each step back. One that is left over when the game closes a screen by
 * itself is used again, since `history.go` would cancel a link that has just been followed.
 */
export class SessionHistory {
  readonly #screens: ScreenStack;
  /** What going forward to each entry does. */
  readonly #ahead = new Map<number, (() => void) | undefined>();
  /** The current entry's number. It outlasts a reload. */
  #entry: number = history.state?.entry ?? 0;
  #depth = 0;
  #address = location.href;

  constructor(screens: ScreenStack) {
    this.#screens = screens;
    history.replaceState({ entry: this.#entry }, '');
    addEventListener('popstate', ({ state }) => this.#arrive(state?.entry));
  }

  /** Call it when the screen may have changed. */
  update(): void {
    const { depth } = this.#screens;
    // Only on the way in: Chrome skips a page that adds entries in answer to Back.
    while (depth > this.#depth && this.#entry < depth) {
      history.pushState({ entry: ++this.#entry }, '');
      this.#ahead.clear();
    }
    this.#depth = depth;
    this.#address = location.href;
  }

  /** An entry with no number is a new one, made by typing another `#` into the address. */
  #arrive(entry: number | undefined): void {
    const from = this.#entry;
    this.#entry = entry ?? from + 1;
    // An older entry may have an address that the page has since changed.
    history.replaceState({ entry: this.#entry }, '', entry === undefined ? location.href : this.#address);
    if (entry === undefined) return;
    if (entry > from) this.#ahead.get(entry)?.();
    else if (this.#screens.depth === 0) history.go(-entry - 1);
    else for (let left = from; left > entry; left--) this.#ahead.set(left, this.#screens.back());
  }
}

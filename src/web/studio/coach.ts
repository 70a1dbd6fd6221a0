// The first minute: one thing to do at a time, on a new page, until the visitor has a hero of their own.
import { setText } from '../notices.ts';
import { make } from '../shell/dom.ts';
import type { Shell } from '../shell/shell.ts';
import { tryStorage } from '../shell/try-storage.ts';
import type { Easel } from './easel.ts';
import { startOf } from './marker-notes.ts';
import type { Page } from './work.ts';

const KEY = 'garabato studio taught';
/** The last words stay for this many seconds. */
const FAREWELL = 12;

/** What to say, and the toolbar's button that it speaks of. */
type Lesson = [words: string, button?: string];

export class Coach {
  readonly element = make('p', { className: 'coach', role: 'status' });
  readonly #shell: Shell;
  /** The page that is being taught on. */
  #pupil: Page | null = null;
  #hasWon = false;
  #left = FAREWELL;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Returns false if the visitor has been taught already. */
  begin(page: Page): boolean {
    [this.#pupil, this.#hasWon] = [tryStorage(() => localStorage.getItem(KEY)) ? null : page, false];
    return this.#pupil !== null;
  }

  frame(easel: Easel, seconds: number): void {
    const [words, button = ''] = easel.draft.page === this.#pupil ? this.#lesson(easel, seconds) : [''];
    setText(this.element, words);
    const { dataset } = this.#shell.root;
    if (dataset.lesson !== button) dataset.lesson = button;
  }

  #lesson({ draft, kit, selection }: Easel, seconds: number): Lesson {
    const { stage, root } = this.#shell;
    this.#hasWon ||= stage?.game.status === 'won';
    if (startOf(draft.level.markers).picture) {
      if (this.#left === FAREWELL) tryStorage(() => localStorage.setItem(KEY, 'yes'));
      this.#left -= seconds;
      return this.#left > 0 ? ['That is your hero! Add Levels if you like, and Share your game.', 'share'] : [''];
    }
    if (selection?.marks.length) return ['Now press Hero.', 'hero'];
    if (kit.tool === 'lasso') return ['Draw a loop round your figure.'];
    if (this.#hasWon) return ['Now draw a little figure in the sky. Then take the Lasso.', 'lasso'];
    if (draft.inks.length === 0) return ['Draw a bridge to the flag.'];
    return [
      root.dataset.device === 'touch'
        ? 'Now go to the flag, with the buttons below.'
        : 'Now go to the flag: ← → move, and Space jumps.',
    ];
  }
}

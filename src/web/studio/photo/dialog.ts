// "From paper": the dialog that takes a photo, and gives back the drawing on it.
import { addStyle, make } from '../../shell/dom.ts';
import { button } from '../../shell/menu.ts';
import { note } from '../../shell/sheets.ts';
import { showPanel } from '../panels/panel.ts';
import { UNNAMED } from '../work.ts';
import { Frame } from './frame.ts';
import { STYLE } from './style.ts';
import type { Answer, Job, Opened } from './worker.ts';

/** The level's longer side, in px. On A4, a jump is then about 3.5, 2.5 and 1.5 cm high. */
const SIZES = { 'Small level': 800, 'Medium level': 1200, 'Large level': 1800 };
/** What is said at each stage, and the share of the wait that has gone by then. */
const STAGES = {
  reading: ['Reading the photo…', 0.3],
  squaring: ['Squaring the sheet…', 0.1],
  shadows: ['Taking out the shadows…', 0.35],
  cleaning: ['Cleaning the paper…', 0.6],
} as const;

addStyle(STYLE);

/** Gives a PNG of the ink, at the size to play it at, or null if the dialog is closed. It shows its own errors. */
export function askForPhoto(parent: HTMLElement): Promise<File | null> {
  return new Promise((resolve) => {
    let dialog: PhotoDialog;
    showPanel(parent, 'From paper', (closing) => {
      dialog = new PhotoDialog(closing(resolve));
      return [dialog.element];
    }).addEventListener('close', () => {
      dialog.stop();
      resolve(null);
    });
  });
}

class PhotoDialog {
  readonly #body = make('fieldset');
  readonly #progress = make('p', { className: 'photo-progress', role: 'status' });
  readonly #problem = make('p', { className: 'photo-problem', role: 'alert' });
  readonly element = make('div', { className: 'photo' }, this.#body, this.#progress, this.#problem);
  readonly #finish: (drawing: File) => void;
  #worker: Worker | undefined;

  constructor(finish: (drawing: File) => void) {
    this.#finish = finish;
    const take = this.#chooser('Take a photo', 'environment');
    take.classList.add('photo-take');
    this.#body.append(
      make('p', {}, 'Draw a level and a hero with a dark pen. Colours are kept. Get the whole sheet into the photo.'),
      make('div', { className: 'row' }, take, this.#chooser('Choose a photo')),
      make('p', { className: 'note' }, 'The photo stays on this device.'),
    );
  }

  /** If it is refused, the photo before it is still there. */
  async #open(file: File): Promise<void> {
    this.#worker ??= new Worker(new URL('photo-worker.js', import.meta.url), { type: 'module' });
    const opened = await this.#ask<Opened>({ type: 'open', file }, 'reading');
    if (opened) this.#show(new Frame(opened.preview, opened.corners, SIZES['Medium level']));
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #chooser(label: string, capture?: string): HTMLElement {
    const input = make('input', { type: 'file', accept: 'image/*', hidden: true });
    if (capture) input.setAttribute('capture', capture);
    input.onchange = () => {
      const [file] = input.files ?? [];
      // So that the same file can be chosen again.
      input.value = '';
      if (file) void this.#open(file);
    };
    this.element.append(input);
    return button(label, () => input.click());
  }

  #show(frame: Frame): void {
    const options = Object.entries(SIZES).map(([label, side]) =>
      make('option', { value: String(side), selected: side === frame.framing.side }, label),
    );
    const size = make('select', { ariaLabel: 'Size', onchange: () => frame.resize(Number(size.value)) }, ...options);
    const use = button('Use it', async () => {
      const png = await this.#ask<Uint8Array<ArrayBuffer>>({ type: 'scan', framing: frame.framing }, 'squaring');
      if (png) this.#finish(new File([png], `${UNNAMED}.png`, { type: 'image/png' }));
    });
    use.classList.add('photo-use');
    const hint = note('Drag the corners onto the sheet’s. The triangle shows the hero’s size, and how high it jumps.');
    const turn = button('Turn', () => frame.turn());
    const controls = make('div', { className: 'photo-controls' }, hint, turn, size, this.#chooser('New photo'), use);
    this.#body.replaceChildren(frame.element, controls);
    use.focus();
  }

  /** Null if it failed, which has then been said. */
  async #ask<Result>(job: Job, first: keyof typeof STAGES): Promise<Result | null> {
    const worker = this.#worker;
    const focused = document.activeElement as HTMLElement | null;
    const show = (stage: keyof typeof STAGES): void => {
      const [text, value] = STAGES[stage];
      this.#progress.replaceChildren(text, make('progress', { value, ariaLabel: text }));
    };
    // A disabled button would lose the focus to the page, and the game would then hear the keys.
    this.element.closest('dialog')?.querySelector('button')?.focus();
    this.#body.disabled = true;
    this.#problem.textContent = '';
    show(first);
    try {
      return await new Promise<Result>((resolve, reject) => {
        if (!worker) throw new Error('The photo has been lost. Choose it again.');
        worker.onmessage = ({ data }: MessageEvent<Answer<Result>>) => {
          if ('stage' in data) show(data.stage);
          else if ('problem' in data) reject(new Error(data.problem));
          else resolve(data.result);
        };
        worker.onerror = () => {
          this.stop();
          reject(new Error('A part of the studio did not arrive. Check the connection, and try again.'));
        };
        worker.postMessage(job);
      });
    } catch (error) {
      this.#problem.textContent = (error as Error).message;
      this.#problem.scrollIntoView({ block: 'nearest' });
      return null;
    } finally {
      this.#progress.replaceChildren();
      this.#body.disabled = false;
      focused?.focus({ preventScroll: true });
    }
  }
}

import { createGame } from '../../game/index.ts';
import { World } from '../../index.ts';
import { type Edit, editLevel, type Level, type Marker, type Warning } from '../../level/index.ts';
import { warningsFor } from './marker-notes.ts';
import type { Step, Work } from './work.ts';

export type Stroke = Extract<Edit, { type: 'draw' | 'erase' }>;

/** The ground is copied once in this many steps. An undo goes back to a copy, and draws the strokes since then again. */
const STEPS_PER_COPY = 8;

const isStroke = (edit: Edit): edit is Stroke => edit.type === 'draw' || edit.type === 'erase';

/** A work and its level, kept in step through edits, undos and redos. */
export class Draft {
  readonly work: Work;
  readonly level: Level;
  /** As they were after each number of steps. */
  readonly #markers: Marker[][] = [];
  readonly #grounds: Uint8Array[] = [];
  /** The loader's. */
  readonly #warnings: Warning[];
  /** It has nothing in it, so its snapshot is the terrain's. */
  readonly #keeper: World;

  /** `level` is the work's drawing as it was loaded. */
  constructor(work: Work, level: Level) {
    this.work = work;
    this.level = level;
    this.#warnings = level.warnings;
    this.#keeper = new World({ terrain: level.terrain });
    this.#remember(0);
    work.steps.slice(0, work.done).forEach((step, i) => {
      this.#apply(step);
      this.#remember(i + 1);
    });
  }

  get canUndo(): boolean {
    return this.work.done > 0;
  }

  get canRedo(): boolean {
    return this.work.done < this.work.steps.length;
  }

  /** Changes the markers. If the game could not be played with them this throws, and nothing changes. */
  mark(step: Step): void {
    try {
      this.#apply(step);
      createGame(this.level, { tool: false });
    } catch (error) {
      this.level.markers = this.#markers[this.work.done];
      throw error;
    }
    this.#record(step);
  }

  /** Paints a part of a stroke that is still being drawn. Follow it with `finish` or `rewind`. */
  paint(part: Stroke): void {
    editLevel(this.level, part);
  }

  /** The whole of a stroke that has been painted. */
  finish(stroke: Stroke): void {
    this.#record([stroke]);
  }

  /** Puts the ground back as the steps that are done have left it. */
  rewind(): void {
    const { steps, done } = this.work;
    const copy = Math.floor(done / STEPS_PER_COPY);
    const since = steps.slice(copy * STEPS_PER_COPY, done).flat();
    this.#keeper.restore(this.#grounds[copy]);
    this.#apply(since.filter(isStroke));
  }

  undo(): void {
    if (!this.canUndo) return;
    const step = this.work.steps[--this.work.done];
    this.level.markers = this.#markers[this.work.done];
    this.#renewWarnings();
    if (step.some(isStroke)) this.rewind();
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#apply(this.work.steps[this.work.done]);
    this.#remember(++this.work.done);
  }

  #apply(step: Step): void {
    for (const edit of step) editLevel(this.level, edit);
  }

  #record(step: Step): void {
    const { work } = this;
    work.steps = [...work.steps.slice(0, work.done), step];
    this.#remember(++work.done);
  }

  #remember(done: number): void {
    this.#markers[done] = this.level.markers;
    if (done % STEPS_PER_COPY === 0) this.#grounds[done / STEPS_PER_COPY] = this.#keeper.snapshot();
    this.#renewWarnings();
  }

  #renewWarnings(): void {
    this.level.warnings = warningsFor(this.level.markers, { markers: this.#markers[0], warnings: this.#warnings });
  }
}

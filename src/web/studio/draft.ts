import { createGame } from '../../game/index.ts';
import { overlapOf, unionOf, widened } from '../../geometry/bounds.ts';
import type { Bounds } from '../../index.ts';
import { editAll } from '../../level/edit/edits.ts';
import { boxOf, type Ink, isSceneryMark, type Mark } from '../../level/edit/marks.ts';
import { clearScenery } from '../../level/edit/scenery.ts';
import { editLevel, type Level, type Marker, type Warning } from '../../level/index.ts';
import { CHUNK } from '../../terrain/plane.ts';
import { bundleTiles, type Tile, tilesIn } from '../../terrain/tile-bundle.ts';
import { warningsFor } from './marker-notes.ts';
import { changesOf, inksAfter, isMarkerEdit, type Page, type Step } from './work.ts';

export type Stroke = Extract<Ink, { type: 'draw' | 'erase' }>;

/** An edit may change pixels this far beyond its shape, in px. */
const REACH = 4;

/** A page and its level, kept in step through edits, undos and redos. */
export class Draft {
  readonly page: Page;
  /** A new object, with the same terrain, whenever the scenery has changed. */
  level: Level;
  /** What is on the level, from back to front. */
  inks: readonly Ink[] = [];
  /** The loader's. */
  readonly firstWarnings: readonly Warning[];
  /** As they were after each number of steps. */
  readonly #markers: Marker[][] = [];

  /** `level` is the page's drawing as it was loaded. */
  constructor(page: Page, level: Level) {
    this.page = page;
    this.level = level;
    this.firstWarnings = level.warnings;
    this.#markers[0] = level.markers;
    page.steps.slice(0, page.done).forEach((step, i) => {
      this.#mark(step);
      this.#markers[i + 1] = level.markers;
    });
    this.#show(inksAfter([], changesOf(page)));
    this.#remember();
  }

  get canUndo(): boolean {
    return this.page.done > 0;
  }

  get canRedo(): boolean {
    return this.page.done < this.page.steps.length;
  }

  get scenery(): Mark[] {
    return this.inks.filter(isSceneryMark);
  }

  /** If the game could not be played after the step this throws, and nothing changes. */
  take(step: Step): void {
    const { inks } = this;
    try {
      this.#mark(step);
      this.#show(inksAfter(inks, step));
      if (step.some(isMarkerEdit)) createGame(this.level, { tool: false });
    } catch (error) {
      this.level.markers = this.#markers[this.page.done];
      this.#show(inks);
      throw error;
    }
    this.#record(step);
  }

  /** Paints a part of a stroke that is still being drawn. Follow it with `finish` or `abandon`. */
  paint(part: Stroke): void {
    editLevel(this.level, part);
  }

  /** The whole of a stroke that has been painted. */
  finish(stroke: Stroke): void {
    this.inks = [...this.inks, stroke];
    this.#record([stroke]);
  }

  abandon(stroke: Stroke): void {
    this.#repaint(boxOf(stroke));
  }

  undo(): void {
    if (!this.canUndo) return;
    this.level.markers = this.#markers[--this.page.done];
    this.#show(inksAfter([], changesOf(this.page)));
    this.#remember();
  }

  redo(): void {
    if (!this.canRedo) return;
    const step = this.page.steps[this.page.done];
    this.#mark(step);
    this.#show(inksAfter(this.inks, step));
    this.page.done++;
    this.#remember();
  }

  #mark(step: Step): void {
    for (const edit of step.filter(isMarkerEdit)) editLevel(this.level, edit);
  }

  /** Paints only what is new, unless something has gone from under it. */
  #show(inks: readonly Ink[]): void {
    const before = this.inks;
    this.inks = inks;
    for (const wantsScenery of [false, true]) {
      const [old, now] = [before, inks].map((all) => all.filter((ink) => isSceneryMark(ink) === wantsScenery));
      const isKept = old.every((ink, i) => ink === now[i]);
      if (isKept && old.length === now.length) continue;
      if (wantsScenery) this.level = { ...this.level };
      if (wantsScenery && !isKept) clearScenery(this.level);
      if (isKept || wantsScenery) editAll(this.level, now.slice(isKept ? old.length : 0));
      else this.#repaint([...missingFrom(now, old), ...missingFrom(old, now)].map(boxOf).reduce(unionOf));
    }
  }

  /** Puts the chunks round a box back as they were loaded, and paints their inks again. Other chunks stay as they are. */
  #repaint(changed: Bounds): void {
    const { terrain } = this.level;
    const { columns } = terrain.collider.grid;
    const box = widened(changed, REACH);
    const isIn = ([chunk]: Tile): boolean => {
      const [left, top] = [(chunk % columns) * CHUNK, Math.floor(chunk / columns) * CHUNK];
      return overlapOf(box, { left, top, right: left + CHUNK, bottom: top + CHUNK }) !== null;
    };
    const { materials, tiles } = terrain.saveEdits();
    const outside = tilesIn(tiles).filter((tile) => !isIn(tile));
    terrain.loadEdits({ materials, tiles: bundleTiles(outside) });
    const near = widened(box, CHUNK + REACH);
    editAll(
      this.level,
      this.inks.filter((ink) => !isSceneryMark(ink) && overlapOf(boxOf(ink), near)),
    );
    terrain.loadEdits({
      materials,
      tiles: bundleTiles([...outside, ...tilesIn(terrain.saveEdits().tiles).filter(isIn)]),
    });
  }

  #record(step: Step): void {
    const { page } = this;
    page.steps = [...page.steps.slice(0, page.done++), step];
    this.#remember();
  }

  #remember(): void {
    const { level } = this;
    this.#markers[this.page.done] = level.markers;
    level.warnings = warningsFor(level.markers, { markers: this.#markers[0], warnings: this.firstWarnings });
  }
}

function missingFrom(list: readonly Ink[], inks: readonly Ink[]): Ink[] {
  const present = new Set(list);
  return inks.filter((ink) => !present.has(ink));
}

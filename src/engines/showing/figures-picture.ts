import type { Cels } from '../../canvas/alive/cels.ts';
import { type Figure, isWithin, pictureOf } from '../../canvas/alive/figure.ts';
import type { Bounds } from '../../geometry/point.ts';
import type { Level } from '../../level/level.ts';
import type { AddSheet, Picture, Sheet } from './picture.ts';

/** A picture that has not been shown for this many renders, about ten seconds, is freed. */
const PATIENCE = 600;

/** What is to be shown, back to front. */
export type Figures = { level: Level | null; figures: readonly Figure[] };

/** The things that are drawn in `alive`, each frame of each pose on a texture of its own. */
export class FiguresPicture implements Picture {
  readonly #addSheet: AddSheet;
  readonly #cels: Cels;
  readonly #current: () => Figures;
  /** Several figures may show one canvas. `used` counts those of the render in which it was last `seen`. */
  readonly #shown = new Map<HTMLCanvasElement, { sheets: Sheet[]; used: number; seen: number }>();
  #renders = 0;

  constructor(addSheet: AddSheet, cels: Cels, current: () => Figures) {
    this.#addSheet = addSheet;
    this.#cels = cels;
    this.#current = current;
  }

  show(view: Bounds, zoom: number, resolution = 1): void {
    const { level, figures } = this.#current();
    const now = ++this.#renders;
    this.#cels.begin(level, zoom * resolution);
    for (const [i, figure] of figures.entries()) if (isWithin(figure, view)) this.#place(figure, i + 1, now);
    for (const [canvas, { sheets, used, seen }] of this.#shown) {
      for (const [i, sheet] of sheets.entries()) sheet.setVisible(seen === now && i < used);
      if (now - seen < PATIENCE) continue;
      for (const sheet of sheets) sheet.destroy();
      this.#shown.delete(canvas);
    }
  }

  clear(): void {
    for (const { sheets } of this.#shown.values()) for (const sheet of sheets) sheet.destroy();
    this.#shown.clear();
  }

  #place(figure: Figure, depth: number, now: number): void {
    const { canvas, density, margin } = this.#cels.of(figure);
    const shown = this.#shown.get(canvas) ?? { sheets: [], used: 0, seen: now };
    this.#shown.set(canvas, shown);
    if (shown.seen !== now) Object.assign(shown, { used: 0, seen: now });
    if (shown.used === shown.sheets.length) shown.sheets.push(this.#addSheet(canvas, 0));
    const sheet = shown.sheets[shown.used++];
    const { x, y, pivot, angle, scaleX, scaleY, alpha } = figure;
    const { left, top } = pictureOf(figure);
    const [across, down] = [(left - margin - pivot.x) * scaleX, (top - margin - pivot.y) * scaleY];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    sheet.place(
      x + across * cos - down * sin,
      y + across * sin + down * cos,
      scaleX / density,
      angle,
      scaleY / density,
    );
    sheet.setAlpha(alpha);
    sheet.setDepth(depth);
  }
}

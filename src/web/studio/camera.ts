import type { Point } from '../../index.ts';
import type { Stage } from '../shell/stage.ts';

/** In screen px to a level px. */
const MOST_ZOOM = 6;
/** The whole page leaves this much of the view round it, and the least zoom is half of that. */
const PAGE_SHARE = 0.96;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** The camera, which follows the hero until it is moved, and again once the hero is. */
export class StudioCamera {
  readonly #stage: Stage;
  /** Null for the game's own. */
  #zoom: number | null = null;
  /** Whether the zoom follows the size of the window, to show the whole page. */
  #fitsPage = false;
  #isAway = false;
  #isHeld = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get zoom(): number {
    const { camera } = this.#stage.view;
    return camera.zoom ?? camera.scale;
  }

  get showsPage(): boolean {
    return this.#fitsPage;
  }

  /** On each frame, since the window and the toolbar change size. */
  refit(): void {
    if (!this.#fitsPage || this.#isHeld || this.#zoom === this.#pageZoom) return;
    this.#zoom = this.#pageZoom;
    this.#apply();
  }

  /** Keeps the paper still under a pen. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#apply();
  }

  follow(): void {
    this.#isAway = this.#isHeld = false;
    this.#apply();
  }

  /** Back to the game's own camera. */
  reset(): void {
    [this.#zoom, this.#fitsPage] = [null, false];
    this.follow();
  }

  /** In level px. */
  pan({ x, y }: Point): void {
    const { view, level } = this.#stage;
    this.#isAway = true;
    this.#apply();
    view.camera.x = clamp(view.camera.x + x, 0, level.width);
    view.camera.y = clamp(view.camera.y + y, 0, level.height);
  }

  /** A place in the level stays where it is on the screen. */
  zoomBy(factor: number, about?: Point): void {
    const { camera } = this.#stage.view;
    const before = this.zoom;
    this.#fitsPage = false;
    this.#zoom = clamp(before * factor, Math.min(1, this.#pageZoom / 2), Math.max(MOST_ZOOM, this.#pageZoom));
    const share = 1 - before / this.#zoom;
    if (about) this.pan({ x: (about.x - camera.x) * share, y: (about.y - camera.y) * share });
    else this.#apply();
  }

  togglePage(): void {
    const { view, level } = this.#stage;
    if (this.showsPage) {
      this.reset();
      return;
    }
    [this.#zoom, this.#fitsPage] = [this.#pageZoom, true];
    this.pan({ x: level.width / 2 - view.camera.x, y: level.height / 2 - view.camera.y });
  }

  get #pageZoom(): number {
    const { view, level } = this.#stage;
    return PAGE_SHARE * Math.min(view.canvas.clientWidth / level.width, view.canvas.clientHeight / level.height);
  }

  #apply(): void {
    const stage = this.#stage;
    stage.roaming = this.#isAway || this.#isHeld;
    // A camera with neither a target nor a zoom would show the whole level.
    stage.view.camera.zoom = this.#zoom ?? (stage.roaming ? this.zoom : null);
  }
}

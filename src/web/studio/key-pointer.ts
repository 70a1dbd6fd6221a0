import type { Camera } from '../../canvas/index.ts';
import { onKeyRelease } from '../../canvas/key-release.ts';
import type { Point } from '../../index.ts';
import type { Easel } from './easel.ts';

const WAYS: Record<string, Point> = {
  KeyI: { x: 0, y: -1 },
  KeyJ: { x: -1, y: 0 },
  KeyK: { x: 0, y: 1 },
  KeyL: { x: 1, y: 0 },
};
/** In screen px/s: it sets off slowly, so that it can be placed, and gains speed while a key is held. */
const SPEED = { least: 80, most: 480, gain: 700 };
/** A tap moves it this many screen px, even between two frames. */
const NUDGE = 2;
/** Within this many screen px of the edge of the view, it takes the view along. */
const MARGIN = 30;

/** A pointer that is moved by I, J, K and L, with Enter as its button. The hero's own keys still work. */
export class KeyPointer {
  readonly #easel: Easel;
  readonly #viewCamera: Camera;
  readonly #held = new Set<string>();
  #speed = SPEED.least;
  #isDown = false;

  constructor(easel: Easel, viewCamera: Camera, signal: AbortSignal) {
    this.#easel = easel;
    this.#viewCamera = viewCamera;
    onKeyRelease((isUp) => this.#letGo(['Enter', 'NumpadEnter', ...this.#held].filter(isUp)), signal);
  }

  /** Returns whether the key is one of its own. */
  press({ code, repeat, target }: KeyboardEvent): boolean {
    const isButton = code.endsWith('Enter') && target === document.body;
    if (!isButton && !WAYS[code]) return false;
    if (repeat) return true;
    if (isButton) {
      this.#isDown = true;
      this.#easel.press({ ...this.#place, pressure: 0.5 });
    } else {
      // Or Enter would press the button that was last used.
      (document.activeElement as HTMLElement | null)?.blur();
      this.#held.add(code);
      this.#go([WAYS[code]], NUDGE);
    }
    return true;
  }

  frame(seconds: number): void {
    this.#speed = this.#held.size === 0 ? SPEED.least : Math.min(SPEED.most, this.#speed + SPEED.gain * seconds);
    const ways = [...this.#held].map((code) => WAYS[code]);
    if (ways.length > 0) this.#go(ways, (this.#speed * seconds) / Math.sqrt(ways.length));
  }

  /** The middle of the view, if the cursor is out of sight. */
  get #place(): Point {
    const { cursor, isBusy } = this.#easel;
    const { x, y, bounds } = this.#viewCamera;
    const isInView = (at: Point) =>
      at.x >= bounds.left && at.x <= bounds.right && at.y >= bounds.top && at.y <= bounds.bottom;
    return cursor && (isBusy || isInView(cursor)) ? cursor : { x, y };
  }

  #go(ways: Point[], screenPx: number): void {
    const { camera, draft } = this.#easel;
    const { left, top, right, bottom } = this.#viewCamera.bounds;
    const margin = MARGIN / camera.zoom;
    const along = (axis: 'x' | 'y', most: number): number => {
      const shift = ways.reduce((sum, way) => sum + (way[axis] * screenPx) / camera.zoom, 0);
      return Math.max(0, Math.min(this.#place[axis] + shift, most));
    };
    const [x, y] = [along('x', draft.level.width), along('y', draft.level.height)];
    const beyond = (value: number, least: number, most: number): number =>
      value - Math.max(least + margin, Math.min(value, most - margin));
    const over = { x: beyond(x, left, right), y: beyond(y, top, bottom) };
    this.#easel.move({ x, y, pressure: 0.5 });
    if (over.x !== 0 || over.y !== 0) camera.pan(over);
  }

  #letGo(codes: string[]): void {
    for (const code of codes) this.#held.delete(code);
    if (!this.#isDown || !codes.some((code) => code.endsWith('Enter'))) return;
    this.#isDown = false;
    this.#easel.release();
  }
}

// What an engine and the pictures that it shows ask of each other.
import type { Bounds } from '../../geometry/point.ts';

/** A canvas as an engine's texture, on a sprite whose origin is its top left corner. */
export interface Sheet {
  /** `scale` is level px to a px of the canvas. It turns about its origin. `scaleY` is `scale` unless it is given. */
  place(x: number, y: number, scale: number, angle?: number, scaleY?: number): void;
  setAlpha(alpha: number): void;
  /** Among its layer's sheets, the greater is in front. It begins at 0. */
  setDepth(depth: number): void;
  setVisible(visible: boolean): void;
  /** The canvas has been drawn on. */
  upload(): void;
  destroy(): void;
}

/** Shows all of a canvas but a `gutter` of so many px round its edge. */
export type AddSheet = (canvas: HTMLCanvasElement, gutter: number) => Sheet;

export interface Picture {
  /** Makes ready what is about to be seen: `view` in level px, at `zoom` screen px to each, and `resolution` device px to those. */
  show(view: Bounds, zoom: number, resolution?: number): void;
  /** Frees its textures. */
  clear(): void;
}

/** A picture that is yet to be given its engine. */
export type Subject = (addSheet: AddSheet) => Picture;

/** Several pictures as one. */
export const together = (...pictures: Picture[]): Picture => ({
  show(view, zoom, resolution) {
    for (const picture of pictures) picture.show(view, zoom, resolution);
  },
  clear() {
    for (const picture of pictures) picture.clear();
  },
});

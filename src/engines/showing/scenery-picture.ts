import { slideOf, travelOf } from '../../canvas/parallax.ts';
import type { Bounds } from '../../geometry/point.ts';
import type { Level, SceneryLayer } from '../../level/level.ts';
import type { AddSheet, Picture } from './picture.ts';
import { TiledPicture } from './tiled-picture.ts';

/** The scenery in front of the ground, or that behind it, with each layer sliding at its own rate. */
export class SceneryPicture implements Picture {
  readonly #addSheet: AddSheet;
  readonly #current: () => Level | null;
  readonly #inFront: boolean;
  readonly #pictures: TiledPicture[] = [];
  #layers: Pick<SceneryLayer, 'picture' | 'parallax'>[] = [];

  constructor(addSheet: AddSheet, current: () => Level | null, inFront: boolean) {
    this.#addSheet = addSheet;
    this.#current = current;
    this.#inFront = inFront;
  }

  show(view: Bounds): void {
    const level = this.#current();
    const whole = level?.scenery ? null : level?.[this.#inFront ? 'foreground' : 'background'];
    this.#layers = whole
      ? [{ picture: whole, parallax: 1 }]
      : (level?.scenery?.filter(({ front }) => front === this.#inFront) ?? []);
    while (this.#pictures.length < this.#layers.length) this.#pictures.push(this.#pictureAt(this.#pictures.length));
    const { left, top, right, bottom } = view;
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const travel = level?.scenery ? travelOf(level, centre, { width: right - left, height: bottom - top }) : null;
    for (const [i, picture] of this.#pictures.entries())
      picture.showAt(view, slideOf(travel ?? { x: 0, y: 0 }, this.#layers[i]?.parallax ?? 1));
  }

  clear(): void {
    for (const picture of this.#pictures) picture.clear();
  }

  #pictureAt(depth: number): TiledPicture {
    const addSheet: AddSheet = (canvas, gutter) => {
      const sheet = this.#addSheet(canvas, gutter);
      sheet.setDepth(depth);
      return sheet;
    };
    return new TiledPicture(addSheet, () => this.#layers[depth]?.picture ?? null);
  }
}

import type { SensorHandle } from '../../bodies/kinematic.ts';
import { drawZone } from '../../canvas/draw-zone.ts';
import { angleOf, isPictured } from '../../canvas/sprites.ts';
import { blankCanvas, putPixels } from '../../canvas/tiles.ts';
import { widened } from '../../geometry/bounds.ts';
import { boundsOf } from '../../geometry/point.ts';
import type { AnyThing } from '../../world/any-thing.ts';
import type { AddSheet, Picture, Sheet } from './picture.ts';

/** Clear px round a picture, so that its edges are smoothed as it turns. */
const MARGIN = 1;
/** In px: a texture that every GPU takes. A larger zone is drawn less sharply. */
const LARGEST = 2048;

/** A thing's texture. Its corner is at `left, top` from the thing's centre while the thing is at `angle`. */
type Shown = { sheet: Sheet; left: number; top: number; scale: number; angle: number };

/** Things that the library draws, each on a texture of its own: either the sensors, or all the others. */
export class ThingsPicture implements Picture {
  readonly #addSheet: AddSheet;
  readonly #current: () => readonly AnyThing[];
  readonly #showsSensors: boolean;
  readonly #shown = new Map<AnyThing, Shown>();

  constructor(addSheet: AddSheet, current: () => readonly AnyThing[], showsSensors: boolean) {
    this.#addSheet = addSheet;
    this.#current = current;
    this.#showsSensors = showsSensors;
  }

  show(): void {
    for (const thing of this.#current()) {
      if ((thing.kind === 'sensor') !== this.#showsSensors || this.#shown.has(thing)) continue;
      const shown = this.#draw(thing);
      if (shown) this.#shown.set(thing, shown);
    }
    for (const [thing, shown] of this.#shown) {
      if (thing.alive) place(shown, thing);
      else {
        shown.sheet.destroy();
        this.#shown.delete(thing);
      }
    }
  }

  clear(): void {
    for (const { sheet } of this.#shown.values()) sheet.destroy();
    this.#shown.clear();
  }

  /** Null unless it has a picture or is a zone. */
  #draw(thing: AnyThing): Shown | null {
    if (!isPictured(thing)) return thing.kind === 'sensor' && thing.zone ? this.#drawZone(thing as SensorHandle) : null;
    const { picture } = thing;
    const canvas = blankCanvas({ width: picture.width + 2 * MARGIN, height: picture.height + 2 * MARGIN });
    putPixels(canvas, picture, MARGIN, MARGIN);
    return {
      sheet: this.#addSheet(canvas, 0),
      left: picture.left - MARGIN,
      top: picture.top - MARGIN,
      scale: 1,
      angle: 0,
    };
  }

  #drawZone(zone: SensorHandle): Shown {
    const box = widened(boundsOf(zone.outlines.flat()), MARGIN);
    const { left, top, right, bottom } = box;
    const scale = Math.max(1, (right - left) / LARGEST, (bottom - top) / LARGEST);
    const canvas = blankCanvas({ width: Math.ceil((right - left) / scale), height: Math.ceil((bottom - top) / scale) });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(1 / scale, 0, 0, 1 / scale, -left / scale, -top / scale);
    drawZone(context, zone, box, 0);
    return { sheet: this.#addSheet(canvas, 0), left: left - zone.x, top: top - zone.y, scale, angle: angleOf(zone) };
  }
}

function place({ sheet, left, top, scale, angle }: Shown, thing: AnyThing): void {
  const turned = angleOf(thing) - angle;
  const [cos, sin] = [Math.cos(turned), Math.sin(turned)];
  sheet.place(thing.renderX + left * cos - top * sin, thing.renderY + left * sin + top * cos, scale, turned);
}

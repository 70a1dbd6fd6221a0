// The pictures of drawn things as canvases, each as sharp as the screen where its drawing allows that.
import type { Level, Looks, Marker } from '../../level/level.ts';
import type { Picture } from '../../terrain/pixels.ts';
import { blankCanvas, putPixels } from '../tiles.ts';
import { type Figure, pictureOf } from './figure.ts';

/** One picture, ready to draw. */
export interface Cel {
  canvas: HTMLCanvasElement;
  /** Its px to a level px. */
  density: number;
  /** How far it reaches past its picture's corner, in level px. That border is clear, so its edges are smoothed as it turns. */
  margin: number;
  /** Whether it has no sharper source, so that it is pixel art when it is enlarged. */
  isRaster: boolean;
}

const MAX_DENSITY = 4;
/** The most px in a sharper copy, and on the side of any canvas: a texture that every GPU in use takes. */
const MAX_PIXELS = 4e6;
const MAX_SIDE = 4096;
/** The ms of a frame that may go on sharper copies. The first frame has been waiting for the level anyway. */
const BUDGET = 4;
const FIRST_BUDGET = 200;

/** All that is ready of one marker's pictures, at one density. */
interface Sheaf {
  density: number;
  source: Marker['redraw'];
  looks: Looks;
  cels: Map<Picture, Cel>;
}

export class Cels {
  /** By the pixels, which an actor that is spawned shares with the one that is drawn. */
  readonly #sheaves = new WeakMap<object, Sheaf>();
  #level: Level | null = null;
  #wanted = 1;
  #budget = 0;

  /** Call before each frame, with the screen px to a level px. */
  begin(level: Level | null, scale: number): void {
    this.#budget = level === this.#level ? BUDGET : FIRST_BUDGET;
    this.#level = level;
    this.#wanted = scale <= 1.1 ? 1 : scale <= 2.2 ? 2 : MAX_DENSITY;
  }

  of(figure: Figure): Cel {
    const { density, source, looks, cels } = this.#sheafOf(figure.marker);
    const picture = pictureOf({ marker: looks as Marker, pose: figure.pose, frame: figure.frame });
    let cel = cels.get(picture);
    if (!cel) {
      cel = { ...celOf(picture, density), isRaster: !source };
      cels.set(picture, cel);
    }
    return cel;
  }

  #sheafOf(marker: Marker): Sheaf {
    const { width, height, data } = marker.picture as Picture;
    const known = this.#sheaves.get(data);
    let density = this.#wanted;
    const isTooLarge = (): boolean =>
      width * height * density * density > MAX_PIXELS || Math.max(width, height) * density > MAX_SIDE - 2;
    while (density > 1 && isTooLarge()) density /= 2;
    // One that is twice as sharp as it need be still looks right, so a zoom that wavers costs nothing.
    if (known && (known.density === density || known.density === 2 * density || this.#budget <= 0)) return known;
    const source = known ? known.source : this.#sourceOf(marker);
    const redraw = density > 1 && this.#budget > 0 ? source : undefined;
    if (!redraw && known?.density === 1) return known;
    const began = performance.now();
    const looks = redraw ? redraw(density) : (marker as Looks);
    this.#budget -= performance.now() - began;
    const sheaf = { density: redraw ? density : 1, source, looks, cels: new Map() };
    this.#sheaves.set(data, sheaf);
    return sheaf;
  }

  #sourceOf(marker: Marker): Marker['redraw'] {
    return marker.redraw ?? this.#level?.markers.find(({ picture }) => picture?.data === marker.picture?.data)?.redraw;
  }
}

function celOf(picture: Picture, density: number): Omit<Cel, 'isRaster'> {
  const canvas = blankCanvas({ width: picture.width + 2, height: picture.height + 2 });
  putPixels(canvas, picture, 1, 1);
  const shrink = MAX_SIDE / Math.max(canvas.width, canvas.height);
  if (shrink >= 1) return { canvas, density, margin: 1 / density };
  const smaller = blankCanvas({ width: Math.ceil(canvas.width * shrink), height: Math.ceil(canvas.height * shrink) });
  smaller.getContext('2d')?.drawImage(canvas, 0, 0, canvas.width * shrink, canvas.height * shrink);
  return { canvas: smaller, density: density * shrink, margin: 1 / density };
}

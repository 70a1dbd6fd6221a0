// Strokes as paths on layers named for their materials, and erasures as masks over whatever was there before them.

import { overlapOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf, type Point } from '../../geometry/point.ts';
import type { Material } from '../../terrain/materials.ts';
import { hexOf } from '../paper.ts';
import { type Matrix, place } from '../svg/matrix.ts';
import type { Stroke } from './edits.ts';
import { filled, lineThrough, type Namer, numbers, stroked } from './markup.ts';
import { outlineOf } from './outline.ts';

interface Erasure {
  id: string;
  /** Its place among the strokes. */
  order: number;
  box: Bounds;
}

/** Room round a stroke for its soft edge, in px. */
const MARGIN = 2;

export class InkLayers {
  /** What belongs in `<defs>`. */
  readonly definitions: string[] = [];
  readonly layers: { name: string; paths: string[]; boxes: Bounds[] }[] = [];
  private readonly erasures: Erasure[] = [];
  private readonly namer: Namer;

  /** `films` is single pixels to erase after all the strokes. */
  constructor(strokes: Stroke[], films: Point[], materials: readonly Material[], namer: Namer) {
    this.namer = namer;
    strokes.forEach((stroke, order) => {
      if (stroke.type !== 'erase') return;
      const id = namer.id('erasure');
      this.erasures.push({ id, order, box: boxOf(stroke) });
      this.definitions.push(pathOf(stroke, '#000', `id="${id}" `));
    });
    if (films.length > 0) {
      const id = namer.id('erasure');
      const { left, top, right, bottom } = boundsOf(films);
      this.erasures.push({ id, order: Infinity, box: { left, top, right: right + 1, bottom: bottom + 1 } });
      // A little over the pixel, or the soft edges round it would add up to a hairline again.
      const squares = films.map(({ x, y }) => `M${x - 0.25} ${y - 0.25}h1.5v1.5h-1.5z`);
      this.definitions.push(`<path id="${id}" d="${squares.join('')}" ${filled('#000')}/>`);
    }
    strokes.forEach((stroke, order) => {
      if (stroke.type !== 'draw') return;
      const { color } = materials.find(({ name }) => name === stroke.material) as Material;
      const box = boxOf(stroke);
      const later = this.erasures.filter((erasure) => erasure.order > order && overlapOf(erasure.box, box));
      const mask = later.length > 0 ? `mask="${this.mask(later, box, [1, 0, 0, 1, 0, 0])}" ` : '';
      this.file(stroke.material, pathOf(stroke, hexOf(color), mask), box);
    });
  }

  get erases(): boolean {
    return this.erasures.length > 0;
  }

  /** The value of a `mask` attribute that rubs out every erasure, and shows the rest of `box`, in some group's space. */
  maskAll(box: Bounds, space: Matrix): string {
    return this.mask(this.erasures, box, space);
  }

  private mask(erasures: Erasure[], { left, top, right, bottom }: Bounds, space: Matrix): string {
    const id = this.namer.id('mask');
    const region = boundsOf(place([left, top, right, top, right, bottom, left, bottom], space));
    const clones = erasures.map((erasure) => `<use xlink:href="#${erasure.id}"/>`).join('');
    const sheet = `<rect ${boxAttributes(region)} ${filled('#fff')}/>`;
    this.definitions.push(
      `<mask id="${id}" maskUnits="userSpaceOnUse" ${boxAttributes(region)}>${sheet}<g${transformOf(space)}>${clones}</g></mask>`,
    );
    return `url(#${id})`;
  }

  /** On its material's latest layer, unless that is under something which the stroke was drawn over. */
  private file(name: string, path: string, box: Bounds): void {
    const found = this.layers.findLast(
      (layer) => layer.name === name || layer.boxes.some((other) => overlapOf(other, box)),
    );
    const layer = found?.name === name ? found : { name, paths: [], boxes: [] };
    if (layer !== found) this.layers.push(layer);
    layer.paths.push(path);
    layer.boxes.push(box);
  }
}

export function transformOf(space: Matrix): string {
  const values = space.map((value) => +value.toPrecision(8)).join(' ');
  return values === '1 0 0 1 0 0' ? '' : ` transform="matrix(${values})"`;
}

export const boxAttributes = ({ left, top, right, bottom }: Bounds): string =>
  `x="${numbers(left)}" y="${numbers(top)}" width="${numbers(right - left)}" height="${numbers(bottom - top)}"`;

/** A line of one width stays a line, which is the easier to edit. */
function pathOf({ points }: Stroke, color: string, attributes: string): string {
  const [{ width }] = points;
  const isEven = points.length > 1 && points.every((point) => point.width === width);
  const [data, paint] = isEven ? [lineThrough(points), stroked(color, width)] : [outlineOf(points), filled(color)];
  return `<path ${attributes}d="${data}" ${paint}/>`;
}

function boxOf({ points }: Stroke): Bounds {
  const reach = points.reduce((most, { width }) => Math.max(most, width / 2), 0) + MARGIN;
  return widened(boundsOf(points), reach);
}

// Marks as shapes on layers named for their materials, and erasures as masks over whatever was there before them.

import { overlapOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf, type Point } from '../../geometry/point.ts';
import type { Material } from '../../terrain/materials.ts';
import type { Marker } from '../level.ts';
import { hexOf } from '../paper.ts';
import { IDENTITY, type Matrix, place } from '../svg/matrix.ts';
import { type Figure, figureOf } from './figures.ts';
import { boxOf, type Erasure, type Ink, isErasure, isMark, type Mark, SCENERY } from './marks.ts';
import { boxAttributes, filled, fullNameOf, imageOf, lineThrough, type Namer, stroked, transformOf } from './markup.ts';
import { outlineOf } from './outline.ts';
import { colorOf } from './raster.ts';

interface Defined {
  id: string;
  /** Its place among the inks. */
  order: number;
  box: Bounds;
}

/** Room round a mark for its soft edge, in px. */
const MARGIN = 2;

export class InkLayers {
  /** What belongs in `<defs>`. */
  readonly definitions: string[] = [];
  readonly layers: { name: string; paths: string[]; boxes: Bounds[] }[] = [];
  readonly scenery: string[] = [];
  private readonly erasures: Defined[] = [];
  private readonly namer: Namer;
  private readonly materials: readonly Material[];

  /** `films` is single pixels to erase after all the inks. */
  constructor(inks: Ink[], films: Point[], materials: readonly Material[], namer: Namer) {
    this.namer = namer;
    this.materials = materials;
    inks.forEach((ink, order) => {
      if (isErasure(ink)) this.erasures.push(this.define(ink, order));
    });
    if (films.length > 0) {
      const id = namer.id('erasure');
      const { left, top, right, bottom } = boundsOf(films);
      this.erasures.push({ id, order: Infinity, box: { left, top, right: right + 1, bottom: bottom + 1 } });
      // A little over the pixel, or the soft edges round it would add up to a hairline again.
      const squares = films.map(({ x, y }) => `M${x - 0.25} ${y - 0.25}h1.5v1.5h-1.5z`);
      this.definitions.push(`<path id="${id}" d="${squares.join('')}" ${filled('#000')}/>`);
    }
    inks.forEach((mark, order) => {
      if (!isMark(mark)) return;
      const box = widened(boxOf(mark), MARGIN);
      const later = this.erasures.filter((erasure) => erasure.order > order && overlapOf(erasure.box, box));
      if (mark.material === SCENERY) this.scenery.push(this.shapeOf(mark));
      else this.file(mark.material, this.shapeOf(mark, later), box);
    });
  }

  get erases(): boolean {
    return this.erasures.length > 0;
  }

  /** The value of a `mask` attribute that rubs out every erasure, and shows the rest of `box`, in some group's space. */
  maskAll(box: Bounds, space: Matrix): string {
    return this.mask(this.erasures, box, space);
  }

  /** The layers `markers` and `alive`, where there is anything to put on them. */
  markerLayers(markers: readonly Marker[], transform = ''): string {
    const layers = { markers: [] as string[], alive: [] as string[] };
    for (const marker of markers) {
      const figure = figureOf(marker);
      if (figure) layers.alive.push(this.groupOf(fullNameOf(marker), figure));
      else layers.markers.push(this.namer.marker(marker));
    }
    return Object.entries(layers)
      .map(([name, shapes]) => (shapes.length > 0 ? this.namer.layer(name, shapes, transform) : ''))
      .join('');
  }

  /** Only its first pose is shown. */
  private groupOf(name: string, { marks, poses, track }: Figure): string {
    const group = (label: string, children: string[], more = ''): string =>
      `<g ${this.namer.attributes(label)}${more}>${children.join('')}</g>`;
    const shapesOf = (frame: Mark[]): string[] => frame.map((mark) => this.shapeOf(mark));
    const frames = Object.entries({ ...poses, idle: [marks, ...(poses?.idle ?? [])] }).flatMap(([pose, all]) =>
      all.map((frame, i) => group(`${pose} ${i + 1}`, shapesOf(frame), frame === marks ? '' : ' style="display:none"')),
    );
    const way = track
      ? `<path ${this.namer.attributes('track')} d="${lineThrough(track)}" ${stroked('#888', 2)}/>`
      : '';
    return group(name, [...(poses ? frames : shapesOf(marks)), way]);
  }

  private define(erasure: Erasure, order: number): Defined {
    const id = this.namer.id('erasure');
    this.definitions.push(pathOf(erasure, '#000', `id="${id}" `));
    return { id, order, box: widened(boxOf(erasure), MARGIN) };
  }

  private shapeOf(mark: Mark, later: Defined[] = []): string {
    const erasures = [...(mark.holes ?? []).map((hole) => this.define(hole, 0)), ...later];
    const mask = erasures.length > 0 ? `mask="${this.mask(erasures, widened(boxOf(mark), MARGIN), IDENTITY)}" ` : '';
    return mark.type === 'paste'
      ? imageOf(mark.picture, mark.box, mask)
      : pathOf(mark, hexOf(colorOf(mark, this.materials)), mask);
  }

  private mask(erasures: Defined[], { left, top, right, bottom }: Bounds, space: Matrix): string {
    const id = this.namer.id('mask');
    const region = boundsOf(place([left, top, right, top, right, bottom, left, bottom], space));
    const clones = erasures.map((erasure) => `<use xlink:href="#${erasure.id}"/>`).join('');
    const sheet = `<rect ${boxAttributes(region)} ${filled('#fff')}/>`;
    this.definitions.push(
      `<mask id="${id}" maskUnits="userSpaceOnUse" ${boxAttributes(region)}>${sheet}<g${transformOf(space)}>${clones}</g></mask>`,
    );
    return `url(#${id})`;
  }

  /** On its material's latest layer, unless that is under something which the mark was drawn over. */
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

/** A line of one width stays a line, which is the easier to edit. */
function pathOf(ink: Exclude<Ink, { type: 'paste' }>, color: string, attributes: string): string {
  const path = (data: string, paint: string): string => `<path ${attributes}d="${data}" ${paint}/>`;
  if (ink.type === 'fill' || ink.type === 'clear')
    return path(ink.loops.map((loop) => `${lineThrough(loop)}Z`).join(''), filled(color, 'evenodd'));
  const { points } = ink;
  const [{ width }] = points;
  const isEven = points.length > 1 && points.every((point) => point.width === width);
  return isEven ? path(lineThrough(points), stroked(color, width)) : path(outlineOf(points), filled(color));
}

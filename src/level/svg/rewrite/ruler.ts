// Asks the renderer for the geometry of one element, since only it knows what arcs, units and text come to.
import type { XmlElement } from '@rgrove/parse-xml';
import { widened } from '../../../geometry/bounds.ts';
import { type Bounds, boundsOf, type Point } from '../../../geometry/point.ts';
import type { Size } from '../../../terrain/pixels.ts';
import { inheritanceOf, MARKERS } from '../css/properties.ts';
import { viewportOf } from '../css/viewport.ts';
import { descendantsOf, namespacesOf, parseSimplified, serialize, tagOf } from '../document.ts';
import { IDENTITY, type Matrix, place } from '../matrix.ts';
import type { Renderer } from '../renderer.ts';
import { eachShape, lengthAlong, numbersIn, outlineOf, pointsAlong, strokeWidthOf } from '../traces.ts';
import { type Definitions, elementOf } from './definitions.ts';

/** What is no part of a shape's geometry. */
const EFFECTS = [...MARKERS, 'clip-path', 'mask', 'filter'];
/** Curves are followed as if the shape were this many px long, whatever its units. */
const DETAIL = 500;

export class Ruler {
  private readonly renderer: () => Renderer;
  private readonly definitions: Definitions;
  private readonly page: Size;

  constructor(renderer: () => Renderer, definitions: Definitions, page: Size) {
    this.renderer = renderer;
    this.definitions = definitions;
    this.page = page;
  }

  /** In the element's own units, before its transform. */
  boxOf(element: XmlElement, withStroke: boolean): Bounds {
    const corners: number[] = [];
    eachShape(this.simplified(element), IDENTITY, (shape, matrix) => {
      const box = boundsOf(closelyAlong(outlineOf(shape), matrix));
      const { left, top, right, bottom } = widened(box, withStroke ? strokeWidthOf(shape, matrix) / 2 : 0);
      if (left <= right) corners.push(left, top, right, bottom);
    });
    return boundsOf(place(corners.length > 0 ? corners : [0, 0], IDENTITY));
  }

  /** A shape as path data with absolute coordinates. */
  pathOf(shape: XmlElement): string {
    return descendantsOf(this.simplified(shape)).find((part) => tagOf(part) === 'path')?.attributes.d ?? '';
  }

  lengthOf(shape: XmlElement): number {
    const stretches = this.pathOf(shape).split(/(?=M)/);
    return stretches.reduce((sum, stretch) => sum + lengthAlong(closelyAlong(stretch, IDENTITY)), 0);
  }

  private simplified(element: XmlElement): XmlElement {
    const originals = new Set([element]);
    for (const shown of originals) {
      for (const part of descendantsOf(shown)) {
        const original = tagOf(part) === 'use' && this.definitions.originalOf(part);
        if (original) originals.add(original);
      }
    }
    const [own, ...others] = [...originals].map((original) => this.bare(original));
    // A clone's `x` and `y` count as part of its transform.
    for (const name of tagOf(own) === 'use' ? ['transform', 'x', 'y'] : ['transform']) delete own.attributes[name];
    const inheritance = inheritanceOf(element);
    const whole = elementOf('g', inheritance, [elementOf('defs', {}, others), own]);
    for (const effect of EFFECTS) delete inheritance[effect];
    const { width, height } = viewportOf(element, this.page);
    const markup = serialize(whole, (_, markup) => markup);
    const svg = `<svg ${namespacesOf(whole)} width="${width}" height="${height}">${markup}</svg>`;
    return parseSimplified(this.renderer().simplify(svg), this.definitions.name);
  }

  private bare(original: XmlElement): XmlElement {
    const copy = this.definitions.copy(original);
    if (original.attributes.id) copy.attributes.id = original.attributes.id;
    for (const { attributes } of descendantsOf(copy)) for (const effect of EFFECTS) delete attributes[effect];
    return copy;
  }
}

function closelyAlong(path: string, matrix: Matrix): Point[] {
  const { left, top, right, bottom } = boundsOf(place(numbersIn(path), matrix));
  return pointsAlong(path, matrix, Math.max(right - left, bottom - top) / DETAIL);
}

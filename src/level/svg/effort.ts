// The renderer cannot be stopped once it has started, so a drawing that would take minutes is refused beforehand.
// Effort is counted in pixels filled with a plain colour, on the renderer's simplified SVG.

import type { XmlElement } from '@rgrove/parse-xml';
import { GarabatoError } from '../../errors.ts';
import { areaOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf } from '../../geometry/point.ts';
import type { Size } from '../../terrain/pixels.ts';
import { childrenOf } from '../xml.ts';
import { descendantsOf, linkOf, tagOf } from './document.ts';
import { IDENTITY, type Matrix, multiply, place, zoomOf } from './matrix.ts';
import { lengthAlong, matrixOf, numbersIn, strokeWidthOf } from './traces.ts';

/** About a minute. */
const MAX_EFFORT = 2e10;
/** For each pixel, as measured: a group drawn apart and blended in, a step of a filter, and a pixel of an image decoded. */
const EFFORT = { layer: 25, filter: 100, octave: 50, tap: 2, decode: 10, dash: 100 };
/** Without a filter, a group is cut off at this many times the page's area. */
const LAYER_REACH = 16;
/** The renderer leaves out a line with more dashes. */
const MAX_DASHES = 1e6;

/** Whether a drawing that makes so many elements is worth a closer look. */
export function mayBeSlow(root: XmlElement, copies: number, { width, height }: Size): boolean {
  const isCostly = (element: XmlElement): boolean =>
    /^(filter|pattern|image)$/.test(tagOf(element)) ||
    'filter' in element.attributes ||
    (element.attributes['stroke-dasharray'] ?? 'none') !== 'none';
  /** A viewport is clipped, and after rewriting a `style` holds only what blends. */
  const isDrawnApart = (element: XmlElement): boolean =>
    (element !== root && /^(svg|symbol|marker)$/.test(tagOf(element))) ||
    (element.attributes.opacity ?? '1') !== '1' ||
    ['clip-path', 'mask', 'style'].some((name) => name in element.attributes);
  const elements = descendantsOf(root);
  const perPixel = elements.some(isDrawnApart) ? EFFORT.layer : 1;
  return copies * perPixel * width * height > MAX_EFFORT || elements.some(isCostly);
}

/** What an image is: so many pixels, or the simplified SVG that it holds. */
export type OpenImage = (link: string) => number | XmlElement;

export function checkEffort(simplified: XmlElement[], page: Size, name: string, open: OpenImage): void {
  const efforts = simplified.map((root) => new Estimate(root, page, open).of(root, IDENTITY).effort);
  if (efforts.reduce((sum, effort) => sum + effort, 0) <= MAX_EFFORT) return;
  throw new GarabatoError(
    'too-large',
    `${name} would take minutes to draw: it has too many large filters, masks or clones. Remove some, load it with a smaller scale, or export a PNG.`,
  );
}

const cornersOf = ({ left, top, right, bottom }: Bounds): number[] => [
  left,
  top,
  right,
  top,
  right,
  bottom,
  left,
  bottom,
];
/** The matrix that takes the unit square to a box. */
const onto = ({ left, top, right, bottom }: Bounds): Matrix => [right - left, 0, 0, bottom - top, left, top];

function regionOf({ attributes }: XmlElement, matrix: Matrix): Bounds {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => Number(attributes[name] ?? 0));
  return boundsOf(place(cornersOf({ left: x, top: y, right: x + width, bottom: y + height }), matrix));
}

/** The box is on the page, in px. */
interface Work {
  effort: number;
  box: Bounds;
}

class Estimate {
  private readonly byId: Map<string, XmlElement>;
  private readonly page: Size;
  private readonly open: OpenImage;
  /** The definitions that are being drawn, so that a circle of them ends. */
  private readonly within = new Set<XmlElement>();

  constructor(root: XmlElement, page: Size, open: OpenImage) {
    const definitions = childrenOf(root).filter((child) => tagOf(child) === 'defs');
    this.byId = new Map(definitions.flatMap(childrenOf).map((element) => [element.attributes.id, element]));
    this.page = page;
    this.open = open;
  }

  of(element: XmlElement, outer: Matrix): Work {
    const matrix = matrixOf(element, outer);
    if (tagOf(element) === 'path') return this.ofPath(element, matrix);
    if (tagOf(element) === 'image') return this.ofImage(element, matrix);
    const parts = childrenOf(element).flatMap((child) => (tagOf(child) === 'defs' ? [] : this.of(child, matrix)));
    const corners = parts.flatMap(({ box }) => (box.left <= box.right ? cornersOf(box) : []));
    const box = boundsOf(place(corners, IDENTITY));
    let effort = parts.reduce((sum, part) => sum + part.effort, 0);
    const { opacity, style, mask, filter, 'clip-path': clip } = element.attributes;
    if (corners.length === 0 && !filter) return { effort, box };
    const area = Math.min(areaOf(box), LAYER_REACH * this.page.width * this.page.height);
    if (opacity || mask || clip || style?.includes('blend')) effort += EFFORT.layer * area;
    effort += this.through(`${clip} ${mask}`, (definition) => {
      const { clipPathUnits, maskContentUnits, mask: ownMask, 'clip-path': ownClip } = definition.attributes;
      const isRelative = (clipPathUnits ?? maskContentUnits) === 'objectBoundingBox';
      return (
        this.of(definition, isRelative ? onto(box) : matrix).effort + (ownMask || ownClip ? EFFORT.layer * area : 0)
      );
    });
    return { effort: effort + this.through(filter, (definition) => this.ofFilter(definition, matrix, box)), box };
  }

  private ofPath(path: XmlElement, matrix: Matrix): Work {
    const { attributes } = path;
    const points = place(numbersIn(attributes.d ?? ''), matrix);
    const zoom = zoomOf(matrix);
    const thickness = strokeWidthOf(path, matrix);
    const box = widened(boundsOf(points), thickness / 2);
    const period = numbersIn(attributes['stroke-dasharray'] ?? '').reduce((sum, dash) => sum + dash * zoom, 0);
    const length = period > 0 || attributes.fill === 'none' ? lengthAlong(points) : 0;
    const dashes = period > 0 ? Math.min(MAX_DASHES, length / period) : 0;
    const area = Math.min(this.shownOf(box), attributes.fill === 'none' ? (length + thickness) * thickness : Infinity);
    const tiles = this.through(`${attributes.fill} ${attributes.stroke}`, (paint) => {
      if (tagOf(paint) !== 'pattern') return 0;
      const { patternUnits, patternTransform = '', patternContentUnits, viewBox } = paint.attributes;
      const own = patternTransform ? multiply(matrix, numbersIn(patternTransform)) : matrix;
      const tile = regionOf(paint, patternUnits === 'userSpaceOnUse' ? own : onto(box));
      const content = viewBox ? fitting(numbersIn(viewBox), tile) : patternContentUnits ? onto(box) : own;
      return areaOf(tile) + EFFORT.layer * area + this.of(paint, content).effort;
    });
    return { effort: area + EFFORT.dash * dashes + tiles, box };
  }

  private ofImage(image: XmlElement, matrix: Matrix): Work {
    const box = regionOf(image, matrix);
    const content = this.open(linkOf(image) ?? '');
    if (typeof content === 'number') return { effort: EFFORT.decode * content + EFFORT.layer * this.shownOf(box), box };
    const inner = fitting(numbersIn(content.attributes.viewBox), box);
    const { effort } = new Estimate(content, this.page, this.open).of(content, inner);
    // It is drawn on a page of its own.
    return { effort: effort + EFFORT.layer * this.page.width * this.page.height, box };
  }

  private ofFilter(filter: XmlElement, matrix: Matrix, box: Bounds): number {
    const { filterUnits, primitiveUnits } = filter.attributes;
    const area = areaOf(regionOf(filter, filterUnits === 'userSpaceOnUse' ? matrix : onto(box)));
    const zoom = zoomOf(primitiveUnits === 'objectBoundingBox' ? onto(box) : matrix);
    return childrenOf(filter).reduce((sum, step) => {
      const { radius = '0 0', order = '0 0', numOctaves = '0' } = step.attributes;
      const [[radiusX, radiusY], [columns, rows]] = [numbersIn(radius), numbersIn(order)];
      const taps = Math.min(area, 4 * radiusX * radiusY * zoom * zoom) + columns * rows;
      const steps = Math.max(1, step.children.length / 4);
      const picture = this.through(`url(${linkOf(step)?.slice(0, 200)})`, (shown) => this.of(shown, matrix).effort);
      return sum + picture + area * (steps * EFFORT.filter + EFFORT.tap * taps + EFFORT.octave * Number(numOctaves));
    }, 0);
  }

  /** The sum over the definitions that some `url(#…)` values name. */
  private through(references: string | undefined, effortOf: (definition: XmlElement) => number): number {
    if (!references?.includes('url(')) return 0;
    let effort = 0;
    for (const [, id] of references.matchAll(/url\(#([^)]*)\)/g)) {
      const definition = this.byId.get(id);
      if (!definition || this.within.has(definition)) continue;
      this.within.add(definition);
      effort += effortOf(definition) || 0;
      this.within.delete(definition);
    }
    return effort;
  }

  /** The most of a box that can be on the page, wherever it is put. */
  private shownOf({ left, top, right, bottom }: Bounds): number {
    const [width, height] = [Math.min(right - left, this.page.width), Math.min(bottom - top, this.page.height)];
    return areaOf({ left: 0, top: 0, right: width, bottom: height });
  }
}

function fitting([x, y, width, height]: number[], box: Bounds): Matrix {
  return multiply(onto(box), [1 / width, 0, 0, 1 / height, -x / width, -y / height]);
}

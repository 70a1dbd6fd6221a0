// Cuts a few shapes out of the renderer's simplified SVG, with the groups round them and the definitions that they use.
import { XmlElement } from '@rgrove/parse-xml';
import { overlapOf, unionOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf, type Point } from '../../geometry/point.ts';
import { childrenOf } from '../xml.ts';
import { descendantsOf, linkOf, serialize, tagOf } from './document.ts';
import { IDENTITY, type Matrix, zoomOf } from './matrix.ts';
import { MAX_POINTS, matrixOf, numbersIn, outlineOf, pointsAlong, strokeWidthOf, tooManyPoints } from './traces.ts';

export interface Cutting {
  /** Along its shapes, in the level. */
  points: Point[];
  /** Round its shapes and their strokes. */
  box: Bounds;
  /** Round all that it may paint, with sharp corners and shadows. */
  reach: Bounds;
  /** As a simplified SVG of its own. */
  page(): XmlElement;
  /** What that holds. */
  markup(): string;
}

interface Piece extends Pick<Cutting, 'box' | 'reach'> {
  element: XmlElement;
}

/** A sharp corner is taken to reach at most this many half widths of its stroke. */
const MOST_MITER = 10;
/** A blur fades out at this many standard deviations. */
const BLUR_REACH = 3;

export class Cutter {
  private readonly root: XmlElement;
  private readonly name: string;
  private readonly definitions: Map<string, XmlElement>;
  /** Each element's place in drawing order. */
  private readonly order: Map<XmlElement, number>;
  private readonly traces = new Map<XmlElement, Point[]>();
  private room = MAX_POINTS;

  constructor(root: XmlElement, name: string) {
    this.root = root;
    this.name = name;
    const defined = childrenOf(root).flatMap((child) => (tagOf(child) === 'defs' ? childrenOf(child) : []));
    this.definitions = new Map(defined.map((element) => [element.attributes.id, element]));
    this.order = new Map(descendantsOf(root).map((element, i) => [element, i]));
  }

  /** Some elements, without some of what is in them. Null if that leaves no shape. */
  cut(wanted: XmlElement[], unwanted: XmlElement[]): Cutting | null {
    // The children to keep of each group round them.
    const kept = new Map<XmlElement, Set<XmlElement>>();
    for (const element of wanted.toSorted((a, b) => Number(this.order.get(a)) - Number(this.order.get(b)))) {
      for (let inner = element; inner !== this.root; inner = inner.parent as XmlElement) {
        const outer = inner.parent as XmlElement;
        kept.set(outer, (kept.get(outer) ?? new Set<XmlElement>()).add(inner));
      }
    }
    const dropped = new Set(unwanted);
    const points: Point[] = [];
    const chosen = (group: XmlElement): XmlElement[] =>
      [...(kept.get(group) ?? childrenOf(group))].filter((child) => !dropped.has(child));
    const piece = this.pieceOf(this.root, IDENTITY, chosen, points);
    if (!piece) return null;
    const { element, box, reach } = piece;
    const parts = [new XmlElement('defs', {}, this.definitionsOf(element)), ...childrenOf(element)];
    return {
      points,
      box,
      reach,
      page: () => new XmlElement('svg', {}, parts),
      markup: () => parts.map((part) => serialize(part, (_, markup) => markup)).join(''),
    };
  }

  private pieceOf(
    element: XmlElement,
    outer: Matrix,
    chosen: (group: XmlElement) => XmlElement[],
    points: Point[],
  ): Piece | null {
    const matrix = matrixOf(element, outer);
    if (/^(path|image)$/.test(tagOf(element))) return this.shapeOf(element, matrix, points);
    const pieces = chosen(element).flatMap((child) => this.pieceOf(child, matrix, chosen, points) ?? []);
    if (pieces.length === 0) return null;
    const { attributes } = element;
    let reach = widened(pieces.map((piece) => piece.reach).reduce(unionOf), this.spreadOf(attributes.filter, matrix));
    for (const cover of this.usedBy(`${attributes['clip-path']} ${attributes.mask}`)) {
      if ((cover.attributes.clipPathUnits ?? cover.attributes.maskContentUnits) === 'objectBoundingBox') continue;
      const shown = this.coverOf(cover, matrix);
      reach = (shown && overlapOf(reach, shown)) ?? reach;
    }
    const box = pieces.map((piece) => piece.box).reduce(unionOf);
    const children = pieces.map((piece) => piece.element);
    return { element: new XmlElement(element.name, attributes, children), box: overlapOf(box, reach) ?? box, reach };
  }

  private shapeOf(element: XmlElement, matrix: Matrix, points: Point[]): Piece | null {
    const { visibility, fill, stroke, 'stroke-linejoin': join, 'stroke-miterlimit': miter = '4' } = element.attributes;
    // The renderer also calls a shape with no paint hidden.
    if (visibility === 'hidden' && (fill !== 'none' || stroke !== 'none')) return null;
    let own = this.traces.get(element);
    if (!own) {
      own = pointsAlong(outlineOf(element), matrix);
      this.traces.set(element, own);
    }
    this.room -= own.length;
    if (this.room <= 0) throw tooManyPoints(this.name);
    if (own.length === 0) return null;
    for (const point of own) points.push(point);
    const half = strokeWidthOf(element, matrix) / 2;
    const corner = join === 'round' || join === 'bevel' ? Math.SQRT2 : Math.min(MOST_MITER, Math.max(2, Number(miter)));
    const line = boundsOf(own);
    // A curve bulges a little between its points.
    return { element, box: widened(line, half), reach: widened(line, half * corner + 1) };
  }

  /** The box that a clip or a mask lets through. It is traced afresh, since it lies elsewhere for each user. */
  private coverOf(cover: XmlElement, outer: Matrix): Bounds | null {
    const matrix = matrixOf(cover, outer);
    const boxes = childrenOf(cover).flatMap((child) => this.coverOf(child, matrix) ?? []);
    const points = pointsAlong(outlineOf(cover), matrix);
    if (points.length > 0) boxes.push(widened(boundsOf(points), strokeWidthOf(cover, matrix) + 1));
    const spread = this.spreadOf(cover.attributes.filter, matrix);
    return boxes.length > 0 ? widened(boxes.reduce(unionOf), spread) : null;
  }

  /** How far filters move paint, in px. */
  private spreadOf(filters: string | undefined, matrix: Matrix): number {
    const most = (values = ''): number => Math.max(0, ...numbersIn(values).map(Math.abs));
    const steps = this.usedBy(filters).flatMap(childrenOf);
    const spreads = steps.map(
      ({ attributes: { stdDeviation, dx, dy, radius, scale } }) =>
        BLUR_REACH * most(stdDeviation) + most(`${dx} ${dy}`) + most(radius) + most(scale),
    );
    return spreads.reduce((sum, spread) => sum + spread, 0) * zoomOf(matrix);
  }

  private usedBy(values = ''): XmlElement[] {
    if (!values.includes('url(')) return [];
    return [...values.matchAll(/url\(#([^)]*)\)/g)].flatMap(([, id]) => this.definitions.get(id) ?? []);
  }

  private definitionsOf(element: XmlElement): XmlElement[] {
    const found = new Set([element]);
    for (const user of found) {
      for (const part of descendantsOf(user)) {
        const { fill, stroke, mask, filter, 'clip-path': clip } = part.attributes;
        const link = tagOf(part) === 'feImage' ? `url(${linkOf(part)})` : '';
        for (const used of this.usedBy(`${fill} ${stroke} ${mask} ${filter} ${clip} ${link}`)) found.add(used);
      }
    }
    return [...found].slice(1);
  }
}

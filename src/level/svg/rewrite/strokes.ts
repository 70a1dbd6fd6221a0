// What the renderer lacks in a stroke: `vector-effect: non-scaling-stroke`, `pathLength`, and arrowheads that are not
// painted last.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../../terrain/pixels.ts';
import { inherited, MARKERS, STYLED } from '../css/properties.ts';
import { attributeTransform } from '../css/transform-lists.ts';
import { isViewport, lengthAt, stretchOf } from '../css/viewport.ts';
import { lineOf, setLink, tagOf } from '../document.ts';
import { IDENTITY, inverse, type Matrix, multiply, place } from '../matrix.ts';
import { numbersIn } from '../traces.ts';
import { CLEAR_PAINT } from './arrowheads.ts';
import { type Definitions, elementOf } from './definitions.ts';
import type { Ruler } from './ruler.ts';

const ORDER = ['fill', 'stroke', 'markers'];
const DASHES = ['stroke-dasharray', 'stroke-dashoffset'];
const NO_ARROWHEADS = Object.fromEntries(MARKERS.map((place) => [place, 'none']));
/** What belongs to a shape as a whole, and not to each of its paints. */
const OF_THE_WHOLE = ['transform', 'opacity', 'clip-path', 'mask', 'filter', 'style', `${STYLED}transform`];
/** A transform stretches evenly if it differs by less than this share from one that does. */
const EVEN = 0.001;

export function rewriteStroke(shape: XmlElement, definitions: Definitions, ruler: Ruler, page: Size): void {
  const { attributes } = shape;
  const lengthsOf = (property: string): number[] =>
    inherited(shape, property)
      .split(/[\s,]+/)
      .map((text) => lengthAt(shape, property, page, text));
  const scale = (properties: string[], factor: number): void => {
    for (const property of properties) {
      const lengths = lengthsOf(property).map((length) => length * factor);
      if (lengths.every(Number.isFinite)) attributes[property] = lengths.join(' ');
    }
  };
  if (Number(attributes.pathLength) > 0 && inherited(shape, 'stroke-dasharray') !== 'none')
    scale(DASHES, ruler.lengthOf(shape) / Number(attributes.pathLength));

  let stroke: XmlElement | undefined;
  if (attributes['vector-effect'] === 'non-scaling-stroke' && inherited(shape, 'stroke') !== 'none') {
    const matrix = stretchAt(shape, page);
    const [a, b, c, d] = matrix;
    const zoom = Math.hypot(a, b, c, d) / Math.SQRT2;
    const isEven = Math.abs(a * d - b * c) >= (1 - EVEN * EVEN) * zoom * zoom;
    if (!isEven && tagOf(shape) !== 'text' && a * d !== b * c) {
      const own = ['stroke-width', ...DASHES].map((property) => [property, inherited(shape, property)]);
      stroke = unstretched(ruler.pathOf(shape), matrix, Object.fromEntries(own));
    }
    scale(['stroke-width', ...DASHES], 1 / zoom);
  }

  const asked = inherited(shape, 'paint-order').split(/\s+/);
  if (!stroke && asked[0] === 'normal') return;
  const order = [...new Set([...asked.filter((paint) => ORDER.includes(paint)), ...ORDER])];
  const hasEarlyArrowheads = order[2] !== 'markers' && MARKERS.some((place) => inherited(shape, place) !== 'none');
  if (stroke || (hasEarlyArrowheads && tagOf(shape) !== 'text')) paintApart(shape, order, stroke, definitions);
}

/** How a shape is stretched and turned on its way to the page. Where it is moved to does not matter to a stroke. */
function stretchAt(shape: XmlElement, page: Size): Matrix {
  let matrix = IDENTITY;
  for (const element of lineOf(shape)) {
    if (/^(marker|pattern)$/.test(tagOf(element))) break;
    if (isViewport(element)) matrix = multiply(stretchOf(element, page), matrix);
    matrix = multiply(attributeTransform(element.attributes.transform ?? '') ?? IDENTITY, matrix);
  }
  return [...matrix.slice(0, 4), 0, 0];
}

/** The stroke alone, on a path that has the stretch in its points, and a transform that takes the stretch away again. */
function unstretched(path: string, matrix: Matrix, stroke: Record<string, string>): XmlElement {
  const d = path.replace(/[^MLQCZ]+/g, (numbers) =>
    place(numbersIn(numbers), matrix)
      .map(({ x, y }) => ` ${x} ${y} `)
      .join(''),
  );
  const transform = `matrix(${inverse(matrix).join(' ')})`;
  return elementOf('path', { ...stroke, ...NO_ARROWHEADS, d, transform, fill: 'none' });
}

/** Makes a shape a clone of a group that has one copy of it for each paint. */
function paintApart(
  shape: XmlElement,
  order: string[],
  stroke: XmlElement | undefined,
  definitions: Definitions,
): void {
  const only = (others: Record<string, string>): XmlElement => {
    const copy = definitions.copy(shape);
    for (const name of OF_THE_WHOLE) delete copy.attributes[name];
    Object.assign(copy.attributes, others);
    return copy;
  };
  const paints: Record<string, XmlElement> = {
    fill: only({ ...NO_ARROWHEADS, stroke: 'none' }),
    stroke: stroke ?? only({ ...NO_ARROWHEADS, fill: 'none' }),
    markers: only(CLEAR_PAINT),
  };
  shape.name = 'use';
  for (const name of ['x', 'y', 'width', 'height']) delete shape.attributes[name];
  const group = elementOf(
    'g',
    {},
    order.map((paint) => paints[paint]),
  );
  setLink(shape, definitions.add(group, shape));
}

// The renderer aborts on a group with opacity, a clip, a mask or a filter that lies far off the page, and artists do park
// things there.
import type { XmlElement } from '@rgrove/parse-xml';
import { type Bounds, boundsOf } from '../../geometry/point.ts';
import type { Size } from '../../terrain/pixels.ts';
import { childrenOf } from '../xml.ts';
import { serialize, tagOf } from './document.ts';
import { IDENTITY, type Matrix, place } from './matrix.ts';
import { matrixOf, numbersIn, outlineOf } from './traces.ts';

/** Whether an SVG might have such a group. `box` is round all its shapes. */
export function mayHaveStrays(svg: string, box: Bounds | null, { width, height }: Size): boolean {
  const isNear = box && box.left >= -width && box.top >= -height && box.right <= 2 * width && box.bottom <= 2 * height;
  return !isNear && /(?<!-)opacity|clip-path|mask|filter|blend-mode|isolation/.test(svg);
}

/** A simplified SVG without the groups that are more than a page away from its page. Null if it has none. */
export function withoutStrays(root: XmlElement): string | null {
  const [width, height] = [Number(root.attributes.width), Number(root.attributes.height)];
  const strays = new Set<XmlElement>();
  /** Returns the box of what is kept. */
  const visit = (element: XmlElement, outer: Matrix): Bounds => {
    const matrix = matrixOf(element, outer);
    const points = place(numbersIn(outlineOf(element)), matrix);
    for (const child of element === root || tagOf(element) === 'g' ? childrenOf(element) : []) {
      const { left, top, right, bottom } = visit(child, matrix);
      if (left <= right && !strays.has(child)) points.push({ x: left, y: top }, { x: right, y: bottom });
    }
    const box = boundsOf(points);
    const isFar = box.right < -width || box.bottom < -height || box.left > 2 * width || box.top > 2 * height;
    if (isFar && tagOf(element) === 'g' && element.children.length > 0) strays.add(element);
    return box;
  };
  visit(root, IDENTITY);
  return strays.size === 0 ? null : serialize(root, (element, markup) => (strays.has(element) ? '' : markup));
}

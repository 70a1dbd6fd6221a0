// SVG's `marker` elements, which are called arrowheads here. The renderer lacks two things that Inkscape puts in each:
// the paint of the line that it is on, and `orient="auto-start-reverse"`.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../../terrain/pixels.ts';
import { childrenOf } from '../../xml.ts';
import { inherited, MARKERS, PAINTS } from '../css/properties.ts';
import { lengthAt } from '../css/viewport.ts';
import { descendantsOf, setLink, tagOf } from '../document.ts';
import { numbersIn } from '../traces.ts';
import { type Definitions, elementOf } from './definitions.ts';

/** The renderer puts no arrowheads on a line that has no paint, so such a line is given this. */
export const CLEAR_PAINT = { fill: '#000', 'fill-opacity': '0', stroke: 'none' };

export class Arrowheads {
  private readonly definitions: Definitions;
  private readonly page: Size;
  /** The link to use for each arrowhead with each pair of paints, at the start of a line or elsewhere. */
  private readonly links = new Map<string, string>();

  constructor(definitions: Definitions, page: Size) {
    this.definitions = definitions;
    this.page = page;
  }

  /** Gives a shape arrowheads that the renderer draws as its own are meant to look. */
  fit(shape: XmlElement): void {
    const paintOf = (paint: string) => inherited(shape, paint).replace('currentColor', inherited(shape, 'color'));
    let paints: Record<string, string> | undefined;
    for (const place of MARKERS) {
      const link = inherited(shape, place);
      const marker = this.definitions.targetOf(link);
      if (!marker || tagOf(marker) !== 'marker') continue;
      paints ??= { 'context-fill': paintOf('fill'), 'context-stroke': paintOf('stroke') };
      const isReversed = place === 'marker-start' && marker.attributes.orient === 'auto-start-reverse';
      const key = [link, isReversed, ...Object.values(paints)].join();
      if (!this.links.has(key)) this.links.set(key, this.make(marker, paints, isReversed) ?? link);
      shape.attributes[place] = this.links.get(key) as string;
    }
    if (paints && Object.values(paints).every((paint) => paint === 'none'))
      Object.assign(shape.attributes, CLEAR_PAINT);
  }

  /** Null if the original will do. */
  private make(marker: XmlElement, paints: Record<string, string>, isReversed: boolean): string | null {
    const borrowed = ({ attributes }: XmlElement) =>
      [...PAINTS].filter((name) => Object.hasOwn(paints, attributes[name]));
    const isAutomatic = marker.attributes.orient === 'auto-start-reverse';
    if (!isAutomatic && descendantsOf(marker).every((part) => borrowed(part).length === 0)) return null;
    const copy = this.definitions.copy(marker);
    for (const part of descendantsOf(copy)) {
      for (const name of borrowed(part)) part.attributes[name] = paints[part.attributes[name]];
      if (tagOf(part) === 'use') this.relink(part);
    }
    if (isAutomatic) copy.attributes.orient = 'auto';
    if (isReversed) this.turnRound(copy);
    // Beside the original, so that it inherits the same.
    return `url(${this.definitions.add(copy, marker.parent as XmlElement)})`;
  }

  /** A clone that holds its own original must show the copy of that, which has the new paints. */
  private relink(clone: XmlElement): void {
    const [held] = childrenOf(clone).flatMap(childrenOf);
    if (!held) return;
    clone.children = [];
    setLink(clone, this.definitions.add(held, clone));
  }

  /** Half a turn about its tip, for what it shows and for the box that clips that. */
  private turnRound(marker: XmlElement): void {
    const { attributes } = marker;
    const length = (name: string, usual: string) => lengthAt(marker, name, this.page, attributes[name] ?? usual);
    const transform = `rotate(180 ${length('refX', '0')} ${length('refY', '0')})`;
    const turned = elementOf('g', { transform }, childrenOf(marker));
    marker.children = [turned];
    turned.parent = marker;
    if (!/^(visible|auto)$/.test(attributes.overflow)) {
      const box = attributes.viewBox ?? `0 0 ${length('markerWidth', '3')} ${length('markerHeight', '3')}`;
      const [x, y, width, height] = numbersIn(box);
      const clip = elementOf('clipPath', {}, [elementOf('path', { d: `M${x} ${y}h${width}v${height}H${x}Z` })]);
      turned.attributes['clip-path'] = `url(${this.definitions.add(clip, marker)})`;
    }
    attributes.overflow = 'visible';
  }
}

import type { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../terrain/pixels.ts';
import { scaledSize } from '../resize.ts';
import { namespacesOf, serialize } from './document.ts';
import type { Layers, Part } from './layers.ts';

export const MARKER_ID = 'garabato-marker-';

/** One drawing as several SVGs, each of which shows one part of it, as a printer's plates do. */
export class Plates {
  /** Of the level, in px. */
  readonly size: Size;
  readonly layers: Layers;
  private readonly root: XmlElement;
  private readonly name: string;
  private readonly scale: number;
  private readonly namespaces: string;
  private readonly markerIds: Map<XmlElement, string>;

  constructor(root: XmlElement, page: Size, layers: Layers, { name, scale }: { name: string; scale: number }) {
    this.size = scaledSize(name, page, scale);
    this.layers = layers;
    this.root = root;
    this.name = name;
    this.scale = scale;
    this.namespaces = namespacesOf(root);
    this.markerIds = new Map(layers.markers.map(({ element }, i) => [element, MARKER_ID + i]));
    // The drawing goes inside a page of whole pixels, because the renderer would stretch a fractional one to fit.
    Object.assign(root.attributes, {
      x: '0',
      y: '0',
      width: `${page.width}`,
      height: `${page.height}`,
      overflow: 'visible',
    });
  }

  has(part: Part): boolean {
    return this.layers.parts.get(this.root)?.has(part) === true;
  }

  sizeAt(density: number): Size {
    return scaledSize(this.name, this.size, density);
  }

  of(part: Part, density = 1): string {
    return this.showing((_, parts) => parts.has(part), density);
  }

  /** With only those drawn elements that pass a test, and whose groups do. */
  showing(test: (element: XmlElement, parts: Set<Part>) => boolean, density = 1): string {
    return this.page(test, this.sizeAt(density), `scale(${this.scale * density})`);
  }

  /** As `showing`, on a page that is one pixel of the level. */
  pixelAt(x: number, y: number, test: (element: XmlElement) => boolean): string {
    return this.page(test, { width: 1, height: 1 }, `translate(${-x} ${-y}) scale(${this.scale})`);
  }

  private page(
    test: (element: XmlElement, parts: Set<Part>) => boolean,
    { width, height }: Size,
    transform: string,
  ): string {
    const markup = serialize(this.root, (element, own) => {
      const parts = this.layers.parts.get(element);
      // Inside <defs> it is not drawn, but `use` can still find it.
      if (parts && !test(element, parts)) return `<defs>${own}</defs>`;
      return this.markerIds.has(element) ? `<g id="${this.markerIds.get(element)}">${own}</g>` : own;
    });
    return `<svg ${this.namespaces} width="${width}" height="${height}"><g transform="${transform}">${markup}</g></svg>`;
  }
}

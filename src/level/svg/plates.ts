import type { XmlElement } from '@rgrove/parse-xml';
import type { Bounds } from '../../geometry/point.ts';
import type { Size } from '../../terrain/pixels.ts';
import { scaledSize } from '../resize.ts';
import { descendantsOf, escapeXml, namespacesOf, parseSimplified, serialize, tagOf } from './document.ts';
import type { Layers, Part } from './layers.ts';
import { findPosedElements, type PosedElement, showingFrames } from './poses.ts';
import type { Renderer } from './renderer.ts';
import { numbersIn } from './traces.ts';

export const MARKER_ID = 'garabato-marker-';
/**
 * The renderer drops the ids in a clone, but keeps transforms. So a living thing or a frame is tagged by a group that moves
 * it across by one of these numbers, and down by its index. The move is taken off again before anything is drawn.
 */
const TAGS = { thing: -700_001, frame: -700_002 };

/** The renderer applies these twice on an `svg` inside another, as the drawing is, so they go on a group round it. */
const DOUBLED = ['transform', 'opacity', 'filter', 'clip-path', 'mask', 'style'];

type Test = (element: XmlElement, parts: Set<Part>) => boolean;

/** One drawing as several SVGs, each of which shows one part of it, as a printer's plates do. */
export class Plates {
  /** Of the level, in px. */
  size: Size;
  /** The colour of a sheet to lay under the ground, or under the background. */
  readonly sheets = new Map<Part, string>();
  readonly layers: Layers;
  readonly frames: PosedElement[];
  /** Where the page's corner is on the level. */
  private offset = { x: 0, y: 0 };
  private readonly root: XmlElement;
  private readonly name: string;
  private readonly scale: number;
  private readonly namespaces: string;
  /** The attributes of a group to put round each of some elements. */
  private readonly groups = new Map<XmlElement, string>();
  private readonly tags = new Map<XmlElement, string>();
  private isTagging = false;

  constructor(root: XmlElement, page: Size, layers: Layers, { name, scale }: { name: string; scale: number }) {
    this.size = scaledSize(name, page, scale);
    this.layers = layers;
    this.root = root;
    this.name = name;
    this.scale = scale;
    this.namespaces = namespacesOf(root);
    for (const [i, { element }] of layers.markers.entries()) this.groups.set(element, ` id="${MARKER_ID + i}"`);
    this.frames = findPosedElements(root, layers);
    const tag = (element: XmlElement, kind: number, index: number) =>
      this.tags.set(element, `translate(${kind} ${index})`);
    for (const [i, { element }] of this.frames.entries()) tag(element, TAGS.frame, i);
    for (const [i, { element, alive }] of layers.markers.entries()) if (alive) tag(element, TAGS.thing, i);
    for (const svg of descendantsOf(root).filter((element) => tagOf(element) === 'svg')) {
      for (const name of DOUBLED.filter((name) => name in svg.attributes)) {
        this.groups.set(svg, `${this.groups.get(svg) ?? ''} ${name}="${escapeXml(svg.attributes[name])}"`);
        delete svg.attributes[name];
      }
    }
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
    return this.sheets.has(part) || this.layers.parts.get(this.root)?.has(part) === true;
  }

  /** Makes the level a box, in its own px, that holds more than the page. */
  extendTo({ left, top, right, bottom }: Bounds): void {
    const { name, scale } = this;
    const size = { width: right - left, height: bottom - top };
    // For its refusal, which offers a scale that fits.
    scaledSize(name, { width: size.width / scale, height: size.height / scale }, scale);
    this.size = size;
    this.offset = { x: -left, y: -top };
  }

  sizeAt(density: number): Size {
    return scaledSize(this.name, this.size, density);
  }

  of(part: Part, density = 1): string {
    const test: Test = (_, parts) => parts.has(part);
    return this.page(test, this.sizeAt(density), 0, 0, density, this.sheets.get(part));
  }

  /**
   * The markers, simplified, with every frame of every pose, hidden or not. The group round a living thing has its index
   * as the attribute `thing`, and that round a frame as `frame`.
   */
  simplifyMarkers(renderer: Renderer): XmlElement {
    this.isTagging = true;
    const markup = showingFrames(this.frames, () => this.of('marker'));
    this.isTagging = false;
    const simplified = parseSimplified(renderer.simplify(markup), this.name);
    for (const { attributes } of this.tags.size > 0 ? descendantsOf(simplified) : []) {
      const [across, index] = numbersIn(attributes.transform ?? '').slice(4);
      if (across !== TAGS.thing && across !== TAGS.frame) continue;
      attributes[across === TAGS.thing ? 'thing' : 'frame'] = String(index);
      delete attributes.transform;
    }
    return simplified;
  }

  /** With only those drawn elements that pass a test, and whose groups do. */
  showing(test: Test): string {
    return this.page(test, this.size, 0, 0, 1);
  }

  /** As `showing`, for any box of the level, with `density` pixels to each px. */
  viewOf({ left, top, right, bottom }: Bounds, density: number, test: Test): string {
    const size = { width: Math.ceil((right - left) * density), height: Math.ceil((bottom - top) * density) };
    return this.page(test, size, left, top, density);
  }

  private page(test: Test, { width, height }: Size, left: number, top: number, density: number, sheet = ''): string {
    const [x, y] = [(this.offset.x - left) * density, (this.offset.y - top) * density];
    const transform = `translate(${x} ${y}) scale(${this.scale * density})`;
    const under = sheet && `<rect width="${width}" height="${height}" fill="${escapeXml(sheet)}"/>`;
    const markup = serialize(this.root, (element, own) => {
      const original = this.layers.originals.get(element) ?? element;
      const parts = this.layers.parts.get(original);
      // Inside <defs> it is not drawn, but `use` can still find it.
      if (parts && !test(original, parts)) return `<defs>${own}</defs>`;
      const whole = this.groups.has(element) ? `<g${this.groups.get(element)}>${own}</g>` : own;
      const tag = this.isTagging && (this.tags.get(element) ?? this.tags.get(original));
      return tag ? `<g transform="${tag}">${whole}</g>` : whole;
    });
    return `<svg ${this.namespaces} width="${width}" height="${height}">${under}<g transform="${transform}">${markup}</g></svg>`;
  }
}

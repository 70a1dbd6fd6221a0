// Sorts an SVG's elements by what their names mean.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Warning } from '../level.ts';
import { warnOfName } from '../misnamed.ts';
import { GROUND, isKnown, MARKER_LAYER, type Meaning, meaningOf, type Name, parseName, type Role } from '../names.ts';
import { childrenOf } from '../xml.ts';
import { descendantsOf, linkOf, tagOf } from './document.ts';

const GROUPS = new Set(['g', 'a', 'switch', 'svg']);
const SHAPES = new Set([
  'path',
  'rect',
  'circle',
  'ellipse',
  'line',
  'polyline',
  'polygon',
  'text',
  'image',
  'use',
  'flowRoot',
]);

export const isGroup = (element: XmlElement): boolean => GROUPS.has(tagOf(element));

/** A level has one of these, so a layer with that name is one marker, however many shapes it is drawn with. */
const SINGLE_KINDS = new Set(['start', 'goal']);

/** A picture, the markers, or the index of one material of the ground. */
export type Part = Role | 'marker' | number;

export interface Layers {
  /** The parts that each drawn element has anything of. Definitions, styles and the like are not listed. */
  parts: Map<XmlElement, Set<Part>>;
  markers: { element: XmlElement; name: Name }[];
  /** Those of the ground, in the order in which each was last drawn. */
  materials: Set<number>;
  /** The shapes that are ground because a name says so. */
  named: Set<XmlElement>;
  /** For each element that rewriting has copied into a clone, the one whose parts it has. */
  originals: Map<XmlElement, XmlElement>;
  warnings: Warning[];
}

export function sortLayers(root: XmlElement, useNames: boolean, materials: readonly string[]): Layers {
  const layers: Layers = {
    parts: new Map(),
    markers: [],
    materials: new Set(),
    named: new Set(),
    originals: new Map(),
    warnings: [],
  };
  const byId = new Map(descendantsOf(root).map((element) => [`#${element.attributes.id}`, element]));
  /** A clone with no meaning of its own has its original's. */
  const nameFor = (element: XmlElement): Name => {
    const own = parseName(nameOf(element), materials);
    const original = tagOf(element) === 'use' && byId.get(linkOf(element) ?? '');
    const borrowed = original && !isKnown(own.word, materials) && parseName(nameOf(original), materials);
    return borrowed && isKnown(borrowed.word, materials) ? borrowed : own;
  };
  const visit = (element: XmlElement, inherited: Meaning): Set<Part> => {
    const parts = new Set<Part>();
    if (!isGroup(element) && !SHAPES.has(tagOf(element))) return parts;
    layers.parts.set(element, parts);
    // The root's id is the file's name in some editors, and `start.svg` is not a marker.
    const name = useNames && element !== root ? nameFor(element) : parseName('', materials);
    warnOfName(name, inherited, materials, layers.warnings);
    const meaning = name.word === MARKER_LAYER && !isGroup(element) ? inherited : meaningOf(name, inherited, materials);
    if ('marker' in meaning && !(isGroup(element) && holdsMarkers(element, name))) {
      layers.markers.push({ element, name: meaning.marker ?? name });
      return parts.add('marker');
    }
    if (!isGroup(element) && 'role' in meaning) {
      if (meaning.role !== 'ground') return parts.add(meaning.role);
      if (meaning !== GROUND) layers.named.add(element);
      layers.materials.delete(meaning.material);
      layers.materials.add(meaning.material);
      return parts.add('ground').add(meaning.material);
    }
    for (const child of childrenOf(element)) for (const part of visit(child, meaning)) parts.add(part);
    return parts;
  };
  visit(root, GROUND);
  return layers;
}

/** Whether a group is several markers, as `coins` is, rather than one that is drawn with several shapes. */
function holdsMarkers(group: XmlElement, name: Name): boolean {
  const isLayer = group.attributes['inkscape:groupmode'] === 'layer';
  return name.plural || name.word === MARKER_LAYER || (isLayer && !SINGLE_KINDS.has(name.word));
}

/** Where Inkscape, Illustrator and Affinity keep a name as typed. Failing those it is the id, with its escapes. */
export function nameOf({ attributes }: XmlElement): string {
  const unescaped = attributes.id?.replace(/_x([\dA-F]{4}|[\dA-F]{2})_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return attributes['inkscape:label'] ?? attributes['data-name'] ?? attributes['serif:id'] ?? unescaped ?? '';
}

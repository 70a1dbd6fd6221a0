// Sorts an SVG's elements by what their names mean.
import type { XmlElement } from '@rgrove/parse-xml';
import { findThings, type Hierarchy } from '../alive/things.ts';
import { isKind, isUnnamed, materialOf, parseAliveName, startsAlive } from '../alive/words.ts';
import type { Warning } from '../level.ts';
import { warnOfName } from '../misnamed.ts';
import { GROUND, isKnown, MARKER_LAYER, type Meaning, meaningOf, type Name, parseName, type Role } from '../names.ts';
import { SceneryLayers, type SceneryPart } from '../scenery.ts';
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

const isDrawn = (element: XmlElement): boolean => isGroup(element) || SHAPES.has(tagOf(element));
const isLayer = ({ attributes }: XmlElement): boolean => attributes['inkscape:groupmode'] === 'layer';

/** Null for a shape. */
export const drawnChildrenOf = (element: XmlElement): XmlElement[] | null =>
  isGroup(element) || tagOf(element) === 'symbol' ? childrenOf(element).filter(isDrawn) : null;

/** A level has one of these, so a layer with that name is one marker, however many shapes it is drawn with. */
const SINGLE_KINDS = new Set(['start', 'goal']);

/** A picture, a layer of the scenery, the markers, or the index of one material of the ground. */
export type Part = Role | SceneryPart | 'marker' | number;

export interface SortedMarker {
  element: XmlElement;
  name: Name;
  /** If it is in `alive`. `pieceOf` is the layer in which it is one thing with the shapes that it touches. */
  alive?: { pieceOf: XmlElement | null };
}

export interface Layers {
  /** The parts that each drawn element has anything of. Definitions, styles and the like are not listed. */
  parts: Map<XmlElement, Set<Part>>;
  markers: SortedMarker[];
  scenery: SceneryLayers;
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
    scenery: new SceneryLayers(),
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
  const hierarchy = aliveHierarchy(byId);
  const visit = (element: XmlElement, inherited: Meaning): Set<Part> => {
    const parts = new Set<Part>();
    if (!isDrawn(element)) return parts;
    layers.parts.set(element, parts);
    if (useNames && element !== root && startsAlive(hierarchy.nameOf(element))) {
      sortAlive(element, hierarchy, layers, materials);
      return parts.add('marker');
    }
    // The root's id is the file's name in some editors, and `start.svg` is not a marker.
    const name = useNames && element !== root ? nameFor(element) : parseName('', materials);
    warnOfName(name, inherited, materials, layers.warnings);
    const meaning = name.word === MARKER_LAYER && !isGroup(element) ? inherited : meaningOf(name, inherited, materials);
    if ('marker' in meaning && !(isGroup(element) && holdsMarkers(element, name))) {
      layers.markers.push({ element, name: meaning.marker ?? name });
      return parts.add('marker');
    }
    if (!isGroup(element) && 'role' in meaning) {
      const scenery = layers.scenery.partFor(meaning);
      if (scenery) parts.add(scenery);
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

function aliveHierarchy(byId: Map<string, XmlElement>): Hierarchy<XmlElement> {
  return {
    nameOf(element) {
      const own = aliveNameOf(element);
      const original = tagOf(element) === 'use' && byId.get(linkOf(element) ?? '');
      if (!original) return own;
      // A clone with no meaning of its own has its original's.
      const [name, theirs] = [parseAliveName(own), aliveNameOf(original)];
      const borrows = !startsAlive(own) && !isKind(name) && (isUnnamed(name) || isKind(parseAliveName(theirs)));
      return borrows ? theirs : own;
    },
    childrenOf: drawnChildrenOf,
    isHidden: () => false,
    isLayer,
  };
}

function sortAlive(
  top: XmlElement,
  hierarchy: Hierarchy<XmlElement>,
  layers: Layers,
  materials: readonly string[],
): void {
  for (const { node, name, groups, isPiece } of findThings(top, hierarchy, layers.warnings)) {
    layers.markers.push({ element: node, name, alive: { pieceOf: isPiece ? groups[groups.length - 1] : null } });
    const own: Part[] = ['marker'];
    if (name.word === 'planet') {
      const material = materialOf(name, materials);
      own.push('ground', material);
      layers.named.add(node);
      layers.materials.delete(material);
      layers.materials.add(material);
    }
    for (const element of [...groups, node]) {
      const parts = layers.parts.get(element) ?? new Set();
      layers.parts.set(element, parts);
      for (const part of own) parts.add(part);
    }
  }
}

/** Whether a group is several markers, as `coins` is, rather than one that is drawn with several shapes. */
function holdsMarkers(group: XmlElement, name: Name): boolean {
  return name.plural || name.word === MARKER_LAYER || (isLayer(group) && !SINGLE_KINDS.has(name.word));
}

/** Where Inkscape, Illustrator and Affinity keep a name as typed. Failing those it is the id, with its escapes. */
export function nameOf({ attributes }: XmlElement): string {
  return labelOf(attributes) ?? attributes.id?.replace(ESCAPE, (_, code) => characterOf(code)) ?? '';
}

const ESCAPE = /_x([\dA-F]{4}|[\dA-F]{2})_/g;
const characterOf = (code: string): string => String.fromCharCode(Number.parseInt(code, 16));
const labelOf = (attributes: Record<string, string>): string | undefined =>
  attributes['inkscape:label'] ?? attributes['data-name'] ?? attributes['serif:id'];

/** As `nameOf`, but an id's spaces are put back where they matter: in a sign's text, and round a room's name. */
function aliveNameOf(element: XmlElement): string {
  const { id = '' } = element.attributes;
  if (labelOf(element.attributes) !== undefined || /\s/.test(id)) return nameOf(element);
  // Illustrator escapes a real `_`, so any other is a space, or is part of the suffix of a copy.
  if (id.search(ESCAPE) >= 0) {
    const spaced = id.replace(new RegExp(`${ESCAPE.source}|_`, 'g'), (_, code) => (code ? characterOf(code) : ' '));
    return spaced.replace(/( \d+ | \d{20,} ?)$/, '');
  }
  const space = /^[a-z]+-/i.test(id) ? '-' : '_';
  return id.replace(/(?<==)("[^"]*"|“[^”]*”|'.*')/g, (text) => text.replaceAll(space, ' '));
}

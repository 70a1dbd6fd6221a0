// Sorts an SVG's elements by what their names mean.
import type { XmlElement } from '@rgrove/parse-xml';
import { MARKER_KINDS, MARKER_LAYER, type Name, parseName, ROLES, type Role } from '../names.ts';
import { childrenOf, tagOf } from './document.ts';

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

/** A level has one of these, so a layer with that name is one marker, however many shapes it is drawn with. */
const SINGLE_KINDS = new Set(['start', 'goal']);

export type Part = Role | 'marker';

export interface Layers {
  /** The parts that each drawn element has anything of. Definitions, styles and the like are not listed. */
  parts: Map<XmlElement, Set<Part>>;
  markers: { element: XmlElement; name: Name }[];
}

/** What a group hands down: a picture, a kind of marker, or that its children are markers by their own names. */
type Meaning = { role: Role } | { marker: Name | null };

export function sortLayers(root: XmlElement, useNames: boolean): Layers {
  const layers: Layers = { parts: new Map(), markers: [] };
  const visit = (element: XmlElement, inherited: Meaning): Set<Part> => {
    const isGroup = GROUPS.has(tagOf(element));
    const parts = new Set<Part>();
    if (!isGroup && !SHAPES.has(tagOf(element))) return parts;
    layers.parts.set(element, parts);
    // The root's id is the file's name in some editors, and `start.svg` is not a marker.
    const name = parseName(useNames && element !== root ? nameOf(element) : '');
    const meaning = meaningOf(name, inherited, isGroup);
    if ('marker' in meaning && !(isGroup && holdsMarkers(element, name))) {
      layers.markers.push({ element, name: meaning.marker ?? name });
      return parts.add('marker');
    }
    if (!isGroup && 'role' in meaning) return parts.add(meaning.role);
    for (const child of childrenOf(element)) for (const part of visit(child, meaning)) parts.add(part);
    return parts;
  };
  visit(root, { role: 'ground' });
  return layers;
}

function meaningOf(name: Name, inherited: Meaning, isGroup: boolean): Meaning {
  if ('marker' in inherited && !MARKER_KINDS.has(name.word)) return inherited;
  if (MARKER_KINDS.has(name.word)) {
    const parent = 'marker' in inherited && inherited.marker?.word === name.word ? inherited.marker.properties : {};
    return { marker: { ...name, properties: { ...parent, ...name.properties } } };
  }
  if (name.word === MARKER_LAYER && isGroup) return { marker: null };
  const role = ROLES.get(name.word);
  return role ? { role } : inherited;
}

/** Whether a group is several markers, as `coins` is, rather than one that is drawn with several shapes. */
function holdsMarkers(group: XmlElement, name: Name): boolean {
  const isLayer = group.attributes['inkscape:groupmode'] === 'layer';
  return name.plural || name.word === MARKER_LAYER || (isLayer && !SINGLE_KINDS.has(name.word));
}

/** Where Inkscape, Illustrator and Affinity keep a name as typed. Failing those it is the id, with its escapes. */
function nameOf({ attributes }: XmlElement): string {
  const unescaped = attributes.id?.replace(/_x([\dA-F]{4}|[\dA-F]{2})_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return attributes['inkscape:label'] ?? attributes['data-name'] ?? attributes['serif:id'] ?? unescaped ?? '';
}

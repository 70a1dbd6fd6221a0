// Writes edits into an SVG, and leaves the rest of it as the artist had it.

import type { XmlElement } from '@rgrove/parse-xml';
import type { Point } from '../../geometry/point.ts';
import type { Level, Marker, ReadOptions } from '../level.ts';
import { hexOf } from '../paper.ts';
import { descendantsOf, escapeXml, linkOf, serialize, tagOf } from '../svg/document.ts';
import { isGroup, nameOf } from '../svg/layers.ts';
import { IDENTITY, type Matrix, place } from '../svg/matrix.ts';
import { pageSizeOf } from '../svg/page.ts';
import { childrenOf } from '../xml.ts';
import type { Edit } from './edits.ts';
import { InkLayers } from './ink-layers.ts';
import { type Ink, isErasure, isMark, type Placing, placePoint, SCENERY } from './marks.ts';
import { boxAttributes, declareNamespaces, filled, fullNameOf, Namer, transformOf } from './markup.ts';
import { type Survey, survey } from './survey.ts';

/** Markup to go before and after some elements. Null takes the element out. */
type Wraps = Map<XmlElement, [before: string, after: string] | null>;

/** A mask hides what is outside it, so it reaches this many pages beyond the level, for art that is parked there. */
const MASK_REACH = 4;

export interface Work {
  /** The drawing's markers before the edits. */
  loaded: readonly Marker[];
  edits: readonly Edit[];
  /** What the edits have made of it. */
  level: Level;
  /** Pixels to erase last. */
  films: Point[];
}

export async function drawOver(
  text: string,
  { loaded, edits, level, films }: Work,
  options: ReadOptions,
): Promise<string> {
  const drawing = await survey(text, loaded, options);
  const { root, paper } = drawing;
  const namer = new Namer(descendantsOf(root).map(({ attributes }) => attributes.id));
  const strokes = edits.filter((edit): edit is Ink => isMark(edit) || isErasure(edit));
  const ink = new InkLayers(strokes, films, level.terrain.collider.materials, namer);
  const wraps: Wraps = new Map();
  if (ink.erases) maskGround(drawing, level, ink, wraps);
  const added = placeMarkers(drawing, edits, loaded, level.markers, wraps);
  const transform = transformOf(drawing.spaces.get(root) ?? IDENTITY);
  const markers = ink.markerLayers(added, transform);

  const page = boxAttributes({ left: 0, top: 0, right: level.width, bottom: level.height });
  // A drawing on paper must stay opaque to be read as one, and a named shape at the bottom is never taken for the sky.
  const sheet =
    paper && strokes.length > 0
      ? namer.layer('solid paper', [`<rect ${page} ${filled(hexOf(paper))}/>`], transform)
      : '';
  const definitions = ink.definitions.length > 0 ? `<defs>\n  ${ink.definitions.join('\n  ')}\n</defs>\n` : '';
  const layers = ink.layers.map(({ name, paths }) => namer.layer(name, paths, transform));
  layers.push(
    orderLayer(
      drawing.materials,
      ink.layers.map(({ name }) => name),
      namer,
    ),
  );
  layers.push(markers);
  const scenery = ink.scenery.length > 0 ? namer.layer(SCENERY, ink.scenery, transform) : '';
  // Over the drawing's own scenery, and in an art tool under its ground.
  const behind = childrenOf(root).findLast((child) => drawing.parts.get(child)?.has('background'));
  if (behind) wraps.set(behind, [wraps.get(behind)?.[0] ?? '', `${wraps.get(behind)?.[1] ?? ''}${scenery}`]);
  else if (paper) layers.unshift(scenery);
  const under = behind || paper ? sheet : scenery;

  fixPage(drawing, options.scale);
  declareNamespaces(root);
  const whole = serialize(root, (element, markup) => {
    const wrap = wraps.get(element);
    return wrap === null ? '' : wrap ? wrap[0] + markup + wrap[1] : markup;
  });
  const [start, end] = [whole.indexOf('>') + 1, whole.lastIndexOf('</')];
  const parts = [whole.slice(0, start), definitions, under, whole.slice(start, end), ...layers, whole.slice(end)];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${parts.join('')}\n`;
}

/**
 * Where two materials look alike, the loader gives the pixel to the one that was drawn last anywhere. Empty shapes keep
 * the drawing's own order, or a new line of plain ground would take the surface off its ice.
 */
function orderLayer(own: string[], added: string[], namer: Namer): string {
  if (own.length < 2 || !added.some((name) => own.includes(name))) return '';
  const shapes = [...new Set([...own, ...added])].map((name) => `<path ${namer.attributes(name)}/>`);
  return namer.layer('order of materials', shapes, ' style="display:none"');
}

/** The saved page has the scale in it, and must not grow to fit what is drawn. */
function fixPage({ root, page: { width, height } }: Survey, scale: number): void {
  if (scale === 1 && pageSizeOf(root)) return;
  root.attributes.viewBox ??= `0 0 ${width} ${height}`;
  Object.assign(root.attributes, { width: `${width * scale}`, height: `${height * scale}` });
}

/** Masks the ground and ledges, and no scenery: a whole layer if it has nothing else, or else each run of shapes. */
function maskGround({ root, parts, spaces }: Survey, { width, height }: Level, ink: InkLayers, wraps: Wraps): void {
  const [across, down] = [MASK_REACH * width, MASK_REACH * height];
  const box = { left: -across, top: -down, right: width + across, bottom: height + down };
  const masks = new Map<string, string>();
  const maskIn = (space: Matrix): string => {
    const mask = masks.get(space.join()) ?? ink.maskAll(box, space);
    masks.set(space.join(), mask);
    return mask;
  };
  const has = (element: XmlElement, ...wanted: string[]): boolean =>
    [...(parts.get(element) ?? [])].some((part) => wanted.includes(String(part)));
  const isAllGround = (element: XmlElement): boolean =>
    has(element, 'ground', 'ledges') && !has(element, 'background', 'foreground', 'marker');
  const isLayer = ({ attributes }: XmlElement): boolean => attributes['inkscape:groupmode'] === 'layer';

  const visit = (group: XmlElement): void => {
    const { attributes } = group;
    const space = spaces.get(group);
    if (space && isLayer(group) && isAllGround(group) && !attributes.mask && !attributes.style?.includes('mask')) {
      attributes.mask = maskIn(space);
      return;
    }
    const children = childrenOf(group).filter((child) => parts.has(child));
    const isInRun = (child?: XmlElement): boolean => Boolean(space && child && isAllGround(child) && !isLayer(child));
    children.forEach((child, i) => {
      if (space && isInRun(child)) {
        const before = isInRun(children[i - 1]) ? '' : `<g inkscape:label="erased" mask="${maskIn(space)}">`;
        wraps.set(child, [before, isInRun(children[i + 1]) ? '' : '</g>']);
      } else if (isGroup(child) && has(child, 'ground', 'ledges')) visit(child);
    });
  };
  visit(root);
}

/** Moves, renames and removes the drawing's own markers, and returns those that it has no element for. */
function placeMarkers(
  { root, markers: elements, spaces }: Survey,
  edits: readonly Edit[],
  loaded: readonly Marker[],
  markers: readonly Marker[],
  wraps: Wraps,
): Marker[] {
  const origins = loaded.map((_, index) => index);
  const placings = new Map<number, Placing>();
  for (const edit of edits) {
    if (edit.type === 'add' || edit.type === 'alive') origins.push(Infinity);
    if (edit.type === 'remove') origins.splice(edit.marker, 1);
    if (edit.type !== 'move') continue;
    const { by, scale = 1 } = placings.get(origins[edit.marker]) ?? { by: { x: 0, y: 0 } };
    placings.set(origins[edit.marker], { by: placePoint(by, edit), scale: scale * (edit.scale ?? 1) });
  }
  const survivors = new Map(origins.map((origin, i) => [origin, markers[i]]));
  const clones = descendantsOf(root).filter((element) => tagOf(element) === 'use');
  const cloned = new Set(clones.map(linkOf));
  elements.forEach((element, origin) => {
    const { attributes } = element;
    // One that has clones stays where it is, out of sight, since they would go wherever it went.
    const isOriginal = descendantsOf(element).some((part) => cloned.has(`#${part.attributes.id}`));
    const marker = survivors.get(origin);
    if (!marker) wraps.set(element, isOriginal ? ['<defs>', '</defs>'] : null);
    if (!marker || marker === loaded[origin]) return;
    const isRenamed = marker.name !== loaded[origin].name;
    const label = isRenamed ? `${marker.picture ? 'alive ' : ''}${fullNameOf(marker)}` : nameOf(element);
    const placing = placings.get(origin);
    const shift = placing ? shiftOf(placing, spaces.get(element.parent as XmlElement) ?? IDENTITY) : '';
    if (cloned.has(`#${attributes.id}`)) {
      const [link, name] = [attributes.id, label].map(escapeXml);
      wraps.set(element, [
        '<defs>',
        `</defs><use xlink:href="#${link}" inkscape:label="${name}" transform="${shift}"/>`,
      ]);
      return;
    }
    if (isRenamed) attributes['inkscape:label'] = label;
    if (shift) attributes.transform = `${shift} ${attributes.transform ?? ''}`.trim();
  });
  return markers.filter((_, i) => origins[i] >= elements.length);
}

/** The same change, as a transform in a group's space. */
function shiftOf({ by, scale = 1 }: Placing, space: Matrix): string {
  const [start, end] = place([0, 0, by.x, by.y], space);
  const [x, y] = [end.x - scale * start.x, end.y - scale * start.y].map((value) => +value.toPrecision(8));
  return `translate(${x} ${y})${scale === 1 ? '' : ` scale(${+scale.toPrecision(8)})`}`;
}

// The elements of an SVG that are frames of a living thing's poses. Styles must have been applied.
import type { XmlElement } from '@rgrove/parse-xml';
import { findFrames, type Hierarchy } from '../alive/things.ts';
import { inherited } from './css/properties.ts';
import { descendantsOf, linkOf, tagOf } from './document.ts';
import { drawnChildrenOf, type Layers, nameOf } from './layers.ts';

export interface PosedElement {
  element: XmlElement;
  pose: string;
  /** Its place among its thing's frames. */
  order: number;
  isHidden: boolean;
  /** The elements that have to be shown for it to show. */
  line: XmlElement[];
}

export function findPosedElements(root: XmlElement, { markers, originals }: Layers): PosedElement[] {
  const things = markers.filter(({ alive }) => alive);
  if (things.length === 0) return [];
  const byId = new Map(descendantsOf(root).map((element) => [`#${element.attributes.id}`, element]));
  const hierarchy: Hierarchy<XmlElement> = {
    nameOf: (element) => nameOf(originals.get(element) ?? element),
    childrenOf: drawnChildrenOf,
    isHidden: ({ attributes }) => attributes.display === 'none' || isInvisible(attributes) || isClear(attributes),
    isLayer: () => false,
  };
  const frames = new Map<XmlElement, PosedElement>();
  for (const { element } of things) {
    if (inherited(element, 'visibility') !== 'visible') continue;
    // A clone, or a symbol that is placed, has its original's poses.
    const line = new Set([element]);
    for (const shown of line) {
      const original = tagOf(shown) === 'use' && byId.get(linkOf(shown) ?? '');
      if (original) line.add(original);
    }
    for (const [order, { node, ...frame }] of findFrames([...line][line.size - 1], hierarchy).entries())
      frames.set(node, { ...frame, element: node, order });
  }
  return [...frames.values()];
}

const isInvisible = ({ visibility }: Record<string, string>): boolean => /^(hidden|collapse)$/.test(visibility);
/** Figma exports no hidden layer, so there a pose is hidden by having no opacity. */
const isClear = ({ opacity }: Record<string, string>): boolean => Number.parseFloat(opacity) === 0;

/** Calls `use` while every frame is shown. */
export function showingFrames<Result>(frames: PosedElement[], use: () => Result): Result {
  const hidden = new Map(frames.flatMap(({ line }) => line).map(({ attributes }) => [attributes, { ...attributes }]));
  for (const attributes of hidden.keys()) {
    if (attributes.display === 'none') delete attributes.display;
    if (isInvisible(attributes)) delete attributes.visibility;
    if (isClear(attributes)) delete attributes.opacity;
  }
  try {
    return use();
  } finally {
    for (const [attributes, before] of hidden) Object.assign(attributes, before);
  }
}

// Which shape of an SVG is at a pixel, so that a problem there can be given its name.
import type { XmlElement } from '@rgrove/parse-xml';
import { childrenOf } from '../xml.ts';
import { isGroup, nameOf } from './layers.ts';
import type { Plates } from './plates.ts';
import type { Renderer, StartRenderer } from './renderer.ts';

/** A shape is at a pixel if it is this opaque there, of 255: a quarter, as a solid pixel may be two shapes' edges. */
const COVERS = 64;
/** Each render parses the whole drawing, so after this many characters in all, which take a second or two, it gives up. */
const MOST_MARKUP = 20e6;

interface Named {
  element: XmlElement;
  name: string;
}

export function namer(root: XmlElement, plates: Plates, start: StartRenderer): (x: number, y: number) => string | null {
  let shapes: Named[] | undefined;
  const known = new Map<string, string | null>();
  let spent = 0;
  const isAnyAt = (renderer: Renderer, some: Named[], x: number, y: number): boolean => {
    const shown = new Set(some.map(({ element }) => element));
    const pixel = { left: x, top: y, right: x + 1, bottom: y + 1 };
    const markup = plates.viewOf(pixel, 1, (element) => isGroup(element) || shown.has(element));
    spent += markup.length;
    return renderer.render(markup).data[3] >= COVERS;
  };
  const topmostAt = (x: number, y: number): string | null => {
    shapes ??= groundOf(root, plates, []);
    const renderer = start(plates.size);
    let left = shapes;
    while (left.length > 1 && spent < MOST_MARKUP) {
      const upper = left.slice(left.length >> 1);
      left = isAnyAt(renderer, upper, x, y) ? upper : left.slice(0, left.length >> 1);
    }
    return (left.length === 1 && isAnyAt(renderer, left, x, y) && left[0].name) || null;
  };
  return (x, y) => {
    const key = `${Math.floor(x)} ${Math.floor(y)}`;
    if (!known.has(key) && spent < MOST_MARKUP) known.set(key, topmostAt(Math.floor(x), Math.floor(y)));
    return known.get(key) ?? null;
  };
}

/** In drawing order, each with the outermost and the innermost of its names: its layer's and its own, as a rule. */
function groundOf(group: XmlElement, plates: Plates, outer: string[]): Named[] {
  return childrenOf(group).flatMap((element) => {
    const parts = plates.layers.parts.get(element);
    if (!parts?.has('ground') && !parts?.has('ledges')) return [];
    const names = [...outer, nameOf(element)].filter(Boolean);
    if (isGroup(element)) return groundOf(element, plates, names);
    return { element, name: [...new Set([names[0], names.at(-1)])].join(' / ') };
  });
}

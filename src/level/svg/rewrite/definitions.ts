import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { MAX_ELEMENTS } from '../../xml.ts';
import { tooManyShapes } from '../copies.ts';
import { descendantsOf, idIn, linkOf, plainId, setLink, tagOf } from '../document.ts';
import { nameOf } from '../layers.ts';

/** What is used through `url()`. */
const REFERRED = /Gradient$|^(clipPath|mask|pattern|marker|filter)$/;

/** A drawing's elements by id, and the ones that are added to stand for what the renderer lacks. */
export class Definitions {
  /** The drawing's, for errors. */
  readonly name: string;
  private readonly byId = new Map<string, XmlElement>();
  private made = 0;

  constructor(root: XmlElement, name: string) {
    this.name = name;
    const elements = descendantsOf(root);
    const linked = new Set<string>();
    for (const element of elements) {
      const link = linkOf(element)?.trim();
      if (!link?.startsWith('#')) continue;
      linked.add(idIn(link));
      setLink(element, `#${plainId(idIn(link))}`);
    }
    for (const element of elements) {
      const { attributes } = element;
      const { id } = attributes;
      const isReferred = REFERRED.test(tagOf(element));
      if (id === undefined || !(isReferred || linked.has(id))) continue;
      // Its name may be its id.
      attributes['inkscape:label'] = nameOf(element);
      attributes.id = plainId(id);
      if (!this.byId.has(attributes.id)) this.byId.set(attributes.id, element);
      // A browser finds the first of several with one id, and the renderer the last.
      else delete attributes.id;
    }
  }

  /** What a clone shows. */
  originalOf(clone: XmlElement): XmlElement | undefined {
    const link = linkOf(clone);
    return link?.startsWith('#') ? this.byId.get(link.slice(1)) : undefined;
  }

  /** What a value such as `url(#a)` refers to. */
  targetOf(value = ''): XmlElement | undefined {
    return this.byId.get(/^url\(#([^)]*)\)/.exec(value)?.[1] as string);
  }

  /** A deep copy, without ids. */
  copy(original: XmlElement): XmlElement {
    if (++this.made > MAX_ELEMENTS) throw tooManyShapes(this.name);
    const { id: _, ...attributes } = original.attributes;
    const children = original.children.flatMap((child): (XmlElement | XmlText)[] =>
      child instanceof XmlElement ? [this.copy(child)] : child instanceof XmlText ? [new XmlText(child.text)] : [],
    );
    return elementOf(original.name, attributes, children);
  }

  /** Puts an element in a `defs` inside another, from which it then inherits. Returns its new id, with a `#`. */
  add(element: XmlElement, host: XmlElement): string {
    const id = `garabato-copy-${this.byId.size}`;
    element.attributes.id = id;
    this.byId.set(id, element);
    const defs = elementOf('defs', {}, [element]);
    defs.parent = host;
    host.children.push(defs);
    return `#${id}`;
  }
}

export function elementOf(
  name: string,
  attributes: Record<string, string>,
  children: (XmlElement | XmlText)[] = [],
): XmlElement {
  const element = new XmlElement(name, attributes, children);
  for (const child of children) child.parent = element;
  return element;
}

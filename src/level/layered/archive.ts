// An unpacked zip, and the XML in it that lists the layers.
import { XmlElement } from '@rgrove/parse-xml';

export type Archive = Record<string, Uint8Array | undefined>;

/** Last first, which is bottom first. */
export function elementsIn(parent: XmlElement | undefined, ...tags: string[]): XmlElement[] {
  return (parent?.children ?? [])
    .filter((child): child is XmlElement => child instanceof XmlElement && tags.includes(child.name))
    .reverse();
}

// OpenRaster and Krita files are both zips, with their layers listed top first in an XML file.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { unzipSync } from 'fflate';
import { GarabatoError } from '../../errors.ts';
import { checkFileSize } from '../source.ts';
import type { LayeredFile } from './layer.ts';

export type Archive = Record<string, Uint8Array | undefined>;

export async function readZip(bytes: Uint8Array, name: string): Promise<LayeredFile> {
  let unpacked = 0;
  const archive: Archive = unzipSync(bytes, {
    filter: ({ originalSize, name: path }) => {
      if (/\.icc$|^mergedimage|^preview|^Thumbnails/.test(path)) return false;
      unpacked += originalSize;
      checkFileSize(name, unpacked);
      return true;
    },
  });
  const xmlOf = (file: Uint8Array): XmlElement => parseXml(new TextDecoder().decode(file)).root as XmlElement;
  if (archive['stack.xml'])
    return (await import('./openraster.ts')).readOpenRaster(xmlOf(archive['stack.xml']), archive, name);
  if (archive['maindoc.xml']) return (await import('./krita.ts')).readKrita(xmlOf(archive['maindoc.xml']), archive);
  throw new GarabatoError(
    'unknown-format',
    `${name} is a zip file, but not an OpenRaster or Krita drawing. Unpack it, or export a PNG.`,
  );
}

/** Last first, which is bottom first. */
export function elementsIn(parent: XmlElement | undefined, ...tags: string[]): XmlElement[] {
  return (parent?.children ?? [])
    .filter((child): child is XmlElement => child instanceof XmlElement && tags.includes(child.name))
    .reverse();
}

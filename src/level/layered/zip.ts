// OpenRaster and Krita files are both zips, with their layers listed top first in an XML file.
import { XmlElement } from '@rgrove/parse-xml';
import { unzipSync } from 'fflate';
import { GarabatoError } from '../../errors.ts';
import { checkFileSize } from '../source.ts';
import { textOf } from '../text.ts';
import { parseMarkup } from '../xml.ts';
import type { LayeredFile } from './layer.ts';

export type Archive = Record<string, Uint8Array | undefined>;

export async function readZip(bytes: Uint8Array, name: string): Promise<LayeredFile> {
  const isWanted = (file: { name: string }): boolean => !/\.icc$|^mergedimage|^preview|^Thumbnails/.test(file.name);
  // All sizes are added up before anything is unpacked.
  let unpacked = 0;
  unzipSync(bytes, {
    filter: (file) => {
      if (isWanted(file)) unpacked += Math.max(file.size, file.originalSize);
      checkFileSize(name, unpacked);
      return false;
    },
  });
  const archive: Archive = unzipSync(bytes, { filter: isWanted });
  const xmlOf = async (file: Uint8Array): Promise<XmlElement> => parseMarkup(await textOf(file, name), name);
  if (archive['stack.xml'])
    return (await import('./openraster.ts')).readOpenRaster(await xmlOf(archive['stack.xml']), archive, name);
  if (archive['maindoc.xml'])
    return (await import('./krita.ts')).readKrita(await xmlOf(archive['maindoc.xml']), archive);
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

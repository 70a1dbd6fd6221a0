// OpenRaster and Krita files are both zips, with their layers listed top first in an XML file.

import type { XmlElement } from '@rgrove/parse-xml';
import { unzipSync } from 'fflate';
import { GarabatoError } from '../../errors.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import { decodePng } from '../png/decode.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../source.ts';
import { textOf } from '../text.ts';
import { parseMarkup } from '../xml.ts';
import type { Archive } from './archive.ts';
import type { LayeredFile } from './layer.ts';

const MERGED = 'mergedimage.png';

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
  const readMerged = async (): Promise<Pixels | null> => {
    const { [MERGED]: png } = unzipSync(bytes, {
      filter: (file) => file.name === MERGED && file.originalSize <= MAX_FILE_BYTES,
    });
    return png ? decodePng(png, name) : null;
  };
  if (archive['stack.xml']) {
    const file = (await import('./openraster.ts')).readOpenRaster(await xmlOf(archive['stack.xml']), archive, name);
    return { ...file, composite: { read: readMerged, hasSameColors: true } };
  }
  if (archive['maindoc.xml'])
    return (await import('./krita/read.ts')).readKrita(await xmlOf(archive['maindoc.xml']), archive, readMerged);
  throw new GarabatoError(
    'unknown-format',
    `${name} is a zip file, but not an OpenRaster or Krita drawing. Unpack it, or export a PNG.`,
  );
}

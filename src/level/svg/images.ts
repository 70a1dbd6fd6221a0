// The renderer reads no file, and silently leaves out an image that it cannot decode. So each image is checked here, and
// a linked one is embedded.
import type { XmlElement } from '@rgrove/parse-xml';
import { startsWith } from '../../binary.ts';
import { GarabatoError } from '../../errors.ts';
import { checkPictureSize, type Size } from '../../terrain/pixels.ts';
import { JPEG_SIGNATURE, readJpegHeader } from '../jpeg/header.ts';
import type { ReadOptions, Warning } from '../level.ts';
import { checkRoom, isOutOfMemory } from '../memory.ts';
import { readChunks, SIGNATURE } from '../png/chunks.ts';
import { encodePng } from '../png/encode.ts';
import { decodeRaster } from '../raster/formats.ts';
import { warnOfFrames } from '../raster/raster.ts';
import { checkFileSize } from '../source.ts';
import { textOf } from '../text.ts';
import { refuseWebPage } from '../web-page.ts';
import { countCopies } from './copies.ts';
import { fromDataUrl, isDataUrl, toDataUrl } from './data-url.ts';
import { descendantsOf, linkOf, namespacesOf, parseSvg, serialize, setLink, tagOf } from './document.ts';
import type { StartRenderer } from './renderer.ts';
import { rewrite } from './rewrite/rewrite.ts';
import { findUnrendered } from './unrendered.ts';

/** The memory that a byte of an image takes on its way to the renderer and back, as text, in bytes. */
const ROOM_PER_BYTE = 8;

interface Image {
  url: string;
  /** For an SVG, the elements that drawing it makes. */
  copies: number;
  /** For pixels, the width over the height. */
  aspect?: number;
}

const imagesIn = (root: XmlElement): XmlElement[] =>
  descendantsOf(root).filter(
    (element) => /^(image|feImage)$/.test(tagOf(element)) && /^\s*[^#\s]/.test(linkOf(element) ?? ''),
  );

/** The files that a drawing's images link to, as written. */
export function linksIn(root: XmlElement): string[] {
  const links = imagesIn(root).map((image) => (linkOf(image) as string).trim());
  return [...new Set(links.filter((link) => !isDataUrl(link)))];
}

/** Leaves every image embedded and sound, or empty with a warning. Returns the elements that each makes. */
export async function embedImages(
  root: XmlElement,
  options: ReadOptions,
  start: StartRenderer,
  warnings: Warning[],
): Promise<Map<XmlElement, number>> {
  const known = new Map<string, Image>();
  const copies = new Map<XmlElement, number>();
  let total = 0;
  for (const element of imagesIn(root)) {
    const link = (linkOf(element) as string).trim();
    const image = known.get(link) ?? (await openImage(link, element, options, start, warnings));
    known.set(link, image);
    total += 0.75 * image.url.length;
    checkFileSize(`${options.name}, with its images,`, total);
    setLink(element, image.url);
    if (image.aspect) keepAspect(element, image.aspect);
    copies.set(element, image.copies);
  }
  checkRoom(options.name, ROOM_PER_BYTE * total, 'Make its images smaller, or export a PNG.');
  return copies;
}

/** An image with only one side given keeps its shape. The renderer would take the other side from its pixels. */
function keepAspect({ attributes }: XmlElement, aspect: number): void {
  const { width, height } = attributes;
  const times = (length: string, factor: number): string => length.replace(/[\d.]+/, (size) => `${+size * factor}`);
  if (width && !height) attributes.height = times(width, 1 / aspect);
  if (height && !width) attributes.width = times(height, aspect);
}

async function openImage(
  link: string,
  element: XmlElement,
  { name, readLink }: ReadOptions,
  start: StartRenderer,
  warnings: Warning[],
): Promise<Image> {
  const isEmbedded = isDataUrl(link);
  const label = isEmbedded ? (element.attributes['inkscape:label'] ?? element.attributes.id) : link;
  const title = `The ${isEmbedded ? 'embedded' : 'linked'} image${label ? ` ${JSON.stringify(label.slice(-80))}` : ''}`;
  const leaveOut = (why: string): Image => {
    warnings.push({ code: isEmbedded ? 'not-rendered' : 'linked-image', message: `${title} is left out. ${why}` });
    return { url: '', copies: 0 };
  };
  let linked: Uint8Array | undefined;
  if (!isEmbedded) {
    if (!readLink) return leaveOut('A drawing that is not loaded from a path has no folder. Embed the image.');
    try {
      const content = await readLink(link);
      linked = content instanceof Uint8Array ? content : new Uint8Array(content);
      refuseWebPage(linked, 'It');
    } catch (cause) {
      return leaveOut(cause instanceof Error ? cause.message : String(cause));
    }
  }
  try {
    return await checkImage(
      linked ?? fromDataUrl(link),
      `${title} of ${name}`,
      isEmbedded ? link : null,
      start,
      warnings,
    );
  } catch (cause) {
    if (cause instanceof GarabatoError ? cause.code === 'too-large' : isOutOfMemory(cause)) throw cause;
    return leaveOut('It is damaged, or is not a PNG, a JPEG, a WebP, a GIF, a BMP or an SVG. Save it as one of those.');
  }
}

async function checkImage(
  bytes: Uint8Array,
  name: string,
  given: string | null,
  start: StartRenderer,
  warnings: Warning[],
): Promise<Image> {
  checkRoom(name, ROOM_PER_BYTE * bytes.length, 'Make it smaller.');
  // The renderer is given a WebP, a GIF or a BMP as a PNG, so that it is what it would be on its own.
  const decoded = await decodeRaster(bytes, name);
  if (decoded) {
    warnings.push(...warnOfFrames(decoded, name));
    [bytes, given] = [encodePng(decoded.picture), null];
  }
  const raster = rasterOf(bytes, name);
  if (raster) {
    checkPictureSize(name, raster.width, raster.height, 'Save it at');
    return {
      url: given?.startsWith(`data:${raster.type};`) ? given : toDataUrl(raster.type, bytes),
      copies: 0,
      aspect: raster.width / raster.height,
    };
  }
  const root = parseSvg(await textOf(bytes, name), name);
  rewrite(root, { name, start, warnings });
  warnings.push(...findUnrendered(root));
  if (imagesIn(root).length > 0 || descendantsOf(root).some((element) => tagOf(element) === 'text')) {
    const message = `${name} is an SVG, and the text and images inside it are left out. Import it as shapes, or as a PNG.`;
    warnings.push({ code: 'not-rendered', message });
  }
  for (const image of imagesIn(root)) setLink(image, '');
  const copies = countCopies(root, name);
  const namespaces = namespacesOf(root);
  for (const key of Object.keys(root.attributes)) if (/^xmlns(:|$)/.test(key)) delete root.attributes[key];
  const text = serialize(root, (element, own) =>
    element === root ? own.replace(/^<[^\s>]+/, `$& ${namespaces}`) : own,
  );
  return { url: toDataUrl('image/svg+xml', new TextEncoder().encode(text)), copies };
}

/** Null if it is none of the kinds that the renderer decodes. Throws if it is one, and is damaged. */
export function rasterOf(bytes: Uint8Array, name: string): (Size & { type: string }) | null {
  if (startsWith(bytes, SIGNATURE)) return { ...readChunks(bytes, name), type: 'image/png' };
  if (!startsWith(bytes, JPEG_SIGNATURE)) return null;
  const header = readJpegHeader(bytes);
  if (header.scanBytes === 0 || !header.isCommon) throw new RangeError('the JPEG cannot be decoded');
  return { ...header, type: 'image/jpeg' };
}

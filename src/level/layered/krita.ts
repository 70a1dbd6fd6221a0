import type { XmlElement } from '@rgrove/parse-xml';
import { clearPixels, type Pixels, type Size } from '../../terrain/pixels.ts';
import { BLEND_LOSS, KIND_LOSS, type Layer, type LayeredFile } from './layer.ts';
import { type Archive, elementsIn } from './zip.ts';

/** For each colour space, the bytes in a pixel, and which of them are the high bytes of red, green, blue and alpha. */
const SPACES = new Map([
  ['RGBA', { size: 4, channels: [2, 1, 0, 3] }],
  ['RGBA16', { size: 8, channels: [5, 3, 1, 7] }],
  ['GRAYA', { size: 2, channels: [0, 0, 0, 1] }],
  ['GRAYA16', { size: 4, channels: [1, 1, 1, 3] }],
]);
const TILE = 64;

export function readKrita(root: XmlElement, archive: Archive): LayeredFile {
  const [image] = elementsIn(root, 'IMAGE');
  const page = { width: Number(image.attributes.width), height: Number(image.attributes.height) };
  const layersIn = (parent: XmlElement): Layer[] => elementsIn(elementsIn(parent, 'layers')[0], 'layer').map(layerOf);
  const layerOf = (element: XmlElement): Layer => {
    const {
      name = '',
      visible,
      opacity = '255',
      nodetype,
      filename,
      colorspacename,
      compositeop = 'normal',
      x,
      y,
    } = element.attributes;
    const masked = elementsIn(element, 'masks').length > 0;
    const loss = masked
      ? 'has a mask, which is ignored. Flatten the layer to keep it'
      : compositeop === 'normal'
        ? undefined
        : BLEND_LOSS;
    const layer = { name, visible: visible !== '0', opacity: Math.min(1, (Number(opacity) || 0) / 255), loss };
    const space = SPACES.get(colorspacename);
    if (nodetype === 'grouplayer') return { ...layer, children: layersIn(element) };
    if (nodetype !== 'paintlayer') return { ...layer, loss: KIND_LOSS };
    if (!space)
      return {
        ...layer,
        loss: 'is in a colour space that is not read, and is left out. Convert the image to 8-bit RGB',
      };
    const path = Object.keys(archive).find((entry) => entry.endsWith(`/layers/${filename}`)) as string;
    const offset = [x, y].map((value) => Math.round(Number(value) || 0));
    const read = async () => ({
      ...readTiles(archive[path] as Uint8Array, archive[`${path}.defaultpixel`], space, page, offset),
      x: 0,
      y: 0,
    });
    return { ...layer, read, area: page.width * page.height };
  };
  return { ...page, layers: layersIn(image) };
}

/** A few lines of text, and then tiles, each a line and its bytes. Where there is no tile, every pixel is `fill`. */
function readTiles(
  bytes: Uint8Array,
  fill: Uint8Array | undefined,
  space: { size: number; channels: number[] },
  page: Size,
  offset: number[],
): Pixels {
  const picture = clearPixels(page);
  const { data } = picture;
  const { size, channels } = space;
  if (fill?.some((byte) => byte > 0)) for (let i = 0; i < data.length; i++) data[i] = fill[channels[i & 3]];
  let at = 0;
  const line = (): string => {
    const end = bytes.indexOf(10, at);
    if (end < 0) throw new RangeError('a line has no end');
    const text = new TextDecoder().decode(bytes.subarray(at, end));
    at = end + 1;
    return text;
  };
  const header = Array.from({ length: 5 }, () => Number(line().split(' ')[1]));
  if (header[1] !== TILE || header[2] !== TILE || header[3] !== size) throw new RangeError('the tiles are not valid');
  const unpacked = new Uint8Array(TILE * TILE * size);
  for (let tiles = header[4]; tiles > 0; tiles--) {
    const [tileX, tileY, , length] = line().split(',').map(Number);
    if (!(length > 0 && at + length <= bytes.length)) throw new RangeError('a tile is cut off');
    // A packed tile holds each byte of all its pixels in turn. Another holds pixel after pixel.
    const isPacked = bytes[at] === 1;
    const body = bytes.subarray(at + 1, at + length);
    const tile = isPacked ? unpackLzf(body, unpacked) : body;
    at += length;
    for (let pixel = 0; pixel < TILE * TILE; pixel++) {
      const x = offset[0] + tileX + (pixel % TILE);
      const y = offset[1] + tileY + Math.floor(pixel / TILE);
      if (x < 0 || y < 0 || x >= page.width || y >= page.height) continue;
      for (let i = 0; i < 4; i++)
        data[4 * (y * page.width + x) + i] =
          tile[isPacked ? channels[i] * TILE * TILE + pixel : pixel * size + channels[i]];
    }
  }
  return picture;
}

/** LZF: a byte under 32 starts a run of literals, and any other a copy from what came before. */
function unpackLzf(packed: Uint8Array, out: Uint8Array): Uint8Array {
  let to = 0;
  for (let from = 0; from < packed.length && to < out.length; ) {
    const control = packed[from++];
    if (control < 32) {
      for (let count = control + 1; count > 0; count--) out[to++] = packed[from++];
      continue;
    }
    let count = 2 + (control >> 5) + (control >> 5 === 7 ? packed[from++] : 0);
    const back = ((control & 31) << 8) + packed[from++] + 1;
    for (; count > 0; count--, to++) out[to] = out[to - back];
  }
  if (to !== out.length) throw new RangeError('a tile has the wrong size');
  return out;
}

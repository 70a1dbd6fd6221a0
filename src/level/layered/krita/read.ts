import type { XmlElement } from '@rgrove/parse-xml';
import { type Archive, elementsIn } from '../archive.ts';
import {
  BLEND_LOSS,
  type Composite,
  EFFECT_LOSS,
  KIND_LOSS,
  type Layer,
  type LayeredFile,
  maskOf,
  type Patch,
} from '../layer.ts';
import { PLAIN, SELECTION, type Space, spaceOf } from './spaces.ts';
import { readTiles } from './tiles.ts';

const OPERATORS = new Map<string, Layer['operator']>([
  ['normal', undefined],
  ['erase', 'erase'],
  ['destination-in', 'keep'],
]);
const MASK_LOSS = 'has a filter, transform, colorize or vector mask, which is ignored. Flatten the layer to keep it';
const SPACE_LOSS = 'is in a colour space that is not read, and is left out. Convert the image to 8-bit RGB';

export function readKrita(root: XmlElement, archive: Archive, readMerged: Composite['read']): LayeredFile {
  const [image] = elementsIn(root, 'IMAGE');
  const { width, height, colorspacename: imageSpace = 'RGBA', profile } = image.attributes;
  const page = { x: 0, y: 0, width: Number(width), height: Number(height) };
  const spaceNamed = (name = '') => spaceOf(name, name === imageSpace ? profile : undefined);
  const composite = { read: readMerged, hasSameColors: spaceNamed(imageSpace) === PLAIN };
  const paths = new Map(Object.keys(archive).map((path) => [path.split('/layers/').at(-1), path]));
  const pixelsOf = ({ attributes }: XmlElement, path: string | undefined, space: Space): Patch => {
    const [x, y] = [attributes.x, attributes.y].map((value) => Math.round(Number(value) || 0));
    const [tiles, fill] = [archive[path as string] as Uint8Array, archive[`${path}.defaultpixel`]];
    return { ...page, ...readTiles(tiles, fill, space, page, { x, y }) };
  };
  const selectionOf = ({ attributes }: XmlElement) =>
    attributes.nodetype === 'transparencymask' ? paths.get(`${attributes.filename}.pixelselection`) : undefined;

  const layersIn = (parent: XmlElement): Layer[] => elementsIn(elementsIn(parent, 'layers')[0], 'layer').map(layerOf);
  const layerOf = (element: XmlElement): Layer => {
    const { name = '', visible, opacity = '255', nodetype, filename, colorspacename, layerstyle } = element.attributes;
    const { compositeop = 'normal', channelflags = '', passthrough } = element.attributes;
    // A local selection only limits where the brush paints.
    const allMasks = elementsIn(elementsIn(element, 'masks')[0], 'mask').filter(
      ({ attributes }) => attributes.visible !== '0' && attributes.nodetype !== 'selectionmask',
    );
    const masks = allMasks.filter(selectionOf);
    const losses = [
      masks.length < allMasks.length && MASK_LOSS,
      layerstyle && EFFECT_LOSS,
      !OPERATORS.has(compositeop) && BLEND_LOSS,
    ];
    const layer: Layer = {
      name,
      visible: visible !== '0',
      opacity: Math.min(1, (Number(opacity) || 0) / 255),
      // "Inherit alpha" turns off the last channel.
      operator: OPERATORS.get(compositeop) ?? (channelflags.endsWith('0') ? 'atop' : undefined),
      masks: masks.map((mask) => async () => maskOf(pixelsOf(mask, selectionOf(mask), SELECTION), 3, 0)),
      area: (masks.length + Number(nodetype === 'paintlayer')) * page.width * page.height,
      loss: losses.find(Boolean) || undefined,
    };
    if (nodetype === 'grouplayer') return { ...layer, passThrough: passthrough === '1', children: layersIn(element) };
    if (nodetype !== 'paintlayer') return { ...layer, loss: KIND_LOSS };
    const space = spaceNamed(colorspacename);
    if (!space) return { ...layer, loss: SPACE_LOSS };
    composite.hasSameColors &&= space === PLAIN;
    return { ...layer, read: async () => pixelsOf(element, paths.get(filename), space) };
  };

  const [red, green, blue, alpha] = canvasColorOf(image, spaceNamed(imageSpace));
  const papers: LayeredFile['papers'] = alpha > 0 ? [{ ...page, color: [red, green, blue], opacity: alpha / 255 }] : [];
  return { width: page.width, height: page.height, layers: layersIn(image), papers, composite };
}

/** As RGBA. The file has one pixel, in base64. */
function canvasColorOf(image: XmlElement, space: Space | undefined): Uint8ClampedArray {
  const text = elementsIn(image, 'ProjectionBackgroundColor')[0]?.attributes.ColorData ?? '';
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const color = new Uint8ClampedArray(4);
  if (bytes.length === space?.size) space.convert(bytes, 0, 1, color, 0);
  return color;
}

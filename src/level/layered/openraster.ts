import type { XmlElement } from '@rgrove/parse-xml';
import { clamp } from '../../geometry/scalar.ts';
import { claimedArea } from '../png/chunks.ts';
import { decodePng } from '../png/decode.ts';
import { type Archive, elementsIn } from './archive.ts';
import { BLEND_LOSS, KIND_LOSS, type Layer, type LayeredFile } from './layer.ts';

const NORMAL = 'svg:src-over';
const OPERATORS = new Map<string, Layer['operator']>([
  [NORMAL, undefined],
  ['svg:src-atop', 'atop'],
  ['svg:dst-out', 'erase'],
  ['krita:erase', 'erase'],
  ['svg:dst-in', 'keep'],
]);

export function readOpenRaster(image: XmlElement, archive: Archive, fileName: string): LayeredFile {
  const layerOf = (element: XmlElement): Layer => {
    const { name = '', visibility, opacity = '1', src = '', x, y, isolation } = element.attributes;
    const { 'composite-op': blend = NORMAL, 'alpha-preserve': keepsAlpha } = element.attributes;
    const layer: Layer = {
      name,
      visible: visibility !== 'hidden',
      opacity: clamp(Number(opacity) || 0, 0, 1),
      operator: OPERATORS.get(blend) ?? (keepsAlpha === 'true' ? 'atop' : undefined),
      loss: OPERATORS.has(blend) ? undefined : BLEND_LOSS,
    };
    if (element.name === 'stack') {
      const passThrough = isolation === 'auto' && layer.opacity === 1 && !layer.operator;
      return { ...layer, passThrough, children: elementsIn(element, 'stack', 'layer', 'text', 'filter').map(layerOf) };
    }
    if (!/\.png$/i.test(src)) return { ...layer, loss: KIND_LOSS };
    const read = async () => ({
      ...(await decodePng(archive[src] as Uint8Array, `The layer ${JSON.stringify(name)} of ${fileName}`)),
      x: Math.round(Number(x) || 0),
      y: Math.round(Number(y) || 0),
    });
    return { ...layer, read, area: claimedArea(archive[src]) };
  };
  const [root] = elementsIn(image, 'stack');
  return {
    width: Number(image.attributes.w),
    height: Number(image.attributes.h),
    layers: layerOf(root).children ?? [],
  };
}

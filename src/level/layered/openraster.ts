import type { XmlElement } from '@rgrove/parse-xml';
import { clamp } from '../../geometry/scalar.ts';
import { claimedArea } from '../png/chunks.ts';
import { decodePng } from '../png/decode.ts';
import { BLEND_LOSS, KIND_LOSS, type Layer, type LayeredFile } from './layer.ts';
import { type Archive, elementsIn } from './zip.ts';

export function readOpenRaster(image: XmlElement, archive: Archive, fileName: string): LayeredFile {
  const layerOf = (element: XmlElement): Layer => {
    const {
      name = '',
      visibility,
      opacity = '1',
      src = '',
      x,
      y,
      'composite-op': blend = 'svg:src-over',
    } = element.attributes;
    const loss = blend === 'svg:src-over' ? undefined : BLEND_LOSS;
    const layer = { name, visible: visibility !== 'hidden', opacity: clamp(Number(opacity) || 0, 0, 1), loss };
    if (element.name === 'stack')
      return { ...layer, children: elementsIn(element, 'stack', 'layer', 'text').map(layerOf) };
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

import {
  getCompositeImageData,
  getLayerImageData,
  getLayerMaskImageData,
  initializeCanvas,
  type PixelData,
  type Layer as PsdLayer,
  readPsd,
} from 'ag-psd';
import { GarabatoError } from '../../errors.ts';
import { clearPixels, type Pixels } from '../../terrain/pixels.ts';
import { MAX_FILE_BYTES } from '../source.ts';
import { BLEND_LOSS, checkLayerSize, KIND_LOSS, type Layer, type LayeredFile } from './layer.ts';

/** Bitmap, grey, indexed and RGB. */
const COLOR_MODES = [0, 1, 2, 3];

// ag-psd makes its pictures through a canvas unless it is given another way.
initializeCanvas(
  () => {
    throw new RangeError('a canvas is not to be used');
  },
  (width, height) => clearPixels(checkLayerSize('A layer', width, height)) as ImageData,
);

export function readPhotoshop(bytes: Uint8Array, fileName: string): LayeredFile {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { width, height } = checkLayerSize(fileName, header.getUint32(18), header.getUint32(14));
  if (!COLOR_MODES.includes(header.getUint16(24))) {
    throw new GarabatoError(
      'unknown-format',
      `${fileName} is in a colour mode that is not read, such as CMYK. Convert it to RGB.`,
    );
  }
  // With raw data, a layer is unpacked only when it is asked for.
  const file = readPsd(bytes, {
    useImageData: true,
    useRawData: true,
    skipThumbnail: true,
    skipLinkedFilesData: true,
    totalMemoryLimit: 2 * MAX_FILE_BYTES,
  });
  const layers = (file.children ?? []).map((layer) => layerOf(layer, fileName));
  if (layers.length > 0) return { width, height, layers };
  const read = async () => ({ ...toBytes(getCompositeImageData(file)), x: 0, y: 0 });
  return { width, height, layers: [{ name: '', visible: true, opacity: 1, read }] };
}

function layerOf(given: PsdLayer, fileName: string): Layer {
  const { name = '', hidden, opacity = 1, fillOpacity = 1, children, left = 0, top = 0 } = given;
  const layer = { name, visible: !hidden, opacity: opacity * fillOpacity, loss: lossOf(given) };
  if (children) return { ...layer, children: children.map((child) => layerOf(child, fileName)) };
  const areaOf = ({ left = 0, top = 0, right = 0, bottom = 0 }): number => {
    const size = [Math.max(0, right - left), Math.max(0, bottom - top)] as const;
    checkLayerSize(`The layer ${JSON.stringify(name)} of ${fileName}`, ...size);
    return size[0] * size[1];
  };
  const area = hidden ? 0 : areaOf(given) + areaOf(given.mask ?? {});
  return { ...layer, area, read: async () => ({ ...masked(given), x: left, y: top }) };
}

function lossOf({ adjustment, blendMode = 'normal', clipping, effects, children, mask }: PsdLayer): string | undefined {
  if (adjustment) return KIND_LOSS;
  if (clipping || (children && mask && !mask.disabled))
    return 'is shown without its clipping or mask. Merge it to keep that';
  if (effects && !effects.disabled) return 'has effects, which are left out. Rasterize its layer style to keep them';
  return ['normal', 'pass through'].includes(blendMode) ? undefined : BLEND_LOSS;
}

function masked(layer: PsdLayer): Pixels {
  const picture = toBytes(getLayerImageData(layer));
  const { mask, left = 0, top = 0 } = layer;
  if (!mask || mask.disabled) return picture;
  const { width, height, data } = toBytes(getLayerMaskImageData(layer));
  for (let pixel = 0; pixel < picture.width * picture.height; pixel++) {
    const x = (pixel % picture.width) + left - (mask.left ?? 0);
    const y = Math.floor(pixel / picture.width) + top - (mask.top ?? 0);
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    picture.data[4 * pixel + 3] *= (isInside ? data[4 * (y * width + x)] : (mask.defaultColor ?? 0)) / 255;
  }
  return picture;
}

function toBytes(pixels: PixelData | undefined): Pixels {
  if (!pixels) return clearPixels({ width: 0, height: 0 });
  const { width, height, data } = pixels;
  if (data instanceof Uint8ClampedArray) return { width, height, data };
  const scale = data instanceof Uint16Array ? 1 / 257 : data instanceof Float32Array ? 255 : 1;
  const picture = clearPixels(pixels);
  for (let at = 0; at < data.length; at++) picture.data[at] = data[at] * scale;
  return picture;
}

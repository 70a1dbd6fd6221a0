import {
  getCompositeImageData,
  getLayerImageData,
  getLayerMaskImageData,
  getLayerRealMaskImageData,
  initializeCanvas,
  type LayerMaskData,
  type PixelData,
  type Psd,
  type Layer as PsdLayer,
  readPsd,
} from 'ag-psd';
import { GarabatoError } from '../../../errors.ts';
import { type Color, clearPixels, type Pixels, wordsOf } from '../../../terrain/pixels.ts';
import { MAX_FILE_BYTES } from '../../source.ts';
import {
  BLEND_LOSS,
  type Box,
  checkLayerSize,
  EFFECT_LOSS,
  isInBox,
  KIND_LOSS,
  type Layer,
  type LayeredFile,
  type Mask,
  maskOf,
} from '../layer.ts';
import { colorOf } from './fills.ts';
import { type Page, shapeLayer, vectorMask } from './shapes.ts';

/** Bitmap, grey, indexed and RGB. */
const COLOR_MODES = [0, 1, 2, 3];
const ARTBOARD = { white: 1, black: 2, custom: 4 };
const FEATHER_LOSS = 'has a feathered mask, which is shown with a hard edge. Apply the mask to keep its look';

// ag-psd makes its pictures through a canvas unless it is given another way.
initializeCanvas(
  () => {
    throw new RangeError('a canvas is not to be used');
  },
  (width, height) => clearPixels(checkLayerSize('A layer', width, height)) as ImageData,
);

export function readPhotoshop(bytes: Uint8Array, name: string): LayeredFile {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { width, height } = checkLayerSize(name, header.getUint32(18), header.getUint32(14));
  if (!COLOR_MODES.includes(header.getUint16(24))) {
    throw new GarabatoError(
      'unknown-format',
      `${name} is in a colour mode that is not read, such as CMYK. Convert it to RGB.`,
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
  const { children = [] } = file;
  if (children.length === 0) {
    const read = async () => ({ ...toBytes(getCompositeImageData(file)), x: 0, y: 0 });
    return { width, height, layers: [{ name: '', visible: true, opacity: 1, read }] };
  }
  return {
    width,
    height,
    layers: layersOf(children, { name, width, height }),
    papers: children.flatMap(paperOf),
    composite: { read: async () => compositeOf(file), hasSameColors: true, mayBeOnWhite: true },
  };
}

/** Without "Maximize compatibility" the file says that it has none. Other programs just leave it blank. */
function compositeOf(file: Psd): Pixels | null {
  if (file.imageResources?.versionInfo?.hasRealMergedData === false) return null;
  const picture = toBytes(getCompositeImageData(file));
  const words = wordsOf(picture);
  return words.every((word) => word === words[0]) ? null : picture;
}

/** A layer and those that are clipped to it become one group, which has that layer's opacity and visibility. */
function layersOf(given: PsdLayer[], page: Page): Layer[] {
  const runs: PsdLayer[][] = [];
  for (const layer of given) {
    if (layer.clipping && runs.length > 0) runs[runs.length - 1].push(layer);
    else runs.push([layer]);
  }
  return runs.map(([base, ...clipped]) => {
    if (clipped.length === 0) return layerOf(base, page);
    const children = clipped.map((layer): Layer => ({ ...layerOf(layer, page), operator: 'atop' }));
    children.unshift({ ...layerOf(base, page), opacity: base.fillOpacity ?? 1 });
    return { name: '', visible: !base.hidden, opacity: base.opacity ?? 1, children };
  });
}

function layerOf(given: PsdLayer, page: Page): Layer {
  const { name = '', hidden = false, opacity = 1, fillOpacity = 1, children, artboard, mask, realMask } = given;
  const areaOf = (part: PsdLayer | LayerMaskData = {}): number => {
    const { width, height } = boxOf(part);
    if (!hidden) checkLayerSize(`The layer ${JSON.stringify(name)} of ${page.name}`, width, height);
    return width * height;
  };
  const hasPixels = areaOf(given) > 0;
  const shape = given.vectorFill && !hasPixels ? shapeLayer(given, page) : null;
  // A shape's pixels have its outline already, and so has a mask that was made from the outline.
  const outline = given.vectorFill || mask?.fromVectorData ? null : vectorMask(given, page);
  const masks: Required<Layer>['masks'] = [];
  if (mask && !mask.disabled && !(shape && mask.fromVectorData))
    masks.push(async () => pixelMask(mask, getLayerMaskImageData(given), mask.userMaskDensity));
  if (realMask && !realMask.disabled)
    masks.push(async () => pixelMask(realMask, getLayerRealMaskImageData(given), mask?.userMaskDensity));
  if (outline) masks.push(outline.read);
  if (artboard) {
    const box = boxOf(artboard.rect);
    masks.push(async () => (x, y) => +isInBox(box, x, y));
  }
  const layer: Layer = {
    name,
    visible: !hidden,
    opacity: opacity * fillOpacity,
    masks,
    area: areaOf(given) + areaOf(mask) + areaOf(realMask) + (shape?.area ?? 0) + (outline?.area ?? 0),
    loss: shape?.loss ?? lossOf(given, hasPixels),
  };
  if (children) return { ...layer, children: layersOf(children, page) };
  const read = async () => ({ ...boxOf(given), ...toBytes(getLayerImageData(given)) });
  return { ...layer, read: shape?.read ?? read };
}

function lossOf(layer: PsdLayer, hasPixels: boolean): string | undefined {
  const { adjustment, blendMode = 'normal', effects, mask, placedLayer, text } = layer;
  if (adjustment || (!hasPixels && (placedLayer || text?.text.trim()))) return KIND_LOSS;
  if (effects && !effects.disabled && Object.values(effects).flat().some(isOn)) return EFFECT_LOSS;
  if (mask && !mask.disabled && (mask.userMaskFeather || mask.vectorMaskFeather)) return FEATHER_LOSS;
  return ['normal', 'pass through'].includes(blendMode) ? undefined : BLEND_LOSS;
}

/** A layer keeps the settings of the effects that are switched off. */
const isOn = (effect: unknown): boolean =>
  typeof effect === 'object' && (effect as { enabled?: boolean }).enabled !== false;

function paperOf({ artboard, hidden }: PsdLayer): Required<LayeredFile>['papers'] {
  if (!artboard || hidden) return [];
  const colors: Record<number, Color | undefined> = {
    [ARTBOARD.white]: [255, 255, 255],
    [ARTBOARD.black]: [0, 0, 0],
    [ARTBOARD.custom]: artboard.color && colorOf(artboard.color),
  };
  const color = colors[artboard.backgroundType ?? 0];
  return color ? [{ ...boxOf(artboard.rect), color, opacity: 1 }] : [];
}

function boxOf({ left = 0, top = 0, right = 0, bottom = 0 }: LayerMaskData): Box {
  const [x, y] = [Math.round(left), Math.round(top)];
  return { x, y, width: Math.max(0, Math.round(right) - x), height: Math.max(0, Math.round(bottom) - y) };
}

function pixelMask(mask: LayerMaskData, pixels: PixelData | undefined, density = 1): Mask {
  const shown = maskOf({ ...boxOf(mask), ...toBytes(pixels) }, 0, mask.defaultColor ?? 0);
  return density === 1 ? shown : (x, y) => 1 - density * (1 - shown(x, y));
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

// From a file's layers to a level's pictures, materials and markers.
import { GarabatoError } from '../../errors.ts';
import { SOLID } from '../../terrain/contour.ts';
import { clearPixels, type Pixels, putOver } from '../../terrain/pixels.ts';
import { boxMarker, findBlots, scaleMarker } from '../blots.ts';
import { countSolid } from '../ink.ts';
import type { Drawing, Pictures, ReadOptions } from '../level.ts';
import { GROUND, type Meaning, meaningOf, parseName } from '../names.ts';
import { resize, resizeMap, scaledSize } from '../resize.ts';
import { warnOfTypo } from '../surprises.ts';
import { checkLayerSize, type Layer, type LayeredFile } from './layer.ts';

/** Layers are read one at a time, so this bounds the time that they take: about a minute. */
const MAX_LAYER_PIXELS = 2e9;

export async function flatten(file: LayeredFile, options: ReadOptions): Promise<Drawing> {
  if (!(checkLayerSize(options.name, file.width, file.height).width * file.height)) throw new RangeError('no size');
  const size = scaledSize(options.name, file, options.scale);
  if (!(shownLayers(file.layers).reduce((sum, { area = 0 }) => sum + area, 0) <= MAX_LAYER_PIXELS)) {
    const message = `${options.name} has over ${MAX_LAYER_PIXELS / 1e6} megapixels in its layers, which is the limit. Merge or hide some.`;
    throw new GarabatoError('too-large', message);
  }
  let drawing = await sortLayers(file, options, false);
  // Photoshop and Krita call the first layer Background, and people draw straight onto it.
  if (drawing.pictures.background && !drawing.pictures.ledges && countSolid(drawing.pictures.ground.data) === 0) {
    drawing = await sortLayers(file, options, true);
    drawing.warnings.push({
      code: 'only-background',
      message: 'Nothing is solid but for the background, so that is the ground. Draw the ground on a layer of its own.',
    });
  }
  for (const { name, x, y, width, height } of options.names ? (file.slices ?? []) : []) {
    drawing.markers.push(boxMarker(parseName(name, options.materials), x, y, width, height));
  }
  if (options.scale === 1) return drawing;
  const pictures = Object.entries(drawing.pictures).map(([role, picture]) => [role, picture && resize(picture, size)]);
  return {
    ...drawing,
    pictures: Object.fromEntries(pictures) as Pictures,
    materials: drawing.materials && resizeMap(drawing.materials, file, size),
    markers: drawing.markers.map((marker) => scaleMarker(marker, options.scale)),
  };
}

async function sortLayers(
  file: LayeredFile,
  { names, materials, report }: ReadOptions,
  solidBackground: boolean,
): Promise<Drawing> {
  const pictures: Pictures = { background: null, ledges: null, ground: clearPixels(file), foreground: null };
  const drawing: Drawing = { pictures, materials: null, redraw: null, markers: [], warnings: [] };
  const total = shownLayers(file.layers).length;
  let done = 0;
  const visit = async (layer: Layer, inherited: Meaning, outerOpacity: number): Promise<void> => {
    if (!layer.visible) return;
    if (layer.loss)
      drawing.warnings.push({
        code: 'not-rendered',
        message: `The layer ${JSON.stringify(layer.name)} ${layer.loss}.`,
      });
    const name = parseName(names ? layer.name : '', materials);
    warnOfTypo(name, materials, drawing.warnings);
    const meaning = meaningOf(name, inherited, materials);
    const opacity = outerOpacity * layer.opacity;
    for (const child of layer.children ?? []) await visit(child, meaning, opacity);
    if (!layer.read) return;
    await report('drawing', done++ / total);
    const pixels = await layer.read();

    if ('marker' in meaning) {
      // A marker layer is often made faint, to see through it.
      const mask = new Uint8Array(file.width * file.height);
      eachPixel(pixels, file, (from, to) => {
        mask[to] = +(pixels.data[4 * from + 3] >= SOLID);
      });
      for (const marker of findBlots(mask, file, meaning.marker ?? name)) drawing.markers.push(marker);
      return;
    }
    const role = solidBackground && meaning.role === 'background' ? 'ground' : meaning.role;
    const picture = pictures[role] ?? clearPixels(file);
    pictures[role] = picture;
    if (meaning.material > 0) drawing.materials ??= new Uint8Array(file.width * file.height);
    const map = role === 'ground' ? drawing.materials : null;
    eachPixel(pixels, file, (from, to) => {
      if (map && pixels.data[4 * from + 3] * opacity >= Math.min(SOLID, picture.data[4 * to + 3]))
        map[to] = meaning.material;
      putOver(picture.data, 4 * to, pixels.data, 4 * from, opacity);
    });
  };
  for (const layer of file.layers) await visit(layer, GROUND, 1);
  return drawing;
}

/** Those that show, and have pixels. */
function shownLayers(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) => (!layer.visible ? [] : layer.read ? [layer] : shownLayers(layer.children ?? [])));
}

/** Visits a layer's pixels that are on the page and not clear, with the index of each in the layer and on the page. */
function eachPixel(
  layer: Pixels & { x: number; y: number },
  page: LayeredFile,
  visit: (from: number, to: number) => void,
): void {
  for (let y = Math.max(0, layer.y); y < Math.min(page.height, layer.y + layer.height); y++) {
    for (let x = Math.max(0, layer.x); x < Math.min(page.width, layer.x + layer.width); x++) {
      const from = (y - layer.y) * layer.width + x - layer.x;
      if (layer.data[4 * from + 3] > 0) visit(from, y * page.width + x);
    }
  }
}

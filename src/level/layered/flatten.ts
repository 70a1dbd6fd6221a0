// From a file's layers to a level's pictures, materials and markers.
import { GarabatoError } from '../../errors.ts';
import { SOLID } from '../../terrain/contour.ts';
import { clearPixels, overlay, type Pixels, wordOf, wordsOf } from '../../terrain/pixels.ts';
import { boxOf, checkPictureCount, clearPicture, isAlive, mapLooks, PictureBudget, sizeOf } from '../alive/pictures.ts';
import { materialOf, parseAliveName, startsAlive } from '../alive/words.ts';
import { boxMarker, findBlots, scaleMarker } from '../blots.ts';
import { countSolid } from '../ink.ts';
import type { Drawing, Marker, Pictures, ReadOptions, Warning } from '../level.ts';
import { warnOfName } from '../misnamed.ts';
import { GROUND, type Meaning, meaningOf, type Name, parseName } from '../names.ts';
import { resize, resizeMap, scaledSize } from '../resize.ts';
import { SceneryLayers } from '../scenery.ts';
import { paintedThingsIn, readThing } from './alive.ts';
import { compareWithComposite } from './compare.ts';
import { bothMasks, checkLayerSize, isMergedFirst, type Layer, type LayeredFile, type Mask } from './layer.ts';
import { boundsOn, eachPixel, Sheet, type Source } from './sheet.ts';

/** Layers are read one at a time, so this bounds the time that they take: about a minute. */
const MAX_LAYER_PIXELS = 2e9;

export async function flatten(file: LayeredFile, options: ReadOptions): Promise<Drawing> {
  if (!(checkLayerSize(options.name, file.width, file.height).width * file.height)) throw new RangeError('no size');
  const size = scaledSize(options.name, file, options.scale);
  const claimed = shownLayers(file.layers).reduce((sum, { area = 0 }) => sum + area, 0);
  checkLayerPixels(options.name, claimed);
  let sorted = await sortLayers(file, options, false);
  // Photoshop and Krita call the first layer Background, and people draw straight onto it.
  const { parts } = sorted.sheet;
  if (parts.background && !parts.ledges && !(parts.ground && countSolid(parts.ground.data) > 0)) {
    sorted = await sortLayers(file, options, true);
    sorted.warnings.push({
      code: 'only-background',
      message: 'Nothing is solid but for the background, so that is the ground. Draw the ground on a layer of its own.',
    });
  }
  const { sheet, markers, warnings, budget } = sorted;
  const paper = paperOf(file);
  const hasLosses = shownLayers(file.layers).some(({ loss }) => loss);
  const difference = await compareWithComposite(file, sheet.whole, paper, hasLosses);
  if (difference) warnings.push(difference);
  for (const { name, x, y, width, height } of options.names ? (file.slices ?? []) : []) {
    if (startsAlive(name)) {
      budget.spend(name, { width, height });
      const picture = clearPicture({ left: x, top: y, right: x + width, bottom: y + height });
      markers.push({ ...boxMarker(parseAliveName(name), x, y, width, height), picture });
    } else markers.push(boxMarker(parseName(name, options.materials), x, y, width, height));
  }

  const { background, ledges, ground = clearPixels(file), foreground } = sheet.parts;
  const isScaled = options.scale !== 1;
  const scaled = (picture: Pixels): Pixels => (isScaled ? resize(picture, size) : { ...size, data: picture.data });
  const scenery = sorted.scenery
    .list(options.name, size)
    .map(({ part, ...layer }) => ({ picture: scaled(sheet.parts[part] ?? clearPixels(file)), ...layer }));
  if (paper && scenery.length > 0)
    scenery.unshift({ picture: scaled(paperOf(file) as Pixels), parallax: 0, front: false });
  const behind = paper && background ? overlay(paper, background) : (paper ?? background);
  const pictures = Object.entries({ background: behind, ledges, ground, foreground }).map(([role, picture]) => [
    role,
    picture ? scaled(picture) : null,
  ]);
  const materials = typeof sheet.material === 'number' ? null : sheet.material;
  return {
    pictures: Object.fromEntries(pictures) as Pictures,
    materials: materials && isScaled ? resizeMap(materials, file, size) : materials,
    scenery,
    redraw: null,
    markers: isScaled ? scaleMarkers(markers, options) : markers,
    warnings,
  };
}

function scaleMarkers(markers: Marker[], { name, scale }: ReadOptions): Marker[] {
  const budget = new PictureBudget(name);
  return markers.map((marker) => {
    if (!isAlive(marker)) return scaleMarker(marker, scale);
    const looks = mapLooks(marker, (picture) => {
      const [left, top, right, bottom] = Object.values(boxOf(picture)).map((edge) => Math.round(edge * scale));
      const size = sizeOf({ left, top, right: Math.max(right, left + 1), bottom: Math.max(bottom, top + 1) });
      budget.spend(marker.name, size);
      return { ...resize(picture, size), left, top };
    });
    return { ...scaleMarker(marker, scale), ...looks };
  });
}

function checkLayerPixels(name: string, pixels: number): void {
  if (pixels <= MAX_LAYER_PIXELS) return;
  const message = `${name} has over ${MAX_LAYER_PIXELS / 1e6} megapixels in its layers, which is the limit. Merge or hide some.`;
  throw new GarabatoError('too-large', message);
}

/** What a layer gets from the groups that it is in. */
interface Place {
  sheet: Sheet;
  meaning: Meaning;
  /** The opacity and the mask of those that pass it through to the sheet. */
  opacity: number;
  mask: Mask | null;
  /** The masks of them all, for a marker. */
  allMasks: Mask | null;
  /** In `alive`, whose things are read already: the material of each layer that is a planet, by its `read`. */
  planets?: Map<Layer['read'], number>;
}

async function sortLayers(file: LayeredFile, options: ReadOptions, solidBackground: boolean) {
  const { names, materials, report } = options;
  const markers: Marker[] = [];
  const warnings: Warning[] = [];
  const total = shownLayers(file.layers).filter(({ read }) => read).length;
  let [done, named, merged, reread] = [0, 0, 0, 0];
  const scenery = new SceneryLayers();
  const hasParallax = names && !solidBackground && shownLayers(file.layers).some(({ name }) => /parallax/i.test(name));
  const budget = new PictureBudget(options.name);
  const willRead = ({ area = 0 }: Layer): void => {
    reread += area;
    checkLayerPixels(options.name, reread);
  };

  const readAlive = async (top: Layer, mask: Mask | null): Promise<Place['planets']> => {
    const things = paintedThingsIn(top, warnings);
    checkPictureCount(options.name, things.length);
    const planets: Place['planets'] = new Map();
    for (const thing of things) {
      await report('drawing', done / total);
      const reading = { page: file, file: options.name, budget, willRead };
      for (const marker of await readThing(thing, things, mask, reading)) markers.push(marker);
      if (thing.name.word !== 'planet') continue;
      for (const { read } of shownLayers([thing.node])) planets.set(read, materialOf(thing.name, materials));
    }
    return planets;
  };

  const visit = async (layer: Layer, place: Place): Promise<void> => {
    if (!layer.visible) return;
    if (layer.loss)
      warnings.push({ code: 'not-rendered', message: `The layer ${JSON.stringify(layer.name)} ${layer.loss}.` });
    const planets =
      place.planets ?? (names && startsAlive(layer.name) ? await readAlive(layer, place.allMasks) : undefined);
    const name = parseName(names && !planets ? layer.name : '', materials);
    warnOfName(name, place.meaning, materials, warnings);
    const meaning = meaningOf(name, place.meaning, materials);
    const namedBefore = named;
    if (meaning !== place.meaning) named++;
    let own: Mask | null = null;
    for (const read of layer.masks ?? []) own = bothMasks(own, await read());
    const [mask, allMasks] = [bothMasks(place.mask, own), bothMasks(place.allMasks, own)];
    const opacity = place.opacity * layer.opacity;
    const { operator, children = [] } = layer;
    const lay = (source: Source): void =>
      place.sheet.lay(source, { operator, opacity, mask, isNamed: named > namedBefore });

    if (layer.read) {
      await report('drawing', done++ / total);
      const whole = await layer.read();
      const source: Source = { whole, parts: {}, material: 0, bounds: boundsOn(file, whole) };
      if (planets) {
        const material = planets.get(layer.read);
        if (material !== undefined) Object.assign(source, { parts: { ground: whole }, material });
      } else if ('role' in meaning) {
        const part = hasParallax && scenery.partFor(meaning);
        if (part) source.parts[part] = whole;
        scenery.list(options.name, file);
        source.parts[solidBackground && meaning.role === 'background' ? 'ground' : meaning.role] = whole;
        source.material = meaning.material;
      } else if (!operator || (operator === 'atop' && named > namedBefore)) {
        for (const marker of markersIn(source, allMasks, file, meaning.marker ?? name)) markers.push(marker);
      }
      lay(source);
    } else if (isMergedFirst(layer)) {
      const sheet = new Sheet(file);
      for (const child of children) await visit(child, { sheet, meaning, opacity: 1, mask: null, allMasks, planets });
      const { left, top, right, bottom } = sheet.bounds;
      merged += Math.max(0, right - left) * Math.max(0, bottom - top);
      checkLayerPixels(options.name, merged);
      lay(sheet);
    } else {
      for (const child of children)
        await visit(child, { sheet: place.sheet, meaning, opacity, mask, allMasks, planets });
    }
  };
  const sheet = new Sheet(file);
  for (const layer of file.layers)
    await visit(layer, { sheet, meaning: GROUND, opacity: 1, mask: null, allMasks: null });
  return { sheet, markers, warnings, scenery, budget };
}

/** A marker layer is often made faint, to see through it, so its opacity does not count. */
function markersIn(source: Source, mask: Mask | null, page: LayeredFile, name: Name): Marker[] {
  const solid = new Uint8Array(page.width * page.height);
  const { whole } = source;
  eachPixel(source, whole, page, { opacity: 1, mask }, (from, to, shown) => {
    solid[to] = +(whole.data[4 * from + 3] * shown >= SOLID);
  });
  return findBlots(solid, page, name);
}

function shownLayers(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) => (layer.visible ? [layer, ...shownLayers(layer.children ?? [])] : []));
}

function paperOf(file: LayeredFile): Pixels | null {
  if (!file.papers?.length) return null;
  const picture = clearPixels(file);
  const words = wordsOf(picture);
  for (const paper of file.papers) {
    const { left, top, right, bottom } = boundsOn(file, paper);
    const word = wordOf(paper.color, Math.round(255 * paper.opacity));
    for (let y = top; y < bottom && left < right; y++) words.fill(word, y * file.width + left, y * file.width + right);
  }
  return picture;
}

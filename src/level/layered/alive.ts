// The things in a painter's `alive` group, or on a layer whose name starts with that word.
import { overlapOf, unionOf } from '../../geometry/bounds.ts';
import type { Picture, Size } from '../../terrain/pixels.ts';
import { blotsIn, type Cluster, cutOut, figuresIn, gapBetween, join, lineIn, paintedMarker } from '../alive/figures.ts';
import { boxOf, cropped, looksOf, type PictureBudget, sizeOf } from '../alive/pictures.ts';
import { type Found, findFrames, findThings, type Hierarchy, restOf } from '../alive/things.ts';
import { isKind, parseAliveName } from '../alive/words.ts';
import type { Marker, Warning } from '../level.ts';
import { bothMasks, isMergedFirst, type Layer, type Mask, type Patch } from './layer.ts';
import { boundsOn, Sheet } from './sheet.ts';

export interface AliveReading {
  page: Size;
  /** The drawing's name, for errors. */
  file: string;
  budget: PictureBudget;
  /** Hears of each layer before it is read, and throws if too much has been. */
  willRead(layer: Layer): void;
}

const HIERARCHY: Hierarchy<Layer> = {
  nameOf: ({ name }) => name,
  childrenOf: ({ children }) => children ?? null,
  isHidden: ({ visible }) => !visible,
  isLayer: () => false,
};

export const paintedThingsIn = (top: Layer, warnings: Warning[]): Found<Layer>[] =>
  findThings(withShading(top), HIERARCHY, warnings).filter(({ node, groups }) => [...groups, node].every(isShown));

const isShown = ({ visible }: Layer): boolean => visible;

/** A layer that is clipped to those below it, or erases from them, becomes a part of each of those. */
function withShading(layer: Layer): Layer {
  if (!layer.children) return layer;
  const isShading = ({ operator, name }: Layer): boolean => operator !== undefined && !isKind(parseAliveName(name));
  const all = layer.children.map(withShading);
  const shadings = all.flatMap((child, place) => (isShading(child) ? { place, child: { ...child, name: '' } } : []));
  const children = all.flatMap((child, place): Layer | Layer[] => {
    if (isShading(child)) return [];
    const base = { ...child, operator: undefined };
    const above = shadings.filter((shading) => shading.place > place).map((shading) => shading.child);
    if (above.length === 0) return base;
    const { name, visible } = child;
    const shaded = { name: '', visible: true, opacity: 1, children: [{ ...base, name: '', visible: true }, ...above] };
    return { name, visible, opacity: 1, children: [shaded] };
  });
  return { ...layer, children };
}

/** A marker for each figure that is painted on a thing's layers. `mask` is that of the groups round `alive`. */
export async function readThing(
  thing: Found<Layer>,
  all: Found<Layer>[],
  mask: Mask | null,
  reading: AliveReading,
): Promise<Marker[]> {
  const { node, name, groups } = thing;
  const { file, budget } = reading;
  const frames = findFrames(node, HIERARCHY);
  const restFrame = restOf(frames);
  const track = name.word === 'lift' ? node.children?.find((child) => /^\s*track/i.test(child.name)) : undefined;
  const pins = node.children ? all.filter((other) => other.groups.includes(node)).map((other) => other.node) : [];
  const paint = (part: Layer, line: Layer[]): Promise<Picture | null> => {
    const apart = [track, ...pins, ...frames.map((frame) => frame.node)];
    const showing = (layer: Layer): Layer => ({
      ...layer,
      visible: line.includes(layer) || (layer.visible && !apart.includes(layer)),
      children: layer.children?.map(showing),
    });
    const whole = groups.reduceRight((inner, group) => ({ ...group, children: [inner] }), showing(part));
    return merge(whole, mask, reading);
  };

  const rest = await paint(node, restFrame?.line ?? []);
  const painted = [];
  for (const frame of frames) {
    const picture = frame === restFrame ? rest : await paint(restFrame ? node : frame.node, frame.line);
    if (picture) painted.push({ pose: frame.pose, picture });
  }
  const first = rest ?? painted[0]?.picture;
  const figures = first ? figuresIn(first, name.word, file) : [];
  if (figures.length === 0) return [];
  const own = figures.map((figure) => cutOut(figure, first, name, budget));
  const posed = figures.map((): { pose: string; picture: Picture }[] => []);
  for (const { pose, picture } of painted) {
    const parts =
      picture === first
        ? own
        : shareOut(picture, figures, file).map((part) => part && cutOut(part, picture, name, budget));
    for (const [i, part] of parts.entries()) if (part) posed[i].push({ pose, picture: part });
  }
  const line = track && (await paint(track, [track]));
  const points = line && lineIn(line, name);
  return own.map((picture, i) => ({
    ...paintedMarker(name, looksOf(picture, posed[i])),
    ...(points && { track: points }),
  }));
}

/** Several frogs may share their layers. Each blot of a frame belongs to the nearest. */
function shareOut(frame: Picture, figures: Cluster[], file: string): (Cluster | null)[] {
  const shares: (Cluster | null)[] = figures.map(() => null);
  for (const blot of blotsIn(frame, file)) {
    const gaps = figures.map(({ box }) => gapBetween(box, blot.box));
    const nearest = gaps.indexOf(Math.min(...gaps));
    shares[nearest] = shares[nearest] ? join(shares[nearest], blot) : blot;
  }
  return shares;
}

/** A layer as its tool shows it, on a sheet no larger than its ink. Null if it has none on the page. */
async function merge(top: Layer, outerMask: Mask | null, { page, willRead }: AliveReading): Promise<Picture | null> {
  const patches = new Map<Layer, Picture>();
  const gather = async (layer: Layer): Promise<void> => {
    if (!layer.visible) return;
    for (const child of layer.children ?? []) await gather(child);
    if (!layer.read) return;
    willRead(layer);
    const { x, y, ...pixels } = await layer.read();
    const patch = cropped({ ...pixels, left: x, top: y });
    if (patch) patches.set(layer, patch);
  };
  await gather(top);
  const boxes = [...patches].filter(([{ operator }]) => !operator).map(([, patch]) => boxOf(patch));
  const box = boxes.length > 0 && overlapOf(boxes.reduce(unionOf), boxOf({ ...page, left: 0, top: 0 }));
  if (!box) return null;
  const size = sizeOf(box);

  const lay = async (layer: Layer, sheet: Sheet, outerOpacity: number, outer: Mask | null): Promise<void> => {
    if (!layer.visible) return;
    let all = outer;
    for (const read of layer.masks ?? []) all = bothMasks(all, await read());
    const [mask, opacity] = [all, outerOpacity * layer.opacity];
    const moved: Mask | null = mask && ((x, y) => mask(x + box.left, y + box.top));
    const laying = { operator: layer.operator, opacity, mask: moved, isNamed: false };
    const patch = patches.get(layer);
    if (patch) {
      const whole: Patch = { ...patch, x: patch.left - box.left, y: patch.top - box.top };
      sheet.lay({ whole, parts: {}, material: 0, bounds: boundsOn(size, whole) }, laying);
    }
    const inner = isMergedFirst(layer) ? new Sheet(size) : null;
    for (const child of layer.children ?? [])
      await (inner ? lay(child, inner, 1, null) : lay(child, sheet, opacity, mask));
    if (inner) sheet.lay(inner, laying);
  };
  const sheet = new Sheet(size);
  await lay(top, sheet, 1, outerMask);
  return cropped({ ...size, data: sheet.whole.data, left: box.left, top: box.top });
}

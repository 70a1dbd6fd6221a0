// The things in an SVG's `alive` layer. The whole layer is simplified once, and each picture is rendered from its own few
// shapes, so the time does not grow with the square of their number.
import type { XmlElement } from '@rgrove/parse-xml';
import { checkPositive } from '../../errors.ts';
import { overlapOf, unionOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf, type Point } from '../../geometry/point.ts';
import { checkPictureSize, type Picture } from '../../terrain/pixels.ts';
import {
  boxOf,
  checkPictureCount,
  clearPicture,
  cropped,
  looksOf,
  mapLooks,
  PictureBudget,
  pixelBox,
  sizeAt,
  sizeOf,
  withRedraw,
} from '../alive/pictures.ts';
import { restOf } from '../alive/things.ts';
import { markerOf } from '../blots.ts';
import type { Looks, Marker } from '../level.ts';
import { childrenOf } from '../xml.ts';
import { Cutter, type Cutting } from './cutting.ts';
import { descendantsOf, tagOf } from './document.ts';
import type { SortedMarker } from './layers.ts';
import type { Plates } from './plates.ts';
import type { PosedElement } from './poses.ts';
import type { Renderer, StartRenderer } from './renderer.ts';

export interface AliveReading {
  name: string;
  plates: Plates;
  renderer: Renderer;
  start: StartRenderer;
  /** Refuses simplified SVGs that together would take too long to draw. */
  checkEffort(drawings: XmlElement[]): void;
}

/** One thing, in the simplified SVG. */
interface Thing {
  /** In the list of sorted markers. */
  index: number;
  /** Its groups: several if it is made of pieces. */
  groups: XmlElement[];
  /** The pins in those, which are things of their own. */
  others: XmlElement[];
  frames: (PosedElement & { group: XmlElement })[];
}

/** What is to be drawn for a thing. */
interface Plan {
  index: number;
  rest: Cutting;
  frames: { pose: string; cutting: Cutting }[];
  track: Point[] | null;
}

/** The living markers, each with its index in the list of sorted markers. `simplified` is the markers' plate. */
export function drawAlive(simplified: XmlElement, reading: AliveReading): [index: number, marker: Marker][] {
  const { name, plates, renderer } = reading;
  const sorted = plates.layers.markers;
  const cutter = new Cutter(simplified, name);
  const things = thingsIn(simplified, plates);
  checkPictureCount(name, things.length);
  const budget = new PictureBudget(name);
  const plans = joinPieces(things, sorted, cutter).flatMap((thing) => {
    const plan = planOf(thing, sorted[thing.index].name.word, cutter);
    for (const { reach } of plan ? cuttingsOf(plan) : [])
      budget.spend(sorted[thing.index].name.text, sizeOf(pixelBox(reach)));
    return plan ?? [];
  });
  reading.checkEffort(plans.flatMap(cuttingsOf).map((cutting) => cutting.page()));

  const sources = new Map<Picture, string>();
  const draw = (cutting: Cutting): Picture | null => {
    const markup = cutting.markup();
    const picture = cropped(render(renderer, markup, pixelBox(cutting.reach), 1));
    if (picture) sources.set(picture, markup);
    return picture;
  };
  const redraw = redrawer(sources, reading.start, name);
  return plans.map((plan) => {
    const { index, rest, track } = plan;
    const drawn = new Map(cuttingsOf(plan).map((cutting) => [cutting, draw(cutting)]));
    // A shape with no paint is a fair way to mark a zone.
    const picture = drawn.get(rest) ?? clearPicture(pixelBox(rest.box));
    const frames = plan.frames.map(({ pose, cutting }) => ({ pose, picture: drawn.get(cutting) ?? picture }));
    const looks = looksOf(picture, frames);
    const box = overlapOf(rest.box, boxOf(picture)) ?? rest.box;
    const marker = { ...markerOf(sorted[index].name, rest.points, box), ...looks, ...(track && { track }) };
    return [index, withRedraw<Marker>(marker, redraw.bind(null, looks))];
  });
}

const cuttingsOf = ({ rest, frames }: Plan): Cutting[] => [...new Set([rest, ...frames.map(({ cutting }) => cutting)])];

/** A clone of a machine has pins and frames of its own. */
function thingsIn(simplified: XmlElement, { layers, frames }: Plates): Thing[] {
  const things: Thing[] = [];
  const visit = (group: XmlElement, outer: Thing | null): void => {
    const index = Number(group.attributes.thing);
    let thing = outer;
    if (layers.markers[index]?.alive) {
      outer?.others.push(group);
      thing = { index, groups: [group], others: [], frames: [] };
      things.push(thing);
    }
    const frame = frames[Number(group.attributes.frame)];
    if (frame) thing?.frames.push({ ...frame, group });
    for (const child of childrenOf(group)) if (tagOf(child) === 'g') visit(child, thing);
  };
  visit(simplified, null);
  return things;
}

/** A frog that is five shapes on a layer named `enemy` is one frog. */
function joinPieces(things: Thing[], sorted: SortedMarker[], cutter: Cutter): Thing[] {
  const joined = new Set<Thing>();
  const layers = new Map<XmlElement, Map<Thing, Bounds>>();
  for (const thing of things) {
    const layer = sorted[thing.index].alive?.pieceOf;
    const box = layer && cutter.cut(thing.groups, thing.others)?.box;
    if (!box) continue;
    const wholes = layers.get(layer) ?? new Map<Thing, Bounds>();
    layers.set(layer, wholes);
    let whole = box;
    for (const [other, otherBox] of wholes) {
      if (!overlapOf(widened(box, 0.5), otherBox)) continue;
      thing.groups.push(...other.groups);
      thing.others.push(...other.others);
      thing.frames.push(...other.frames);
      whole = unionOf(whole, otherBox);
      wholes.delete(other);
      joined.add(other);
    }
    wholes.set(thing, whole);
  }
  return things.filter((thing) => !joined.has(thing));
}

/** Null if it has no shape. */
function planOf({ index, groups, others, frames: all }: Thing, kind: string, cutter: Cutter): Plan | null {
  const track = kind === 'lift' ? trackOf(groups, cutter) : null;
  const apart = track ? [...others, track.line] : others;
  const frames = all.toSorted((a, b) => a.order - b.order);
  const restFrame = restOf(frames);
  const without = (kept?: XmlElement) => [...apart, ...frames.map(({ group }) => group).filter((own) => own !== kept)];
  const cuttings = frames.flatMap(({ pose, group }) => {
    const cutting = cutter.cut(restFrame ? groups : [group], without(group));
    return cutting ? { pose, group, cutting } : [];
  });
  const rest =
    cuttings.find(({ group }) => group === restFrame?.group)?.cutting ??
    cutter.cut(groups, without()) ??
    cuttings[0]?.cutting;
  return rest ? { index, rest, frames: cuttings, track: track?.points ?? null } : null;
}

/** The longest unfilled line of a lift that reaches well out of its filled shapes. */
function trackOf(groups: XmlElement[], cutter: Cutter): { line: XmlElement; points: Point[] } | null {
  const shapes = groups.flatMap((group) => descendantsOf(group));
  const lines = shapes.filter((shape) => tagOf(shape) === 'path' && shape.attributes.fill === 'none');
  const spanOf = ({ left, top, right, bottom }: Bounds): number => right - left + bottom - top;
  const [longest] = lines
    .map((line) => ({ line, points: cutter.cut([line], [])?.points ?? [] }))
    .filter(({ points }) => points.length > 1)
    .sort((a, b) => spanOf(boundsOf(b.points)) - spanOf(boundsOf(a.points)));
  const deck = longest && cutter.cut(groups, [longest.line])?.box;
  return deck && spanOf(unionOf(deck, boundsOf(longest.points))) > spanOf(deck) + LEAST_TRACK ? longest : null;
}

/** A line that reaches no further than this out of a lift, in px, is a part of its picture, such as a rail. */
const LEAST_TRACK = 24;

function render(renderer: Renderer, markup: string, box: Bounds, density: number): Picture {
  const { left, top } = box;
  const { width, height } = sizeAt(sizeOf(box), density);
  const transform = `scale(${density}) translate(${-left} ${-top})`;
  const svg = `<svg ${NAMESPACES} width="${width}" height="${height}"><g transform="${transform}">${markup}</g></svg>`;
  return { ...renderer.render(svg), left, top };
}

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
/** The page that a shared renderer has room for. A larger picture gets a renderer of its own. */
const SHARED_PAGE = { width: 2048, height: 2048 };

/** Apart from `drawAlive`, so that the markers keep neither that call's renderer nor its trees alive. */
function redrawer(sources: Map<Picture, string>, start: StartRenderer, name: string) {
  let shared: WeakRef<Renderer> | undefined;
  return (looks: Looks, given: number): Looks => {
    const density = checkPositive('density', given);
    return mapLooks(looks, (picture) => {
      const size = sizeAt(picture, density);
      checkPictureSize(`A picture of ${name} at density ${density}`, size.width, size.height);
      const isSmall = size.width * size.height <= SHARED_PAGE.width * SHARED_PAGE.height;
      const renderer = isSmall ? (shared?.deref() ?? start(SHARED_PAGE)) : start(size);
      // One that fails must not be used again.
      shared = undefined;
      const sharp = render(renderer, sources.get(picture) ?? '', boxOf(picture), density);
      if (isSmall) shared = new WeakRef(renderer);
      return sharp;
    });
  };
}

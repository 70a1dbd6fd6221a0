// What a tap or a lasso takes hold of.
import { overlapOf, unionOf, widened } from '../../geometry/bounds.ts';
import { boundsOf } from '../../geometry/point.ts';
import type { Bounds, Point } from '../../index.ts';
import { sizeOf } from '../../level/alive/pictures.ts';
import { eachBlot } from '../../level/blots.ts';
import { boxOf, isErasure, isMark, isSceneryMark } from '../../level/edit/marks.ts';
import { coverageOf, pageOf, pasteOf, wholeBox } from '../../level/edit/raster.ts';
import type { Erasure, Mark, Marker } from '../../level/index.ts';
import { PAINTED } from '../../terrain/change.ts';
import { SOLID } from '../../terrain/contour.ts';
import { clearPixels } from '../../terrain/pixels.ts';
import type { Draft } from './draft.ts';
import { dilate, loopsRound } from './masks.ts';

/** It holds until the draft changes. */
export interface Selection {
  markers: Marker[];
  /** The draft's own. */
  inks: Mark[];
  /** What would take a part of the opened picture off the page. */
  cut: Erasure | null;
  /** That part and the inks, each with the holes that have been rubbed in it, ready to be put elsewhere. */
  marks: Mark[];
  box: Bounds;
}

type Cutout = { paste: Mark; clear: Erasure };

/** A mark is in a lasso if this share of its points are. */
const MOSTLY = 0.75;
/** What a lasso has only crossed is left, unless the figures that are wholly inside it have less than this share of its ink. */
const WHOLE_SHARE = 0.35;

export const boundsOfMarker = ({ x, y, width, height }: Marker): Bounds => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const cornersOf = ({ left, top, right, bottom }: Bounds): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export function selectionOf(
  draft: Draft,
  markers: Marker[],
  inks: Mark[] = [],
  cutout?: Cutout | null,
): Selection | null {
  const marks = [...(cutout ? [cutout.paste] : []), ...inks.map((ink) => withHoles(draft, ink))].filter(shows);
  const boxes = [...marks.map(boxOf), ...markers.map(boundsOfMarker)];
  return boxes.length > 0 ? { markers, inks, cut: cutout?.clear ?? null, marks, box: boxes.reduce(unionOf) } : null;
}

function withHoles({ inks }: Draft, mark: Mark): Mark {
  const box = boxOf(mark);
  const later = inks.slice(inks.indexOf(mark)).filter(isErasure);
  const holes = isSceneryMark(mark) ? [] : later.filter((erasure) => overlapOf(boxOf(erasure), box));
  return holes.length > 0 ? { ...mark, holes: [...(mark.holes ?? []), ...holes] } : mark;
}

const shows = (mark: Mark): boolean => !mark.holes || covers(mark, wholeBox(boxOf(mark)));

const covers = (mark: Mark, box: Bounds): boolean => coverageOf(mark, box).some((value) => value >= SOLID);

/** The smallest within reach, so that a large one does not hide those inside it. */
export function markerAt(markers: readonly Marker[], { x, y }: Point, reach: number): Marker | null {
  const near = markers.filter(
    (marker) =>
      Math.abs(marker.x - x) <= marker.width / 2 + reach && Math.abs(marker.y - y) <= marker.height / 2 + reach,
  );
  const costOf = (marker: Marker): number => marker.width + marker.height + Math.hypot(marker.x - x, marker.y - y);
  return near.sort((a, b) => costOf(a) - costOf(b))[0] ?? null;
}

/** A planet is ground too, and that comes with it. */
export function selectMarker(draft: Draft, marker: Marker): Selection | null {
  const ground = marker.kind === 'planet' && selectWithin(draft, cornersOf(widened(boundsOfMarker(marker), 4)));
  return ground ? { ...ground, markers: [marker] } : selectionOf(draft, [marker]);
}

/** A marker, or a mark if that is the smaller. */
export function selectAt(draft: Draft, place: Point, reach: number): Selection | null {
  const spot = wholeBox(widened(boundsOf([place]), reach));
  const marks = draft.inks.filter(isMark).filter((mark) => overlapOf(boxOf(mark), spot));
  const hit = marks.filter((mark) => covers(withHoles(draft, mark), spot));
  const marker = markerAt(draft.level.markers, place, reach);
  const mark = hit.findLast((each) => !isSceneryMark(each)) ?? (marker ? undefined : hit.at(-1));
  const { width, height } = mark ? sizeOf(boxOf(mark)) : { width: Infinity, height: 0 };
  if (marker && marker.width + marker.height <= width + height + 4) return selectMarker(draft, marker);
  return mark ? selectionOf(draft, [], [mark]) : null;
}

/** Ground and markers come first. With none, it takes scenery, and with none of that, whatever the loop cuts off. */
export function selectWithin(draft: Draft, loop: Point[]): Selection | null {
  const box = loop.length >= 3 && overlapOf(wholeBox(widened(boundsOf(loop), 2)), widened(pageOf(draft.level), 2));
  if (!box) return null;
  const { width, height } = sizeOf(box);
  const inside = coverageOf({ type: 'clear', loops: [loop] }, box).map((value) => +(value >= SOLID));
  const holds = (point: Point): boolean => {
    const [x, y] = [Math.floor(point.x) - box.left, Math.floor(point.y) - box.top];
    return x >= 0 && y >= 0 && x < width && y < height && inside[y * width + x] === 1;
  };
  const marks = draft.inks.filter(isMark).filter((mark) => {
    const points = pointsOf(mark);
    return points.filter(holds).length >= MOSTLY * points.length;
  });
  const ground = marks.filter((mark) => !isSceneryMark(mark));
  const markers = draft.level.markers.filter((marker) => innerPointsOf(boundsOfMarker(marker)).every(holds));
  const { figures, all } = groundWithin(draft, inside, box);
  const count = (mask: Uint8Array): number => mask.reduce((sum, value) => sum + value, 0);
  const standsAlone = ground.length > 0 || count(figures) >= WHOLE_SHARE * count(all);
  const cutout = standsAlone ? cutOut(draft, figures, box, ground.length > 0) : null;
  return (
    selectionOf(draft, markers, ground, cutout) ??
    selectionOf(draft, [], marks.filter(isSceneryMark)) ??
    selectionOf(draft, [], [], cutOut(draft, all, box, false))
  );
}

function pointsOf(mark: Mark): Point[] {
  if (mark.type === 'paste') return innerPointsOf(mark.box);
  return mark.type === 'draw' ? mark.points : mark.loops.flat();
}

/** Half way from its centre to each corner. */
function innerPointsOf({ left, top, right, bottom }: Bounds): Point[] {
  const [x, y] = [(right - left) / 4, (bottom - top) / 4];
  return cornersOf({ left: left + x, top: top + y, right: right - x, bottom: bottom - y });
}

/** Masks of the ground in a lasso: all of it, and the blots of the opened picture that the lasso does not cross. */
function groundWithin(
  { level: { terrain } }: Draft,
  inside: Uint8Array,
  box: Bounds,
): Record<'all' | 'figures', Uint8Array> {
  const size = sizeOf(box);
  const { data } = terrain.toPixels(box);
  const all = inside.map((isIn, pixel) => isIn & +(data[4 * pixel + 3] >= SOLID));
  const rim = dilate(
    inside.map((isIn) => 1 - isIn),
    size,
    1,
  );
  const figures = new Uint8Array(all.length);
  const isOwn = (pixel: number): boolean =>
    !(terrain.collider.marks.get(box.left + (pixel % size.width), box.top + Math.floor(pixel / size.width)) & PAINTED);
  eachBlot(all.slice(), size, (pixels) => {
    if (!pixels.some((pixel) => rim[pixel]) && pixels.some(isOwn)) for (const pixel of pixels) figures[pixel] = 1;
  });
  return { all, figures };
}

/** With `sparesInk`, what was drawn in the studio is left out of the picture, since it comes as marks. */
function cutOut({ level: { terrain } }: Draft, mask: Uint8Array, box: Bounds, sparesInk: boolean): Cutout | null {
  if (!mask.includes(1)) return null;
  const size = sizeOf(box);
  // With its soft edges.
  const area = dilate(mask, size, 2);
  const loops = loopsRound(area, size, { x: box.left, y: box.top });
  const own = overlapOf(wholeBox(boundsOf(loops.flat())), box) as Bounds;
  const [from, picture] = [terrain.toPixels(own), clearPixels(sizeOf(own))];
  const tally = new Map<string, number>();
  for (let y = own.top, at = 0; y < own.bottom; y++) {
    for (let x = own.left; x < own.right; x++, at += 4) {
      if (!area[(y - box.top) * size.width + x - box.left]) continue;
      if (sparesInk && terrain.collider.marks.get(x, y) & PAINTED) continue;
      picture.data.set(from.data.subarray(at, at + 4), at);
      const material = terrain.materialAt(x, y);
      if (material) tally.set(material, (tally.get(material) ?? 0) + 1);
    }
  }
  const [[material] = []] = [...tally].sort((a, b) => b[1] - a[1]);
  return { paste: pasteOf({ ...picture, left: own.left, top: own.top }, 1, material), clear: { type: 'clear', loops } };
}

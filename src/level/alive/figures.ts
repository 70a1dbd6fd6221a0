// On a layer of pixels, each separate blot is a thing, together with the small blots that are close to it.
import { unionOf } from '../../geometry/bounds.ts';
import type { Bounds } from '../../geometry/point.ts';
import { SOLID } from '../../terrain/contour.ts';
import { type Picture, wordsOf } from '../../terrain/pixels.ts';
import { boxMarker, eachBlot, findBlots } from '../blots.ts';
import type { Looks, Marker } from '../level.ts';
import type { Name } from '../names.ts';
import { checkPictureCount, clearPicture, movedMarker, type PictureBudget, sizeOf } from './pictures.ts';

/** A blot with no pixel as opaque as this, of 255, is what an eraser has left. */
const LEAST_ALPHA = 16;
/** A blot is a detail of another, as a whisker is, if it has under this share of its ink, and is within so many px. */
const DETAIL = { share: 0.25, gap: 12 };
/** These are often drawn in loose parts of any size, and seldom stand side by side. */
const LOOSE_KINDS = ['start', 'goal'];
/** These follow the line that they are drawn as. */
const LINE_KINDS = ['rope', 'lift', 'goal'];

export interface Cluster {
  box: Bounds;
  /** Each blot's pixels, as indices into the picture that it was found in. */
  blots: Int32Array[];
}

/** In px. It is 0 for boxes that touch. */
export const gapBetween = (a: Bounds, b: Bounds): number =>
  Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

/** Each separate blot, in reading order. `file` is the drawing's name, for errors. */
export function blotsIn(picture: Picture, file: string): Cluster[] {
  const { left, top, width, data } = picture;
  const mask = new Uint8Array(data.length / 4);
  for (let pixel = 0; pixel < mask.length; pixel++) mask[pixel] = +(data[4 * pixel + 3] > 0);
  const figures: Cluster[] = [];
  eachBlot(mask, picture, (pixels) => {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    let strongest = 0;
    for (const pixel of pixels) {
      const x = left + (pixel % width);
      const y = top + Math.floor(pixel / width);
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, y + 1);
      strongest = Math.max(strongest, data[4 * pixel + 3]);
    }
    if (strongest >= LEAST_ALPHA) checkPictureCount(file, figures.push({ box, blots: [pixels.slice()] }));
  });
  return figures;
}

/** The things of one kind in a picture, in reading order. */
export function figuresIn(picture: Picture, kind: string, file: string): Cluster[] {
  const blots = blotsIn(picture, file);
  const inkOf = ({ blots: [largest] }: Cluster): number => largest.length;
  const belongs = (part: Cluster, whole: Cluster): boolean => {
    const gap = gapBetween(part.box, whole.box);
    const { width, height } = sizeOf(whole.box);
    if (LOOSE_KINDS.includes(kind)) return gap <= Math.max(width, height) / 2;
    return inkOf(part) < DETAIL.share * inkOf(whole) && gap <= Math.min(DETAIL.gap, width / 2, height / 2);
  };
  const wholes = new Set<Cluster>();
  for (const blot of blots.toSorted((a, b) => inkOf(b) - inkOf(a))) {
    let host: Cluster | undefined;
    for (const whole of wholes) {
      if (belongs(blot, whole) && (!host || gapBetween(blot.box, whole.box) < gapBetween(blot.box, host.box)))
        host = whole;
    }
    if (host) join(host, blot);
    else wholes.add(blot);
  }
  return blots.filter((blot) => wholes.has(blot));
}

export function join(whole: Cluster, part: Cluster): Cluster {
  whole.box = unionOf(whole.box, part.box);
  whole.blots.push(...part.blots);
  return whole;
}

/** A figure alone, cut from the picture that it was found in. */
export function cutOut({ box, blots }: Cluster, from: Picture, name: Name, budget: PictureBudget): Picture {
  budget.spend(name.text, sizeOf(box));
  const picture = clearPicture(box);
  const [words, source] = [wordsOf(picture), wordsOf(from)];
  const [across, down] = [from.left - box.left, from.top - box.top];
  for (const blot of blots) {
    for (const pixel of blot)
      words[(Math.floor(pixel / from.width) + down) * picture.width + (pixel % from.width) + across] = source[pixel];
  }
  return picture;
}

/** A marker that is as large as its picture. */
export function paintedMarker(name: Name, looks: Looks): Marker {
  const { left, top, width, height } = looks.picture;
  const marker = { ...boxMarker(name, left, top, width, height), ...looks };
  return LINE_KINDS.includes(name.word) ? { ...marker, points: lineIn(looks.picture, name) ?? marker.points } : marker;
}

/** The points along a picture that is one line, or round it if it is one thick blot. */
export function lineIn(picture: Picture, name: Name): Marker['points'] | null {
  const mask = new Uint8Array(picture.width * picture.height).map(
    (_, pixel) => +(picture.data[4 * pixel + 3] >= SOLID),
  );
  const blots = findBlots(mask, picture, name);
  const { left, top } = picture;
  return blots.length === 1 ? movedMarker(blots[0], { x: left, y: top }).points : null;
}

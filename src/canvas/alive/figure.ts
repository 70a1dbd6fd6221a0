// What a renderer needs to show one drawn thing in one frame.
import type { Bounds, Point } from '../../geometry/point.ts';
import type { Marker } from '../../level/level.ts';
import type { Picture } from '../../terrain/pixels.ts';
import type { Thing } from '../../types/thing.ts';

/** Where a picture goes. It is scaled and then turned about `pivot`, a point of the drawing, which lands at `x, y`. */
interface Placement extends Point {
  pivot: Point;
  angle: number;
  /** Negative for a mirror image. */
  scaleX: number;
  scaleY: number;
  alpha: number;
}

/** One of a marker's pictures. With no `pose` it is the marker's own. */
export interface PoseFrame {
  pose: string | null;
  frame: number;
}

export interface Figure extends Placement, PoseFrame {
  marker: Marker;
  thing: Thing | null;
}

export const pictureOf = ({ marker, pose, frame }: Pick<Figure, 'marker' | 'pose' | 'frame'>): Picture =>
  (pose === null ? marker.picture : marker.poses?.[pose][frame]) as Picture;

/** The point of a marker's picture at these shares of the way across and down. */
export function pointOn({ picture }: Marker, across: number, down: number): Point {
  const { left, top, width, height } = picture as Picture;
  return { x: left + across * width, y: top + down * height };
}

/** Chooses another pivot, and leaves the picture where it is. Call it before scaling. */
export function pivotAt(placement: Placement, pivot: Point): void {
  const [dx, dy] = [pivot.x - placement.pivot.x, pivot.y - placement.pivot.y];
  const [cos, sin] = [Math.cos(placement.angle), Math.sin(placement.angle)];
  placement.x += dx * cos - dy * sin;
  placement.y += dx * sin + dy * cos;
  placement.pivot = pivot;
}

const opacities = new WeakMap<object, number>();

/** The greatest alpha in a picture, from 0 to 1. */
export function opacityOf({ data }: Picture): number {
  let most = opacities.get(data);
  if (most === undefined) {
    most = 0;
    for (let at = 3; at < data.length && most < 255; at += 4) most = Math.max(most, data[at]);
    opacities.set(data, most);
  }
  return most / 255;
}

/** Whether it is in `alive` and has something to see. An unpainted box there only gives a size, and keeps the usual look. */
export const isDrawn = ({ picture }: Marker): boolean => picture !== undefined && opacityOf(picture) > 0;

/** Whether any of it may be within a box of the level. */
export function isWithin(figure: Figure, { left, top, right, bottom }: Bounds): boolean {
  const { x, y, pivot, scaleX, scaleY, alpha } = figure;
  const picture = pictureOf(figure);
  const across = Math.max(pivot.x - picture.left, picture.left + picture.width - pivot.x) * scaleX;
  const down = Math.max(pivot.y - picture.top, picture.top + picture.height - pivot.y) * scaleY;
  const reach = Math.sqrt(across * across + down * down);
  return alpha > 0 && x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
}

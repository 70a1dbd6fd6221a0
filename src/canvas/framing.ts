// The geometry of a camera that holds several targets.
import { type Bounds, boundsOf } from '../geometry/point.ts';
import type { Size } from '../terrain/pixels.ts';
import type { Thing } from '../types/thing.ts';

export type Target = Pick<Thing, 'renderX' | 'renderY' | 'vx' | 'vy'>;

/** In level px: the room that a view likes to have round the outermost targets, and the least that it ever has. */
export const ROOM = 150;
export const LEAST_ROOM = 40;

export const boundsOfTargets = (targets: readonly Target[]): Bounds =>
  boundsOf(targets.map(({ renderX, renderY }) => ({ x: renderX, y: renderY })));

/** The greatest zoom at which a box is in view with `room` round it. The room need not go past the level's size. */
export function zoomToHold(box: Bounds, room: number, canvas: Size, level: Size | null): number {
  const span = (inner: number, whole = Infinity): number => Math.max(inner, Math.min(inner + 2 * room, whole));
  return Math.min(
    canvas.width / span(box.right - box.left, level?.width),
    canvas.height / span(box.bottom - box.top, level?.height),
  );
}

/** The centre nearest to `centre` for a view that holds `from` and `to`. */
export function holding(centre: number, view: number, from: number, to: number): number {
  const room = Math.min(LEAST_ROOM, (view - (to - from)) / 2);
  return room < 0 ? (from + to) / 2 : Math.min(Math.max(centre, to + room - view / 2), from - room + view / 2);
}

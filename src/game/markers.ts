// Where a marker is, and copies of one that are somewhere else.
import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import type { Picture } from '../terrain/pixels.ts';

/** A shape. `x, y` is its middle. */
export interface MarkerBox extends Point {
  type: 'box';
  width: number;
  height: number;
}

/** The box round a marker's picture, or round the marker if it has none. Each side is at least `least` px. */
export function boxOf(marker: Marker, least = 1): MarkerBox {
  const { picture } = marker;
  const { width, height } = picture ?? marker;
  const { x, y } = picture ? { x: picture.left + width / 2, y: picture.top + height / 2 } : marker;
  return { type: 'box', x, y, width: Math.max(width, least), height: Math.max(height, least) };
}

/** A copy whose box has its middle at `x, y`. It shares the pixels. */
export function moveMarker(marker: Marker, { x, y }: Point): Marker {
  const { picture, poses, points } = marker;
  const from = boxOf(marker);
  const [dx, dy] = [x - from.x, y - from.y];
  const move = (frame: Picture): Picture => ({ ...frame, left: frame.left + dx, top: frame.top + dy });
  const moved = { ...marker, x, y, points: points.map((point) => ({ x: point.x + dx, y: point.y + dy })) };
  if (picture) moved.picture = move(picture);
  if (poses) moved.poses = Object.fromEntries(Object.entries(poses).map(([pose, frames]) => [pose, frames.map(move)]));
  // Its sharper pictures would be where the first one is.
  return Object.assign(moved, 'redraw' in marker && { redraw: undefined });
}

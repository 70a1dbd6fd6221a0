// Markers that are alive because they were drawn with marks. Each keeps its marks, so it is sharp at any size.
import { checkObject, GarabatoError } from '../../errors.ts';
import { type Bounds, boundsOf, checkPoints, type Point } from '../../geometry/point.ts';
import type { Picture } from '../../terrain/pixels.ts';
import { sizeOf, withRedraw } from '../alive/pictures.ts';
import { boxMarker } from '../blots.ts';
import type { Marker } from '../level.ts';
import type { Name } from '../names.ts';
import { boxOfAll, checkList, checkMark, type Mark, type Placing, placeInk, placePoint } from './marks.ts';
import { pasteOf, rasterize, wholeBox } from './raster.ts';

/** How a thing looks: as it stands, and in the frames of any other poses. `track` is the way that a lift goes. */
export type Figure = { marks: Mark[]; poses?: Record<string, Mark[][]>; track?: Point[] };

/** In px. */
const LONGEST_SIDE = 4096;
/** A marker from a drawing is copied with this many pixels to a level px, where it can be. */
const COPY_DENSITY = 3;

const figures = new WeakMap<Marker, Figure>();

function mapPoses<From, To>(poses: Record<string, From[]>, change: (frame: From) => To): Record<string, To[]> {
  return Object.fromEntries(Object.entries(poses).map(([pose, frames]) => [pose, frames.map(change)]));
}

export const framesOf = ({ marks, poses = {} }: Figure): Mark[][] => [marks, ...Object.values(poses).flat()];

export function checkFigure(field: string, figure: Figure, materials: readonly string[]): Figure {
  const { poses = {}, track } = checkObject(field, figure, '{ marks }');
  for (const [pose, frames] of Object.entries(checkObject(`${field}.poses`, poses, '{ run: [marks, marks] }')))
    checkList(`${field}.poses.${pose}`, frames);
  for (const marks of framesOf(figure)) {
    for (const [i, mark] of checkList(`${field}.marks`, marks).entries())
      checkMark(`${field}.marks[${i}]`, mark, materials);
  }
  if (track !== undefined) checkPoints(`${field}.track`, track, 2);
  return figure;
}

export function placeFigure({ marks, poses, track }: Figure, placing: Placing): Figure {
  const place = (frame: Mark[]): Mark[] => frame.map((mark) => placeInk(mark, placing));
  return {
    marks: place(marks),
    ...(poses && { poses: mapPoses(poses, place) }),
    ...(track && { track: track.map((point) => placePoint(point, placing)) }),
  };
}

/** The whole px that some marks show in, once their holes are cut. `name` is for errors. */
export function shownBoxOf(marks: readonly Mark[], name: string): Bounds {
  const box = wholeBox(boxOfAll(marks));
  const { width, height } = sizeOf(box);
  if (Math.max(width, height) > LONGEST_SIDE) {
    const message = `${JSON.stringify(name)} would be ${width} × ${height} px, and the limit is ${LONGEST_SIDE} px a side. Make it smaller.`;
    throw new GarabatoError('too-large', message);
  }
  const { data } = rasterize(marks, box);
  const rows: Point[] = [];
  for (let y = 0; y < height; y++) {
    let [left, right] = [0, width];
    while (left < right && data[4 * (y * width + left) + 3] === 0) left++;
    while (left < right && data[4 * (y * width + right) - 1] === 0) right--;
    if (left < right) rows.push({ x: box.left + left, y: box.top + y }, { x: box.left + right, y: box.top + y + 1 });
  }
  if (rows.length > 0) return boundsOf(rows);
  throw new GarabatoError('empty-drawing', `Nothing of ${JSON.stringify(name)} would show. Draw it larger.`);
}

export function figureMarker(name: Name, figure: Figure): Marker {
  const { marks, poses, track } = figure;
  const boxes = new Map(framesOf(figure).map((frame) => [frame, shownBoxOf(frame, name.text)]));
  const frameOf = (frame: Mark[]): Bounds => boxes.get(frame) as Bounds;
  const redraw = (density: number): { picture: Picture; poses?: Record<string, Picture[]> } => {
    const draw = (frame: Mark[]): Picture => rasterize(frame, frameOf(frame), density);
    const picture = draw(marks);
    if (!poses) return { picture };
    const drawn = mapPoses(poses, draw);
    return { picture, poses: { ...drawn, idle: [picture, ...(drawn.idle ?? [])] } };
  };
  const box = frameOf(marks);
  const { width, height } = sizeOf(box);
  const marker = { ...boxMarker(name, box.left, box.top, width, height), ...redraw(1), ...(track && { track }) };
  figures.set(marker, figure);
  return withRedraw<Marker>(marker, redraw);
}

/** Null for a marker that is not alive. One from a drawing gives its pictures. */
export function figureOf(marker: Marker): Figure | null {
  const own = figures.get(marker);
  if (own || !marker.picture) return own ?? null;
  const density = marker.redraw ? COPY_DENSITY : 1;
  const { picture = marker.picture, poses } = marker.redraw?.(density) ?? marker;
  const { idle = [], ...others } = mapPoses(poses ?? {}, (frame) => [pasteOf(frame, density)]);
  const figure = {
    marks: [pasteOf(picture, density)],
    ...(poses && { poses: { ...others, ...(idle.length > 1 && { idle: idle.slice(1) }) } }),
    ...(marker.track && { track: marker.track }),
  };
  figures.set(marker, figure);
  return figure;
}

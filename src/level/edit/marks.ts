// What a pen, a fill, a lasso and an eraser leave, as plain data.
import { checkChoice, checkNumber, checkObject, invalid } from '../../errors.ts';
import { unionOf, widened } from '../../geometry/bounds.ts';
import { type Bounds, boundsOf, checkBounds, checkPoints, type Point } from '../../geometry/point.ts';
import { clamp } from '../../geometry/scalar.ts';
import { checkColor } from '../../terrain/materials.ts';
import { checkRaster, type Pixels } from '../../terrain/pixels.ts';

/** A place on a line, and how wide the line is there, in px. */
export type StrokePoint = Point & { width: number };

/** A line that is rubbed out, or an area. An area is what lies inside an odd number of its loops. */
export type Erasure = { type: 'erase'; points: StrokePoint[] } | { type: 'clear'; loops: Point[][] };

/** A line, an area or a picture. Its `material` may be 'background', for scenery. `holes` are cut from it alone. */
export type Mark = { material: string; holes?: Erasure[] } & (
  | { type: 'draw'; points: StrokePoint[]; color?: string }
  | { type: 'fill'; loops: Point[][]; color?: string }
  | { type: 'paste'; picture: Pixels; box: Bounds }
);

export type Ink = Mark | Erasure;

/** Each place is multiplied by `scale`, and then moved `by` so much. */
export type Placing = { by: Point; scale?: number };

export const SCENERY = 'background';
/** In px. A line that swells is painted in stretches whose widths are multiples of the least. */
export const WIDTHS = { least: 0.5, most: 4096 };

export const isMark = (edit: { type: string }): edit is Mark => ['draw', 'fill', 'paste'].includes(edit.type);
export const isErasure = (edit: { type: string }): edit is Erasure => edit.type === 'erase' || edit.type === 'clear';
export const isSceneryMark = (edit: { type: string }): edit is Mark & { material: typeof SCENERY } =>
  isMark(edit) && edit.material === SCENERY;

export function checkList<Item>(field: string, list: readonly Item[], least = 1): readonly Item[] {
  if (!Array.isArray(list) || list.length < least) throw invalid(field, `an array of ${least} or more`, list);
  return list;
}

export function checkMark(field: string, mark: Mark, materials: readonly string[]): void {
  checkObject(field, mark, "{ type: 'draw', material: 'solid', points }");
  checkChoice(`${field}.type`, mark.type, ['draw', 'fill', 'paste']);
  if (mark.type === 'paste') {
    checkRaster(`${field}.picture`, mark.picture, 4);
    checkBounds(`${field}.box`, mark.box);
  } else {
    checkShapeOf(field, mark);
    if (mark.color !== undefined) checkColor(`${field}.color`, mark.color);
  }
  checkChoice(`${field}.material`, mark.material, [...materials, SCENERY]);
  for (const [i, hole] of checkList(`${field}.holes`, mark.holes ?? [], 0).entries())
    checkErasure(`${field}.holes[${i}]`, hole);
}

export function checkErasure(field: string, erasure: Erasure): void {
  checkObject(field, erasure, "{ type: 'erase', points }");
  checkChoice(`${field}.type`, erasure.type, ['erase', 'clear']);
  checkShapeOf(field, erasure);
}

function checkShapeOf(field: string, ink: Exclude<Ink, { type: 'paste' }>): void {
  if (ink.type === 'fill' || ink.type === 'clear') {
    for (const [i, loop] of checkList(`${field}.loops`, ink.loops).entries())
      checkPoints(`${field}.loops[${i}]`, loop, 3);
    return;
  }
  checkPoints(`${field}.points`, ink.points, 1);
  for (const [i, { width }] of ink.points.entries())
    checkNumber(`${field}.points[${i}].width`, width, WIDTHS.least, WIDTHS.most);
}

export function boxOf(ink: Ink): Bounds {
  if (ink.type === 'paste') return ink.box;
  if (ink.type === 'fill' || ink.type === 'clear') return boundsOf(ink.loops.flat());
  const reach = ink.points.reduce((most, { width }) => Math.max(most, width / 2), 0);
  return widened(boundsOf(ink.points), reach);
}

export const boxOfAll = (inks: readonly Ink[]): Bounds => inks.map(boxOf).reduce(unionOf);

export const placePoint = ({ x, y }: Point, { by, scale = 1 }: Placing): Point => ({
  x: x * scale + by.x,
  y: y * scale + by.y,
});

export function placeBox({ left, top, right, bottom }: Bounds, { by, scale = 1 }: Placing): Bounds {
  const [x, y] = [by.x, by.y];
  return { left: left * scale + x, top: top * scale + y, right: right * scale + x, bottom: bottom * scale + y };
}

export function placeInk<Given extends Ink>(given: Given, placing: Placing): Given {
  const ink: Ink = given;
  const holes = 'holes' in ink && ink.holes && { holes: ink.holes.map((hole) => placeInk(hole, placing)) };
  if (ink.type === 'paste') return { ...given, ...holes, box: placeBox(ink.box, placing) };
  if (ink.type === 'fill' || ink.type === 'clear')
    return { ...given, ...holes, loops: ink.loops.map((loop) => loop.map((point) => placePoint(point, placing))) };
  const points = ink.points.map((point) => ({
    ...placePoint(point, placing),
    width: clamp(point.width * (placing.scale ?? 1), WIDTHS.least, WIDTHS.most),
  }));
  return { ...given, ...holes, points };
}

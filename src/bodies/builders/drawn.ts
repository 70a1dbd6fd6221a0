// Bodies from anything drawn: a list of shapes, or a picture.
import { Hull } from '../../collision/hull.ts';
import { PINNED } from '../../dynamics/bodies.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { refuseAcrossWall } from '../../dynamics/sweeps/across-wall.ts';
import { checkBoolean, checkObject, GarabatoError, invalid } from '../../errors.ts';
import { rounded } from '../../geometry/circle.ts';
import type { Point } from '../../geometry/point.ts';
import { centroid, signedArea } from '../../geometry/polygon.ts';
import { loopsOf, type Shape } from '../../geometry/shape.ts';
import { coarsen, type Detail } from '../../terrain/coarsen.ts';
import type { PolygonOptions } from '../../types/thing.ts';
import { COLUMN_OPTIONS } from '../options.ts';
import { checkShapes, outlinesOfPicture, tooLarge, unite } from '../outlines.ts';
import { addHullRow, addPolygon, PolygonHandle } from '../polygon.ts';
import { checkSweptColumns } from './jointed.ts';
import { PieceHandle } from './piece.ts';
import type { BodyOptions, ShapeOptions } from './types.ts';
import { addWheel, CircleHandle, LARGEST_WHEEL, SMALLEST_WHEEL, type WheelHandle } from './wheel.ts';

const DETAIL: Detail = { unseen: 0.25, vertices: 256, farthest: 0.75, outwardCost: 1 };
/** Of its outlines as they are traced. Simplifying them and cutting them into convex pieces take the square of this. */
const MAX_CORNERS = 4096;
/** A speck or a pinhole is dropped if it has less area than this, in px², and than this share of the largest loop. */
const SPECK = 4;
const SPECK_SHARE = 0.001;
/** In px². */
const LEAST_AREA = 0.01;

const EXAMPLE = "{ shapes: [{ type: 'stroke', points, width: 8 }] }";

export function addBody(scene: Scene, options: BodyOptions): PolygonHandle | WheelHandle {
  const { shapes, picture } = checkObject('The options', options, EXAMPLE);
  if (picture === undefined) return addShapes(scene, 'shapes', checkShapes('shapes', shapes), options);
  if (shapes !== undefined) throw invalid('shapes', 'left out when there is a picture', shapes);
  const traced = outlinesOfPicture('picture', picture);
  const { row, x, y } = addLoops(scene, 'picture', simplified('picture', traced.loops), options);
  const { left, top } = traced.picture;
  return new PieceHandle(scene, row).dress({ ...traced.picture, left: left - x, top: top - y }, null);
}

/** `points` win, since a released program may pass both. */
export function addPolygonOrShape(scene: Scene, options: PolygonOptions | ShapeOptions): PolygonHandle | WheelHandle {
  const given = options as (PolygonOptions & ShapeOptions) | undefined;
  if (given?.shape === undefined || given.points !== undefined) return addPolygon(scene, options as PolygonOptions);
  const [shape] = checkShapes('shape', [given.shape], () => 'shape');
  if (shape.type === 'polygon') return addPolygon(scene, { ...options, points: shape.points });
  if (shape.type === 'box') return addPolygon(scene, { ...options, points: loopsOf(shape)[0] });
  return addShapes(scene, 'shape', [shape], options as ShapeOptions);
}

type Common = Omit<ShapeOptions, 'shape'>;

function addShapes(scene: Scene, field: string, shapes: Shape[], options: Common): PolygonHandle | WheelHandle {
  const disc = shapes.length === 1 ? discOf(shapes[0]) : null;
  if (!disc || disc.radius < SMALLEST_WHEEL || disc.radius > LARGEST_WHEEL) {
    const loops = unite(field, shapes, (traced) => simplified(field, traced));
    return new PolygonHandle(scene, addLoops(scene, field, loops, options).row);
  }
  // A lone circle is a true disc, which is rounder and cheaper than any outline.
  const pinned = checkBoolean('pinned', options.pinned ?? false);
  const friction = options.friction ?? COLUMN_OPTIONS.friction.fallback;
  const unpowered = { motorSpeed: undefined, motorTorque: undefined };
  const wheel = addWheel(scene, { ...options, ...disc, friction, ...unpowered }, CircleHandle);
  return pinned ? Object.assign(wheel, { pinned }) : wheel;
}

function discOf(shape: Shape): (Point & { radius: number }) | null {
  if (shape.type === 'circle') return { x: shape.x, y: shape.y, radius: shape.radius };
  return shape.type === 'stroke' && shape.points.length === 1 ? { ...shape.points[0], radius: shape.width / 2 } : null;
}

function simplified(field: string, loops: Point[][]): Point[][] {
  const areas = loops.map((loop) => Math.abs(signedArea(loop)));
  const least = Math.min(SPECK, SPECK_SHARE * areas.reduce((most, area) => Math.max(most, area)));
  const kept = loops.filter((_, i) => areas[i] >= least);
  checkCorners(field, kept);
  return coarsen(kept, DETAIL);
}

function checkCorners(field: string, loops: Point[][]): void {
  const count = loops.reduce((sum, loop) => sum + loop.length, 0);
  if (count <= MAX_CORNERS) return;
  throw tooLarge(`The outline of ${field} has ${count} corners, and the limit is ${MAX_CORNERS}. Draw less detail.`);
}

/** Checks `options`, and adds a row. Returns that, and its centre of mass. */
function addLoops(scene: Scene, field: string, outlines: Point[][], options: Common): Point & { row: number } {
  checkCorners(field, outlines);
  const columns = checkSweptColumns('drawn body', options);
  const pinned = checkBoolean('pinned', options.pinned ?? false);
  if (outlines.reduce((sum, loop) => sum + signedArea(loop), 0) < LEAST_AREA)
    throw new GarabatoError('invalid-polygon', `${field} covers less than ${LEAST_AREA} px². Make it larger.`);
  const { loops, circles } = rounded(outlines);
  if (!pinned) for (const loop of loops) refuseAcrossWall(scene, 'body', loop, true);
  const centre = centreOfMass(loops);
  const hull = new Hull(
    loops.map((loop) => loop.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }))),
    circles,
  );
  return { ...centre, row: addHullRow(scene, pinned ? PINNED : 0, hull, { ...centre, angle: 0 }, columns) };
}

/** A hole has a negative area. */
function centreOfMass(loops: Point[][]): Point {
  let [x, y, total] = [0, 0, 0];
  for (const loop of loops) {
    const [centre, area] = [centroid(loop), signedArea(loop)];
    x += area * centre.x;
    y += area * centre.y;
    total += area;
  }
  return { x: x / total, y: y / total };
}

import { Hull } from '../collision/hull.ts';
import { CLASSIC, CLUSTER, PINNED, POLYGON } from '../dynamics/bodies.ts';
import { centreOf } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { refuseAcrossWall } from '../dynamics/sweeps/across-wall.ts';
import { checkBoolean, checkObject } from '../errors.ts';
import { mean, type Point } from '../geometry/point.ts';
import { centroid, checkPolygon, signedArea } from '../geometry/polygon.ts';
import { length } from '../geometry/scalar.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { Outline } from '../terrain/outlines.ts';
import type { Body, Particle, Physical, PolygonOptions } from '../types/thing.ts';
import type { Handle } from './handle.ts';
import { type Columns, checkCollision, checkColumns } from './options.ts';
import { addRow, ParticleHandle } from './particle.ts';
import { BodyHandle } from './physical-handle.ts';
import { VertexHandle } from './vertex.ts';

export class PolygonHandle extends BodyHandle implements Body {
  readonly kind: Body['kind'] = 'polygon';
  readonly particles: readonly (Handle & Particle)[];
  readonly #hull: Hull;

  constructor(scene: Scene, row: number) {
    super(scene, row);
    this.#hull = scene.bodies.hull(row);
    const { points } = this.#hull;
    const members = scene.bodies.membersOf(row);
    scene.owners[row] = this;
    this.particles = Object.freeze(
      points.map((_, i) =>
        i < members.length ? new ParticleHandle(scene, members[i]) : new VertexHandle(scene, row, i),
      ),
    );
    for (const member of members) scene.owners[member] = this;
  }

  get hull(): Hull {
    return this.#hull;
  }

  get outlines(): Outline[] {
    return this.#hull.loops.map((loop) => ({ points: loop.map(({ x, y }) => ({ x, y })), hole: signedArea(loop) < 0 }));
  }

  override get parts(): readonly Handle[] {
    return this.particles;
  }
}

export function addPolygon(scene: Scene, options: PolygonOptions): PolygonHandle {
  checkObject('The options', options, '{ points: [{ x: 0, y: 0 }, { x: 32, y: 0 }, { x: 0, y: 32 }] }');
  const points = checkPolygon('points', options.points);
  // A classic polygon's mass is in its particles.
  const centre = options.collision === 'classic' ? mean(points) : centroid(points);
  const hull = Hull.of(points.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })));
  return new PolygonHandle(scene, addHull(scene, hull, { ...centre, angle: 0 }, options));
}

/** Checks `options`, and adds the rows of a polygon. Returns its own. */
export function addHull(
  scene: Scene,
  hull: Hull,
  pose: Point & { angle: number },
  options: Physical & { pinned?: boolean },
): number {
  const swept = checkCollision(options.collision) === 'swept';
  const columns = checkColumns(options);
  const { bodies, links } = scene;
  const { cos, sin } = rotationOf(pose.angle);
  const placed = hull.points.map(({ x, y }) => ({ x: pose.x + cos * x - sin * y, y: pose.y + sin * x + cos * y }));
  const pinned = checkBoolean('pinned', options.pinned ?? false) ? PINNED : 0;
  if (swept && !pinned) refuseAcrossWall(scene, 'polygon', placed, true);
  const row = addHullRow(scene, pinned | (swept ? 0 : CLUSTER), hull, pose, columns);
  if (swept) return row;

  const { points } = hull;
  const members: number[] = [];
  bodies.members[row] = members;
  for (const place of placed) {
    const member = addRow(scene, pinned | CLASSIC, place, { ...columns, mass: columns.mass / points.length });
    bodies.whole[member] = row;
    members.push(member);
  }
  for (const [i, j] of braces(points.length)) {
    const distance = length(points[i].x - points[j].x, points[i].y - points[j].y);
    links.join(bodies, centreOf(members[i]), centreOf(members[j]), distance);
  }
  return row;
}

/** The row of a polygon itself, which is swept unless `flags` has CLUSTER. Everything given has been checked. */
export function addHullRow(
  scene: Scene,
  flags: number,
  hull: Hull,
  pose: Point & { angle: number },
  columns: Columns,
): number {
  const { bodies } = scene;
  const { angle, cos, sin } = rotationOf(pose.angle);
  const row = addRow(scene, flags & CLUSTER ? flags : flags | POLYGON, pose, columns);
  bodies.setHull(row, hull);
  bodies.radius[row] = hull.radius;
  bodies.angle[row] = bodies.previousAngle[row] = angle;
  bodies.cos[row] = cos;
  bodies.sin[row] = sin;
  return row;
}

/** The pairs of vertices to link: the sides, and enough diagonals to hold the shape. */
function braces(count: number): [number, number][] {
  const pairs: [number, number][] = [];
  const half = Math.floor(count / 2);
  for (const skip of new Set([1, Math.min(2, half), Math.ceil(half / 2), half])) {
    for (let i = 0; i < (2 * skip === count ? half : count); i++) pairs.push([i, (i + skip) % count]);
  }
  return pairs;
}

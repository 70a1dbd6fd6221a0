// A recipe is what never changes about a thing and is in no table: enough to give its rows a handle again.
import { JointedHandle } from '../../bodies/builders/jointed.ts';
import { PieceHandle } from '../../bodies/builders/piece.ts';
import { CircleHandle, WheelHandle } from '../../bodies/builders/wheel.ts';
import type { Handle } from '../../bodies/handle.ts';
import { KinematicHandle, PlatformHandle, SensorHandle } from '../../bodies/kinematic.ts';
import { LinkHandle } from '../../bodies/link.ts';
import { ParticleHandle } from '../../bodies/particle.ts';
import { PolygonHandle } from '../../bodies/polygon.ts';
import { Hull } from '../../collision/hull.ts';
import { KinematicShape } from '../../collision/kinematic-shape.ts';
import { CharacterHandle } from '../../controllers/character/character.ts';
import { TriangleHandle } from '../../controllers/triangle/triangle.ts';
import type { Scene } from '../../dynamics/scene.ts';
import type { Point } from '../../geometry/point.ts';
import type { Shape } from '../../geometry/shape.ts';
import type { ZoneEffects } from '../../types/thing.ts';
import { decode, encode, type Numbers } from './values.ts';

interface Recipe {
  kind: string;
  /** The rows of its CLASSIC particles, nodes or limbs. */
  members?: Numbers;
  /** A hull, as x, y pairs. */
  points?: Numbers;
  /** How many points each of its loops has, and how many of them are circles, unless it is a plain polygon. */
  loops?: Numbers;
  circles?: number;
  size?: number;
  /** A platform's or a sensor's layout, with its loops as x, y pairs, and what a zone does. */
  shape?: Shape;
  outlines?: Numbers[];
  pivot?: Point;
  zone?: ZoneEffects;
  /** A body's own links, cut or not: the serial and row of each, and the ids of its ends. */
  links?: Numbers;
  limbs?: Record<string, Recipe>;
  columns?: number;
}

/** What a rope, a cloth or a ragdoll has beside what they share. */
type Jointed = JointedHandle & { limbs?: Record<string, PolygonHandle>; columns?: number };

const written = new WeakMap<Handle, Uint8Array>();

/** Null for a particle, which needs none. A removed thing has one only if it was asked for in time. */
export function recipeBytes(thing: Handle): Uint8Array | null | undefined {
  if (thing.kind === 'particle') return null;
  if (thing.alive && !written.has(thing)) written.set(thing, encode(recipeOf(thing)).slice());
  return written.get(thing);
}

export const readRecipe = (bytes: Uint8Array | null): Recipe => (bytes ? (decode(bytes) as Recipe) : PARTICLE);
const PARTICLE = { kind: 'particle' };

function recipeOf(thing: Handle): Recipe {
  const { hulls, members } = thing.scene.bodies;
  const [hull, rows] = [hulls[thing.row], members[thing.row]];
  const recipe: Recipe = {
    kind: thing instanceof PieceHandle ? 'piece' : thing instanceof CircleHandle ? 'circle' : thing.kind,
  };
  if (rows) recipe.members = Int32Array.from(rows);
  if (hull) recipe.points = Float64Array.from(hull.points.flatMap(({ x, y }) => [x, y]));
  if (hull && (hull.loops.length > 1 || hull.circles.length > 0)) {
    recipe.loops = Int32Array.from(hull.loops, (loop) => loop.length);
    recipe.circles = hull.circles.length;
  }
  if (thing instanceof TriangleHandle) recipe.size = thing.size;
  if (thing instanceof KinematicHandle) {
    const { shape, loops, pivot } = thing.kinematic.layout;
    const outlines = loops?.map((loop) => Float64Array.from(loop.flatMap(({ x, y }) => [x, y])));
    const zone = thing instanceof SensorHandle && thing.zone;
    Object.assign(recipe, { shape }, outlines && { outlines }, pivot && { pivot }, zone && { zone });
  }
  if (thing instanceof JointedHandle) {
    const { links, limbs, columns } = thing as Jointed;
    recipe.links = Float64Array.from(links.flatMap(({ serial, row, a, b }) => [serial, row, a.id, (b as Handle).id]));
    if (columns) recipe.columns = columns;
    if (limbs) recipe.limbs = Object.fromEntries(Object.entries(limbs).map(([name, limb]) => [name, recipeOf(limb)]));
  }
  return recipe;
}

/** Gives a thing's rows their hulls and members. */
export function furnish(scene: Scene, row: number, { members, points, loops, circles, limbs }: Recipe): void {
  const { bodies } = scene;
  const corners: Point[] = [];
  for (let i = 0; points && i < points.length; i += 2) corners.push({ x: points[i], y: points[i + 1] });
  const outlines = loops && Array.from(loops, (count) => corners.splice(0, count));
  bodies.setHull(row, outlines ? new Hull(outlines, circles) : points ? Hull.of(corners) : null);
  bodies.members[row] = members ? [...members] : null;
  const parts = Object.values(limbs ?? {});
  bodies.membersOf(row).forEach((member, i) => {
    furnish(scene, member, parts[i] ?? PARTICLE);
  });
}

/** A new handle for rows that are furnished. It and its parts take the scene's next ids. */
export function build(scene: Scene, row: number, recipe: Recipe): Handle {
  const { kind, shape } = recipe;
  if (kind === 'particle') return new ParticleHandle(scene, row);
  if (kind === 'polygon') return new PolygonHandle(scene, row);
  if (kind === 'piece') return new PieceHandle(scene, row);
  if (kind === 'triangle') return new TriangleHandle(scene, row, recipe.size as number);
  if (kind === 'wheel') return new WheelHandle(scene, row);
  if (kind === 'circle') return new CircleHandle(scene, row);
  if (kind === 'character') return new CharacterHandle(scene, row);
  if (shape) return buildKinematic(scene, row, shape, recipe);
  return buildJointed(scene, row, recipe);
}

function buildKinematic(scene: Scene, row: number, shape: Shape, { kind, outlines, pivot, zone }: Recipe): Handle {
  const loops = outlines?.map((pairs) =>
    Array.from({ length: pairs.length / 2 }, (_, i) => ({ x: pairs[2 * i], y: pairs[2 * i + 1] })),
  );
  const kinematic = new KinematicShape({ shape, loops, pivot }, row);
  return kind === 'platform' ? new PlatformHandle(scene, kinematic) : new SensorHandle(scene, kinematic, zone ?? null);
}

function buildJointed(scene: Scene, row: number, { kind, links, limbs, columns }: Recipe): Handle {
  const body = new JointedHandle(scene, row, kind as JointedHandle['kind']);
  const { particles } = body;
  const recipes = Object.values(limbs ?? {});
  const members = scene.bodies.membersOf(row).map((member, i) => {
    const part = build(scene, member, recipes[i] ?? PARTICLE) as PolygonHandle | ParticleHandle;
    body.adopt(part);
    particles.push(...(part instanceof PolygonHandle ? part.particles : [part]));
    return part;
  });
  const { parts } = body;
  for (let i = 0; links && i < links.length; i += 4) {
    const [a, b] = [links[i + 2], links[i + 3]].map((id) => parts[id - body.id - 1]);
    body.links.push(new LinkHandle(a, b, links[i + 1], links[i]));
  }
  Object.freeze(particles);
  Object.freeze(body.links);
  const named = Object.keys(limbs ?? {}).map((name, i) => [name, members[i]]);
  return Object.assign(
    body,
    kind === 'rope' && { start: particles[0], end: particles.at(-1) },
    columns && { columns },
    limbs && { limbs: Object.freeze(Object.fromEntries(named)) },
  );
}

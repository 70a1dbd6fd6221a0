import { Hull } from '../../collision/hull.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { refuseAcrossWall } from '../../dynamics/sweeps/across-wall.ts';
import { checkNumber, checkObject } from '../../errors.ts';
import { checkPoint, type Point } from '../../geometry/point.ts';
import type { Handle } from '../handle.ts';
import { addHinge } from '../joints.ts';
import { addHullRow, PolygonHandle } from '../polygon.ts';
import { addJointed, checkSweptColumns } from './jointed.ts';
import type { Limb, Ragdoll, RagdollOptions } from './types.ts';

const HEIGHT = 64;
/** Without it, a limb would swing for ever. */
const VISCOSITY = 12;

/** A limb of one that is HEIGHT px tall and faces us, its share of the mass, and its joint. Angles are for its left. */
type Plan = [
  x: number,
  y: number,
  width: number,
  height: number,
  mass: number,
  jointY: number,
  min: number,
  max: number,
];

const TORSO: Plan = [0, -8, 14, 24, 0.34, 0, 0, 0];
const HEAD: Plan = [0, -26, 12, 12, 0.1, -20, -0.6, 0.6];
const SIDE: [name: string, parent: string | null, Plan][] = [
  ['Arm', null, [9, -12, 5, 14, 0.06, -17, -2.8, 0.4]],
  ['Forearm', 'Arm', [9, 0, 4.5, 14, 0.05, -6, -2.3, 0]],
  ['Thigh', null, [3.8, 10, 6, 16, 0.1, 3, -1.3, 0.4]],
  ['Shin', 'Thigh', [3.8, 24, 5.5, 16, 0.07, 17, 0, 2.2]],
];

export function addRagdoll(scene: Scene, options: RagdollOptions): Handle & Ragdoll {
  const centre = checkPoint('The ragdoll', checkObject('The options', options, '{ x: 100, y: 50 }'));
  const scale = checkNumber('height', options.height ?? HEIGHT, 16, 10_000) / HEIGHT;
  const columns = checkSweptColumns('ragdoll', options);
  const plans: [name: string, parent: string, Plan][] = [
    ['torso', 'torso', TORSO],
    ['head', 'torso', HEAD],
  ];
  for (const [side, sign] of [
    ['left', 1],
    ['right', -1],
  ] as const) {
    for (const [name, parent, [x, y, width, height, mass, jointY, min, max]] of SIDE) {
      const limits: [number, number] = sign > 0 ? [min, max] : [-max, -min];
      plans.push([
        side + name,
        parent ? side + parent : 'torso',
        [sign * x, y, width, height, mass, jointY, ...limits],
      ]);
    }
  }
  const at = (x: number, y: number): Point => ({ x: centre.x + x * scale, y: centre.y + y * scale });
  const outline = [at(0, -32), at(11, -19), at(11, 7), at(7, 32), at(-7, 32), at(-11, 7), at(-11, -19)];
  refuseAcrossWall(scene, 'ragdoll', outline, true);

  const doll = addJointed(scene, 'ragdoll', columns);
  const limbs: Record<string, PolygonHandle> = {};
  for (const [name, parent, [x, y, width, height, mass, jointY, minAngle, maxAngle]] of plans) {
    const hull = Hull.of(bevelled(width * scale, height * scale));
    const row = addHullRow(scene, 0, hull, { ...at(x, y), angle: 0 }, { ...columns, mass: mass * columns.mass });
    const limb = new PolygonHandle(scene, row);
    limbs[name] = limb;
    doll.adopt(limb);
    doll.particles.push(...limb.particles);
    if (name !== parent)
      doll.links.push(addHinge(scene, limb, limbs[parent], { ...at(x, jointY), minAngle, maxAngle }));
  }
  for (const { row } of doll.links) scene.links.viscosity[row] = VISCOSITY;
  return Object.assign(doll.finish(), { limbs: Object.freeze(limbs as Record<Limb, PolygonHandle>) });
}

/** A box with its corners cut, about the origin. */
function bevelled(width: number, height: number): Point[] {
  const [x, y, cut] = [width / 2, height / 2, 0.29 * Math.min(width, height)];
  const half = [
    { x: x - cut, y: -y },
    { x, y: cut - y },
    { x, y: y - cut },
    { x: x - cut, y },
  ];
  return [...half, ...half.map((point) => ({ x: -point.x, y: -point.y }))];
}

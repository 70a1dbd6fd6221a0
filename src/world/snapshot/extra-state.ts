import type { Handle } from '../../bodies/handle.ts';
import { VertexHandle } from '../../bodies/vertex.ts';
import { TriangleController } from '../../controllers/triangle/controller.ts';
import { POLYGON, SETTLED } from '../../dynamics/bodies.ts';
import type { Controller } from '../../dynamics/controller.ts';
import type { Controls } from '../../dynamics/controls.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { refindContacts } from '../../dynamics/sweeps/move-polygon.ts';
import { REMEMBERED_CONTACTS, type RestingContacts } from '../../dynamics/sweeps/resting-contacts.ts';
import type { Registry } from '../registry.ts';
import { type Fields, hasFields, loadFields, saveFields } from './fields.ts';
import { CHARACTER, TRIANGLE } from './hero-schema.ts';
import type { Numbers } from './values.ts';

const FORCES = 3 * REMEMBERED_CONTACTS;

interface ExtraState {
  /** Of every polygon, in order of row. */
  forces: Numbers;
  written: [row: number, written: RestingContacts['written']][];
  pins: [vertex: number, link: number][];
  /** These two are in the order of their things. */
  pilots: (Fields & { controls: ReturnType<Controls['save']> })[];
  slabs: { x: number; y: number; oneWay: boolean; holding: number[] }[];
}

function hullRows({ bodies }: Scene): number[] {
  const rows: number[] = [];
  for (let row = 0; row < bodies.count; row++) if (bodies.hulls[row]) rows.push(row);
  return rows;
}

/** The vertices of the polygons on some rows, be they things or limbs. */
function verticesOf(scene: Scene, rows: number[]): VertexHandle[] {
  return rows.flatMap((row) => {
    const { particles } = scene.owners[row] as unknown as { particles: Handle[] };
    return particles.filter((part) => part.row === row && part instanceof VertexHandle) as VertexHandle[];
  });
}

/** Only one with a link can be pinned. */
const linked = ({ bodies }: Scene, rows: number[]): number[] => rows.filter((row) => bodies.links[row] > 0);

const schemaOf = (controller: Controller): object => (controller instanceof TriangleController ? TRIANGLE : CHARACTER);

export const hasControllers = ({ pilots }: ExtraState): boolean =>
  pilots.every((saved) => hasFields(saved, CHARACTER) || hasFields(saved, TRIANGLE));

export function saveExtraState(scene: Scene): ExtraState {
  const rows = hullRows(scene);
  const forces = new Float64Array(FORCES * rows.length);
  const written: ExtraState['written'] = [];
  rows.forEach((row, i) => {
    const resting = scene.bodies.restingOf(row);
    forces.set(resting.forces, FORCES * i);
    if (resting.written?.steps === scene.steps) written.push([row, resting.written]);
  });
  const pinned = verticesOf(scene, linked(scene, rows)).filter(({ pin }) => pin >= 0);
  return {
    forces,
    written,
    pins: pinned.map(({ id, pin }) => [id, pin]),
    pilots: [...scene.controllers.values()].map((controller) => ({
      controls: controller.controls.save(),
      ...saveFields(controller, schemaOf(controller)),
    })),
    slabs: [...scene.kinematics.values()].map(({ x, y, oneWay, holding }) => ({ x, y, oneWay, holding: [...holding] })),
  };
}

/** The terrain, the tables and the registry have been restored. */
export function loadExtraState(scene: Scene, registry: Registry, saved: ExtraState): void {
  const { bodies } = scene;
  hullRows(scene).forEach((row, i) => {
    const resting = bodies.restingOf(row);
    for (let at = 0; at < FORCES; at++) resting.forces[at] = saved.forces[FORCES * i + at];
    resting.written = null;
    if (bodies.flags[row] & POLYGON && bodies.flags[row] & SETTLED) refindContacts(scene, row);
    for (const part of (scene.owners[row] as Handle & { particles: Handle[] }).particles)
      if (part instanceof VertexHandle) part.pin = -1;
  });
  for (const [row, written] of saved.written) bodies.restingOf(row).written = written;
  for (const [id, link] of saved.pins) (registry.byId.get(id) as VertexHandle).pin = link;
  [...scene.controllers.values()].forEach((controller, i) => {
    controller.controls.load(saved.pilots[i].controls);
    loadFields(controller, schemaOf(controller), saved.pilots[i]);
  });
  [...scene.kinematics.values()].forEach((kinematic, i) => {
    const { x, y, oneWay, holding } = saved.slabs[i];
    Object.assign(kinematic, { x, y, oneWay }).holding.clear();
    for (const row of holding) kinematic.holding.add(row);
    kinematic.turnTo(bodies.angle[kinematic.row]);
    kinematic.headFor(kinematic, false);
  });
  scene.refileKinematics();
}

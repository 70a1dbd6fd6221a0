// Tells the scene what the solver's contacts have pushed, for events, steering and the referee.
import { length } from '../../geometry/scalar.ts';
import { CHARACTER, DISC, POLYGON, TOUCHING } from '../bodies.ts';
import {
  CLEARANCE,
  IMPACT,
  MATERIAL_INDEX,
  NORMAL_X,
  NORMAL_Y,
  ROPE_CONTACT_SIZE,
  type RopeContacts,
  SHARE,
  SUM,
} from '../ropes/rope-contacts.ts';
import type { Scene } from '../scene.ts';
import { GAIN_X, GAIN_Y, LOAD, rowOf, slotOf } from '../solver-bodies.ts';
import {
  CLOSING,
  CONTACT_SIZE,
  type ContactList,
  DEPTH,
  GAP,
  LEVER_A,
  NX,
  NY,
  REACH_A,
  SURFACE,
  TOTAL,
} from './contact-list.ts';
import type { Gathering } from './narrow-phase.ts';

/** Two things that have touched are still touching until they are this far apart, in px. */
const PARTED = 0.5;

/** The sum of the pushes on each polygon gathers in its slot's GAIN_X and GAIN_Y. Its LOAD says whether it is a hero. */
export function noteTouches(
  scene: Scene,
  { rows, pairs, grains, ground, strands }: Gathering,
  slots: Float64Array,
): void {
  const { flags } = scene.bodies;
  const { items, count } = rows;
  let hasPolygons = false;
  for (let i = 0; i < count; i++) {
    if (!(flags[items[i]] & POLYGON)) continue;
    slots[slotOf(items[i]) + GAIN_X] = slots[slotOf(items[i]) + GAIN_Y] = 0;
    slots[slotOf(items[i]) + LOAD] = +scene.controllers.has(items[i]);
    hasPolygons = true;
  }
  noteContacts(scene, ground, slots);
  noteStrands(scene, strands, slots);
  noteContacts(scene, pairs, slots);
  if (scene.reportsTouches || scene.tracksPaths) noteContacts(scene, grains, slots);
  for (let i = 0; hasPolygons && i < count; i++) sumPushes(scene, slots, items[i]);
}

function noteContacts(scene: Scene, { data, ends, count }: ContactList, slots: Float64Array): void {
  const { bodies, contact, reportsTouches } = scene;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const a = rowOf(ends[2 * i]);
    const b = rowOf(ends[2 * i + 1]);
    const material = data[at + SURFACE] | 0;
    if (data[at + TOTAL] <= 0) {
      if (reportsTouches && material < 0 && data[at + GAP] - data[at + DEPTH] < PARTED) scene.meetings.renew(a, b);
      continue;
    }
    contact.nx = data[at + NX];
    contact.ny = data[at + NY];
    if (reportsTouches) {
      contact.x = bodies.x[a] + data[at + REACH_A] * contact.nx + data[at + LEVER_A] * contact.ny;
      contact.y = bodies.y[a] + data[at + REACH_A] * contact.ny - data[at + LEVER_A] * contact.nx;
      contact.speed = Math.max(0, data[at + CLOSING]);
    }
    push.size = data[at + TOTAL];
    note(scene, a, b, material, slots);
  }
}

function noteStrands(scene: Scene, strands: RopeContacts, slots: Float64Array): void {
  const { bodies, links, contact, reportsTouches } = scene;
  const { data } = strands;
  for (let i = 0, at = 0; i < strands.count; i++, at += ROPE_CONTACT_SIZE) {
    const a = links.rowA[strands.links[i]];
    const b = links.rowB[strands.links[i]];
    const material = data[at + MATERIAL_INDEX] | 0;
    if (data[at + SUM] === 0) {
      if (reportsTouches && material < 0 && data[at + CLEARANCE] < PARTED) scene.meetings.renew(a, strands.others[i]);
      continue;
    }
    contact.nx = data[at + NORMAL_X];
    contact.ny = data[at + NORMAL_Y];
    contact.x = bodies.x[a] + (bodies.x[b] - bodies.x[a]) * data[at + SHARE] - contact.nx * bodies.radius[a];
    contact.y = bodies.y[a] + (bodies.y[b] - bodies.y[a]) * data[at + SHARE] - contact.ny * bodies.radius[a];
    contact.speed = data[at + IMPACT];
    push.size = data[at + SUM];
    note(scene, a, strands.others[i], material, slots);
  }
}

/** A polygon's `touchX` and `touchY` are the way that all of its contacts push together. */
function sumPushes({ bodies }: Scene, slots: Float64Array, row: number): void {
  const slot = slotOf(row);
  const size = length(slots[slot + GAIN_X], slots[slot + GAIN_Y]);
  if (size === 0 || !(bodies.flags[row] & POLYGON)) return;
  bodies.touchX[row] = slots[slot + GAIN_X] / size;
  bodies.touchY[row] = slots[slot + GAIN_Y] / size;
}

const push = { size: 0.5 };

function note(scene: Scene, a: number, b: number, material: number, slots: Float64Array): void {
  const { bodies, contact } = scene;
  if (material < 0) {
    if (scene.reportsTouches) scene.meetings.report(a, b);
    bear(scene, a, 1, slots);
    bear(scene, b, -1, slots);
  } else if (!(bodies.flags[a] & CHARACTER)) {
    // A character's own legs have felt the ground.
    contact.owner = b + 1;
    contact.material = scene.obstacles.collider.materials[material].name;
    scene.touch(bodies.whole[a]);
    bodies.touchMaterial[a] = material;
    slots[slotOf(a) + GAIN_X] += contact.nx * push.size;
    slots[slotOf(a) + GAIN_Y] += contact.ny * push.size;
  }
}

/** To a hero or a fighter, another thing is ground too. */
function bear({ bodies, contact, tracksPaths }: Scene, row: number, sign: number, slots: Float64Array): void {
  const flags = bodies.flags[row];
  const isFighting = tracksPaths && bodies.role[row] !== 0 && flags & (DISC | POLYGON);
  if (!isFighting && !(flags & POLYGON && slots[slotOf(row) + LOAD] > 0)) return;
  slots[slotOf(row) + GAIN_X] += sign * contact.nx * push.size;
  slots[slotOf(row) + GAIN_Y] += sign * contact.ny * push.size;
  if (flags & TOUCHING) return;
  bodies.flags[row] |= TOUCHING;
  bodies.touchX[row] = sign * contact.nx;
  bodies.touchY[row] = sign * contact.ny;
  bodies.touchMaterial[row] = bodies.touchOwner[row] = 0;
}

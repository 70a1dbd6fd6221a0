// Tells the scene what the solver's contacts have pushed, for events, steering and the referee.
import { grown } from '../../geometry/int-list.ts';
import { length } from '../../geometry/scalar.ts';
import { CHARACTER, COUPLED, DISC, IMMOVABLE, POLYGON, TOUCHING } from '../bodies.ts';
import {
  CLOSING,
  CONTACT_SIZE,
  GAP,
  IMPULSE,
  LEVER_A,
  LEVER_B,
  MATERIAL,
  NO_MATERIAL,
  NORMAL_X,
  NORMAL_Y,
  OTHER,
  OWNER,
  REACH_A,
  RESTITUTION,
} from '../kernel/contact-layout.ts';
import { GAIN_X, GAIN_Y, INVERSE_INERTIA, INVERSE_MASS } from '../kernel/layout.ts';
import * as Rope from '../ropes/rope-contacts.ts';
import type { Scene } from '../scene.ts';
import { solverBodyOf } from '../solver-bodies.ts';
import { RESTING_SPEED } from '../space.ts';

/** Two things that have touched are still touching until they are this far apart, in px. */
const PARTED = 0.5;

/** By row: 1 for a hero or a fighter, to which another thing is ground too. */
let feelsThings = new Int32Array(0);

/** The sum of the impulses on each polygon gathers in its solver body's GAIN_X and GAIN_Y. */
export function noteTouches(scene: Scene, ropeContacts: Rope.RopeContacts, states: Float64Array): void {
  const { bodies, tracksPaths, controllers } = scene;
  const { flags, role, groundStart, groundCount, pairStart, pairCount } = bodies;
  const { items, count } = scene.awake.rows;
  feelsThings = grown(feelsThings, bodies.count);
  let needsPairs = scene.reportsTouches;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    if (!(flags[row] & COUPLED)) continue;
    const isFighting = tracksPaths && role[row] !== 0 && (flags[row] & (DISC | POLYGON)) !== 0;
    feelsThings[row] = +(isFighting || ((flags[row] & POLYGON) !== 0 && controllers.has(row)));
    needsPairs ||= feelsThings[row] === 1 || (flags[row] & CHARACTER) !== 0;
    if (flags[row] & POLYGON) states[solverBodyOf(row) + GAIN_X] = states[solverBodyOf(row) + GAIN_Y] = 0;
    if (groundCount[row] === 0 || flags[row] & IMMOVABLE || bodies.isRopeNode(row)) continue;
    noteRun(scene, row, groundStart[row], groundCount[row], states);
  }
  noteRopes(scene, ropeContacts, states);
  for (let i = 0; needsPairs && i < count; i++)
    noteRun(scene, items[i], pairStart[items[i]], pairCount[items[i]], states);
  scene.contact.impulse = -1;
  for (let i = 0; i < count; i++)
    if ((flags[items[i]] & (POLYGON | COUPLED)) === (POLYGON | COUPLED)) sumPushes(scene, states, items[i]);
}

function noteRun(scene: Scene, row: number, start: number, count: number, states: Float64Array): void {
  const { bodies, contact, reportsTouches } = scene;
  const { floats, integers } = scene.contacts;
  for (let at = start; at < start + CONTACT_SIZE * count; at += CONTACT_SIZE) {
    const material = integers[at + MATERIAL];
    if (floats[at + IMPULSE] <= 0) {
      if (reportsTouches && material === NO_MATERIAL && floats[at + GAP] < PARTED)
        scene.meetings.renew(row, integers[at + OTHER]);
      continue;
    }
    contact.nx = floats[at + NORMAL_X];
    contact.ny = floats[at + NORMAL_Y];
    if (reportsTouches) {
      contact.x = bodies.x[row] + floats[at + REACH_A] * contact.nx + floats[at + LEVER_A] * contact.ny;
      contact.y = bodies.y[row] + floats[at + REACH_A] * contact.ny - floats[at + LEVER_A] * contact.nx;
      contact.speed = Math.max(0, floats[at + CLOSING]);
      measureImpulse(scene, at, start, count, states);
    }
    push.size = floats[at + IMPULSE];
    const other = integers[at + OTHER];
    note(scene, row, other, material, states);
    if (material !== NO_MATERIAL || floats[at + CLOSING] > RESTING_SPEED) continue;
    if (bodies.flags[row] & CHARACTER) scene.controllers.get(row)?.restOn?.(other, 1);
    if (bodies.flags[other] & CHARACTER) scene.controllers.get(other)?.restOn?.(row, -1);
  }
}

/** The impulse of all of a run's contacts with one thing. An impact that the step's end cut short counts in full. */
function measureImpulse(
  { contact, contacts, bounceThreshold }: Scene,
  at: number,
  start: number,
  count: number,
  states: Float64Array,
): void {
  const { floats, integers } = contacts;
  const a = solverBodyOf(integers[at + OWNER]);
  const b = solverBodyOf(integers[at + OTHER]);
  let sum = 0;
  let leverA = 0;
  let leverB = 0;
  for (let each = start; each < start + CONTACT_SIZE * count; each += CONTACT_SIZE) {
    if (integers[each + OTHER] !== integers[at + OTHER]) continue;
    sum += floats[each + IMPULSE];
    leverA += floats[each + IMPULSE] * floats[each + LEVER_A];
    leverB += floats[each + IMPULSE] * floats[each + LEVER_B];
  }
  const turning =
    (states[a + INVERSE_INERTIA] * leverA * leverA + states[b + INVERSE_INERTIA] * leverB * leverB) / (sum * sum);
  const change = contact.speed * (1 + (contact.speed > bounceThreshold ? floats[at + RESTITUTION] : 0));
  contact.impulse = Math.max(sum, change / (states[a + INVERSE_MASS] + states[b + INVERSE_MASS] + turning));
}

function noteRopes(scene: Scene, ropeContacts: Rope.RopeContacts, states: Float64Array): void {
  const { bodies, links, contact, reportsTouches } = scene;
  const { data } = ropeContacts;
  for (let i = 0, at = 0; i < ropeContacts.count; i++, at += Rope.ROPE_CONTACT_SIZE) {
    const a = links.rowA[ropeContacts.links[i]];
    const b = links.rowB[ropeContacts.links[i]];
    const material = data[at + Rope.MATERIAL_INDEX] | 0;
    if (data[at + Rope.TOTAL_IMPULSE] === 0) {
      if (reportsTouches && material < 0 && data[at + Rope.CLEARANCE] < PARTED)
        scene.meetings.renew(a, ropeContacts.others[i]);
      continue;
    }
    contact.nx = data[at + Rope.NORMAL_X];
    contact.ny = data[at + Rope.NORMAL_Y];
    contact.x = bodies.x[a] + (bodies.x[b] - bodies.x[a]) * data[at + Rope.SHARE] - contact.nx * bodies.radius[a];
    contact.y = bodies.y[a] + (bodies.y[b] - bodies.y[a]) * data[at + Rope.SHARE] - contact.ny * bodies.radius[a];
    contact.speed = data[at + Rope.IMPACT];
    push.size = contact.impulse = data[at + Rope.TOTAL_IMPULSE];
    note(scene, a, ropeContacts.others[i], material, states);
  }
}

/** A polygon's `touchX` and `touchY` are the way that all of its contacts push together. */
function sumPushes({ bodies }: Scene, states: Float64Array, row: number): void {
  const body = solverBodyOf(row);
  const size = length(states[body + GAIN_X], states[body + GAIN_Y]);
  if (size === 0 || !(bodies.flags[row] & POLYGON)) return;
  bodies.touchX[row] = states[body + GAIN_X] / size;
  bodies.touchY[row] = states[body + GAIN_Y] / size;
}

const push = { size: 0.5 };

function note(scene: Scene, a: number, b: number, material: number, states: Float64Array): void {
  const { bodies, contact } = scene;
  if (material < 0) {
    if (scene.reportsTouches) scene.meetings.report(a, b);
    bear(scene, a, 1, states);
    bear(scene, b, -1, states);
  } else if (!(bodies.flags[a] & CHARACTER)) {
    // A character's own legs have felt the ground.
    contact.owner = b + 1;
    contact.material = scene.obstacles.collider.materials[material].name;
    scene.touch(bodies.whole[a]);
    bodies.touchMaterial[a] = material;
    states[solverBodyOf(a) + GAIN_X] += contact.nx * push.size;
    states[solverBodyOf(a) + GAIN_Y] += contact.ny * push.size;
  }
}

function bear({ bodies, contact }: Scene, row: number, sign: number, states: Float64Array): void {
  const flags = bodies.flags[row];
  if (feelsThings[row] === 0) return;
  states[solverBodyOf(row) + GAIN_X] += sign * contact.nx * push.size;
  states[solverBodyOf(row) + GAIN_Y] += sign * contact.ny * push.size;
  if (flags & TOUCHING) return;
  bodies.flags[row] |= TOUCHING;
  bodies.touchX[row] = sign * contact.nx;
  bodies.touchY[row] = sign * contact.ny;
  bodies.touchMaterial[row] = bodies.touchOwner[row] = 0;
}

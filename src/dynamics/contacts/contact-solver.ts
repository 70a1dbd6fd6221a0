// Between finding the contacts and solving them: their masses, their surfaces, and what they bore in the last step.
import { type Bodies, CHARACTER, DRIVEN, STANDING, TOUCHED, TOUCHING } from '../bodies.ts';
import { FIXED } from '../links.ts';
import type { Predictions } from '../predictions.ts';
import { RESTING_SPEED, type Scene } from '../scene.ts';
import {
  DX,
  DY,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  INVERSE_INERTIA,
  INVERSE_MASS,
  LOAD,
  rowOf,
  SPIN,
  VX,
  VY,
} from '../solver-bodies.ts';
import { DRIVEN_BOUNCE_SPEED } from '../sweeps/move-polygon.ts';
import {
  BOUNCE,
  CLOSING,
  CONTACT_SIZE,
  type ContactList,
  DEPTH,
  FRICTION,
  GAP,
  LEVER_A,
  LEVER_B,
  NX,
  NY,
  PUSH,
  PUSH_MASS,
  REACH_A,
  REACH_B,
  RETURNED,
  RUB,
  RUB_MASS,
  SLIP,
  SURFACE,
  TOTAL,
} from './contact-list.ts';
import type { Memory } from './memory.ts';
import { SAG } from './solve-list.ts';

/** A character's feet hold on anything that it can stand on, and its sides are slick. */
const FOOTHOLD = 2;
/** A normal within this cosine of upright is under its feet, and within this one, can rest on its head. */
const UNDERFOOT = 0.3;
const OVERHEAD = 0.9;
/** How much a contact's mark changes as its normal turns by a radian. */
const MARK_TURN = 6;

/** What `blend` found. */
export const surface = new (class {
  ny = 0.5;
  friction = 0.5;
  bounce = 0.5;
  slip = 0.5;
})();

/** Works out how two things rub and bounce. `material` is the terrain's, or -1, and `surface.ny` points toward `a`. */
export function blend(
  { bodies, obstacles }: Scene,
  predictions: Predictions,
  a: number,
  b: number,
  material: number,
): void {
  const { flags, friction, bounce } = bodies;
  const both = flags[a] | (material < 0 ? flags[b] : 0);
  if (material < 0) {
    surface.friction = friction[a] === friction[b] ? friction[a] : Math.sqrt(friction[a] * friction[b]);
    surface.bounce = Math.max(bounce[a], bounce[b]);
    surface.slip = 0;
  } else {
    const ground = obstacles.collider.materials[material];
    surface.friction = friction[a] * ground.friction;
    surface.bounce = flags[a] & CHARACTER ? 0 : Math.max(bounce[a], ground.bounce);
    surface.slip = ground.surfaceSpeed;
  }
  const isOnHead = material < 0 && Math.abs(surface.ny) > OVERHEAD;
  if (both & DRIVEN || (both & CHARACTER && !isOnHead)) surface.friction = 0;
  if (!(both & CHARACTER) || material >= 0) return;
  const upper = surface.ny < 0 ? a : b;
  if ((flags[upper] & (CHARACTER | STANDING)) !== (CHARACTER | STANDING) || Math.abs(surface.ny) < UNDERFOOT) return;
  surface.friction = FOOTHOLD;
  surface.bounce = 0;
  surface.slip = predictions.tread[upper];
}

/** Readies a list for the substeps. Returns whether any of it would bounce. */
export function prepareContacts(
  scene: Scene,
  predictions: Predictions,
  memory: Memory,
  list: ContactList,
  slots: Float64Array,
  isSoft: boolean,
): boolean {
  const { bodies, dt } = scene;
  const { data, ends, count } = list;
  let bounces = false;
  list.deep.count = 0;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const rowA = rowOf(a);
    const rowB = rowOf(b);
    const nx = data[at + NX];
    const ny = data[at + NY];
    const leverA = data[at + LEVER_A];
    const leverB = data[at + LEVER_B];
    const reachA = data[at + REACH_A];
    const reachB = data[at + REACH_B];
    const lightA = slots[a + INVERSE_MASS];
    const lightB = slots[b + INVERSE_MASS];
    const turnA = slots[a + INVERSE_INERTIA];
    const turnB = slots[b + INVERSE_INERTIA];
    const give = lightA + lightB + turnA * leverA * leverA + turnB * leverB * leverB;
    data[at + PUSH_MASS] = give > 0 ? 1 / give : 0;
    data[at + RUB_MASS] = give > 0 ? 1 / (lightA + lightB + turnA * reachA * reachA + turnB * reachB * reachB) : 0;
    surface.ny = ny;
    blend(scene, predictions, rowA, rowB, data[at + SURFACE] | 0);
    data[at + FRICTION] = surface.friction;
    data[at + SLIP] = surface.slip;

    const straight = (slots[b + VX] - slots[a + VX]) * nx + (slots[b + VY] - slots[a + VY]) * ny;
    const closing = straight + slots[b + SPIN] * leverB - slots[a + SPIN] * leverA;
    const measured = data[at + GAP] - data[at + DEPTH];
    const gap = measured + (slots[a + DX] - slots[b + DX]) * nx + (slots[a + DY] - slots[b + DY]) * ny;
    data[at + CLOSING] = closing;
    data[at + BOUNCE] = data[at + TOTAL] = data[at + RETURNED] = 0;
    if (closing > RESTING_SPEED && surface.bounce > 0) {
      const isDriven = (bodies.flags[rowA] | (rowB === FIXED ? 0 : bodies.flags[rowB])) & DRIVEN;
      if (!isDriven || straight > DRIVEN_BOUNCE_SPEED) data[at + BOUNCE] = surface.bounce;
      bounces = true;
    }

    memory.mark = leverA + MARK_TURN * (nx + 0.6 * ny);
    memory.recall(bodies, rowA, rowB);
    const push = give > 0 ? memory.push * dt : 0;
    data[at + PUSH] = push;
    data[at + RUB] = Math.max(-surface.friction * push, Math.min(surface.friction * push, memory.rub * dt));
    const depth = Math.max(0, -gap - (isSoft ? SAG * push * give * dt : 0));
    data[at + DEPTH] = depth;
    data[at + GAP] = measured + depth;
    if (depth > list.slop) list.deep.push(i);
  }
  return bounces;
}

/** After `warmStart`: adds to each bouncing contact's speed what the two will gain in crossing its gap. */
export function timeImpacts({ data, ends, count }: ContactList, slots: Float64Array, { bodies, dt }: Scene): void {
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    if (data[at + BOUNCE] === 0 || data[at + GAP] <= 0) continue;
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const pull = falling(bodies, slots, b, data, at) - falling(bodies, slots, a, data, at);
    const closing = data[at + CLOSING];
    data[at + CLOSING] = Math.sqrt(Math.max(0, closing * closing + (2 * pull * data[at + GAP]) / dt));
  }
}

/** A thing's gain along a contact's normal. One that has been lying on the terrain by itself remembers no forces. */
function falling({ flags }: Bodies, slots: Float64Array, slot: number, data: Float64Array, at: number): number {
  if (slot === 0 || flags[rowOf(slot)] & (TOUCHING | TOUCHED)) return 0;
  return slots[slot + GAIN_X] * data[at + NX] + slots[slot + GAIN_Y] * data[at + NY];
}

/** Adds the remembered impulses to each thing's gain. */
export function warmStart({ data, ends, count }: ContactList, slots: Float64Array): void {
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const push = data[at + PUSH];
    if (push === 0) continue;
    const rub = data[at + RUB];
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const x = push * data[at + NX] - rub * data[at + NY];
    const y = push * data[at + NY] + rub * data[at + NX];
    slots[a + GAIN_X] += x * slots[a + INVERSE_MASS];
    slots[a + GAIN_Y] += y * slots[a + INVERSE_MASS];
    slots[a + GAIN_SPIN] += (push * data[at + LEVER_A] + rub * data[at + REACH_A]) * slots[a + INVERSE_INERTIA];
    slots[b + GAIN_X] -= x * slots[b + INVERSE_MASS];
    slots[b + GAIN_Y] -= y * slots[b + INVERSE_MASS];
    slots[b + GAIN_SPIN] -= (push * data[at + LEVER_B] + rub * data[at + REACH_B]) * slots[b + INVERSE_INERTIA];
  }
}

export function rememberContacts(
  bodies: Bodies,
  memory: Memory,
  list: ContactList,
  slots: Float64Array,
  { dt }: Scene,
): void {
  const { data, ends, count } = list;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    if (data[at + PUSH] === 0) continue;
    slots[ends[2 * i] + LOAD] += data[at + PUSH];
    slots[ends[2 * i + 1] + LOAD] += data[at + PUSH];
    if (data[at + CLOSING] > RESTING_SPEED) continue;
    memory.mark = data[at + LEVER_A] + MARK_TURN * (data[at + NX] + 0.6 * data[at + NY]);
    memory.push = data[at + PUSH] / dt;
    memory.rub = data[at + RUB] / dt;
    memory.remember(bodies, rowOf(ends[2 * i]), rowOf(ends[2 * i + 1]));
  }
}

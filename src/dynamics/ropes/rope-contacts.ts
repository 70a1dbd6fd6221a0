// A rope segment is a link that collides: a piece of a rope, or of a blob's skin. It bends round things within a step, so its
// contacts are not planes. Each is a corner or a face that it may meet, and is measured again in every substep.
import { NO_FEATURE, point } from '../../collision/contact-point.ts';
import { grown, IntList } from '../../geometry/int-list.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import type { ContactCache } from '../contacts/contact-cache.ts';
import type { StepContext } from '../context.ts';
import { NORMAL_FORCE, TANGENT_FORCE } from '../kernel/contact-layout.ts';
import { DX, DY, INVERSE_INERTIA, INVERSE_MASS, SPIN, TURN, VX, VY, X, Y } from '../kernel/layout.ts';
import { solverBodyOf } from '../solver-bodies.ts';

/** A corner, or the start of a face, from the centre of the other thing. */
export const SPOT_X = 0;
export const SPOT_Y = 1;
/** A face's direction and length. A corner's length is 0. */
export const FACE_X = 2;
export const FACE_Y = 3;
export const FACE_LENGTH = 4;
/** The radii of both together. Negative for the face by which a node that is inside a thing is to leave it. */
export const THICKNESS = 5;
/** Where it is on the link: 0 at A and 1 at B. */
export const SHARE = 6;
/** Toward the rope segment. */
export const NORMAL_X = 7;
export const NORMAL_Y = 8;
/** Infinity while a node is not over its face. */
export const CLEARANCE = 9;
/** The other thing's levers, along the normal and along the tangent. */
export const LEVER = 10;
export const REACH = 11;
export const NORMAL_IMPULSE = 12;
export const TANGENT_IMPULSE = 13;
export const TOTAL_IMPULSE = 14;
export const FRICTION_COEFFICIENT = 15;
export const SURFACE_SPEED = 16;
const RESTITUTION = 17;
export const MATERIAL_INDEX = 18;
/** The least speed at which the two must part, and how fast they were sliding and, at the hardest, closing. */
export const PARTING = 19;
export const SLIDING = 20;
export const IMPACT = 21;
/** 1 while the solve takes it to be pushing. */
export const PRESSING = 22;
/** The masses with which the solve has it resist, and the speeds that it has the rope segment aim for. */
export const HOLD = 23;
export const HOLD_ACROSS = 24;
export const AIM = 25;
export const AIM_ACROSS = 26;
export const ROPE_CONTACT_SIZE = 27;

/** An overlap of less than this, in px, is left alone, and no more than this is undone in a step. */
const SLOP = 0.02;
export const MAX_SEPARATION = 2;
/** Within this many px, a contact shares the other thing's mass. */
const SHARING_RANGE = 0.5;

export class RopeContacts {
  count = 0;
  /** Those of the island in hand. */
  active = new IntList();
  data = new Float64Array(16 * ROPE_CONTACT_SIZE);
  links = new Int32Array(16);
  /** The other thing's row. */
  others = new Int32Array(16);
  /** Each link's contacts, as a chain. */
  firstOf = new Int32Array(16);
  next = new Int32Array(16);
  /** By row plus one: how many contacts are near it. Each pushes against only its share, as they are solved at once. */
  sharers = new Int32Array(16);

  clear({ links, bodies }: StepContext): void {
    this.count = 0;
    this.firstOf = grown(this.firstOf, links.count).fill(-1, 0, links.count);
    this.sharers = grown(this.sharers, bodies.count + 1);
  }

  /** Returns the offset of a new contact, for the caller to describe. `material` is the terrain's, or -1. */
  add(link: number, other: number, material: number): number {
    const i = this.count++;
    this.data = grown(this.data, this.count * ROPE_CONTACT_SIZE);
    this.links = grown(this.links, this.count);
    this.others = grown(this.others, this.count);
    this.next = grown(this.next, this.count);
    this.links[i] = link;
    this.others[i] = other;
    this.next[i] = this.firstOf[link];
    this.firstOf[link] = i;
    // What an earlier step left here is in no snapshot, and so must not be read.
    this.data.fill(0, i * ROPE_CONTACT_SIZE, this.count * ROPE_CONTACT_SIZE);
    this.data[i * ROPE_CONTACT_SIZE + MATERIAL_INDEX] = material;
    return i * ROPE_CONTACT_SIZE;
  }

  /** Whether a link has a contact with a thing. */
  has(link: number, other: number): boolean {
    for (let i = this.firstOf[link]; i >= 0; i = this.next[i]) if (this.others[i] === other) return true;
    return false;
  }

  /** Readies the active contacts from `first` on. */
  prepare(context: StepContext, states: Float64Array, first: number): void {
    const { data, active } = this;
    const { contacts, dt } = context;
    const { surfaces } = contacts;
    for (let n = first; n < active.count; n++) {
      const i = active.items[n];
      const at = i * ROPE_CONTACT_SIZE;
      const row = context.links.rowA[this.links[i]];
      data[at + NORMAL_IMPULSE] = data[at + TOTAL_IMPULSE] = data[at + IMPACT] = 0;
      this.measure(context, states, i);
      surfaces.nx = data[at + NORMAL_X];
      surfaces.ny = data[at + NORMAL_Y];
      surfaces.mix(row, this.others[i], data[at + MATERIAL_INDEX] | 0);
      data[at + FRICTION_COEFFICIENT] = surfaces.friction;
      data[at + SURFACE_SPEED] = surfaces.tangentSpeed;
      data[at + RESTITUTION] = surfaces.restitution;
      // Adding it to the cache finds its old forces. It is no part of a run, and is taken out again.
      contacts.beginGround(row);
      const cached = this.cache(contacts, i);
      data[at + NORMAL_IMPULSE] = contacts.floats[cached + NORMAL_FORCE] * dt;
      data[at + TANGENT_IMPULSE] = contacts.floats[cached + TANGENT_FORCE] * dt;
      contacts.end = cached;
    }
  }

  /** Keeps the forces on some segments, in the ground runs of their first nodes. */
  store({ bodies, links, contacts, dt }: StepContext, segments: IntList): void {
    const { data } = this;
    for (let n = 0; n < segments.count; n++) {
      const link = segments.items[n];
      if (this.firstOf[link] < 0 && bodies.groundCount[links.rowA[link]] === 0) continue;
      contacts.beginGround(links.rowA[link]);
      contacts.oldEnd = contacts.oldStart;
      for (let i = this.firstOf[link]; i >= 0; i = this.next[i]) {
        if (data[i * ROPE_CONTACT_SIZE + NORMAL_IMPULSE] === 0) continue;
        const cached = this.cache(contacts, i);
        contacts.floats[cached + NORMAL_FORCE] = data[i * ROPE_CONTACT_SIZE + NORMAL_IMPULSE] / dt;
        contacts.floats[cached + TANGENT_FORCE] = data[i * ROPE_CONTACT_SIZE + TANGENT_IMPULSE] / dt;
      }
      contacts.endGround();
    }
  }

  /** For a substep, before gravity is added. */
  aim(context: StepContext, states: Float64Array): void {
    const { data, sharers, others } = this;
    const { links, dt } = context;
    for (let n = 0; n < this.active.count; n++) sharers[others[this.active.items[n]] + 1] = 0;
    for (let n = 0; n < this.active.count; n++) {
      const i = this.active.items[n];
      const at = i * ROPE_CONTACT_SIZE;
      this.measure(context, states, i);
      const gap = data[at + CLEARANCE];
      if (gap === Infinity) {
        data[at + NORMAL_IMPULSE] = data[at + TANGENT_IMPULSE] = data[at + PRESSING] = 0;
        continue;
      }
      const a = solverBodyOf(links.rowA[this.links[i]]);
      const b = solverBodyOf(links.rowB[this.links[i]]);
      const other = solverBodyOf(others[i]);
      const share = data[at + SHARE];
      const nx = data[at + NORMAL_X];
      const ny = data[at + NORMAL_Y];
      const vx = states[a + VX] + (states[b + VX] - states[a + VX]) * share - states[other + VX];
      const vy = states[a + VY] + (states[b + VY] - states[a + VY]) * share - states[other + VY];
      const closing = states[other + SPIN] * data[at + LEVER] - vx * nx - vy * ny;
      const hits = closing * dt > gap;
      const bounces = hits && closing > context.bounceThreshold && data[at + RESTITUTION] > 0;
      data[at + PARTING] = bounces ? data[at + RESTITUTION] * closing : gap > 0 ? -gap / dt : 0;
      data[at + SLIDING] = Math.abs(
        vy * nx - vx * ny - states[other + SPIN] * data[at + REACH] - data[at + SURFACE_SPEED],
      );
      data[at + PRESSING] = hits || data[at + NORMAL_IMPULSE] > 0 ? 1 : 0;
      if (hits && closing > data[at + IMPACT]) data[at + IMPACT] = closing;
      if (hits || gap < SHARING_RANGE) sharers[others[i] + 1]++;
    }
  }

  /** For the solve that moves rope segments out of what they overlap, whose speeds are px. */
  aimToCorrect(context: StepContext, states: Float64Array): void {
    const { data } = this;
    for (let n = 0; n < this.active.count; n++) {
      const i = this.active.items[n];
      const at = i * ROPE_CONTACT_SIZE;
      this.measure(context, states, i);
      const depth = -data[at + CLEARANCE] - SLOP / 2;
      data[at + PARTING] = Math.min(depth, MAX_SEPARATION);
      data[at + PRESSING] = depth > 0 ? 1 : 0;
      data[at + NORMAL_IMPULSE] = data[at + TANGENT_IMPULSE] = 0;
    }
  }

  /** Whether a link overlaps anything by enough to correct. */
  isSunk(link: number): boolean {
    for (let i = this.firstOf[link]; i >= 0; i = this.next[i])
      if (this.data[i * ROPE_CONTACT_SIZE + CLEARANCE] < -SLOP) return true;
    return false;
  }

  /** Gives both sides of a link's contacts the last substep's impulses. A `sign` of -1 takes them back for good. */
  warm({ links }: StepContext, states: Float64Array, link: number, sign: number): void {
    const { data } = this;
    for (let i = this.firstOf[link]; i >= 0; i = this.next[i]) {
      const at = i * ROPE_CONTACT_SIZE;
      const normal = sign * data[at + NORMAL_IMPULSE];
      if (normal === 0) continue;
      const tangent = sign * data[at + TANGENT_IMPULSE];
      if (sign < 0) data[at + NORMAL_IMPULSE] = data[at + TANGENT_IMPULSE] = 0;
      const a = solverBodyOf(links.rowA[this.links[i]]);
      const b = solverBodyOf(links.rowB[this.links[i]]);
      const other = solverBodyOf(this.others[i]);
      const x = normal * data[at + NORMAL_X] - tangent * data[at + NORMAL_Y];
      const y = normal * data[at + NORMAL_Y] + tangent * data[at + NORMAL_X];
      const toA = (1 - data[at + SHARE]) * states[a + INVERSE_MASS];
      const toB = data[at + SHARE] * states[b + INVERSE_MASS];
      states[a + VX] += x * toA;
      states[a + VY] += y * toA;
      states[b + VX] += x * toB;
      states[b + VY] += y * toB;
      states[other + VX] -= x * states[other + INVERSE_MASS];
      states[other + VY] -= y * states[other + INVERSE_MASS];
      states[other + SPIN] -=
        (normal * data[at + LEVER] + tangent * data[at + REACH]) * states[other + INVERSE_INERTIA];
    }
  }

  /** Adds a contact to the cache, and returns where. It is known there by a lever that is made from its corner or face. */
  private cache(contacts: ContactCache, i: number): number {
    const { data } = this;
    const at = i * ROPE_CONTACT_SIZE;
    const cached = contacts.end;
    point.nx = point.gap = point.armAY = point.armBX = point.armBY = 0;
    point.ny = 1;
    point.armAX =
      1.7 * data[at + SPOT_X] + 2.9 * data[at + SPOT_Y] + (data[at + FACE_LENGTH] > 0 ? 40 + 40 * data[at + SHARE] : 0);
    point.feature = NO_FEATURE;
    contacts.other = this.others[i];
    contacts.material = data[at + MATERIAL_INDEX] | 0;
    contacts.addPoint();
    return cached;
  }

  /** What has been pushing keeps the side that it was on, even if it has been driven through. */
  private measure({ links, bodies }: StepContext, states: Float64Array, i: number): void {
    const { data } = this;
    const at = i * ROPE_CONTACT_SIZE;
    const rowA = links.rowA[this.links[i]];
    const a = solverBodyOf(rowA);
    const b = solverBodyOf(links.rowB[this.links[i]]);
    const other = solverBodyOf(this.others[i]);
    // Near enough to a cosine and a sine for one step's turn, and never off the unit circle.
    const row = this.others[i];
    const half = (states[other + TURN] - (row < 0 ? 0 : bodies.angle[row] - bodies.previousAngle[row])) / 2;
    const cos = half === 0 ? 1 : (1 - half * half) / (1 + half * half);
    const sin = half * (1 + cos);
    const spotX = cos * data[at + SPOT_X] - sin * data[at + SPOT_Y];
    const spotY = sin * data[at + SPOT_X] + cos * data[at + SPOT_Y];
    const fromX = states[a + X] + states[a + DX] - states[other + X] - states[other + DX] - spotX;
    const fromY = states[a + Y] + states[a + DY] - states[other + Y] - states[other + DY] - spotY;
    const runX = states[b + X] + states[b + DX] - states[a + X] - states[a + DX];
    const runY = states[b + Y] + states[b + DY] - states[a + Y] - states[a + DY];
    const wasPushing =
      data[at + NORMAL_IMPULSE] > 0 || (data[at + TOTAL_IMPULSE] > 0 && data[at + CLEARANCE] < SHARING_RANGE);
    const isFace = data[at + FACE_LENGTH] > 0;
    const share = isFace
      ? data[at + SHARE]
      : clamp(-(fromX * runX + fromY * runY) / (runX * runX + runY * runY || 1), 0, 1);
    const x = fromX + runX * share;
    const y = fromY + runY * share;
    let nx = cos * data[at + FACE_Y] + sin * data[at + FACE_X];
    let ny = sin * data[at + FACE_Y] - cos * data[at + FACE_X];
    if (isFace) {
      const along = y * nx - x * ny;
      const isBehind = x * nx + y * ny < 0 && !wasPushing && data[at + THICKNESS] >= 0;
      if (isBehind || along < 0 || along > data[at + FACE_LENGTH]) {
        data[at + CLEARANCE] = Infinity;
        // Friction is chosen by the normal, and the node may come over the face later in the step.
        if (data[at + TOTAL_IMPULSE] > 0) return;
        data[at + NORMAL_X] = nx;
        data[at + NORMAL_Y] = ny;
        return;
      }
    } else {
      const distance = length(x, y);
      const isThrough = wasPushing && share > 0 && share < 1 && x * data[at + NORMAL_X] + y * data[at + NORMAL_Y] < 0;
      nx = distance > 1e-9 ? x / (isThrough ? -distance : distance) : 0;
      ny = distance > 1e-9 ? y / (isThrough ? -distance : distance) : -1;
    }
    const gap = x * nx + y * ny - Math.abs(data[at + THICKNESS]);
    const armX = spotX + x - nx * (gap + bodies.radius[rowA]);
    const armY = spotY + y - ny * (gap + bodies.radius[rowA]);
    data[at + SHARE] = share;
    data[at + NORMAL_X] = nx;
    data[at + NORMAL_Y] = ny;
    data[at + CLEARANCE] = gap;
    data[at + LEVER] = armX * ny - armY * nx;
    data[at + REACH] = armX * nx + armY * ny;
  }
}

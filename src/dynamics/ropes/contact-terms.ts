// A rope segment's contacts, as terms of its tree's system. Each is a very stiff spring toward the speed that it must have.

import { ECHO } from '../impacts.ts';
import { INVERSE_INERTIA, INVERSE_MASS, SPIN, VX, VY } from '../kernel/layout.ts';
import { solverBodyOf } from '../solver-bodies.ts';
import { BEFORE_X, BEFORE_Y, CHANGE_X, CHANGE_Y, IS_B, JOINT, LIGHTER, NODE_SIZE, OWN } from './forest.ts';
import type { Pass } from './pass.ts';
import {
  AIM,
  AIM_ACROSS,
  CLEARANCE,
  FRICTION_COEFFICIENT,
  HOLD,
  HOLD_ACROSS,
  LEVER,
  MAX_SEPARATION,
  NORMAL_IMPULSE,
  NORMAL_X,
  NORMAL_Y,
  PARTING,
  PRESSING,
  REACH,
  ROPE_CONTACT_SIZE,
  SHARE,
  SLIDING,
  SURFACE_SPEED,
  TANGENT_IMPULSE,
  TOTAL_IMPULSE,
} from './rope-contacts.ts';

/** Friction is a drag that comes to the Coulomb limit at the speed of sliding, or at this many px/s if that is more. */
const CREEP = 0.02;

/**
 * A contact resists as this many times its tree's mass, and more under a load, enough to add that load again for each so
 * many px/s of sinking in. If it were rigid, two that are nearly alike would lock a rope that slides over both.
 */
const FIRMNESS = 1;
const SINKING = 40;

/** The rope segment's speed at the contact in hand, along the normal and across it. */
const speed = { along: 0.5, across: 0.5 };

export function addContactTerms(pass: Pass, node: number): void {
  const { forest, contacts, states } = pass;
  const { data } = contacts;
  const nodes = forest.data;
  const own = node * NODE_SIZE;
  const parent = forest.parents[node] * NODE_SIZE;
  for (let i = contacts.firstOf[forest.links[node]]; i >= 0; i = contacts.next[i]) {
    const at = i * ROPE_CONTACT_SIZE;
    if (data[at + CLEARANCE] === Infinity) continue;
    const other = solverBodyOf(contacts.others[i]);
    const nx = data[at + NORMAL_X];
    const ny = data[at + NORMAL_Y];
    const lever = data[at + LEVER];
    const reach = data[at + REACH];
    const normalImpulse = data[at + NORMAL_IMPULSE];
    const tangentImpulse = data[at + TANGENT_IMPULSE];
    const sharers = Math.max(1, contacts.sharers[contacts.others[i] + 1]);
    const inverseMass =
      states[other + INVERSE_MASS] + states[other + INVERSE_INERTIA] * (lever * lever + reach * reach);
    const softness =
      sharers * inverseMass + 1 / Math.min(pass.rigid, FIRMNESS * pass.mass + normalImpulse / SINKING || pass.rigid);
    const lead = states[other + VX] * nx + states[other + VY] * ny + states[other + SPIN] * lever;
    data[at + AIM] = data[at + PARTING] + lead + normalImpulse * softness;
    if (data[at + PRESSING] === 0 && normalImpulse === 0) {
      data[at + HOLD] = data[at + HOLD_ACROSS] = 0;
      continue;
    }
    const limit = data[at + PRESSING] * data[at + FRICTION_COEFFICIENT] * normalImpulse;
    const hold = data[at + PRESSING] / softness;
    const across = limit > 0 ? 1 / (softness + Math.max(data[at + SLIDING], CREEP) / limit) : 0;
    const drift = states[other + VY] * nx - states[other + VX] * ny + states[other + SPIN] * reach;
    data[at + HOLD] = hold;
    data[at + HOLD_ACROSS] = across;
    data[at + AIM_ACROSS] = data[at + SURFACE_SPEED] + drift + tangentImpulse * softness;

    measure(pass, node, at, false);
    const normal = hold * (data[at + AIM] - speed.along) - normalImpulse;
    const tangent = across * (data[at + AIM_ACROSS] - speed.across) - tangentImpulse;
    const near = forest.flags[node] & IS_B ? data[at + SHARE] : 1 - data[at + SHARE];
    const far = 1 - near;
    nodes[own + CHANGE_X] += near * (normal * nx - tangent * ny);
    nodes[own + CHANGE_Y] += near * (normal * ny + tangent * nx);
    nodes[parent + CHANGE_X] += far * (normal * nx - tangent * ny);
    nodes[parent + CHANGE_Y] += far * (normal * ny + tangent * nx);
    for (let part = 0; part < 3; part++) {
      const term =
        part === 1
          ? (hold - across) * nx * ny
          : hold * (part ? ny * ny : nx * nx) + across * (part ? nx * nx : ny * ny);
      nodes[own + OWN + part] += near * near * term;
      nodes[parent + OWN + part] += far * far * term;
      nodes[own + JOINT + part] -= near * far * term;
    }
  }
}

/** Lets go of what the answer has pulling, and takes up what it has sinking in. True if there was either. */
export function reviewContacts(pass: Pass, node: number): boolean {
  const { forest, contacts, tolerance } = pass;
  const { data } = contacts;
  let isWrong = false;
  for (let i = contacts.firstOf[forest.links[node]]; i >= 0; i = contacts.next[i]) {
    const at = i * ROPE_CONTACT_SIZE;
    if (data[at + CLEARANCE] === Infinity) continue;
    measure(pass, node, at, true);
    const shortfall = data[at + AIM] - speed.along;
    const pulls = data[at + HOLD] * shortfall < -tolerance * forest.data[node * NODE_SIZE + LIGHTER];
    if (data[at + PRESSING] ? !pulls : shortfall <= tolerance) continue;
    data[at + PRESSING] = 1 - data[at + PRESSING];
    if (data[at + PRESSING]) contacts.sharers[contacts.others[i] + 1]++;
    isWrong = true;
  }
  return isWrong;
}

/** Keeps the answer's impulses, and gives the other things their part. */
export function applyContacts(pass: Pass, node: number): void {
  const { forest, contacts, states } = pass;
  const { data } = contacts;
  for (let i = contacts.firstOf[forest.links[node]]; i >= 0; i = contacts.next[i]) {
    const at = i * ROPE_CONTACT_SIZE;
    if (data[at + CLEARANCE] === Infinity || (data[at + HOLD] === 0 && data[at + NORMAL_IMPULSE] === 0)) continue;
    measure(pass, node, at, true);
    const normalImpulse = data[at + HOLD] * (data[at + AIM] - speed.along);
    const tangentImpulse = data[at + HOLD_ACROSS] * (data[at + AIM_ACROSS] - speed.across);
    const normal = normalImpulse - data[at + NORMAL_IMPULSE];
    const tangent = tangentImpulse - data[at + TANGENT_IMPULSE];
    const other = solverBodyOf(contacts.others[i]);
    // In position correction, a contact that could not be met would throw the other thing.
    if (pass.isCorrecting && Math.abs(normal) * states[other + INVERSE_MASS] > MAX_SEPARATION) continue;
    states[other + VX] -= (normal * data[at + NORMAL_X] - tangent * data[at + NORMAL_Y]) * states[other + INVERSE_MASS];
    states[other + VY] -= (normal * data[at + NORMAL_Y] + tangent * data[at + NORMAL_X]) * states[other + INVERSE_MASS];
    states[other + SPIN] -= (normal * data[at + LEVER] + tangent * data[at + REACH]) * states[other + INVERSE_INERTIA];
    data[at + NORMAL_IMPULSE] = normalImpulse > 0 ? normalImpulse : 0;
    data[at + TANGENT_IMPULSE] = normalImpulse > 0 ? tangentImpulse : 0;
    if (Math.abs(normal) * states[other + INVERSE_MASS] * pass.context.dt > ECHO) pass.strikes = true;
    if (!pass.isCorrecting) data[at + TOTAL_IMPULSE] += data[at + NORMAL_IMPULSE];
  }
}

function measure({ forest, contacts }: Pass, node: number, at: number, isSolved: boolean): void {
  const { data } = contacts;
  const nodes = forest.data;
  const own = node * NODE_SIZE;
  const parent = forest.parents[node] * NODE_SIZE;
  const near = forest.flags[node] & IS_B ? data[at + SHARE] : 1 - data[at + SHARE];
  let vx = near * nodes[own + BEFORE_X] + (1 - near) * nodes[parent + BEFORE_X];
  let vy = near * nodes[own + BEFORE_Y] + (1 - near) * nodes[parent + BEFORE_Y];
  if (isSolved) {
    vx += near * nodes[own + CHANGE_X] + (1 - near) * nodes[parent + CHANGE_X];
    vy += near * nodes[own + CHANGE_Y] + (1 - near) * nodes[parent + CHANGE_Y];
  }
  speed.along = vx * data[at + NORMAL_X] + vy * data[at + NORMAL_Y];
  speed.across = vy * data[at + NORMAL_X] - vx * data[at + NORMAL_Y];
}

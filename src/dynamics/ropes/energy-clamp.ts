// Links and contacts can ask for what cannot all be had, and an exact answer to that is a violent one. These see to it
// that a tree never makes energy of it.
import type { StepContext } from '../context.ts';
import { INVERSE_INERTIA, INVERSE_MASS, SPIN, VX, VY } from '../kernel/layout.ts';
import { solverBodyOf } from '../solver-bodies.ts';
import {
  ARM_X,
  ARM_Y,
  BEFORE_X,
  BEFORE_Y,
  CHANGE_X,
  CHANGE_Y,
  type Forest,
  NODE_SIZE,
  PULL_X,
  PULL_Y,
  START_X,
  START_Y,
  WANTED,
  WANTED_ACROSS,
} from './forest.ts';
import type { Pass } from './pass.ts';
import { NORMAL_IMPULSE, PARTING, PRESSING, ROPE_CONTACT_SIZE, type RopeContacts } from './rope-contacts.ts';

/**
 * A first guess is the echo of a jerk, and is dropped, if it leaves a node with an impulse that would change the speed of
 * the heaviest thing in or on its tree by more than this, in px/s.
 */
const BAD_GUESS = 80;
/** An answer is wild if it has a node go this many times faster than anything that went into it, and this many px/s. */
const WILD_GAIN = 2;
const WILD_SPEED = 100;
/** The farthest that position correction moves a node, in px. */
const MAX_MOVE = 16;

/** Gives each thing the impulses of its links and rope segments from the last substep, as the first guess. */
export function warmForest(context: StepContext, forest: Forest, contacts: RopeContacts, states: Float64Array): void {
  const { data, starts } = forest;
  for (let node = 0; node < forest.count; node++) warm(context, forest, contacts, states, node, 1);
  for (let tree = 0; tree + 1 < starts.count; tree++) {
    const root = starts.items[tree];
    const end = starts.items[tree + 1];
    let worst = 0;
    let leastInverseMass = Infinity;
    for (let node = root, at = root * NODE_SIZE; node < end; node++, at += NODE_SIZE) {
      const body = forest.solverBodies[node];
      const inverseMass = states[body + INVERSE_MASS];
      for (let i = node > root ? contacts.firstOf[forest.links[node]] : -1; i >= 0; i = contacts.next[i]) {
        const other = states[solverBodyOf(contacts.others[i]) + INVERSE_MASS];
        if (other > 0 && other < leastInverseMass && contacts.data[i * ROPE_CONTACT_SIZE + NORMAL_IMPULSE] > 0)
          leastInverseMass = other;
      }
      if (inverseMass === 0) continue;
      const change =
        Math.abs(states[body + VX] - data[at + START_X]) + Math.abs(states[body + VY] - data[at + START_Y]);
      if (change > worst * inverseMass) worst = change / inverseMass;
      if (inverseMass < leastInverseMass) leastInverseMass = inverseMass;
    }
    for (let node = root; worst * leastInverseMass > BAD_GUESS && node < end; node++)
      warm(context, forest, contacts, states, node, -1);
  }
}

/** With a `sign` of -1 it takes the guess back, and forgets it. */
function warm(
  context: StepContext,
  forest: Forest,
  contacts: RopeContacts,
  states: Float64Array,
  node: number,
  sign: number,
): void {
  const { data, parents } = forest;
  if (parents[node] < 0) return;
  const at = node * NODE_SIZE;
  const from = parents[node] * NODE_SIZE;
  const x = sign * data[at + PULL_X];
  const y = sign * data[at + PULL_Y];
  const own = forest.solverBodies[node];
  const other = forest.solverBodies[parents[node]];
  states[own + VX] += x * states[own + INVERSE_MASS];
  states[own + VY] += y * states[own + INVERSE_MASS];
  states[own + SPIN] += (data[at + ARM_X] * y - data[at + ARM_Y] * x) * states[own + INVERSE_INERTIA];
  states[other + VX] -= x * states[other + INVERSE_MASS];
  states[other + VY] -= y * states[other + INVERSE_MASS];
  states[other + SPIN] -= (data[from + ARM_X] * y - data[from + ARM_Y] * x) * states[other + INVERSE_INERTIA];
  if (sign < 0) data[at + PULL_X] = data[at + PULL_Y] = 0;
  if (contacts.firstOf[forest.links[node]] >= 0) contacts.warm(context, states, forest.links[node], sign);
}

export function isWild({ forest, contacts, states }: Pass, root: number, end: number): boolean {
  const { data } = forest;
  let before = 0;
  let after = 0;
  for (let at = root * NODE_SIZE; at < end * NODE_SIZE; at += NODE_SIZE) {
    const x = data[at + BEFORE_X];
    const y = data[at + BEFORE_Y];
    before = Math.max(before, Math.abs(x) + Math.abs(y));
    after = Math.max(after, Math.abs(x + data[at + CHANGE_X]) + Math.abs(y + data[at + CHANGE_Y]));
  }
  if (after <= WILD_GAIN * before + WILD_SPEED) return false;
  for (let node = root + 1; node < end; node++) {
    for (let i = contacts.firstOf[forest.links[node]]; i >= 0; i = contacts.next[i]) {
      if (contacts.data[i * ROPE_CONTACT_SIZE + PRESSING] === 0) continue;
      const other = solverBodyOf(contacts.others[i]);
      before = Math.max(before, Math.abs(states[other + VX]) + Math.abs(states[other + VY]));
    }
  }
  return !(after <= WILD_GAIN * before + WILD_SPEED);
}

/** Has each rigid link and each contact ask only that its two sides go together. Such a solve can only lose energy. */
export function clampEnergy({ context, forest, contacts }: Pass, root: number, end: number): void {
  for (let node = root + 1, at = node * NODE_SIZE; node < end; node++, at += NODE_SIZE) {
    const link = forest.links[node];
    if (context.links.compliance[link] === 0) forest.data[at + WANTED] = 0;
    forest.data[at + WANTED_ACROSS] = 0;
    for (let i = contacts.firstOf[link]; i >= 0; i = contacts.next[i])
      contacts.data[i * ROPE_CONTACT_SIZE + PARTING] = 0;
  }
}

/** Shortens a tree's moves alike, if any is too long. */
export function restrain({ data }: Forest, root: number, end: number): void {
  let most = MAX_MOVE;
  for (let at = root * NODE_SIZE; at < end * NODE_SIZE; at += NODE_SIZE) {
    most = Math.max(most, Math.abs(data[at + CHANGE_X]), Math.abs(data[at + CHANGE_Y]));
  }
  for (let at = root * NODE_SIZE; most > MAX_MOVE && at < end * NODE_SIZE; at += NODE_SIZE) {
    data[at + CHANGE_X] *= MAX_MOVE / most;
    data[at + CHANGE_Y] *= MAX_MOVE / most;
  }
}

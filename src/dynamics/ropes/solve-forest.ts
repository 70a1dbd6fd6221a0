// Solves each tree of links for its nodes' changes of velocity, by eliminating from the leaves to the root. A rope segment's
// contacts are part of the system: solved apart, they would feel only the rope's mass, and not what hangs on it.
import { length } from '../../geometry/scalar.ts';
import { INVERSE_INERTIA, INVERSE_MASS, SPIN, VX, VY } from '../kernel/layout.ts';
import { SLACK } from '../links.ts';
import { allowForTension } from './aim-links.ts';
import { addContactTerms, applyContacts, reviewContacts } from './contact-terms.ts';
import { clampEnergy, isWild, restrain } from './energy-clamp.ts';
import {
  ALLOWED,
  ALONG_X,
  ALONG_Y,
  ARM_X,
  ARM_Y,
  BEFORE_X,
  BEFORE_Y,
  CHANGE_X,
  CHANGE_Y,
  DISTANCE,
  FIRMNESS,
  FIRMNESS_ACROSS,
  type Forest,
  JOINT,
  LEVERED,
  LIGHTER,
  NODE_SIZE,
  OWN,
  PULL_X,
  PULL_Y,
  SNAPPED,
  SPENT,
  TAUT,
  WANTED,
  WANTED_ACROSS,
} from './forest.ts';
import type { Pass } from './pass.ts';

/** A tree is solved again when its guess at what is taut, or at the tension, proves wrong: in all up to this often. */
const MAX_SOLVES = 8;
/** The mass of what cannot move. */
const IMMOVABLE_MASS = 1e60;
/** A guess that is wrong by less than this, in px, stands. */
const TOLERANCE = 0.002;

export function solveForest(pass: Pass, isCorrecting: boolean): void {
  const { starts, strained } = pass.forest;
  pass.isCorrecting = isCorrecting;
  pass.isStruck = false;
  pass.tolerance = isCorrecting ? TOLERANCE : TOLERANCE / pass.context.dt;
  for (let tree = 0; tree + 1 < starts.count; tree++) if (!isCorrecting || strained[tree]) solveTree(pass, tree);
}

/** A thing that a rope segment stops takes only part of the impact in one solve, so those trees are solved again. */
export function solveStruck(pass: Pass): void {
  const { data, starts, strained } = pass.forest;
  if (!pass.isStruck) return;
  pass.isStruck = false;
  for (let tree = 0; tree + 1 < starts.count; tree++) {
    if (!strained[tree]) continue;
    // The new impulses stand in for the last ones.
    for (let at = (starts.items[tree] + 1) * NODE_SIZE; at < starts.items[tree + 1] * NODE_SIZE; at += NODE_SIZE) {
      data[at + SPENT] = Math.max(0, data[at + SPENT] - length(data[at + PULL_X], data[at + PULL_Y]));
    }
    solveTree(pass, tree);
  }
}

function solveTree(pass: Pass, tree: number): void {
  const { forest, isCorrecting } = pass;
  const root = forest.starts.items[tree];
  const end = forest.starts.items[tree + 1];
  pass.rigid = forest.rigid[tree];
  pass.mass = forest.masses[tree];
  let isWrong = true;
  for (let solves = 0; isWrong && solves < MAX_SOLVES; solves++) {
    assemble(pass, root, end);
    eliminate(forest, root, end);
    isWrong = review(pass, root, end);
  }
  if (!isCorrecting && (isWrong || isWild(pass, root, end))) {
    clampEnergy(pass, root, end);
    assemble(pass, root, end);
    eliminate(forest, root, end);
  }
  if (isCorrecting) restrain(forest, root, end);
  pass.strikes = false;
  apply(pass, root, end);
  forest.strained[tree] = +pass.strikes;
  pass.isStruck ||= pass.strikes;
}

/** Solves again each tree that is one link between things that turn. */
export function solveHinges(pass: Pass): void {
  const { forest } = pass;
  const { data, hinges } = forest;
  for (let i = 0; i < hinges.count; i++) {
    const root = hinges.items[i];
    const spent = data[(root + 1) * NODE_SIZE + SPENT];
    assemble(pass, root, root + 2);
    eliminate(forest, root, root + 2);
    apply(pass, root, root + 2);
    data[(root + 1) * NODE_SIZE + SPENT] = spent;
  }
}

function assemble(pass: Pass, root: number, end: number): void {
  const { forest, states, contacts } = pass;
  const { data, parents, flags, solverBodies, links: linkOf } = forest;
  const { firstOf } = contacts;
  for (let node = root, at = root * NODE_SIZE; node < end; node++, at += NODE_SIZE) {
    const body = solverBodies[node];
    const inverseMass = states[body + INVERSE_MASS];
    let vx = states[body + VX];
    let vy = states[body + VY];
    let xx = inverseMass > 0 ? 1 / inverseMass : IMMOVABLE_MASS;
    let xy = 0;
    let yy = xx;
    if (flags[node] & LEVERED) {
      const armX = data[at + ARM_X];
      const armY = data[at + ARM_Y];
      const turn = states[body + INVERSE_INERTIA];
      // The mass that is felt at the anchor: less than the whole, across the arm.
      const eased = turn > 0 ? (xx * turn) / (inverseMass + turn * (armX * armX + armY * armY)) : 0;
      vx -= states[body + SPIN] * armY;
      vy += states[body + SPIN] * armX;
      xx -= eased * armY * armY;
      xy += eased * armX * armY;
      yy -= eased * armX * armX;
    }
    data[at + BEFORE_X] = vx;
    data[at + BEFORE_Y] = vy;
    let jointXX = 0;
    let jointXY = 0;
    let jointYY = 0;
    let x = 0;
    let y = 0;
    if (node > root) {
      const from = parents[node] * NODE_SIZE;
      const alongX = data[at + ALONG_X];
      const alongY = data[at + ALONG_Y];
      const firm = flags[node] & TAUT ? data[at + FIRMNESS] : 0;
      const across = flags[node] & SNAPPED ? 0 : data[at + FIRMNESS_ACROSS];
      vx -= data[from + BEFORE_X];
      vy -= data[from + BEFORE_Y];
      const pull = firm * (data[at + WANTED] - vx * alongX - vy * alongY);
      const side = across * (data[at + WANTED_ACROSS] - vy * alongX + vx * alongY);
      x = pull * alongX - side * alongY - data[at + PULL_X];
      y = pull * alongY + side * alongX - data[at + PULL_Y];
      jointXX = firm * alongX * alongX + across * alongY * alongY;
      jointXY = (firm - across) * alongX * alongY;
      jointYY = firm * alongY * alongY + across * alongX * alongX;
      data[from + OWN] += jointXX;
      data[from + OWN + 1] += jointXY;
      data[from + OWN + 2] += jointYY;
      data[from + CHANGE_X] -= x;
      data[from + CHANGE_Y] -= y;
    }
    data[at + OWN] = xx + jointXX;
    data[at + OWN + 1] = xy + jointXY;
    data[at + OWN + 2] = yy + jointYY;
    data[at + JOINT] = jointXX;
    data[at + JOINT + 1] = jointXY;
    data[at + JOINT + 2] = jointYY;
    data[at + CHANGE_X] = x;
    data[at + CHANGE_Y] = y;
    if (node > root && firstOf[linkOf[node]] >= 0) addContactTerms(pass, node);
  }
}

/** Leaves each OWN block inverted, and the answer in CHANGE_X and CHANGE_Y. */
function eliminate({ data, parents }: Forest, root: number, end: number): void {
  for (let node = end - 1, at = node * NODE_SIZE; node >= root; node--, at -= NODE_SIZE) {
    const scale = 1 / (data[at + OWN] * data[at + OWN + 2] - data[at + OWN + 1] * data[at + OWN + 1]);
    const xx = data[at + OWN + 2] * scale;
    const xy = -data[at + OWN + 1] * scale;
    const yy = data[at + OWN] * scale;
    const x = xx * data[at + CHANGE_X] + xy * data[at + CHANGE_Y];
    const y = xy * data[at + CHANGE_X] + yy * data[at + CHANGE_Y];
    data[at + OWN] = xx;
    data[at + OWN + 1] = xy;
    data[at + OWN + 2] = yy;
    data[at + CHANGE_X] = x;
    data[at + CHANGE_Y] = y;
    if (node === root) break;
    const to = parents[node] * NODE_SIZE;
    const jointXX = data[at + JOINT];
    const jointXY = data[at + JOINT + 1];
    const jointYY = data[at + JOINT + 2];
    const topX = jointXX * xx + jointXY * xy;
    const topY = jointXX * xy + jointXY * yy;
    const bottomX = jointXY * xx + jointYY * xy;
    const bottomY = jointXY * xy + jointYY * yy;
    data[to + OWN] -= topX * jointXX + topY * jointXY;
    data[to + OWN + 1] -= topX * jointXY + topY * jointYY;
    data[to + OWN + 2] -= bottomX * jointXY + bottomY * jointYY;
    data[to + CHANGE_X] += jointXX * x + jointXY * y;
    data[to + CHANGE_Y] += jointXY * x + jointYY * y;
  }
  for (let node = root + 1, at = node * NODE_SIZE; node < end; node++, at += NODE_SIZE) {
    const from = parents[node] * NODE_SIZE;
    const x = data[at + JOINT] * data[from + CHANGE_X] + data[at + JOINT + 1] * data[from + CHANGE_Y];
    const y = data[at + JOINT + 1] * data[from + CHANGE_X] + data[at + JOINT + 2] * data[from + CHANGE_Y];
    data[at + CHANGE_X] += data[at + OWN] * x + data[at + OWN + 1] * y;
    data[at + CHANGE_Y] += data[at + OWN + 1] * x + data[at + OWN + 2] * y;
  }
}

/** What the answer makes of the link in hand: how far it is from the speed that it wants, and its impulses. */
const result = { shortfall: 0.5, pull: 0.5, side: 0.5 };

function measure({ data, parents, flags }: Forest, node: number): void {
  const at = node * NODE_SIZE;
  const from = parents[node] * NODE_SIZE;
  const vx = data[at + BEFORE_X] + data[at + CHANGE_X] - data[from + BEFORE_X] - data[from + CHANGE_X];
  const vy = data[at + BEFORE_Y] + data[at + CHANGE_Y] - data[from + BEFORE_Y] - data[from + CHANGE_Y];
  const swing = vy * data[at + ALONG_X] - vx * data[at + ALONG_Y];
  result.shortfall = data[at + WANTED] - vx * data[at + ALONG_X] - vy * data[at + ALONG_Y];
  result.pull = flags[node] & TAUT ? data[at + FIRMNESS] * result.shortfall : 0;
  result.side = flags[node] & SNAPPED ? 0 : data[at + FIRMNESS_ACROSS] * (data[at + WANTED_ACROSS] - swing);
}

/**
 * Whether a pull or a push would throw a link's ends aside faster than a substep can follow. `fling` is the impulse that
 * would take its lighter end a whole length in one.
 */
const isUnforeseen = (pull: number, allowed: number, fling: number): boolean =>
  Math.abs(pull) > 2 * allowed + 0.125 * fling;

/** Corrects the guesses that the answer belies. True if there were any. */
function review(pass: Pass, root: number, end: number): boolean {
  const { context, forest, contacts, isCorrecting, tolerance } = pass;
  const { links } = context;
  const { data, flags } = forest;
  const time = isCorrecting ? 1 : context.dt;
  let isWrong = false;
  let weakest = -1;
  let worst = 1;
  for (let node = root + 1, at = node * NODE_SIZE; node < end; node++, at += NODE_SIZE) {
    if (flags[node] & SNAPPED) continue;
    const link = forest.links[node];
    measure(forest, node);
    if (links.flags[link] & SLACK && data[at + ALLOWED] < Infinity && data[at + FIRMNESS] > 0) {
      if (flags[node] & TAUT ? result.pull > tolerance * data[at + LIGHTER] : result.shortfall < -tolerance) {
        flags[node] ^= TAUT;
        isWrong = true;
      }
    }
    if (isUnforeseen(result.pull, data[at + ALLOWED], (data[at + LIGHTER] * data[at + DISTANCE]) / time)) {
      data[at + ALLOWED] = 2 * Math.abs(result.pull);
      allowForTension(context, forest, node, isCorrecting);
      isWrong = true;
    }
    if (links.strength[link] < Infinity && !isCorrecting) {
      const strain = (data[at + SPENT] + length(result.pull, result.side)) / (links.strength[link] * context.stepTime);
      if (strain > worst) weakest = node;
      worst = Math.max(worst, strain);
    }
    if (contacts.firstOf[link] >= 0 && reviewContacts(pass, node)) isWrong = true;
  }
  // Only the first to go: that may spare the rest.
  if (weakest >= 0) flags[weakest] = (flags[weakest] & ~TAUT) | SNAPPED;
  return isWrong || weakest >= 0;
}

function apply(pass: Pass, root: number, end: number): void {
  const { forest, states, contacts } = pass;
  const { data, flags, solverBodies, links: linkOf } = forest;
  const { firstOf } = contacts;
  for (let node = root, at = root * NODE_SIZE; node < end; node++, at += NODE_SIZE) {
    const body = solverBodies[node];
    const inverseMass = states[body + INVERSE_MASS];
    if (inverseMass > 0 && !(flags[node] & LEVERED)) {
      states[body + VX] += data[at + CHANGE_X];
      states[body + VY] += data[at + CHANGE_Y];
    } else if (inverseMass > 0) {
      const armX = data[at + ARM_X];
      const armY = data[at + ARM_Y];
      const turn = states[body + INVERSE_INERTIA];
      const twist = turn * (armX * data[at + CHANGE_Y] - armY * data[at + CHANGE_X]);
      const spin = twist === 0 ? 0 : twist / (inverseMass + turn * (armX * armX + armY * armY));
      states[body + VX] += data[at + CHANGE_X] + spin * armY;
      states[body + VY] += data[at + CHANGE_Y] - spin * armX;
      states[body + SPIN] += spin;
    }
    if (node === root) continue;
    measure(forest, node);
    const { pull, side } = result;
    data[at + PULL_X] = pull * data[at + ALONG_X] - side * data[at + ALONG_Y];
    data[at + PULL_Y] = pull * data[at + ALONG_Y] + side * data[at + ALONG_X];
    data[at + SPENT] += data[at + ALLOWED] < Infinity ? Math.abs(pull) : length(pull, side);
    if (firstOf[linkOf[node]] >= 0) applyContacts(pass, node);
  }
}

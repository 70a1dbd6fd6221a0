// Before each solve of the forest: where each link is, and what it wants of its ends.
import { clamp, length } from '../../geometry/scalar.ts';
import { updateRotation } from '../../geometry/trig.ts';
import type { StepContext } from '../context.ts';
import { DX, DY, SPIN, TURN, VX, VY, X, Y } from '../kernel/layout.ts';
import { BOUNDED, ROPE_SEGMENT, SHORTEST_ROD, SLACK } from '../links.ts';
import { rowOf } from '../solver-bodies.ts';
import {
  ALLOWED,
  ALONG_X,
  ALONG_Y,
  ANCHOR_X,
  ANCHOR_Y,
  ARM_X,
  ARM_Y,
  DISTANCE,
  FIRMNESS,
  FIRMNESS_ACROSS,
  type Forest,
  LEVERED,
  LIGHTER,
  NODE_SIZE,
  PLACE_X,
  PLACE_Y,
  PULL_X,
  PULL_Y,
  SNAPPED,
  START_X,
  START_Y,
  SWING,
  TAUT,
  WANTED,
  WANTED_ACROSS,
} from './forest.ts';
import type { RopeContacts } from './rope-contacts.ts';

/** A link within this many px of its length is left as it is. */
const SLOP = 0.002;
/** So is a rope segment that is within this share of it. */
const SEGMENT_SLOP = 0.004;
/** The most that a link is brought toward its length in one step, in px. */
const MAX_CORRECTION = 16;
/** For the tension that a link is assumed to have, it is taken to be at least this long, in px. */
const SHORTEST = 0.5;
/** Tension stiffens a link by at most this many times the mass of its lighter end. */
const STIFFEST = 1e5;

/** Past this many radians a substep, allowing for an end's curve would feed the spin that causes it. */
const SMOOTH_TURN = 0.2;
/** The stretch, in px, past which a BOUNDED spring pulls no harder. */
const BOUND = 60;

const rotation = { angle: 0.5, cos: 0.5, sin: 0.5 };

/**
 * For a substep. A rigid link only keeps the length that it has: putting that right would give it speed from nowhere,
 * and is left to `aimToCorrect`.
 */
export function aimLinks(context: StepContext, forest: Forest, states: Float64Array): void {
  const { links, dt } = context;
  const { data, parents, flags, starts, solverBodies, links: linkOf } = forest;
  place(context, forest, states);
  for (let tree = 0; tree + 1 < starts.count; tree++) {
    const rigid = forest.rigid[tree];
    for (let node = starts.items[tree], end = starts.items[tree + 1]; node < end; node++) {
      const at = node * NODE_SIZE;
      const own = solverBodies[node];
      data[at + START_X] = states[own + VX];
      data[at + START_Y] = states[own + VY];
      if (parents[node] < 0) continue;
      const from = parents[node] * NODE_SIZE;
      const link = linkOf[node];
      const other = solverBodies[parents[node]];
      const alongX = data[at + ALONG_X];
      const alongY = data[at + ALONG_Y];
      let vx = states[own + VX] - states[other + VX];
      let vy = states[own + VY] - states[other + VY];
      // An end that is carried round curves inward, whatever the link does.
      let curveX = 0;
      let curveY = 0;
      if ((flags[node] | flags[parents[node]]) & LEVERED) {
        const spin = states[own + SPIN];
        const otherSpin = states[other + SPIN];
        vx += otherSpin * data[from + ARM_Y] - spin * data[at + ARM_Y];
        vy += spin * data[at + ARM_X] - otherSpin * data[from + ARM_X];
        const mine = Math.abs(spin) * dt < SMOOTH_TURN ? 0.5 * dt * spin * spin : 0;
        const theirs = Math.abs(otherSpin) * dt < SMOOTH_TURN ? 0.5 * dt * otherSpin * otherSpin : 0;
        curveX = mine * data[at + ARM_X] - theirs * data[from + ARM_X];
        curveY = mine * data[at + ARM_Y] - theirs * data[from + ARM_Y];
      }
      const rest = links.length[link];
      const distance = data[at + DISTANCE];
      const compliance = links.compliance[link];
      const swing = vy * alongX - vx * alongY;
      const veer = rest < SHORTEST_ROD ? 0 : veerOf(swing, distance, dt);
      const isSlack = rest >= SHORTEST_ROD && links.flags[link] & SLACK;
      const pull = data[at + PULL_X] * alongX + data[at + PULL_Y] * alongY;
      let wanted = curveX * alongX + curveY * alongY - veer;
      let firmness = rigid;
      if (compliance > 0) {
        const response = dt * dt + links.damping[link] * compliance * dt;
        firmness = Math.min(rigid, response / compliance);
        wanted += (Math.max(rest - distance, links.flags[link] & BOUNDED ? -BOUND : -Infinity) * dt) / response;
      } else {
        // Even a rigid link gives a little under a load, and would go on giving. Aiming as much the other way stops that.
        wanted += pull / rigid;
        if (isSlack && distance < rest) wanted += (rest - distance) / dt;
      }
      const isTaut = !(flags[node] & SNAPPED) && (!isSlack || pull < 0 || vx * alongX + vy * alongY > wanted);
      flags[node] = isTaut ? flags[node] | TAUT : flags[node] & ~TAUT;
      data[at + WANTED] = wanted;
      data[at + FIRMNESS] = firmness;
      data[at + SWING] = swing;
      if (rest < SHORTEST_ROD) {
        data[at + WANTED_ACROSS] = curveY * alongX - curveX * alongY;
        data[at + FIRMNESS_ACROSS] = firmness;
        data[at + ALLOWED] = Infinity;
      } else {
        data[at + ALLOWED] = isTaut ? Math.abs(pull) : 0;
        allowForTension(context, forest, node, false);
        data[at + PULL_X] = pull * alongX;
        data[at + PULL_Y] = pull * alongY;
      }
      // A stiff spring that started from its last impulse could ring ever louder.
      if (compliance > 0 || !isTaut) data[at + PULL_X] = data[at + PULL_Y] = 0;
    }
  }
}

/** For the solve that brings rigid links to their lengths, whose speeds are px. False if no tree needs it. */
export function aimToCorrect(
  context: StepContext,
  forest: Forest,
  contacts: RopeContacts,
  states: Float64Array,
): boolean {
  const { links } = context;
  const { data, parents, flags, starts } = forest;
  let isNeeded = false;
  place(context, forest, states);
  for (let tree = 0; tree + 1 < starts.count; tree++) {
    forest.strained[tree] = 0;
    for (let node = starts.items[tree]; node < starts.items[tree + 1]; node++) {
      if (parents[node] < 0) continue;
      const at = node * NODE_SIZE;
      const link = forest.links[node];
      const rest = links.length[link];
      const stretch = data[at + DISTANCE] - rest;
      const isRigid = links.compliance[link] === 0 && !(flags[node] & SNAPPED);
      const isTaut = isRigid && (stretch > -SLOP || !(links.flags[link] & SLACK));
      const slop = links.flags[link] & ROPE_SEGMENT ? SEGMENT_SLOP * rest : SLOP;
      if ((isTaut && Math.abs(stretch) > slop) || contacts.isSunk(link)) {
        forest.strained[tree] = 1;
        isNeeded = true;
      }
      flags[node] = (flags[node] & ~TAUT) | (isTaut ? TAUT : 0);
      data[at + FIRMNESS] = isRigid ? forest.rigid[tree] : 0;
      data[at + WANTED] = isTaut ? clamp(-stretch, -MAX_CORRECTION, MAX_CORRECTION) : -stretch;
      data[at + PULL_X] = data[at + PULL_Y] = data[at + WANTED_ACROSS] = data[at + SWING] = 0;
      data[at + ALLOWED] = rest < SHORTEST_ROD ? Infinity : 0;
      data[at + FIRMNESS_ACROSS] = rest < SHORTEST_ROD ? data[at + FIRMNESS] : 0;
    }
  }
  return isNeeded;
}

/**
 * Tension stiffens a link sideways. Left out of the solve, that would make a light rope under a heavy weight whip about,
 * so the link resists swinging by as much. Where its ends are heavy enough to cope, it resists only a change of swing.
 */
export function allowForTension({ links, dt }: StepContext, forest: Forest, node: number, isCorrecting: boolean): void {
  const { data } = forest;
  const at = node * NODE_SIZE;
  const lighter = data[at + LIGHTER];
  const stiffness = stiffnessOf(data[at + ALLOWED] * (isCorrecting ? 1 : dt), data[at + DISTANCE], lighter);
  const firmness = stiffness + (isCorrecting ? 0 : links.viscosity[forest.links[node]] * dt * lighter);
  data[at + FIRMNESS_ACROSS] = firmness;
  data[at + WANTED_ACROSS] = swingWanted(data[at + SWING], stiffness, firmness, lighter);
}

const stiffnessOf = (tension: number, distance: number, lighter: number): number =>
  Math.min(STIFFEST * lighter, tension / Math.max(distance, SHORTEST));

const swingWanted = (swing: number, stiffness: number, firmness: number, lighter: number): number =>
  firmness > 0 ? (swing * stiffness * lighter) / ((stiffness + lighter) * firmness) : 0;

/** How fast a link's ends must close to stay as far apart, while one swings round the other. */
const veerOf = (swing: number, distance: number, dt: number): number =>
  (0.5 * dt * swing * swing) / Math.max(distance, 2 * dt * Math.abs(swing), SHORTEST_ROD);

/** Finds where each node is, and its direction and distance from its parent. */
function place({ bodies }: StepContext, forest: Forest, states: Float64Array): void {
  const { data, parents, flags, count, solverBodies } = forest;
  for (let node = 0, at = 0; node < count; node++, at += NODE_SIZE) {
    const body = solverBodies[node];
    if (flags[node] & LEVERED) {
      rotation.angle = bodies.previousAngle[rowOf(body)] + states[body + TURN];
      updateRotation(rotation);
      data[at + ARM_X] = rotation.cos * data[at + ANCHOR_X] - rotation.sin * data[at + ANCHOR_Y];
      data[at + ARM_Y] = rotation.sin * data[at + ANCHOR_X] + rotation.cos * data[at + ANCHOR_Y];
    }
    const placeX = states[body + X] + states[body + DX] + data[at + ARM_X];
    const placeY = states[body + Y] + states[body + DY] + data[at + ARM_Y];
    data[at + PLACE_X] = placeX;
    data[at + PLACE_Y] = placeY;
    if (parents[node] < 0) continue;
    const from = parents[node] * NODE_SIZE;
    const x = placeX - data[from + PLACE_X];
    const y = placeY - data[from + PLACE_Y];
    const distance = length(x, y);
    data[at + DISTANCE] = distance;
    data[at + ALONG_X] = distance > 1e-9 ? x / distance : 1;
    data[at + ALONG_Y] = distance > 1e-9 ? y / distance : 0;
  }
}

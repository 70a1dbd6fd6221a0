// Takes things to where the solver has them, by the same sweeps that move a thing on its own.

import { Pose } from '../collision/hull.ts';
import { isPathClear } from '../collision/sweep-polygon.ts';
import type { IntList } from '../geometry/int-list.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { updateRotation } from '../geometry/trig.ts';
import { CARRIED, CHARACTER, DISC, IMMOVABLE, MAX_SPIN, POLYGON, SETTLED, SNAGGED, WHEEL } from './bodies.ts';
import { ADDED_MASS, DX, DY, SPIN, TURN, VX, VY, X, Y } from './kernel/layout.ts';
import type { Scene } from './scene.ts';
import { solverBodyOf } from './solver-bodies.ts';
import { MAX_TURN } from './sweeps/move-polygon.ts';
import { displace, displacement } from './sweeps/shove.ts';

/** A thing that gets less than this share of a way longer than this many px is held by something that it did not see. */
const HELD_SHARE = 0.25;
const HELD_DISTANCE = 0.05;

const from = new Pose();
const to = new Pose();

/** Each of the awake rows that is in an island. */
export function commitEach(scene: Scene, { items, count }: IntList, islandOf: Int32Array, states: Float64Array): void {
  const { flags, x, y, vx, vy, clearance, addedMass, ahead, behind } = scene.bodies;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    if (islandOf[row] < 0) continue;
    const body = solverBodyOf(row);
    const rowFlags = flags[row];
    addedMass[row] = states[body + ADDED_MASS];
    const dx = states[body + DX];
    const dy = states[body + DY];
    const isFree = Math.abs(dx) + Math.abs(dy) <= clearance[row] || (ahead[row] | behind[row]) !== 0;
    if (!isFree || (rowFlags & (DISC | WHEEL | CARRIED | IMMOVABLE)) !== DISC) {
      commit(scene, states, row);
      continue;
    }
    x[row] = states[body + X] + dx;
    y[row] = states[body + Y] + dy;
    vx[row] = states[body + VX];
    vy[row] = states[body + VY];
    flags[row] = rowFlags & ~(SETTLED | SNAGGED);
  }
}

function commit(scene: Scene, states: Float64Array, row: number): void {
  const { bodies } = scene;
  const flags = bodies.flags[row];
  const body = solverBodyOf(row);
  to.x = states[body + X] + states[body + DX];
  to.y = states[body + Y] + states[body + DY];
  // A rope segment has been kept from the terrain all the way.
  const isRopeNode = bodies.isRopeNode(row);
  if (isRopeNode) {
    bodies.x[row] = to.x;
    bodies.y[row] = to.y;
  }
  if (flags & IMMOVABLE) return;
  if (flags & CHARACTER) scene.controllers.get(row)?.takeBack?.(states, body);
  if (!(flags & (DISC | POLYGON))) return;

  bodies.flags[row] &= ~(SETTLED | SNAGGED);
  bodies.vx[row] = states[body + VX] - (flags & CARRIED ? bodies.carryX[row] : 0);
  bodies.vy[row] = states[body + VY] - (flags & CARRIED ? bodies.carryY[row] : 0);
  bodies.spin[row] = clamp(states[body + SPIN], -MAX_SPIN, MAX_SPIN);
  if (isRopeNode) return;
  const carried = bodies.angle[row] - bodies.previousAngle[row];
  const turn = clamp(states[body + TURN], -MAX_SPIN * scene.stepTime, MAX_SPIN * scene.stepTime) - carried;
  const dx = to.x - bodies.x[row];
  const dy = to.y - bodies.y[row];
  const way = length(dx, dy) + (flags & POLYGON ? Math.abs(turn) * bodies.radius[row] : 0);
  if (flags & (POLYGON | WHEEL)) {
    to.angle = bodies.angle[row] + turn;
    updateRotation(to);
  }
  const swing = flags & POLYGON ? Math.abs(turn + scene.predictions.turned[row]) * bodies.radius[row] : 0;
  const isInTheClear = length(states[body + DX], states[body + DY]) + swing <= bodies.clearance[row];
  const isClear = isInTheClear || (flags & POLYGON && Math.abs(turn) <= MAX_TURN && canGo(scene, row));
  if (flags & WHEEL || (isClear && flags & POLYGON)) {
    bodies.angle[row] = to.angle;
    bodies.cos[row] = to.cos;
    bodies.sin[row] = to.sin;
  }
  if (isClear) {
    bodies.x[row] = to.x;
    bodies.y[row] = to.y;
    return;
  }
  const angle = bodies.angle[row];
  displacement.dx = dx;
  displacement.dy = dy;
  displacement.turn = flags & POLYGON ? turn : 0;
  displace(scene, row);
  const turned = Math.abs(bodies.angle[row] - angle) * bodies.radius[row];
  const gone = length(bodies.x[row] + dx - to.x, bodies.y[row] + dy - to.y) + turned;
  if (way < HELD_DISTANCE || gone > HELD_SHARE * way) return;
  // The next step looks harder for it. If that fails too, at least no speed builds up.
  bodies.flags[row] |= SNAGGED;
  if (flags & SNAGGED) bodies.stop(row);
}

function canGo(scene: Scene, row: number): boolean {
  const { bodies } = scene;
  const hull = bodies.hull(row);
  from.x = bodies.x[row];
  from.y = bodies.y[row];
  from.cos = bodies.cos[row];
  from.sin = bodies.sin[row];
  from.place(hull);
  to.place(hull);
  scene.focus(row);
  return isPathClear(hull, from, to, scene.obstacles);
}

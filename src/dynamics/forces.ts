// What acts on a body besides the World's gravity: the game's forces, its damping, and zones. Such a row is AFFECTED.
import { clamp, decay } from '../geometry/scalar.ts';
import { AFFECTED, ASLEEP, type Bodies, IMMOVABLE, MAX_SPEED, MAX_SPIN, WEIGHTLESS } from './bodies.ts';
import type { Space } from './space.ts';

/** The acceleration that `accelerationOf` found, in px/s². */
export const acceleration = { x: 0.5, y: 0.5 };

/** For the next step. A body of many members shares it out as a rigid one would. */
export function addForce(bodies: Bodies, row: number, x: number, y: number, torque: number): void {
  const { mass } = bodies;
  const members = bodies.membersOf(row);
  if (members.length === 0) {
    bodies.flags[row] |= AFFECTED;
    bodies.forceX[row] += x;
    bodies.forceY[row] += y;
    bodies.forceTorque[row] += torque;
    return;
  }
  const armsOf = (member: number): number[] => [bodies.x[member] - bodies.x[row], bodies.y[member] - bodies.y[row]];
  const inertia = members.reduce(
    (sum, member) => sum + mass[member] * armsOf(member).reduce((square, arm) => square + arm * arm, 0),
    0,
  );
  for (const member of members) {
    const [armX, armY] = armsOf(member);
    const turn = inertia > 0 ? (torque * mass[member]) / inertia : 0;
    addForce(
      bodies,
      member,
      (x * mass[member]) / mass[row] - turn * armY,
      (y * mass[member]) / mass[row] + turn * armX,
      0,
    );
  }
}

/** At the start of a step: forgets what acted in the last one, and turns the game's forces into accelerations. */
export function takeForces({ bodies, gravity, stepTime }: Space): void {
  const { flags, forceX, forceY, forceTorque, mass } = bodies;
  const most = MAX_SPEED / stepTime;
  const mostSpin = (2 * MAX_SPIN) / stepTime;
  for (let row = 0; row < bodies.count; row++) {
    if ((flags[row] & (AFFECTED | ASLEEP)) !== AFFECTED) continue;
    const isForced = forceX[row] !== 0 || forceY[row] !== 0 || forceTorque[row] !== 0;
    if (!isForced && bodies.damping[row] === 0 && bodies.angularDamping[row] === 0) flags[row] &= ~AFFECTED;
    bodies.gravityX[row] = gravity.x;
    bodies.gravityY[row] = gravity.y;
    bodies.pushX[row] = clamp(forceX[row] / mass[row], -most, most);
    bodies.pushY[row] = clamp(forceY[row] / mass[row], -most, most);
    bodies.pushSpin[row] = isForced
      ? clamp((forceTorque[row] * bodies.turnability(row)) / mass[row], -mostSpin, mostSpin)
      : 0;
    bodies.submerged[row] = bodies.fluidDrag[row] = bodies.flowX[row] = bodies.flowY[row] = 0;
    forceX[row] = forceY[row] = forceTorque[row] = 0;
  }
}

/** Sets `acceleration` to a row's own, before any drag. */
export function accelerationOf({ bodies, gravity }: Space, row: number): void {
  const flags = bodies.flags[row];
  const weight = flags & WEIGHTLESS ? 0 : bodies.gravityScale[row];
  const isAffected = (flags & (AFFECTED | IMMOVABLE)) === AFFECTED;
  acceleration.x = isAffected ? bodies.gravityX[row] * weight + bodies.pushX[row] : gravity.x * weight;
  acceleration.y = isAffected ? bodies.gravityY[row] * weight + bodies.pushY[row] : gravity.y * weight;
}

/**
 * For a row that moves by itself for a whole step: sets `acceleration`, and applies its torque and its drag. Drag is
 * integrated exactly, so it comes to the same at any step rate.
 */
export function applyForces(space: Space, row: number): void {
  const { bodies, stepTime } = space;
  accelerationOf(space, row);
  if ((bodies.flags[row] & (AFFECTED | IMMOVABLE)) !== AFFECTED) return;
  const turning = (bodies.angularDamping[row] + bodies.fluidDrag[row]) * stepTime;
  bodies.spin[row] = bodies.spin[row] * decay(turning) + bodies.pushSpin[row] * stepTime * meanDecay(turning);
  const rate = bodies.damping[row] + bodies.fluidDrag[row];
  if (rate === 0) return;
  slow(bodies, row, decay(rate * stepTime), bodies.fluidDrag[row] / rate);
  acceleration.x *= meanDecay(rate * stepTime);
  acceleration.y *= meanDecay(rate * stepTime);
}

/** The share of what is gained evenly through a time that is left at the end of it. */
const meanDecay = (exponent: number): number => (exponent < 1e-6 ? 1 : (1 - decay(exponent)) / exponent);

function slow({ vx, vy, flowX, flowY }: Bodies, row: number, kept: number, flowShare: number): void {
  vx[row] = vx[row] * kept + flowX[row] * flowShare * (1 - kept);
  vy[row] = vy[row] * kept + flowY[row] * flowShare * (1 - kept);
}

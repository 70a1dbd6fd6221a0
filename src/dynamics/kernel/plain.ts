// The kernel in plain TypeScript: the reference, and the fallback where there is no WebAssembly. assembly/simd.ts does
// the same arithmetic in the same order on two contacts at once, and so gives the same bits. Change the two together.
// The method is Erin Catto's: "Iterative Dynamics with Temporal Coherence" (2005), and "Solver2D" (2024).
// Each loop works from `start` up to `end`: in a list of bodies, by integer, or in the batches, by number.
import {
  BATCH_SIZE,
  BIAS,
  BIAS_RATE,
  CORRECTION_SHARE,
  DX,
  DY,
  FREE_SPIN,
  FREE_VX,
  FREE_VY,
  FRICTION,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  IMPACT_SPEED,
  IMPULSE_KEPT,
  INVERSE_INERTIA,
  INVERSE_MASS,
  MAX_CORRECTION,
  MOST_SAG,
  NORMAL_IMPULSE,
  NORMAL_LEVER_A,
  NORMAL_LEVER_B,
  NORMAL_MASS,
  NX,
  NY,
  OWED,
  RELAXATION,
  REPEATS,
  SAG,
  SEPARATION,
  SLOP,
  SPEED_KEPT,
  SPIN,
  SPIN_KEPT,
  SUBSTEP,
  TANGENT_IMPULSE,
  TANGENT_LEVER_A,
  TANGENT_LEVER_B,
  TANGENT_MASS,
  TANGENT_SPEED,
  TOTAL_IMPULSE,
  TURN,
  VX,
  VY,
} from './layout.ts';
import * as memory from './memory.ts';

/** From a batch's first contact to its second, and from that to the next batch. */
const after = (contact: number): number => contact + (contact & 1 ? BATCH_SIZE - 1 : 1);

/**
 * A contact's normal and levers are fixed for the step, so the same impulses make the same change of velocity. With REPEATS
 * each body is given that change again, which is `warmStart` for a third of the work.
 */
export function integrateVelocities(start: number, end: number): void {
  const { integers, numbers } = memory;
  const repeats = numbers[REPEATS] > 0;
  for (let i = start; i < end; i++) {
    const body = integers[i];
    const vx = numbers[body + VX];
    const vy = numbers[body + VY];
    const spin = numbers[body + SPIN];
    const freeX = vx * numbers[body + SPEED_KEPT] + numbers[body + GAIN_X];
    const freeY = vy * numbers[body + SPEED_KEPT] + numbers[body + GAIN_Y];
    const freeSpin = spin * numbers[body + SPIN_KEPT] + numbers[body + GAIN_SPIN];
    numbers[body + VX] = repeats ? freeX + (vx - numbers[body + FREE_VX]) : freeX;
    numbers[body + VY] = repeats ? freeY + (vy - numbers[body + FREE_VY]) : freeY;
    numbers[body + SPIN] = repeats ? freeSpin + (spin - numbers[body + FREE_SPIN]) : freeSpin;
    numbers[body + FREE_VX] = freeX;
    numbers[body + FREE_VY] = freeY;
    numbers[body + FREE_SPIN] = freeSpin;
  }
}

export function integratePositions(start: number, end: number): void {
  const { integers, numbers } = memory;
  const dt = numbers[SUBSTEP];
  for (let i = start; i < end; i++) {
    const body = integers[i];
    numbers[body + DX] += numbers[body + VX] * dt;
    numbers[body + DY] += numbers[body + VY] * dt;
    numbers[body + TURN] += numbers[body + SPIN] * dt;
  }
}

/** Applies the last substep's impulses again. It drops those of impacts, which will not come again. */
export function warmStart(start: number, end: number): void {
  const { integers, numbers } = memory;
  const impactSpeed = numbers[IMPACT_SPEED];
  for (let at = start; at < end; at = after(at)) {
    const a = integers[2 * at];
    const b = integers[2 * at + 1];
    numbers[at + TOTAL_IMPULSE] += numbers[at + NORMAL_IMPULSE];
    if (numbers[at + NORMAL_IMPULSE] > impactSpeed * numbers[at + NORMAL_MASS])
      numbers[at + NORMAL_IMPULSE] = numbers[at + TANGENT_IMPULSE] = 0;
    const normal = numbers[at + NORMAL_IMPULSE];
    const tangent = numbers[at + TANGENT_IMPULSE];
    const x = normal * numbers[at + NX] - tangent * numbers[at + NY];
    const y = normal * numbers[at + NY] + tangent * numbers[at + NX];
    const torqueA = normal * numbers[at + NORMAL_LEVER_A] + tangent * numbers[at + TANGENT_LEVER_A];
    const torqueB = normal * numbers[at + NORMAL_LEVER_B] + tangent * numbers[at + TANGENT_LEVER_B];
    numbers[a + VX] += x * numbers[a + INVERSE_MASS];
    numbers[a + VY] += y * numbers[a + INVERSE_MASS];
    numbers[a + SPIN] += torqueA * numbers[a + INVERSE_INERTIA];
    numbers[b + VX] -= x * numbers[b + INVERSE_MASS];
    numbers[b + VY] -= y * numbers[b + INVERSE_MASS];
    numbers[b + SPIN] -= torqueB * numbers[b + INVERSE_INERTIA];
  }
}

/** One iteration of sequential impulses. Returns 1 if it met an impact, which other contacts have yet to feel. */
export function solve(start: number, end: number): number {
  const { integers, numbers } = memory;
  const inverseDt = 1 / numbers[SUBSTEP];
  const biasRate = numbers[BIAS_RATE];
  const impulseKept = numbers[IMPULSE_KEPT];
  const impactSpeed = numbers[IMPACT_SPEED];
  const relaxation = numbers[RELAXATION];
  const isOwed = numbers[OWED] > 0;
  let hasImpact = 0;
  for (let at = start; at < end; at = after(at)) {
    const a = integers[2 * at];
    const b = integers[2 * at + 1];
    const nx = numbers[at + NX];
    const ny = numbers[at + NY];
    const leverA = numbers[at + NORMAL_LEVER_A];
    const leverB = numbers[at + NORMAL_LEVER_B];
    const vx = numbers[a + VX] - numbers[b + VX];
    const vy = numbers[a + VY] - numbers[b + VY];
    const moved = (numbers[a + DX] - numbers[b + DX]) * nx + (numbers[a + DY] - numbers[b + DY]) * ny;
    const separation = numbers[at + SEPARATION] + moved + (numbers[a + TURN] * leverA - numbers[b + TURN] * leverB);

    if (isOwed) numbers[at + TOTAL_IMPULSE] += numbers[at + NORMAL_IMPULSE];
    // A contact with a gap is speculative: the two may close by that much, and no more.
    const isApart = separation > 0;
    const parting = vx * nx + vy * ny + (numbers[a + SPIN] * leverA - numbers[b + SPIN] * leverB);
    const shortfall = numbers[at + BIAS] - separation * (isApart ? inverseDt : biasRate) - parting;
    const mass = numbers[at + NORMAL_MASS];
    const wanted =
      (numbers[at + NORMAL_IMPULSE] + shortfall * mass * relaxation) *
      (isApart || shortfall > impactSpeed ? 1 : impulseKept);
    const normalImpulse = wanted < 0 ? 0 : wanted;
    const normal = normalImpulse - numbers[at + NORMAL_IMPULSE];
    if (Math.abs(normal) > impactSpeed * mass) hasImpact = 1;
    const spinA = numbers[a + SPIN] + normal * leverA * numbers[a + INVERSE_INERTIA];
    const spinB = numbers[b + SPIN] - normal * leverB * numbers[b + INVERSE_INERTIA];

    // Coulomb friction.
    const tangentLeverA = numbers[at + TANGENT_LEVER_A];
    const tangentLeverB = numbers[at + TANGENT_LEVER_B];
    const sliding = vy * nx - vx * ny + (spinA * tangentLeverA - spinB * tangentLeverB) - numbers[at + TANGENT_SPEED];
    const limit = numbers[at + FRICTION] * normalImpulse;
    const sticking = numbers[at + TANGENT_IMPULSE] - sliding * numbers[at + TANGENT_MASS];
    const capped = limit < sticking ? limit : sticking;
    const tangentImpulse = capped < -limit ? -limit : capped;
    const tangent = tangentImpulse - numbers[at + TANGENT_IMPULSE];

    const x = normal * nx - tangent * ny;
    const y = normal * ny + tangent * nx;
    numbers[at + NORMAL_IMPULSE] = normalImpulse;
    numbers[at + TANGENT_IMPULSE] = tangentImpulse;
    numbers[a + VX] += x * numbers[a + INVERSE_MASS];
    numbers[a + VY] += y * numbers[a + INVERSE_MASS];
    numbers[a + SPIN] = spinA + tangent * tangentLeverA * numbers[a + INVERSE_INERTIA];
    numbers[b + VX] -= x * numbers[b + INVERSE_MASS];
    numbers[b + VY] -= y * numbers[b + INVERSE_MASS];
    numbers[b + SPIN] = spinB - tangent * tangentLeverB * numbers[b + INVERSE_INERTIA];
  }
  return hasImpact;
}

/** One iteration of position correction, which changes no velocity. */
export function correctPositions(start: number, end: number): void {
  const { integers, numbers } = memory;
  for (let at = start; at < end; at = after(at)) {
    const a = integers[2 * at];
    const b = integers[2 * at + 1];
    const nx = numbers[at + NX];
    const ny = numbers[at + NY];
    const leverA = numbers[at + NORMAL_LEVER_A];
    const leverB = numbers[at + NORMAL_LEVER_B];
    const moved = (numbers[a + DX] - numbers[b + DX]) * nx + (numbers[a + DY] - numbers[b + DY]) * ny;
    const separation = numbers[at + SEPARATION] + moved + (numbers[a + TURN] * leverA - numbers[b + TURN] * leverB);
    const mass = numbers[at + NORMAL_MASS];
    const sag = numbers[SAG] * numbers[at + NORMAL_IMPULSE];
    const mostSag = numbers[MOST_SAG] * mass;
    const excess = -(separation + numbers[SLOP]) * mass - (mostSag < sag ? mostSag : sag);
    const wanted = excess * numbers[CORRECTION_SHARE];
    const limit = numbers[MAX_CORRECTION] * mass;
    const capped = limit < wanted ? limit : wanted;
    const push = capped < 0 ? 0 : capped;
    numbers[a + DX] += push * nx * numbers[a + INVERSE_MASS];
    numbers[a + DY] += push * ny * numbers[a + INVERSE_MASS];
    numbers[a + TURN] += push * leverA * numbers[a + INVERSE_INERTIA];
    numbers[b + DX] -= push * nx * numbers[b + INVERSE_MASS];
    numbers[b + DY] -= push * ny * numbers[b + INVERSE_MASS];
    numbers[b + TURN] -= push * leverB * numbers[b + INVERSE_INERTIA];
  }
}

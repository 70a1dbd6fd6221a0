// The solver works on a copy of each thing's motion, a slot in the kernel's memory, and moves nothing until it is done.
import type { IntList } from '../geometry/int-list.ts';
import { decay } from '../geometry/scalar.ts';
import { AFFECTED, CHARACTER, DRIVEN, FLYWHEEL, KINEMATIC, PLATFORM, POLYGON, WHEEL } from './bodies.ts';
import type { StepContext } from './context.ts';
import {
  ADDED_MASS,
  BODY_SIZE,
  COLORS,
  DX,
  DY,
  FIRST_BODY,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  INVERSE_INERTIA,
  INVERSE_MASS,
  LOAD,
  SPEED_KEPT,
  SPIN,
  SPIN_KEPT,
  TURN,
  TURNED,
  VX,
  VY,
  X,
  Y,
} from './kernel/layout.ts';
import { RESTING_SPEED } from './space.ts';

/** Where a row's slot starts. The ground's row is FIXED. */
export const slotOf = (row: number): number => FIRST_BODY + row * BODY_SIZE;
export const rowOf = (slot: number): number => ((slot - FIRST_BODY) / BODY_SIZE) | 0;

/** Fills each row's slot from its prediction. */
export function loadBodies(context: StepContext, { items, count }: IntList, slots: Float64Array): void {
  const { bodies, predictions, dt } = context;
  const { flags, addedMass, mass, damping, previousX, previousY } = bodies;
  const { x, y, vx, vy, gravityX, gravityY } = predictions;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const slot = slotOf(row);
    const state = flags[row];
    if (state & PLATFORM) predictions.make(context, row);
    // Mass scaling is only for what is still, which gains next to no energy by it.
    const added = Math.abs(vx[row]) + Math.abs(vy[row]) > RESTING_SPEED ? 0 : addedMass[row];
    const ease = state & KINEMATIC ? 0 : 1 / (1 + added);
    const inverseMass = ease > 0 ? ease / mass[row] : 0;
    slots[slot + X] = x[row];
    slots[slot + Y] = y[row];
    slots[slot + DX] = state & CHARACTER ? 0 - predictions.walkedX[row] : previousX[row] - x[row];
    slots[slot + DY] = state & CHARACTER ? 0 - predictions.walkedY[row] : previousY[row] - y[row];
    slots[slot + VX] = vx[row];
    slots[slot + VY] = vy[row];
    slots[slot + GAIN_X] = gravityX[row] * dt * ease;
    slots[slot + GAIN_Y] = gravityY[row] * dt * ease;
    slots[slot + SPEED_KEPT] = ease > 0 && damping[row] > 0 ? decay(damping[row] * dt) : 1;
    slots[slot + SPIN_KEPT] = 1;
    slots[slot + INVERSE_MASS] = inverseMass;
    slots[slot + ADDED_MASS] = added;
    slots[slot + LOAD] = slots[slot + COLORS] = slots[slot + GAIN_SPIN] = 0;
    slots[slot + TURN] = slots[slot + TURNED] = slots[slot + SPIN] = slots[slot + INVERSE_INERTIA] = 0;
    if (state & AFFECTED && ease > 0 && !(state & CHARACTER)) loadForces(context, row, slots);
    if (!(state & (POLYGON | WHEEL | PLATFORM))) continue;
    // A platform may have turned it already, and the solver goes over that again.
    const carried = bodies.angle[row] - bodies.previousAngle[row];
    if (state & PLATFORM) slots[slot + SPIN] = carried / context.stepTime;
    if (state & POLYGON) slots[slot + TURNED] = predictions.turned[row] - carried;
    if (ease === 0) continue;
    slots[slot + SPIN] = bodies.spin[row];
    slots[slot + INVERSE_INERTIA] = (inverseMass * bodies.turnability(row)) / (state & DRIVEN ? FLYWHEEL : 1);
  }
}

function loadForces({ bodies, dt }: StepContext, row: number, slots: Float64Array): void {
  const slot = slotOf(row);
  const drag = bodies.fluidDrag[row];
  const kept = decay((bodies.damping[row] + drag) * dt);
  const flowShare = drag > 0 ? ((1 - kept) * drag) / (bodies.damping[row] + drag) : 0;
  slots[slot + SPEED_KEPT] = kept;
  slots[slot + SPIN_KEPT] = decay((bodies.angularDamping[row] + drag) * dt);
  slots[slot + GAIN_X] += bodies.flowX[row] * flowShare;
  slots[slot + GAIN_Y] += bodies.flowY[row] * flowShare;
  slots[slot + GAIN_SPIN] = (bodies.pushSpin[row] * dt) / (1 + slots[slot + ADDED_MASS]);
}

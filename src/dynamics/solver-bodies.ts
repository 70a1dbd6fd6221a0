// The solver works on a copy of each thing's motion, a slot in the kernel's memory, and moves nothing until it is done.
import type { IntList } from '../geometry/int-list.ts';
import { CHARACTER, DRIVEN, FLYWHEEL, KINEMATIC, PLATFORM, POLYGON, WHEEL } from './bodies.ts';
import type { StepContext } from './context.ts';
import {
  ADDED_MASS,
  BODY_SIZE,
  COLORS,
  DX,
  DY,
  FIRST_BODY,
  GAIN_X,
  GAIN_Y,
  INVERSE_INERTIA,
  INVERSE_MASS,
  LOAD,
  SPIN,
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
  const { flags, addedMass, mass, drag, previousX, previousY } = bodies;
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
    slots[slot + GAIN_X] = (gravityX[row] - drag[row] * vx[row]) * dt * ease;
    slots[slot + GAIN_Y] = (gravityY[row] - drag[row] * vy[row]) * dt * ease;
    slots[slot + INVERSE_MASS] = inverseMass;
    slots[slot + ADDED_MASS] = added;
    slots[slot + TURNED] = predictions.turned[row];
    slots[slot + LOAD] = slots[slot + COLORS] = 0;
    slots[slot + TURN] = slots[slot + INVERSE_INERTIA] = 0;
    slots[slot + SPIN] = state & PLATFORM ? bodies.spin[row] : 0;
    if (!(state & (POLYGON | WHEEL)) || ease === 0) continue;
    const turns = state & POLYGON ? bodies.hull(row).inverseInertia : 2 / (bodies.radius[row] * bodies.radius[row]);
    slots[slot + SPIN] = bodies.spin[row];
    slots[slot + INVERSE_INERTIA] = (inverseMass * turns) / (state & DRIVEN ? FLYWHEEL : 1);
  }
}

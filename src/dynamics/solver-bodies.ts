// The solver works on a copy of each thing's motion, its solver body, and moves nothing until it is done. As in Box2D,
// the array of them is called `states`. It is in the kernel's memory.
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

/** Where a row's solver body starts. The ground's row is FIXED. */
export const solverBodyOf = (row: number): number => FIRST_BODY + row * BODY_SIZE;
export const rowOf = (body: number): number => ((body - FIRST_BODY) / BODY_SIZE) | 0;

/** Fills each row's solver body from its prediction. */
export function loadBodies(context: StepContext, { items, count }: IntList, states: Float64Array): void {
  const { bodies, predictions, dt } = context;
  const { flags, addedMass, mass, damping, previousX, previousY } = bodies;
  const { x, y, vx, vy, gravityX, gravityY } = predictions;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const body = solverBodyOf(row);
    const rowFlags = flags[row];
    if (rowFlags & PLATFORM) predictions.make(context, row);
    // Mass scaling is only for what is still, which gains next to no energy by it.
    const added = Math.abs(vx[row]) + Math.abs(vy[row]) > RESTING_SPEED ? 0 : addedMass[row];
    const ease = rowFlags & KINEMATIC ? 0 : 1 / (1 + added);
    const inverseMass = ease > 0 ? ease / mass[row] : 0;
    states[body + X] = x[row];
    states[body + Y] = y[row];
    states[body + DX] = rowFlags & CHARACTER ? 0 - predictions.walkedX[row] : previousX[row] - x[row];
    states[body + DY] = rowFlags & CHARACTER ? 0 - predictions.walkedY[row] : previousY[row] - y[row];
    states[body + VX] = vx[row];
    states[body + VY] = vy[row];
    states[body + GAIN_X] = gravityX[row] * dt * ease;
    states[body + GAIN_Y] = gravityY[row] * dt * ease;
    states[body + SPEED_KEPT] = ease > 0 && damping[row] > 0 ? decay(damping[row] * dt) : 1;
    states[body + SPIN_KEPT] = 1;
    states[body + INVERSE_MASS] = inverseMass;
    states[body + ADDED_MASS] = added;
    states[body + LOAD] = states[body + COLORS] = states[body + GAIN_SPIN] = 0;
    states[body + TURN] = states[body + TURNED] = states[body + SPIN] = states[body + INVERSE_INERTIA] = 0;
    if (rowFlags & AFFECTED && ease > 0 && !(rowFlags & CHARACTER)) loadForces(context, row, states);
    if (!(rowFlags & (POLYGON | WHEEL | PLATFORM))) continue;
    // A platform may have turned it already, and the solver goes over that again.
    const carried = bodies.angle[row] - bodies.previousAngle[row];
    if (rowFlags & PLATFORM) states[body + SPIN] = carried / context.stepTime;
    if (rowFlags & POLYGON) states[body + TURNED] = predictions.turned[row] - carried;
    if (ease === 0) continue;
    states[body + SPIN] = bodies.spin[row];
    states[body + INVERSE_INERTIA] = (inverseMass * bodies.turnability(row)) / (rowFlags & DRIVEN ? FLYWHEEL : 1);
  }
}

function loadForces({ bodies, dt }: StepContext, row: number, states: Float64Array): void {
  const body = solverBodyOf(row);
  const drag = bodies.fluidDrag[row];
  const kept = decay((bodies.damping[row] + drag) * dt);
  const flowShare = drag > 0 ? ((1 - kept) * drag) / (bodies.damping[row] + drag) : 0;
  states[body + SPEED_KEPT] = kept;
  states[body + SPIN_KEPT] = decay((bodies.angularDamping[row] + drag) * dt);
  states[body + GAIN_X] += bodies.flowX[row] * flowShare;
  states[body + GAIN_Y] += bodies.flowY[row] * flowShare;
  states[body + GAIN_SPIN] = (bodies.pushSpin[row] * dt) / (1 + states[body + ADDED_MASS]);
}

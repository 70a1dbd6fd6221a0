import type { IntList } from '../geometry/int-list.ts';
import { CHARACTER, DISC, DRIFTING, DRIVEN, IMMOVABLE, POLYGON, WHEEL } from './bodies.ts';
import { MOVED } from './predictions.ts';
import type { Scene } from './scene.ts';
import {
  DX,
  DY,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  INVERSE_INERTIA,
  INVERSE_MASS,
  LOAD,
  SPIN,
  slotOf,
  TURN,
  VX,
  VY,
  X,
  Y,
} from './solver-bodies.ts';
import { FLYWHEEL } from './sweeps/move-polygon.ts';

/** Fills each row's slot from its prediction, and sets `total.mass` to that of all that can move. */
export function load(
  { bodies, neighbours, dt }: Scene,
  rows: IntList,
  slots: Float64Array,
  total: { mass: number },
): void {
  const { flags, heft, mass, drag } = bodies;
  const { x, y, vx, vy, walkedX, walkedY, gravityX, gravityY, turn } = neighbours.predictions;
  const { items, count } = rows;
  total.mass = 0;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const slot = slotOf(row);
    const state = flags[row];
    const ease = 1 / (1 + heft[row]);
    const isFree = state & (DISC | POLYGON | CHARACTER) && !(state & (IMMOVABLE | DRIFTING)) && turn[row] !== MOVED;
    const light = isFree ? ease / mass[row] : 0;
    if (isFree) total.mass += mass[row];
    slots[slot + X] = x[row];
    slots[slot + Y] = y[row];
    slots[slot + DX] = state & CHARACTER ? 0 - walkedX[row] : 0;
    slots[slot + DY] = state & CHARACTER ? 0 - walkedY[row] : 0;
    slots[slot + TURN] = slots[slot + GAIN_SPIN] = slots[slot + LOAD] = 0;
    slots[slot + VX] = vx[row];
    slots[slot + VY] = vy[row];
    slots[slot + GAIN_X] = isFree ? (gravityX[row] - drag[row] * vx[row]) * dt * ease : 0;
    slots[slot + GAIN_Y] = isFree ? (gravityY[row] - drag[row] * vy[row]) * dt * ease : 0;
    slots[slot + INVERSE_MASS] = light;
    slots[slot + SPIN] = slots[slot + INVERSE_INERTIA] = 0;
    if (!(state & (POLYGON | WHEEL)) || !isFree) continue;
    const turns = state & POLYGON ? bodies.hull(row).inverseInertia : 2 / (bodies.radius[row] * bodies.radius[row]);
    slots[slot + SPIN] = bodies.spin[row];
    slots[slot + INVERSE_INERTIA] = (light * turns) / (state & DRIVEN ? FLYWHEEL : 1);
  }
}

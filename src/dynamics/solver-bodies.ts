// The solver works on a copy of each thing's motion, a run of numbers in one array, and moves nothing until it is done.
import type { IntList } from '../geometry/int-list.ts';

export const VX = 0;
export const VY = 1;
export const SPIN = 2;
/** How far it has gone from the pose at which its contacts were measured. */
export const DX = 3;
export const DY = 4;
export const TURN = 5;
/** What gravity and its contacts gave it in the last substep. Adding that again is the first guess for the next. */
export const GAIN_X = 6;
export const GAIN_Y = 7;
export const GAIN_SPIN = 8;
export const INVERSE_MASS = 9;
export const INVERSE_INERTIA = 10;
/** The place from which DX and DY count. */
export const X = 11;
export const Y = 12;
/** The sum of the sizes of its contacts' pushes, at the end of the step. */
export const LOAD = 13;
const SLOT_SIZE = 14;

/** The offset of a row's slot. The first slot is the ground's, whose row is FIXED. */
export const slotOf = (row: number): number => (row + 1) * SLOT_SIZE;
export const rowOf = (slot: number): number => ((slot / SLOT_SIZE) | 0) - 1;

export function accelerate(slots: Float64Array, { items, count }: IntList): void {
  for (let i = 0; i < count; i++) {
    const slot = slotOf(items[i]);
    slots[slot + VX] += slots[slot + GAIN_X];
    slots[slot + VY] += slots[slot + GAIN_Y];
    slots[slot + SPIN] += slots[slot + GAIN_SPIN];
  }
}

export function advance(slots: Float64Array, { items, count }: IntList, { dt }: { dt: number }): void {
  for (let i = 0; i < count; i++) {
    const slot = slotOf(items[i]);
    slots[slot + DX] += slots[slot + VX] * dt;
    slots[slot + DY] += slots[slot + VY] * dt;
    slots[slot + TURN] += slots[slot + SPIN] * dt;
  }
}

/** After the substeps: keeps the velocities in the gains, and leaves everything still. */
export function putAside(slots: Float64Array, { items, count }: IntList): void {
  for (let i = 0; i < count; i++) {
    const slot = slotOf(items[i]);
    slots[slot + GAIN_X] = slots[slot + VX];
    slots[slot + GAIN_Y] = slots[slot + VY];
    slots[slot + GAIN_SPIN] = slots[slot + SPIN];
    slots[slot + VX] = slots[slot + VY] = slots[slot + SPIN] = 0;
  }
}

export function takeBack(slots: Float64Array, { items, count }: IntList): void {
  for (let i = 0; i < count; i++) {
    const slot = slotOf(items[i]);
    slots[slot + VX] = slots[slot + GAIN_X];
    slots[slot + VY] = slots[slot + GAIN_Y];
    slots[slot + SPIN] = slots[slot + GAIN_SPIN];
  }
}

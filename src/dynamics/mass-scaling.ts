import type { IntList } from '../geometry/int-list.ts';
import { CHARACTER } from './bodies.ts';
import { ROUGH } from './predictions.ts';
import type { Scene } from './scene.ts';
import { GAIN_X, GAIN_Y, INVERSE_MASS, LOAD, slotOf, VX, VY } from './solver-bodies.ts';

/** A thing is made heavy enough that its load would move it no more than this many px in a substep. */
const YIELD = 0.01;
/** A heap of discs cannot buckle, and settles sooner for being lighter, so each may yield this share of its radius more. */
const GRAIN_YIELD = 0.008;
/** Only a thing slower than this, in px/s, is made heavier, so that it gains next to no energy by it. */
const SLOW = 30;
/** It goes this share of the way in a step, or a stack would pulse. But it is never this many times too light. */
const EASING = 0.1;
const SUDDEN = 3;

/**
 * A contact is only as stiff as the lighter of its two things, so a load of many times a thing's weight would squash it
 * or buckle the stack. While it is squeezed and still, the solver takes it for more massive, though no heavier. Things that
 * are jammed could squeeze each other without end, so it is never more than the `total` of all that is being solved.
 */
export function weigh(
  { bodies, neighbours, dt }: Scene,
  slots: Float64Array,
  rows: IntList,
  total: { mass: number },
): void {
  const { heft, mass, flags, radius } = bodies;
  const { gravityX, gravityY, turn } = neighbours.predictions;
  const { items, count } = rows;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    const slot = slotOf(row);
    const light = slots[slot + INVERSE_MASS];
    if (light === 0) continue;
    const load = slots[slot + LOAD];
    if (load === 0 || Math.abs(slots[slot + VX]) + Math.abs(slots[slot + VY]) > SLOW || flags[row] & CHARACTER) {
      heft[row] = 0;
      continue;
    }
    // The pushes that cancel out, as the distance that they would move it at its true mass.
    const before = 1 + heft[row];
    const netX = slots[slot + GAIN_X] * before - gravityX[row] * dt;
    const netY = slots[slot + GAIN_Y] * before - gravityY[row] * dt;
    const squeeze = 0.5 * dt * (load * light * before - Math.sqrt(netX * netX + netY * netY));
    const most = turn[row] === ROUGH ? GRAIN_YIELD * radius[row] + YIELD : YIELD;
    const wanted =
      squeeze < most ? 1 : squeeze * mass[row] > most * total.mass ? total.mass / mass[row] : squeeze / most;
    const eased = before + EASING * (wanted - before);
    heft[row] = Math.fround((wanted > SUDDEN * eased ? wanted / SUDDEN : eased) - 1);
  }
}

import { length } from '../../geometry/scalar.ts';
import { CHARACTER } from '../bodies.ts';
import type { Scene } from '../scene.ts';
import { GAIN_X, GAIN_Y, INVERSE_MASS, LOAD, slotOf, VX, VY } from './slots.ts';

/** A thing is made heavy enough that its load would move it no more than this many px in a substep. */
const YIELD = 0.01;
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
  row: number,
  total: { mass: number },
): void {
  const slot = slotOf(row);
  const light = slots[slot + INVERSE_MASS];
  const heft = 1 + bodies.heft[row];
  const { gravityX, gravityY } = neighbours.forecast;
  // The pushes that cancel out, as the distance that they would move it.
  const net = length(
    slots[slot + GAIN_X] - (gravityX[row] * dt) / heft,
    slots[slot + GAIN_Y] - (gravityY[row] * dt) / heft,
  );
  const squeeze = ((slots[slot + LOAD] * light - net) * dt) / 2;
  const isSlow = Math.abs(slots[slot + VX]) + Math.abs(slots[slot + VY]) < SLOW && !(bodies.flags[row] & CHARACTER);
  const wanted = Math.max(1, Math.min(total.mass / bodies.mass[row], (heft * squeeze) / YIELD));
  if (!isSlow || slots[slot + LOAD] === 0) bodies.heft[row] = 0;
  else bodies.heft[row] = Math.max(wanted / SUDDEN, heft + EASING * (wanted - heft)) - 1;
}

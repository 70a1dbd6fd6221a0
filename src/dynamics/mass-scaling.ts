// A contact is only as stiff as the lighter of its two things, so a load of many times a thing's weight would squash it or
// buckle the stack. While it is squeezed and still, the solver takes it for more massive, though no heavier.
import { length } from '../geometry/scalar.ts';
import { CHARACTER } from './bodies.ts';
import type { StepContext } from './context.ts';
import type { Island } from './islands.ts';
import { ADDED_MASS, INVERSE_MASS, LOAD, VX, VY } from './kernel/layout.ts';
import { solverBodyOf } from './solver-bodies.ts';
import { RESTING_SPEED } from './space.ts';

/** A thing is made massive enough that its load alone would accelerate it by no more than this, in px/s². */
const MOST_LOAD = 3000;
/** It goes this share of the way in a step, or a stack would pulse. But it is never this many times too light. */
const EASING = 0.05;
const SUDDEN = 3;

/** Things that are jammed could squeeze each other without end, so none becomes more massive than its whole island. */
export function scaleMasses(
  { bodies, predictions, dt }: StepContext,
  { rows, ownRows }: Island,
  states: Float64Array,
): void {
  const { mass, flags } = bodies;
  const { gravityX, gravityY } = predictions;
  const { items } = rows;
  let total = 0;
  for (let i = 0; i < ownRows; i++) total += mass[items[i]];
  for (let i = 0; i < ownRows; i++) {
    const row = items[i];
    const body = solverBodyOf(row);
    if (
      states[body + LOAD] === 0 ||
      Math.abs(states[body + VX]) + Math.abs(states[body + VY]) > RESTING_SPEED ||
      flags[row] & CHARACTER
    ) {
      states[body + ADDED_MASS] = 0;
      continue;
    }
    // The impulses that cancel out, as the acceleration that either side's would give it at its true mass.
    const before = 1 + states[body + ADDED_MASS];
    const cancelled =
      states[body + LOAD] * states[body + INVERSE_MASS] * before - length(gravityX[row], gravityY[row]) * dt;
    const squeeze = (0.5 * cancelled) / dt;
    const wanted = squeeze < MOST_LOAD ? 1 : Math.min(total / mass[row], squeeze / MOST_LOAD);
    const eased = before + EASING * (wanted - before);
    states[body + ADDED_MASS] = Math.fround((wanted > SUDDEN * eased ? wanted / SUDDEN : eased) - 1);
  }
}

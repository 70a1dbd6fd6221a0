// Notices that a classic triangle is caught in the scenery.

import type { Handle } from '../bodies/handle.ts';
import { isSkewered } from '../classic/classic.ts';
import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import type { Triangle } from '../types/thing.ts';

/** A place, and for how many steps the player has been skewered without leaving it. */
export interface Jam extends Point {
  steps: number;
}

export const NO_JAM: Jam = { x: 0, y: 0, steps: 0 };
/** A second and a half: longer than any brush with a sharp corner, and long enough to have tried the controls. */
export const STUCK_STEPS = 90;
/** One that gets this far, in px, is sliding on or has got free. */
const LEEWAY = 24;

/** After each step. */
export function watchJam(jam: Jam, player: Triangle | Character): Jam {
  if (!player.alive || player.kind !== 'triangle' || player.collision !== 'classic') return NO_JAM;
  const { scene, row } = player as unknown as Handle;
  const { x, y } = player;
  const here = jam.steps > 0 && length(x - jam.x, y - jam.y) < LEEWAY ? jam : { x, y, steps: 0 };
  if (isSkewered(scene, row)) return { ...here, steps: Math.min(STUCK_STEPS, here.steps + 1) };
  return here.steps > 0 ? here : NO_JAM;
}

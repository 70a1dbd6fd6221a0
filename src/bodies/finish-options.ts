import { areaOf, UNIT_AREA } from '../dynamics/area.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Physical } from '../types/thing.ts';
import { JointedHandle } from './builders/jointed.ts';
import { WheelHandle } from './builders/wheel.ts';
import type { Handle } from './handle.ts';
import { FighterHandle, PhysicalHandle } from './physical-handle.ts';

type Options = Physical & { motorTorque?: number; strength?: number };

/** The options that can be applied only once a thing is built. They have been checked. */
export function finishOptions(thing: Handle, options: Options): void {
  // Ropes and cloth have a damping of their own, unless one is given.
  if (options.damping === 0 && thing instanceof PhysicalHandle) thing.damping = 0;
  applyDensity(thing, options);
}

/** A new thing's area is known only once it is built. */
function applyDensity(thing: Handle, { density, mass, motorTorque, strength }: Options): void {
  if (density === undefined || density === null || mass !== undefined || !(thing instanceof FighterHandle)) return;
  const before = thing.mass;
  thing.mass = clamp((density * areaOf(thing.scene, thing.row)) / UNIT_AREA, 1e-9, 1e9);
  // These defaults go by its weight.
  const ratio = thing.mass / before;
  if (thing instanceof WheelHandle && motorTorque === undefined)
    thing.motorTorque = Math.min(1e18, thing.motorTorque * ratio);
  if (thing instanceof JointedHandle && strength === undefined)
    for (const { row } of thing.links) thing.scene.links.strength[row] *= ratio;
}

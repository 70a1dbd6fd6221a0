import { MAX_SPEED } from '../dynamics/bodies.ts';
import { checkBoolean, checkNumber, checkObject } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import type { ZoneEffects, ZoneOptions } from '../types/thing.ts';

const DRAG = 3;
/** In px/s². */
const MAX_ACCELERATION = 1e7;

type Given = { [Key in keyof ZoneEffects]?: ZoneOptions[Key] | null };

function checkVector(field: string, value: Point, most: number): Point {
  const { x, y } = checkPoint(field, value);
  return { x: checkNumber(`${field}.x`, x, -most, most), y: checkNumber(`${field}.y`, y, -most, most) };
}

/** A checked copy, with the defaults. */
export function checkEffects({ fluid, wind, gravity, ladder }: Given): ZoneEffects {
  const isGiven = <Value>(value: Value | null | undefined): value is Value => value !== undefined && value !== null;
  return {
    fluid: isGiven(fluid) ? checkFluid(checkObject('fluid', fluid, '{ density: 1 }')) : null,
    wind: isGiven(wind) ? checkVector('wind', wind, MAX_ACCELERATION) : null,
    gravity: isGiven(gravity) ? checkGravity(checkObject('gravity', gravity, '{ x: 0, y: -1000 }')) : null,
    ladder: checkBoolean('ladder', ladder ?? false),
  };
}

function checkFluid({ density, drag, flow }: NonNullable<ZoneOptions['fluid']>): ZoneEffects['fluid'] {
  return {
    density: checkNumber('fluid.density', density ?? 1, 0),
    drag: checkNumber('fluid.drag', drag ?? DRAG, 0, 1e6),
    flow: checkVector('fluid.flow', flow ?? { x: 0, y: 0 }, MAX_SPEED),
  };
}

function checkGravity(gravity: NonNullable<ZoneOptions['gravity']>): ZoneEffects['gravity'] {
  if (!('toward' in gravity)) return checkVector('gravity', gravity, MAX_ACCELERATION);
  const strength = checkNumber('gravity.strength', gravity.strength, -MAX_ACCELERATION, MAX_ACCELERATION);
  return { toward: checkPoint('gravity.toward', gravity.toward), strength };
}

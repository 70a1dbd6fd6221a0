// The checks of a character's options. One check serves the option and the property.
import { MAX_SPEED } from '../../dynamics/bodies.ts';
import { COYOTE_TIME, JUMP_BUFFER } from '../../dynamics/controller.ts';
import { checkBoolean, checkChoice, checkNumber, checkObject, invalid } from '../../errors.ts';
import { checkPoint, type Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import {
  AIR_CONTROL,
  CLIMB_SPEED,
  DASH_TIME,
  FALL_GRAVITY,
  JUMP_HEIGHT,
  MAX_FALL_SPEED,
  MAX_SLOPE,
  RUN_SPEED,
  STEP_HEIGHT,
  SWIM_SPEED,
} from './feel.ts';
import type { Character, CharacterOptions } from './types.ts';

/** The range of each number that is an option and a property. */
const RANGES = {
  width: [3, 10_000],
  height: [3, 10_000],
  runSpeed: [0, MAX_SPEED],
  jumpHeight: [0, 100_000],
  maxFallSpeed: [0, MAX_SPEED],
  stepHeight: [0, 10_000],
  coyoteTime: [0, 10],
  jumpBuffer: [0, 10],
  acceleration: [0, 1e9],
  braking: [0, 1e9],
  airControl: [0, 10],
  fallGravity: [0, 100],
  wallSlide: [0, MAX_SPEED],
  crouchHeight: [3, 10_000],
  climbSpeed: [0, MAX_SPEED],
  swimSpeed: [0, MAX_SPEED],
};

type Field = keyof typeof RANGES;

export const check = (field: Field, value: unknown): number =>
  checkNumber(field, value, ...(RANGES[field] as [number, number]));

/** For a number that may be left out. */
export const checkOptional = (field: Field, value: unknown): number | null =>
  value === undefined || value === null ? null : check(field, value);

export const checkMotion = (value: unknown): Character['motion'] => checkChoice('motion', value, ['walk', 'drift']);

export function checkSlope(value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= Math.PI / 2) return value;
  throw invalid('maxSlope', 'in radians, from 0 to π / 2 (for 45°, write Math.PI / 4)', value);
}

export function checkAirJumps(value: unknown): number {
  if (typeof value === 'number' && value >= 0 && Math.floor(value) === value) return value;
  throw invalid('airJumps', 'a whole number from 0 to Infinity', value);
}

export function checkDash(value: CharacterOptions['dash']): Character['dash'] {
  if (value === undefined || value === null) return null;
  const distance = checkNumber('dash.distance', checkObject('dash', value, '{ distance: 100 }').distance, 1, 100_000);
  return { distance, time: checkNumber('dash.time', value.time ?? DASH_TIME, distance / MAX_SPEED, 10) };
}

/** A direction comes back with a length of 1. */
export function checkUp(value: unknown): Character['up'] {
  if (value === 'gravity' || value === 'ground') return value;
  const { x, y } = typeof value === 'object' && value !== null ? checkPoint('up', value as Point) : { x: 0, y: 0 };
  const size = length(x, y);
  if (size < 1e-9) throw invalid('up', "'gravity', 'ground' or a direction such as { x: 0, y: -1 }", value);
  // One that has been here before keeps its bits.
  return Math.abs(size - 1) < 1e-12 ? { x: x + 0, y: y + 0 } : { x: x / size + 0, y: y / size + 0 };
}

/** Every option that is not a size or a column of `Bodies`, with its default for a character of this `scale`. */
export const checkSettings = (options: CharacterOptions, scale: number) => ({
  runSpeed: check('runSpeed', options.runSpeed ?? RUN_SPEED * scale),
  jumpHeight: check('jumpHeight', options.jumpHeight ?? JUMP_HEIGHT * scale),
  maxFallSpeed: check('maxFallSpeed', options.maxFallSpeed ?? MAX_FALL_SPEED * scale),
  stepHeight: check('stepHeight', options.stepHeight ?? STEP_HEIGHT * scale),
  coyoteTime: check('coyoteTime', options.coyoteTime ?? COYOTE_TIME),
  jumpBuffer: check('jumpBuffer', options.jumpBuffer ?? JUMP_BUFFER),
  maxSlope: checkSlope(options.maxSlope ?? MAX_SLOPE),
  motion: checkMotion(options.motion ?? 'walk'),
  acceleration: checkOptional('acceleration', options.acceleration),
  braking: checkOptional('braking', options.braking),
  airControl: check('airControl', options.airControl ?? AIR_CONTROL),
  fallGravity: check('fallGravity', options.fallGravity ?? FALL_GRAVITY),
  airJumps: checkAirJumps(options.airJumps ?? 0),
  wallSlide: checkOptional('wallSlide', options.wallSlide),
  wallJump: checkBoolean('wallJump', options.wallJump ?? false),
  dash: checkDash(options.dash),
  crouchHeight: checkOptional('crouchHeight', options.crouchHeight),
  climbSpeed: check('climbSpeed', options.climbSpeed ?? CLIMB_SPEED * scale),
  swimSpeed: check('swimSpeed', options.swimSpeed ?? SWIM_SPEED * scale),
  up: checkUp(options.up ?? { x: 0, y: -1 }),
});

// Every number that decides how a character feels. Lengths and speeds are for one 32 px tall, and scale with its size.

export const DEFAULT_WIDTH = 16;
export const DEFAULT_HEIGHT = 32;

/** In px/s. */
export const RUN_SPEED = 220;
export const MAX_FALL_SPEED = 640;
/** In px. */
export const JUMP_HEIGHT = 80;
export const STEP_HEIGHT = 6;
/** In radians: 50°. */
export const MAX_SLOPE = (50 * Math.PI) / 180;

/** In `runSpeed`s a second: from rest to a run in under a tenth of a second. */
export const ACCELERATION = 11;
/** The share of that which it has in the air. */
export const AIR_CONTROL = 0.65;
/** The share at which speed above `runSpeed` fades, while it is steered the same way. */
export const COASTING = 0.4;
/** The share that is left on the slickest ground. */
export const LEAST_TRACTION = 0.1;
/** A bounce slower than this, in px/s, is a landing. */
export const LEAST_BOUNCE = 120;
/** After a knock, steering comes back over this many seconds. */
export const KNOCK_TIME = 0.35;

/** Gravity is this many times stronger while it rises from a jump that has been released. */
export const SHORT_HOP_GRAVITY = 3.2;
/** And this many times as it comes down from a jump, which would otherwise feel floaty. */
export const FALL_GRAVITY = 1.7;

/** A ceiling's corner that its head clips by less than this share of its width does not stop a jump. */
export const CORNER_CORRECTION = 0.3;
/** `wall` reports a wall within this many px. */
export const WALL_RANGE = 0.25;

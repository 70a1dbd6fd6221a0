// Every number that decides how a character feels. Lengths and speeds are for one 32 px tall, and scale with its size.

export const DEFAULT_WIDTH = 16;
export const DEFAULT_HEIGHT = 32;

/** In px/s. */
export const RUN_SPEED = 220;
export const MAX_FALL_SPEED = 640;
export const CLIMB_SPEED = 120;
export const SWIM_SPEED = 140;
/** In px. */
export const JUMP_HEIGHT = 80;
export const STEP_HEIGHT = 6;
/** In radians: 50°. */
export const MAX_SLOPE = (50 * Math.PI) / 180;

/** In `runSpeed`s a second: from rest to a run in under a tenth of a second. */
export const ACCELERATION = 11;
/** It speeds up and brakes at least as well as one that runs at this many px/s. */
export const LEAST_BRAKE = 60;
/** The share of that which it has in the air. */
export const AIR_CONTROL = 0.65;
/** The share at which speed above `runSpeed` fades, while it is steered the same way. */
export const COASTING = 0.4;
/** The share that is left on the slickest ground. */
export const LEAST_TRACTION = 0.1;
/** A bounce slower than this, in px/s, is a landing. */
export const LEAST_BOUNCE = 120;
/** After a knock of this share of `runSpeed` or more, steering comes back over this many seconds. A smaller one takes less. */
export const FULL_KNOCK = 0.5;
export const KNOCK_TIME = 0.35;
/** The share of the speed from a force that it loses in a second, on plain ground and in the air. */
export const GROUND_DRAG = 6;
export const AIR_DRAG = 3;

/** Gravity is this many times stronger while it rises from a jump that has been released. */
export const SHORT_HOP_GRAVITY = 3.2;
/** And this many times as it comes down from a jump, which would otherwise feel floaty. */
export const FALL_GRAVITY = 1.7;

/** A ceiling's corner that its head clips by less than this share of its width does not stop a jump. */
export const CORNER_CORRECTION = 0.3;
/** `wall` reports a wall within this many px. */
export const WALL_RANGE = 0.25;

/** It slides down and jumps off a wall that is within this share of half its width, so a rough one still counts. */
export const WALL_REACH = 0.4;
/** A wall jump rises this share of `jumpHeight`, and steering comes back over this many seconds. */
export const WALL_JUMP_HEIGHT = 0.9;
export const WALL_JUMP_TIME = 0.28;

/** In seconds: the usual length of a dash, the wait before the next, and how early a press counts. */
export const DASH_TIME = 0.15;
export const DASH_REST = 0.2;
export const DASH_BUFFER = 0.1;
/** A jump out of a dash keeps this many times `runSpeed`. */
export const DASH_JUMP_SPEED = 1.6;

/** The share of `runSpeed` that it has while it crouches. */
export const CRAWL = 0.45;

/** It follows a ladder that goes up to this many px across for each px up. */
export const LADDER_LEAN = 3;
/** A ladder that is more than this many times as wide as the character is a net, with no middle to keep to. */
export const WIDEST_LADDER = 3;
/** From the top of a ladder it steps to ground that is within this share of its height, above or below. */
export const LEDGE_REACH = 0.75;

/** As shares of it that are under water: it starts to swim, it stops, it floats, and it can leap out. */
export const SWIM_DEPTH = 0.55;
export const WADE_DEPTH = 0.4;
export const FLOAT_DEPTH = 0.65;
export const LEAP_DEPTH = 0.9;
/** The share of the way to the speed that it wants that a swimmer goes in a second. */
export const SWIM_RESPONSE = 7;
/** Left alone under water, it sinks or rises at up to this share of `swimSpeed`. */
export const SINKING = 0.35;

/** How fast it turns to a new up, in radians a second. */
export const TURN_SPEED = 14;
/** With `up: 'ground'` it takes on the ground's lean over this many px: slowly on gentle ground, which may be rough. */
export const GENTLE_EASING = 20;
export const STEEP_EASING = 8;
/** This share of gravity then acts along the ground, up to this many times `maxFallSpeed`. */
export const SLOPE_PULL = 0.5;
export const TOP_SPEED = 2;
/** To stay on a wall or a ceiling it needs the speed of a fall through this share of its height. */
export const STICKING_HEIGHT = 0.3;

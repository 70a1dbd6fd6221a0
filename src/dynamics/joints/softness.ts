// What holds a joint together is a soft constraint: Erin Catto, "Soft Constraints" (GDC 2011) and "Solver2D" (2024).

/** It is a damped spring that swings through this many radians in a substep, so more substeps make it stiffer. */
const OMEGA = Math.PI / 2;
const DAMPING_RATIO = 5;
/** The share of its error that a substep undoes, and of its impulse that an iteration keeps. */
export const BIAS_SHARE = OMEGA / (2 * DAMPING_RATIO + OMEGA);
export const KEPT_SHARE = 1 - 1 / (1 + OMEGA * (2 * DAMPING_RATIO + OMEGA));
/** A load opens it by this many times the distance that it would move the joint in a substep. */
export const STRETCH = 1 / (OMEGA * OMEGA);
/** And any joint may be open by this many px, or radians. One pass of position correction closes the rest by at most this many. */
export const SLOP = 0.02;
export const MAX_CORRECTION = 16 / 3;
export const ANGULAR_SLOP = 0.01;
export const MAX_ANGULAR_CORRECTION = 0.035;
/** An iteration that changes no joint's speed by more than this, in px/s and in radians a second, is the last. */
export const SETTLED_SPEED = 0.1;
export const SETTLED_SPIN = 0.006;

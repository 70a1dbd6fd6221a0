// A contact in the cache, counted in 32-bit numbers. It is a plane between A, which owns it, and B: a newer thing, a
// platform or the terrain. Single precision is plenty for arms and gaps.

// Its integers.
/** B's row, and the low bits of its serial, which tell it from a later thing in that row. */
export const OTHER = 0;
export const OTHER_SERIAL = 1;
/** The index of the ground's material, or NO_MATERIAL between two things. */
export const MATERIAL = 2;
export const FEATURE = 3;
// Its floats.
/** From B to A. */
export const NORMAL_X = 4;
export const NORMAL_Y = 5;
/** Between the poses of their predictions. */
export const GAP = 6;
/** The cross product of each one's arm with the normal, and the dot product. */
export const LEVER_A = 7;
export const LEVER_B = 8;
export const REACH_A = 9;
export const REACH_B = 10;
/** Its friction, the speed at which that would have A slide over B, and its restitution. */
export const FRICTION_COEFFICIENT = 11;
export const SURFACE_SPEED = 12;
export const RESTITUTION = 13;
/** What it bore at the end of the last step. */
export const NORMAL_FORCE = 14;
export const TANGENT_FORCE = 15;
/** The rest is not in snapshots. */
export const SAVED_SIZE = 16;
/** The latest step's whole normal impulse, and how fast the two were closing. */
export const IMPULSE = 16;
export const CLOSING = 17;
/** An integer: A's row. */
export const OWNER = 18;
export const CONTACT_SIZE = 19;

export const NO_MATERIAL = -1;

// The kernel's memory, counted in 64-bit numbers: the parameters, the solver bodies, a copy of the contact cache, and then
// the lists and the batches of one island.
// Both kernels import this file, so it holds nothing but constants.

// The parameters of a call. They go by memory and not as arguments, which V8 would put on the heap.
/** The length of a substep, in seconds. */
export const SUBSTEP = 0;
/** A soft contact undoes its overlap at this rate, a second, and keeps this share of its impulse. Rigid is 0 and 1. */
export const BIAS_RATE = 1;
export const IMPULSE_KEPT = 2;
/** A change of speed above this, in px/s, is an impact. */
export const IMPACT_SPEED = 3;
/** Position correction leaves this overlap, in px, and this many px more for each px/s that a contact's impulse gives. */
export const SLOP = 4;
export const SAG = 5;
/** It undoes this share of the rest, and at most this many px. */
export const CORRECTION_SHARE = 6;
export const MAX_CORRECTION = 7;
/** Each normal impulse goes this many times as far as it would need to on its own: successive over-relaxation. */
export const RELAXATION = 8;
/** Two things that close faster than this, in px/s, are not at rest. */
export const RESTING = 9;
/** The most overlap, in px, that a load is taken to explain. A jam could otherwise keep any overlap, by its own pressure. */
export const MOST_SAG = 10;
/** 1 if `integrateVelocities` is to do the warm start, and 0 if not. */
export const REPEATS = 11;
/** 1 in the first iteration after such a warm start, which has then to add the old impulses to their totals. */
export const OWED = 12;
/** By integer: one for each colour, while they are being laid out. */
export const NEXT_OF_COLOR = 32;

// What `prepareContacts` may notice.
export const IS_DEEP = 1;
export const IS_CLOSING = 2;
export const IS_BOUNCY = 4;

// A solver body. The kernel reads its numbers two at a time.
export const VX = 0;
export const VY = 1;
export const SPIN = 2;
export const INVERSE_MASS = 3;
/** How far it has moved and turned from the pose at which its contacts were measured. */
export const DX = 4;
export const DY = 5;
export const TURN = 6;
export const INVERSE_INERTIA = 7;
/** What its forces add to its velocity and its spin in a substep, and the share of each that damping leaves. */
export const GAIN_X = 8;
export const GAIN_Y = 9;
export const GAIN_SPIN = 10;
export const SPEED_KEPT = 11;
export const SPIN_KEPT = 12;
/** The place from which DX and DY count, and how far it had turned from that pose before the step. */
export const X = 13;
export const Y = 14;
export const TURNED = 15;
/** The sum of its contacts' normal impulses in the last substep. */
export const LOAD = 16;
/** An integer: the colours of its contacts, as bits, while they are being laid out. */
export const COLORS = 17;
/** The mass that mass scaling has added, as a share of its own. */
export const ADDED_MASS = 18;
/** Its TURN before position correction. */
export const SOLVED_TURN = 19;
/** Its velocity and spin in the latest substep, before its contacts acted. */
export const FREE_VX = 20;
export const FREE_VY = 21;
export const FREE_SPIN = 22;
/** With some to spare, so that the first eight are in one line of the processor's cache. */
export const BODY_SIZE = 24;
/** The ground's solver body, which never moves, and that of row 0. */
export const GROUND = 32;
export const FIRST_BODY = 56;

// A batch is two contacts that share no moving body. Each field is two numbers, one for each, so these go up by two.
/** Two 32-bit integers: where solver bodies A and B start. */
export const BODIES = 0;
/** The normal, from B to A. */
export const NX = 2;
export const NY = 4;
/** The cross product of each body's arm with the normal, and with the tangent. */
export const NORMAL_LEVER_A = 6;
export const NORMAL_LEVER_B = 8;
export const TANGENT_LEVER_A = 10;
export const TANGENT_LEVER_B = 12;
/** The impulses of the latest substep, and the sum of the normal impulses before it. */
export const NORMAL_IMPULSE = 14;
export const TANGENT_IMPULSE = 16;
export const TOTAL_IMPULSE = 18;
/** The gap, in px, while DX, DY and TURN are 0. */
export const SEPARATION = 20;
/** The effective masses. */
export const NORMAL_MASS = 22;
export const TANGENT_MASS = 24;
export const FRICTION = 26;
/** The speed at which friction would have A slide over B, as on a conveyor. */
export const TANGENT_SPEED = 28;
/** A speed that is added to the least at which the two must part, for restitution. */
export const BIAS = 30;
export const BATCH_SIZE = 32;

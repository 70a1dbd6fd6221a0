// Takes contacts from a copy of the cache to the batches, and their impulses back. This one file is both the TypeScript and
// the WebAssembly, so it keeps to what AssemblyScript has too. A `list` is two integers for each contact: where it is in the
// copy, and where in the batches.
import {
  CLOSING,
  CONTACT_SIZE,
  FRICTION_COEFFICIENT,
  GAP,
  IMPULSE,
  LEVER_A,
  LEVER_B,
  NORMAL_FORCE,
  NORMAL_X,
  NORMAL_Y,
  OTHER,
  OWNER,
  REACH_A,
  REACH_B,
  RESTITUTION,
  SURFACE_SPEED,
  TANGENT_FORCE,
} from './contact-layout.ts';
import {
  BATCH_SIZE,
  BIAS,
  BODY_SIZE,
  COLORS,
  DX,
  DY,
  FIRST_BODY,
  FRICTION,
  GROUND,
  IMPACT_SPEED,
  INVERSE_INERTIA,
  INVERSE_MASS,
  IS_BOUNCY,
  IS_CLOSING,
  IS_DEEP,
  LOAD,
  MOST_SAG,
  NEXT_OF_COLOR,
  NORMAL_IMPULSE,
  NORMAL_LEVER_A,
  NORMAL_LEVER_B,
  NORMAL_MASS,
  NX,
  NY,
  RESTING,
  SAG,
  SEPARATION,
  SLOP,
  SOLVED_TURN,
  SPIN,
  SUBSTEP,
  TANGENT_IMPULSE,
  TANGENT_LEVER_A,
  TANGENT_LEVER_B,
  TANGENT_MASS,
  TANGENT_SPEED,
  TOTAL_IMPULSE,
  TURN,
  TURNED,
  VX,
  VY,
} from './layout.ts';
import type { f64, i32 } from './memory.ts';
import { floats, integers, lowestBit, numbers } from './memory.ts';

/** The last colour. A contact whose bodies have used up the others gets a batch to itself. */
const OVERFLOW: i32 = 31;
/** In px. It keeps rounding from leaving some of an overlap for the substeps to see. */
const ROUNDING: f64 = 1e-9;

/** The most that other things turn a body by position correction, in radians a step. */
const MAX_TURN: f64 = 0.1;

function bodyOf(contact: i32, field: i32): i32 {
  return FIRST_BODY + BODY_SIZE * integers[contact + field];
}

/**
 * Greedy graph colouring, as in Box2D 3: two contacts of one colour share no moving body, so a batch can solve both at once.
 * The runs are two integers each: where one starts in the copy, and how many contacts it has. It fills the list, laying the
 * batches out from `start`, and returns where they end.
 */
export function colorContacts(runs: i32, runsEnd: i32, list: i32, start: i32): i32 {
  let listEnd = list;
  let all: i32 = 0;
  for (let run = runs; run < runsEnd; run += 2) {
    const last = integers[run] + CONTACT_SIZE * integers[run + 1];
    for (let contact = integers[run]; contact < last; contact += CONTACT_SIZE) {
      const a = bodyOf(contact, OWNER);
      const b = bodyOf(contact, OTHER);
      const color = lowestBit(~(integers[2 * (a + COLORS)] | integers[2 * (b + COLORS)]));
      const bit = (1 << color) & 0x7fffffff;
      if (numbers[a + INVERSE_MASS] > 0) integers[2 * (a + COLORS)] = integers[2 * (a + COLORS)] | bit;
      if (numbers[b + INVERSE_MASS] > 0) integers[2 * (b + COLORS)] = integers[2 * (b + COLORS)] | bit;
      integers[NEXT_OF_COLOR + color] = (all >> color) & 1 ? integers[NEXT_OF_COLOR + color] + 1 : 1;
      all |= 1 << color;
      integers[listEnd] = contact;
      integers[listEnd + 1] = color;
      listEnd += 2;
    }
  }
  let end = start;
  for (let left = all; left !== 0; left &= left - 1) {
    const color = lowestBit(left);
    const count = integers[NEXT_OF_COLOR + color];
    integers[NEXT_OF_COLOR + color] = end;
    end += BATCH_SIZE * (color === OVERFLOW ? count : (count + 1) >> 1);
  }
  for (let i = list; i < listEnd; i += 2) {
    const color = integers[i + 1];
    const at = integers[NEXT_OF_COLOR + color];
    integers[i + 1] = at;
    integers[NEXT_OF_COLOR + color] = at + (color === OVERFLOW ? BATCH_SIZE : 1 + (at & 1) * (BATCH_SIZE - 2));
  }
  return end;
}

/** Fills the batches, and returns what it noticed, as IS_DEEP, IS_CLOSING and IS_BOUNCY. */
export function prepareContacts(list: i32, listEnd: i32, start: i32, end: i32): i32 {
  const dt = numbers[SUBSTEP];
  const sag = numbers[SAG];
  const mostSag = numbers[MOST_SAG];
  const deep = 2 * numbers[SLOP];
  const resting = numbers[RESTING];
  let noticed: i32 = 0;
  for (let at = start; at < end; at += BATCH_SIZE) integers[2 * at + 2] = 0;
  for (let i = list; i < listEnd; i += 2) {
    const from = integers[i];
    const at = integers[i + 1];
    const a = bodyOf(from, OWNER);
    const b = bodyOf(from, OTHER);
    const nx = floats[from + NORMAL_X];
    const ny = floats[from + NORMAL_Y];
    const leverA = floats[from + LEVER_A];
    const leverB = floats[from + LEVER_B];
    const reachA = floats[from + REACH_A];
    const reachB = floats[from + REACH_B];
    const linear = numbers[a + INVERSE_MASS] + numbers[b + INVERSE_MASS];
    const angularA = numbers[a + INVERSE_INERTIA];
    const angularB = numbers[b + INVERSE_INERTIA];
    const inverseMass = linear + angularA * leverA * leverA + angularB * leverB * leverB;
    const impulse = floats[from + NORMAL_FORCE] * dt;
    const tangent = floats[from + TANGENT_FORCE] * dt;
    const limit = floats[from + FRICTION_COEFFICIENT] * impulse;
    const measured = gapOf(from, a, b);
    const gap = measured + (numbers[a + DX] - numbers[b + DX]) * nx + (numbers[a + DY] - numbers[b + DY]) * ny;
    // The overlap that no load explains. Undoing that must add no speed, so the substeps do not see it.
    const explained = sag * impulse * inverseMass;
    const excess = -gap - (explained < mostSag ? explained : mostSag);
    const straight = (numbers[b + VX] - numbers[a + VX]) * nx + (numbers[b + VY] - numbers[a + VY]) * ny;
    const closing = straight + numbers[b + SPIN] * leverB - numbers[a + SPIN] * leverA;
    if (excess > deep) noticed |= IS_DEEP;
    if (closing > resting) noticed |= IS_CLOSING;
    if (floats[from + RESTITUTION] > 0) noticed |= IS_BOUNCY;
    floats[from + CLOSING] = closing;
    integers[2 * (a + COLORS)] = 0;
    integers[2 * (b + COLORS)] = 0;
    integers[2 * at] = a;
    integers[2 * at + 1] = b;
    numbers[at + NX] = nx;
    numbers[at + NY] = ny;
    numbers[at + NORMAL_LEVER_A] = leverA;
    numbers[at + NORMAL_LEVER_B] = leverB;
    numbers[at + TANGENT_LEVER_A] = reachA;
    numbers[at + TANGENT_LEVER_B] = reachB;
    numbers[at + NORMAL_IMPULSE] = impulse;
    numbers[at + TANGENT_IMPULSE] = tangent > limit ? limit : tangent < -limit ? -limit : tangent;
    // The first warm start will add it, though it belongs to the last step.
    numbers[at + TOTAL_IMPULSE] = -impulse;
    numbers[at + SEPARATION] = excess > 0 ? measured + excess + ROUNDING : measured;
    numbers[at + NORMAL_MASS] = 1 / inverseMass;
    numbers[at + TANGENT_MASS] = 1 / (linear + angularA * reachA * reachA + angularB * reachB * reachB);
    numbers[at + FRICTION] = floats[from + FRICTION_COEFFICIENT];
    numbers[at + TANGENT_SPEED] = floats[from + SURFACE_SPEED];
    numbers[at + BIAS] = 0;
  }
  for (let at = start; at < end; at += BATCH_SIZE) if (integers[2 * at + 2] === 0) leaveEmpty(at + 1);
  return noticed;
}

/**
 * Keeps the forces as the next step's first guess, but for those of impacts. It adds up each body's load, and gives the
 * batches their true gaps for position correction.
 */
export function storeImpulses(list: i32, listEnd: i32): void {
  const rate = 1 / numbers[SUBSTEP];
  for (let i = list; i < listEnd; i += 2) {
    const to = integers[i];
    const at = integers[i + 1];
    const a = integers[2 * at];
    const b = integers[2 * at + 1];
    const impulse = numbers[at + NORMAL_IMPULSE];
    const isImpact =
      floats[to + CLOSING] > numbers[RESTING] || impulse > numbers[IMPACT_SPEED] * numbers[at + NORMAL_MASS];
    numbers[at + SEPARATION] = gapOf(to, a, b);
    floats[to + IMPULSE] = numbers[at + TOTAL_IMPULSE] + impulse;
    floats[to + NORMAL_FORCE] = isImpact ? 0 : impulse * rate;
    floats[to + TANGENT_FORCE] = isImpact ? 0 : numbers[at + TANGENT_IMPULSE] * rate;
    numbers[a + LOAD] = numbers[a + LOAD] + impulse;
    numbers[b + LOAD] = numbers[b + LOAD] + impulse;
  }
}

/** Before position correction, for a list of solver bodies. */
export function keepTurns(start: i32, end: i32): void {
  for (let i = start; i < end; i++) numbers[integers[i] + SOLVED_TURN] = numbers[integers[i] + TURN];
}

/** After a pass of it. A body that turned farther would meet others by corners that have no contacts, and be turned back. */
export function limitTurns(start: i32, end: i32): void {
  for (let i = start; i < end; i++) {
    const body = integers[i];
    const turn = numbers[body + TURN] - numbers[body + SOLVED_TURN];
    if (Math.abs(turn) > MAX_TURN)
      numbers[body + TURN] = numbers[body + SOLVED_TURN] + (turn > 0 ? MAX_TURN : -MAX_TURN);
  }
}

function gapOf(contact: i32, a: i32, b: i32): f64 {
  return (
    floats[contact + GAP] +
    numbers[a + TURNED] * floats[contact + LEVER_A] -
    numbers[b + TURNED] * floats[contact + LEVER_B]
  );
}

/** Makes the second half of a batch a contact that does nothing. */
function leaveEmpty(at: i32): void {
  integers[2 * at] = GROUND;
  integers[2 * at + 1] = GROUND;
  for (let field = NX; field < BATCH_SIZE; field += 2) numbers[at + field] = 0;
}

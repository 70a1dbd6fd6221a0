// Sequential impulses over a list of contacts. These loops are long-hand because a pile spends its time in them.

import {
  DX,
  DY,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  INVERSE_INERTIA,
  INVERSE_MASS,
  SPIN,
  TURN,
  VX,
  VY,
} from '../solver-bodies.ts';
import { Blows, markOf } from './blows.ts';
import {
  BOUNCE,
  CLOSING,
  CONTACT_SIZE,
  type ContactList,
  DEPTH,
  FRICTION,
  GAP,
  LEVER_A,
  LEVER_B,
  NX,
  NY,
  PUSH,
  PUSH_MASS,
  REACH_A,
  REACH_B,
  RETURNED,
  RUB,
  RUB_MASS,
  SLIP,
  TOTAL,
} from './contact-list.ts';

/**
 * A contact between two things is a stiff, heavily damped spring. In each substep it loses this share of its impulse,
 * and undoes this share of its overlap. Unless the first is the greater, a tall pile rings ever louder.
 */
export const LEAK = 0.025;
export const RECOVERY = 0.014;
/** The overlap that a load is taken to explain, for each px that its impulse would move the two in a substep. */
export const SAG = (2 * LEAK) / RECOVERY;
/** A change of speed that would carry a thing this far in a substep, in px, is a blow: it is met rigidly. */
export const BLOW = 0.4;
/** It is passed on until it has dwindled to this. */
export const ECHO = 0.05;
/** The most that one pass moves two things out of each other, in px, and the share of the overlap that it tries for. */
export const MAX_SEPARATION = 2;
export const SEPARATION = 0.6;

/** Where a substep has got to. */
export class Round {
  dt = 0.5;
  /** Counts up through the step. */
  pass = 0;
  /** After the first pass, only the contacts of things that have just taken a blow are solved. */
  isRepeat = false;
  readonly blows: Blows;

  constructor(heap: ContactList) {
    this.blows = new Blows(heap);
  }
}

/** One pass. Returns whether any contact took a blow, which its neighbours may have yet to feel. */
export function solveList(list: ContactList, slots: Float64Array, round: Round, isSoft: boolean): boolean {
  const { data, ends, count } = list;
  const { pass, isRepeat, blows } = round;
  const { struck } = blows;
  const rate = 1 / round.dt;
  const blow = (isRepeat ? ECHO : BLOW) * rate;
  const leak = isSoft && !isRepeat ? LEAK : 0;
  const recovery = isSoft && !isRepeat ? RECOVERY * rate : 0;
  let isHit = false;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    if (isRepeat && struck[markOf(a)] < pass - 1 && struck[markOf(b)] < pass - 1) continue;
    const nx = data[at + NX];
    const ny = data[at + NY];
    const leverA = data[at + LEVER_A];
    const leverB = data[at + LEVER_B];
    const vx = slots[a + VX] - slots[b + VX];
    const vy = slots[a + VY] - slots[b + VY];
    const spinA = slots[a + SPIN];
    const spinB = slots[b + SPIN];
    const moved = (slots[a + DX] - slots[b + DX]) * nx + (slots[a + DY] - slots[b + DY]) * ny;
    const gap = data[at + GAP] + moved + slots[a + TURN] * leverA - slots[b + TURN] * leverB;
    const shortfall = -(vx * nx + vy * ny + spinA * leverA - spinB * leverB) - gap * (gap > 0 ? rate : recovery);
    const before = data[at + PUSH];
    if (shortfall <= 0 && before === 0) continue;

    const mass = data[at + PUSH_MASS];
    let after = before + shortfall * mass;
    if (shortfall <= blow && gap <= 0) after -= after * leak;
    if (after < 0) after = 0;
    const push = after - before;
    if (Math.abs(push) > blow * mass) {
      isHit = true;
      if (slots[a + INVERSE_MASS] > 0) blows.strike(a, pass);
      if (slots[b + INVERSE_MASS] > 0) blows.strike(b, pass);
    }
    data[at + PUSH] = after;
    data[at + TOTAL] += isRepeat ? push : after;

    const reachA = data[at + REACH_A];
    const reachB = data[at + REACH_B];
    const turnA = slots[a + INVERSE_INERTIA];
    const turnB = slots[b + INVERSE_INERTIA];
    const rim = (spinA + push * leverA * turnA) * reachA - (spinB - push * leverB * turnB) * reachB;
    const limit = data[at + FRICTION] * after;
    const held = data[at + RUB] - (vy * nx - vx * ny + rim - data[at + SLIP]) * data[at + RUB_MASS];
    const rubbed = held > limit ? limit : held < -limit ? -limit : held;
    const rub = rubbed - data[at + RUB];
    data[at + RUB] = rubbed;

    const x = push * nx - rub * ny;
    const y = push * ny + rub * nx;
    const lightA = slots[a + INVERSE_MASS];
    const lightB = slots[b + INVERSE_MASS];
    const twistA = (push * leverA + rub * reachA) * turnA;
    const twistB = (push * leverB + rub * reachB) * turnB;
    slots[a + VX] += x * lightA;
    slots[a + VY] += y * lightA;
    slots[a + SPIN] = spinA + twistA;
    slots[a + GAIN_X] += x * lightA;
    slots[a + GAIN_Y] += y * lightA;
    slots[a + GAIN_SPIN] += twistA;
    slots[b + VX] -= x * lightB;
    slots[b + VY] -= y * lightB;
    slots[b + SPIN] = spinB - twistB;
    slots[b + GAIN_X] -= x * lightB;
    slots[b + GAIN_Y] -= y * lightB;
    slots[b + GAIN_SPIN] -= twistB;
  }
  return isHit;
}

/** After a substep whose blows have been fully met. They are no guess at the next one, which would have to take them back. */
export function forgetBlows({ data, ends, count }: ContactList, slots: Float64Array, { dt }: Round): void {
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const push = data[at + PUSH];
    if (push * dt <= BLOW * data[at + PUSH_MASS]) continue;
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const rub = data[at + RUB];
    impulse.size = -push;
    apply(data, at, slots, a, b, GAIN_X);
    slots[a + GAIN_X] += rub * data[at + NY] * slots[a + INVERSE_MASS];
    slots[a + GAIN_Y] -= rub * data[at + NX] * slots[a + INVERSE_MASS];
    slots[a + GAIN_SPIN] -= rub * data[at + REACH_A] * slots[a + INVERSE_INERTIA];
    slots[b + GAIN_X] -= rub * data[at + NY] * slots[b + INVERSE_MASS];
    slots[b + GAIN_Y] += rub * data[at + NX] * slots[b + INVERSE_MASS];
    slots[b + GAIN_SPIN] += rub * data[at + REACH_B] * slots[b + INVERSE_INERTIA];
    data[at + PUSH] = data[at + RUB] = 0;
  }
}

/** One pass that moves things out of overlaps that no load explains. It changes no velocity. */
export function separate(list: ContactList, slots: Float64Array, { dt }: { dt: number }, isSoft: boolean): void {
  const { data, ends, count, slop } = list;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const mass = data[at + PUSH_MASS];
    const depth = data[at + DEPTH] - data[at + GAP] - parting(data, at, slots, a + DX, b + DX) - slop / 2;
    if (depth <= 0 || mass === 0) continue;
    const excess = isSoft ? SEPARATION * (depth - (SAG * data[at + PUSH] * dt) / mass) : depth;
    impulse.size = Math.min(excess, MAX_SEPARATION) * mass;
    if (excess > 0) apply(data, at, slots, a, b, DX);
  }
}

/**
 * One pass, after the substeps, that finishes each impact or, with `isSpringing`, has it part at its bounce. The other
 * contacts pass that on. Returns whether it changed anything much.
 */
export function rebound({ data, ends, count }: ContactList, slots: Float64Array, isSpringing: boolean): boolean {
  let isChanged = false;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    if (data[at + TOTAL] <= 0) continue;
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const bounce = isSpringing ? data[at + BOUNCE] : 0;
    const wanted = (bounce * data[at + CLOSING] - parting(data, at, slots, a + VX, b + VX)) * data[at + PUSH_MASS];
    const before = isSpringing ? data[at + RETURNED] : 0;
    // An impact gives back no more than its share of what it took, whatever else has happened to the two since.
    const after = Math.max(0, Math.min(before + wanted, bounce > 0 ? bounce * data[at + TOTAL] : Infinity));
    impulse.size = after - before;
    data[at + (isSpringing ? RETURNED : TOTAL)] += impulse.size;
    isChanged ||= Math.abs(impulse.size) > data[at + PUSH_MASS];
    apply(data, at, slots, a, b, VX);
  }
  return isChanged;
}

const impulse = { size: 0.5 };

/** How fast, or how far, two things part along a contact's normal. `a` and `b` point at a velocity or at a move. */
function parting(data: Float64Array, at: number, slots: Float64Array, a: number, b: number): number {
  const straight = (slots[a] - slots[b]) * data[at + NX] + (slots[a + 1] - slots[b + 1]) * data[at + NY];
  return straight + slots[a + 2] * data[at + LEVER_A] - slots[b + 2] * data[at + LEVER_B];
}

/** Applies `impulse` along a contact's normal, to the velocities or to the moves. */
function apply(data: Float64Array, at: number, slots: Float64Array, a: number, b: number, field: number): void {
  const { size } = impulse;
  slots[a + field] += size * data[at + NX] * slots[a + INVERSE_MASS];
  slots[a + field + 1] += size * data[at + NY] * slots[a + INVERSE_MASS];
  slots[a + field + 2] += size * data[at + LEVER_A] * slots[a + INVERSE_INERTIA];
  slots[b + field] -= size * data[at + NX] * slots[b + INVERSE_MASS];
  slots[b + field + 1] -= size * data[at + NY] * slots[b + INVERSE_MASS];
  slots[b + field + 2] -= size * data[at + LEVER_B] * slots[b + INVERSE_INERTIA];
}

// Contacts between two discs that neither turn nor bounce: sand, debris, a ball pit. They come in thousands and have no
// levers, so each stage has a lean loop of its own. The numbers are laid out as any contact's, and the levers stay 0.
import type { IntList } from '../../geometry/int-list.ts';
import { RESTING_SPEED, type Scene } from '../scene.ts';
import { DX, DY, GAIN_X, GAIN_Y, INVERSE_MASS, LOAD, rowOf, slotOf, VX, VY } from '../solver-bodies.ts';
import { BLOCK_BITS, markOf } from './blows.ts';
import {
  CLOSING,
  CONTACT_SIZE,
  type ContactList,
  DEPTH,
  FRICTION,
  GAP,
  NX,
  NY,
  PUSH,
  PUSH_MASS,
  REACH_A,
  RUB,
  RUB_MASS,
  SURFACE,
  TOTAL,
} from './contact-list.ts';
import { BLOW, ECHO, LEAK, MAX_SEPARATION, RECOVERY, type Round, SAG, SEPARATION } from './solve-list.ts';

/** What `collideGrains` marks a row with. */
export const TOUCHING_GRAIN = 2;
/** The share of the contacts that counts as a few. */
const FEW = 0.02;

/** As `collide` does for two discs, for each of `pairs`. Two that are in one place are left to that. */
export function collideGrains(
  { bodies, neighbours }: Scene,
  pairs: IntList,
  list: ContactList,
  left: IntList,
  marks: Int32Array,
): void {
  const { radius } = bodies;
  const { x, y, dx, dy, margin } = neighbours.predictions;
  const { items } = pairs;
  list.reserve(pairs.count >> 1);
  const { data, ends } = list;
  let { count } = list;
  for (let i = 0; i < pairs.count; i += 2) {
    const first = items[i];
    const second = items[i + 1];
    const firstRadius = radius[first];
    const secondRadius = radius[second];
    const isSwapped = firstRadius === secondRadius ? second < first : secondRadius < firstRadius;
    const a = isSwapped ? second : first;
    const b = isSwapped ? first : second;
    const fromX = x[a] - x[b];
    const fromY = y[a] - y[b];
    const passX = dx[a] - dx[b];
    const passY = dy[a] - dy[b];
    const both = firstRadius + secondRadius;
    const closing = -(fromX * passX + fromY * passY);
    const clearance = fromX * fromX + fromY * fromY - both * both;
    const travel = passX * passX + passY * passY;
    let time = 0;
    if (travel > CRAWL * both * both && closing > 0 && clearance > 0) {
      time = Math.min(1, (closing - Math.sqrt(Math.max(0, closing * closing - travel * clearance))) / travel);
    }
    const toX = fromX + passX * time;
    const toY = fromY + passY * time;
    const square = toX * toX + toY * toY;
    const reach = both + margin[a] + margin[b];
    if (square > reach * reach) continue;
    if (square < 1e-12) {
      left.push(a);
      left.push(b);
      continue;
    }
    const scale = 1 / Math.sqrt(square);
    const at = count * CONTACT_SIZE;
    data[at + NX] = toX * scale;
    data[at + NY] = toY * scale;
    data[at + GAP] = (fromX * toX + fromY * toY) * scale - both;
    data[at + DEPTH] = 0;
    data[at + REACH_A] = isSwapped ? -secondRadius : -firstRadius;
    data[at + SURFACE] = -1;
    marks[a] = marks[b] = TOUCHING_GRAIN;
    ends[2 * count] = slotOf(a);
    ends[2 * count++ + 1] = slotOf(b);
    list.count = count;
  }
}

/** Two that pass by less than the root of this share of their size in a step are measured where they are. */
const CRAWL = 1e-4;

/** As `prepareContacts` and `warmStart` together. */
export function prepareGrains({ bodies, memory, dt }: Scene, list: ContactList, slots: Float64Array): void {
  const { data, ends, count, slop } = list;
  const { friction, memory: heads } = bodies;
  const { next, other, pushes, rubs } = memory;
  list.deep.count = 0;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const rowA = rowOf(a);
    const rowB = rowOf(b);
    const nx = data[at + NX];
    const ny = data[at + NY];
    const lightA = slots[a + INVERSE_MASS];
    const lightB = slots[b + INVERSE_MASS];
    const give = lightA + lightB;
    const grip = friction[rowA] === friction[rowB] ? friction[rowA] : Math.sqrt(friction[rowA] * friction[rowB]);
    let entry = give > 0 ? heads[rowA] - 1 : -1;
    while (entry >= 0 && other[entry] !== rowB) entry = next[entry] - 1;
    const push = entry >= 0 ? pushes[entry] * dt : 0;
    const rub = entry >= 0 ? rubs[entry] * dt : 0;
    const gap = data[at + GAP] - data[at + DEPTH];
    const excess = -gap - SAG * push * give * dt;
    const depth = excess > 0 ? excess : 0;
    if (depth > slop) list.deep.push(i);
    data[at + GAP] = gap + depth;
    data[at + DEPTH] = depth;
    data[at + PUSH_MASS] = data[at + RUB_MASS] = give > 0 ? 1 / give : 0;
    data[at + PUSH] = push;
    data[at + RUB] = rub;
    data[at + FRICTION] = grip;
    data[at + TOTAL] = 0;
    data[at + CLOSING] = (slots[b + VX] - slots[a + VX]) * nx + (slots[b + VY] - slots[a + VY]) * ny;
    if (entry < 0) continue;
    const x = push * nx - rub * ny;
    const y = push * ny + rub * nx;
    slots[a + GAIN_X] += x * lightA;
    slots[a + GAIN_Y] += y * lightA;
    slots[b + GAIN_X] -= x * lightB;
    slots[b + GAIN_Y] -= y * lightB;
  }
}

/** As `solveList`. */
export function solveGrains({ data, ends, count }: ContactList, slots: Float64Array, round: Round): boolean {
  const { pass, isRepeat, blows } = round;
  const { struck, due } = blows;
  const rate = 1 / round.dt;
  const blow = (isRepeat ? ECHO : BLOW) * rate;
  const kept = isRepeat ? 1 : 1 - LEAK;
  const recovery = isRepeat ? 0 : RECOVERY * rate;
  let isHit = false;
  for (let i = 0; i < count; i++) {
    if (isRepeat && due[i >> BLOCK_BITS] < pass - 1) {
      i |= (1 << BLOCK_BITS) - 1;
      continue;
    }
    const at = i * CONTACT_SIZE;
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    if (isRepeat && struck[markOf(a)] < pass - 1 && struck[markOf(b)] < pass - 1) continue;
    const nx = data[at + NX];
    const ny = data[at + NY];
    const ax = slots[a + VX];
    const ay = slots[a + VY];
    const bx = slots[b + VX];
    const by = slots[b + VY];
    const gap = data[at + GAP] + (slots[a + DX] - slots[b + DX]) * nx + (slots[a + DY] - slots[b + DY]) * ny;
    const shortfall = (bx - ax) * nx + (by - ay) * ny - gap * (gap > 0 ? rate : recovery);
    const before = data[at + PUSH];
    if (before === 0 && shortfall <= 0) continue;

    const mass = data[at + PUSH_MASS];
    const wanted = (before + shortfall * mass) * (gap <= 0 && shortfall <= blow ? kept : 1);
    const after = wanted > 0 ? wanted : 0;
    const push = after - before;
    const limit = data[at + FRICTION] * after;
    const rubbedBefore = data[at + RUB];
    const held = rubbedBefore - ((ay - by) * nx - (ax - bx) * ny) * mass;
    const rubbed = held > limit ? limit : held < -limit ? -limit : held;
    const rub = rubbed - rubbedBefore;
    data[at + PUSH] = after;
    data[at + RUB] = rubbed;
    data[at + TOTAL] += isRepeat ? push : after;

    const x = push * nx - rub * ny;
    const y = push * ny + rub * nx;
    const lightA = slots[a + INVERSE_MASS];
    const lightB = slots[b + INVERSE_MASS];
    slots[a + VX] = ax + x * lightA;
    slots[a + VY] = ay + y * lightA;
    slots[a + GAIN_X] += x * lightA;
    slots[a + GAIN_Y] += y * lightA;
    slots[b + VX] = bx - x * lightB;
    slots[b + VY] = by - y * lightB;
    slots[b + GAIN_X] -= x * lightB;
    slots[b + GAIN_Y] -= y * lightB;
    if (Math.abs(push) <= blow * mass) continue;
    isHit = true;
    if (lightA > 0) blows.strike(a, pass);
    if (lightB > 0) blows.strike(b, pass);
  }
  return isHit;
}

/** As `separate`. If only a few are deep it parts only those, and what that squeezes is left to the next step. */
export function separateGrains(
  { data, ends, count, slop, deep }: ContactList,
  slots: Float64Array,
  { dt }: Scene,
): void {
  const isAll = deep.count > FEW * count;
  for (let n = 0; n < (isAll ? count : deep.count); n++) {
    const i = isAll ? n : deep.items[n];
    const at = i * CONTACT_SIZE;
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const nx = data[at + NX];
    const ny = data[at + NY];
    const depth =
      data[at + DEPTH] - data[at + GAP] - (slots[a + DX] - slots[b + DX]) * nx - (slots[a + DY] - slots[b + DY]) * ny;
    if (depth <= slop) continue;
    const mass = data[at + PUSH_MASS];
    const size = Math.min(SEPARATION * ((depth - slop / 2) * mass - SAG * data[at + PUSH] * dt), MAX_SEPARATION * mass);
    if (size <= 0) continue;
    slots[a + DX] += size * nx * slots[a + INVERSE_MASS];
    slots[a + DY] += size * ny * slots[a + INVERSE_MASS];
    slots[b + DX] -= size * nx * slots[b + INVERSE_MASS];
    slots[b + DY] -= size * ny * slots[b + INVERSE_MASS];
  }
}

/** As `rememberContacts`. Two discs have one contact, so it needs no mark. */
export function rememberGrains({ bodies, memory, dt }: Scene, list: ContactList, slots: Float64Array): void {
  const { data, ends, count } = list;
  const heads = bodies.memory;
  const rate = 1 / dt;
  memory.reserve(memory.count + count);
  const { next, other, marks, pushes, rubs } = memory;
  for (let i = 0, at = 0; i < count; i++, at += CONTACT_SIZE) {
    const push = data[at + PUSH];
    if (push === 0) continue;
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    slots[a + LOAD] += push;
    slots[b + LOAD] += push;
    if (data[at + CLOSING] > RESTING_SPEED) continue;
    const row = rowOf(a);
    const entry = memory.spare > 0 ? memory.spare - 1 : memory.add();
    memory.spare = next[entry];
    next[entry] = heads[row];
    heads[row] = entry + 1;
    other[entry] = rowOf(b);
    marks[entry] = 0;
    pushes[entry] = Math.fround(push * rate);
    rubs[entry] = Math.fround(data[at + RUB] * rate);
  }
}

// A contact is a plane between two things, kept for one step, as a run of numbers. Its normal points from B to A.
import { grown, IntList } from '../../geometry/int-list.ts';
import { slotOf } from '../solver-bodies.ts';

export const NX = 0;
export const NY = 1;
/** Between the poses at which it was measured, plus DEPTH. */
export const GAP = 2;
/** The impulses of the latest substep, and the sum of the pushes so far. */
export const PUSH = 3;
export const RUB = 4;
export const TOTAL = 5;
export const FRICTION = 6;
/** The mass that a push feels, and that a rub does. */
export const PUSH_MASS = 7;
export const RUB_MASS = 8;
/** The overlap that no load explains. Moving out of it must add no speed, so the substeps do not see it. */
export const DEPTH = 9;
/** The speed at which they meet, if nothing else stops them first. */
export const CLOSING = 10;
/** The index of the terrain's material, or -1. */
export const SURFACE = 11;
/** How far the contact is from each centre, along the normal and across it: the levers of a rub and of a push. */
export const REACH_A = 12;
export const REACH_B = 13;
export const LEVER_A = 14;
export const LEVER_B = 15;
/** The speed at which friction would have A slide over B. */
export const SLIP = 16;
export const BOUNCE = 17;
/** The impulse of its bounce. */
export const RETURNED = 18;
export const CONTACT_SIZE = 19;

/** The contact being made. Numbers go by it and not as arguments, which V8 would box. */
export const draft = new (class {
  nx = 0.5;
  ny = 0.5;
  gap = 0.5;
  /** From each one's centre to the contact. */
  armAX = 0.5;
  armAY = 0.5;
  armBX = 0.5;
  armBY = 0.5;
})();

export class ContactList {
  count = 0;
  data = new Float64Array(16 * CONTACT_SIZE);
  /** The slots of A and B, in pairs. */
  ends = new Int32Array(32);
  /** An overlap of less than this, in px, is left alone. `deep` lists the contacts with more. */
  readonly slop: number;
  readonly deep = new IntList();

  constructor(slop: number) {
    this.slop = slop;
  }

  /** Makes room for so many more. */
  reserve(more: number): void {
    this.data = grown(this.data, (this.count + more) * CONTACT_SIZE);
    this.ends = grown(this.ends, (2 * this.data.length) / CONTACT_SIZE);
  }

  /** Whether the latest contacts are a row's, and one of them has `draft`'s normal. */
  hasPlane(row: number): boolean {
    const { data, ends } = this;
    for (let i = this.count - 1; i >= 0 && ends[2 * i] === slotOf(row); i--) {
      if (data[i * CONTACT_SIZE + NX] === draft.nx && data[i * CONTACT_SIZE + NY] === draft.ny) return true;
    }
    return false;
  }

  /** Adds `draft` between two rows. `surface` is the index of the terrain's material, or -1. */
  add(a: number, b: number, surface: number): void {
    const at = this.count * CONTACT_SIZE;
    if (at + CONTACT_SIZE > this.data.length) this.reserve(1);
    const { data } = this;
    const { nx, ny, armAX, armAY, armBX, armBY } = draft;
    data[at + NX] = nx;
    data[at + NY] = ny;
    data[at + GAP] = draft.gap;
    data[at + DEPTH] = 0;
    data[at + LEVER_A] = armAX * ny - armAY * nx;
    data[at + LEVER_B] = armBX * ny - armBY * nx;
    data[at + REACH_A] = armAX * nx + armAY * ny;
    data[at + REACH_B] = armBX * nx + armBY * ny;
    data[at + SURFACE] = surface;
    this.ends[2 * this.count] = slotOf(a);
    this.ends[2 * this.count++ + 1] = slotOf(b);
  }
}

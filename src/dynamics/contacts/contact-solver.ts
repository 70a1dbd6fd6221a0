// One kind of an island's contacts, on their way through the kernel.

import type { IntList } from '../../geometry/int-list.ts';
import { loops, reserve } from '../kernel/kernel.ts';
import {
  BIAS_RATE,
  CORRECTION_SHARE,
  IMPULSE_KEPT,
  MAX_CORRECTION,
  MOST_SAG,
  OWED,
  SAG,
  SLOP,
  SUBSTEP,
} from '../kernel/layout.ts';
import { integers, numbers } from '../kernel/memory.ts';

/** How a kind of contact gives. */
interface Softness {
  /** In each substep it undoes this share of its overlap, and loses this share of its impulse. Rigid is 0 and 0. */
  recovery: number;
  leak: number;
  /** Position correction leaves this overlap, in px, and undoes this share of the rest in a pass. */
  slop: number;
  correction: number;
}

/** Between two things: a stiff, heavily damped spring. Unless `leak` is the greater, a tall pile rings ever louder. */
export const BETWEEN_THINGS: Softness = { recovery: 0.06, leak: 0.08, slop: 0.02, correction: 0.6 };
export const WITH_GROUND: Softness = { recovery: 0, leak: 0, slop: 0.005, correction: 1 };

/** The most that a pass of position correction moves two things out of each other, in px. */
const MAX_PUSH_OUT = 2;
/** A load explains at most as much overlap as this many px/s² would make in a substep. */
const SAG_LIMIT = 24_000;

export class ContactSolver {
  /** Its list in the kernel's memory, by integer, and its batches, by number. See kernel/batches.ts. */
  list = 0;
  listEnd = 0;
  start = 0;
  end = 0;
  /** What the kernel noticed in preparing them. */
  noticed = 0;
  /** Whether the latest substep's impulses have yet to be added to their totals. */
  isOwed = false;
  private runs = 0;
  private readonly softness: Softness;

  constructor(softness: Softness) {
    this.softness = softness;
  }

  /** Copies its runs to `free`, by integer, with room for the list after them. `cache` is where the cache's copy starts. */
  addRuns({ items, count }: IntList, cache: number, free: number): void {
    const runs = integers;
    let contacts = 0;
    for (let i = 0; i < count; i += 2) {
      runs[free + i] = cache + items[i];
      runs[free + i + 1] = items[i + 1];
      contacts += items[i + 1];
    }
    this.runs = free;
    this.list = free + count;
    this.listEnd = this.list + 2 * contacts;
  }

  /** Makes the batches, from `start` on. */
  prepare(start: number): void {
    this.end = this.start = start;
    this.noticed = 0;
    if (this.list === this.listEnd) return;
    this.end = loops.colorContacts(this.runs, this.list, this.list, start);
    reserve(this.end);
    this.setTolerances();
    this.noticed = loops.prepareContacts(this.list, this.listEnd, start, this.end);
  }

  /** One iteration. Returns whether it met an impact. */
  solve(isRigid: boolean): boolean {
    if (this.start === this.end) return false;
    numbers[BIAS_RATE] = isRigid ? 0 : this.softness.recovery / numbers[SUBSTEP];
    numbers[IMPULSE_KEPT] = isRigid ? 1 : 1 - this.softness.leak;
    numbers[OWED] = +this.isOwed;
    this.isOwed = false;
    return loops.solve(this.start, this.end) !== 0;
  }

  store(): void {
    if (this.start < this.end) loops.storeImpulses(this.list, this.listEnd);
  }

  /** After `store`: one pass that moves things out of overlaps that no load explains. */
  correct(): void {
    if (this.start === this.end) return;
    this.setTolerances();
    numbers[CORRECTION_SHARE] = this.softness.correction;
    numbers[MAX_CORRECTION] = MAX_PUSH_OUT;
    loops.correctPositions(this.start, this.end);
  }

  /** A load is taken to explain twice the overlap at which the spring would bear it. */
  private setTolerances(): void {
    const { slop, leak, recovery } = this.softness;
    numbers[SLOP] = slop;
    numbers[MOST_SAG] = SAG_LIMIT * numbers[SUBSTEP] * numbers[SUBSTEP];
    numbers[SAG] = leak > 0 ? (2 * leak * numbers[SUBSTEP]) / recovery : 0;
  }
}

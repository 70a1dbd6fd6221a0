import { grown } from '../../geometry/int-list.ts';
import type { ContactList } from './contact-list.ts';

/** Contacts are skipped 2 to this power at a time. */
export const BLOCK_BITS = 3;

/** Slots are more than eight numbers apart. */
export const markOf = (slot: number): number => slot >> 3;

/**
 * Who has taken a blow, and in which pass. Passing one on takes many passes, each over a few contacts of a heap. So it
 * also marks the blocks of the heap's list that those are in, and a pass costs little more than the contacts that it solves.
 */
export class Blows {
  /** At `markOf` each slot. */
  struck = new Int32Array(0);
  /** By block of the heap's contacts. */
  due = new Int32Array(0);
  private readonly heap: ContactList;
  /** Each thing's places in the heap's `ends`, as chains of a place plus one. They are made at the first blow. */
  private first = new Int32Array(0);
  private next = new Int32Array(0);
  private marks = 0;
  private isChained = false;

  constructor(heap: ContactList) {
    this.heap = heap;
  }

  /** Before a solve, whose passes count from 2. */
  reset(slots: number): void {
    const blocks = (this.heap.count >> BLOCK_BITS) + 1;
    this.marks = markOf(slots);
    this.struck = grown(this.struck, this.marks).fill(0, 0, this.marks);
    this.due = grown(this.due, blocks).fill(0, 0, blocks);
    this.isChained = false;
  }

  strike(slot: number, pass: number): void {
    if (this.struck[markOf(slot)] === pass) return;
    this.struck[markOf(slot)] = pass;
    if (!this.isChained) this.chain();
    const { first, next, due } = this;
    for (let end = first[markOf(slot)] - 1; end >= 0; end = next[end] - 1) due[end >> (BLOCK_BITS + 1)] = pass;
  }

  private chain(): void {
    const { ends, count } = this.heap;
    const first = grown(this.first, this.marks).fill(0, 0, this.marks);
    const next = grown(this.next, 2 * count);
    for (let end = 0; end < 2 * count; end++) {
      next[end] = first[markOf(ends[end])];
      first[markOf(ends[end])] = end + 1;
    }
    this.first = first;
    this.next = next;
    this.isChained = true;
  }
}

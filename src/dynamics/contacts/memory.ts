import type { Bodies } from '../bodies.ts';
import { Table } from '../table.ts';

/** Two contacts whose marks are nearer than this are taken for one. A mark is about a px along the surface. */
const SAME_MARK = 1.5;

/**
 * The forces at the last step's contacts, which are the first guess for this step's. Each thing has a chain of them,
 * starting at its `memory`, so a sleeper keeps its own. An entry's number is its row plus one. Single
 * precision is plenty for a guess, and halves it in a snapshot.
 */
export class Memory extends Table {
  next = new Int32Array(0);
  other = new Int32Array(0);
  marks = new Float64Array(0);
  pushes = new Float64Array(0);
  rubs = new Float64Array(0);
  /** The `round` in which it was last recalled. Two contacts must not both start from one force. */
  recalled = new Int32Array(0);
  round = 0;
  /** The contact being recalled or remembered. */
  mark = 0.5;
  push = 0.5;
  rub = 0.5;
  /** The start of the chain of entries that are not in use. */
  spare = 0;

  /** Sets `push` and `rub` to those of the contact of `row` with `other` that was at `mark`, or to 0. */
  recall(bodies: Bodies, row: number, other: number): void {
    this.push = this.rub = 0;
    for (let entry = bodies.memory[row] - 1; entry >= 0; entry = this.next[entry] - 1) {
      if (this.other[entry] !== other || this.recalled[entry] === this.round) continue;
      if (Math.abs(this.marks[entry] - this.mark) > SAME_MARK) continue;
      this.recalled[entry] = this.round;
      this.push = this.pushes[entry];
      this.rub = this.rubs[entry];
      return;
    }
  }

  remember(bodies: Bodies, row: number, other: number): void {
    const entry = this.spare > 0 ? this.spare - 1 : this.add();
    this.spare = this.next[entry];
    this.next[entry] = bodies.memory[row];
    bodies.memory[row] = entry + 1;
    this.other[entry] = other;
    this.recalled[entry] = 0;
    this.marks[entry] = Math.fround(this.mark);
    this.pushes[entry] = Math.fround(this.push);
    this.rubs[entry] = Math.fround(this.rub);
  }

  /** Starting afresh puts the entries in the order in which they will be read. */
  forgetAll(bodies: Bodies): void {
    bodies.memory.fill(0, 0, bodies.count);
    this.next.fill(0, 0, this.count);
    this.count = this.spare = 0;
  }

  forget(bodies: Bodies, row: number): void {
    const { next } = this;
    const first = bodies.memory[row];
    if (first === 0) return;
    let last = first - 1;
    while (next[last] > 0) last = next[last] - 1;
    next[last] = this.spare;
    this.spare = first;
    bodies.memory[row] = 0;
  }
}

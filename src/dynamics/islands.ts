import { grown } from '../geometry/int-list.ts';

/** Sorts rows into groups by joining them two at a time. */
export class Islands {
  /** For each row, another of its island, or itself if it is the island's root. */
  private parents = new Int32Array(0);

  /** Makes each row an island of its own. */
  reset(count: number): void {
    const parents = grown(this.parents, count);
    for (let row = 0; row < count; row++) parents[row] = row;
    this.parents = parents;
  }

  join(a: number, b: number): void {
    this.parents[this.rootOf(a)] = this.rootOf(b);
  }

  rootOf(row: number): number {
    const { parents } = this;
    let root = row;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}

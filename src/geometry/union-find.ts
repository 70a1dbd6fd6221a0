import { grown } from './int-list.ts';

/** Sorts whole numbers into sets by joining them two at a time. */
export class UnionFind {
  /** For each, another of its set, or itself if it is the set's root. */
  private parents = new Int32Array(0);

  /** Makes each a set of its own. */
  reset(count: number): void {
    const parents = grown(this.parents, count);
    for (let item = 0; item < count; item++) parents[item] = item;
    this.parents = parents;
  }

  /** Returns the root of the two. That is the lesser of theirs, which keeps the paths short when items come in order. */
  join(a: number, b: number): number {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    const root = rootA < rootB ? rootA : rootB;
    this.parents[a] = this.parents[b] = this.parents[rootA] = this.parents[rootB] = root;
    return root;
  }

  rootOf(item: number): number {
    const { parents } = this;
    let root = item;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}

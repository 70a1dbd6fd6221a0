/** Items, of which the one with the least rank comes out first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly ranks: number[] = [];

  get size(): number {
    return this.items.length;
  }

  /** The rank of what would come out next. */
  get least(): number {
    return this.ranks[0] ?? Infinity;
  }

  push(item: Item, rank: number): void {
    const { items, ranks } = this;
    let at = items.length;
    for (let parent = (at - 1) >> 1; at > 0 && ranks[parent] > rank; at = parent, parent = (at - 1) >> 1) {
      items[at] = items[parent];
      ranks[at] = ranks[parent];
    }
    items[at] = item;
    ranks[at] = rank;
  }

  /** It must not be empty. */
  pop(): Item {
    const { items, ranks } = this;
    const [first] = items;
    const item = items.pop() as Item;
    const rank = ranks.pop() as number;
    if (items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && ranks[child + 1] < ranks[child]) child++;
      if (ranks[child] >= rank) break;
      items[at] = items[child];
      ranks[at] = ranks[child];
    }
    items[at] = item;
    ranks[at] = rank;
    return first;
  }
}

import { grown, IntList } from './int-list.ts';

/** A longer list is not sorted by insertion. */
const SHORT_LIST = 16;

/** Whole numbers grouped by a small key, with a counting sort. Those with one key keep the order in which they came. */
export class Buckets {
  /** After `sort`, a key's items run from its start to the next key's. */
  starts = new Int32Array(16);
  items = new Int32Array(16);
  /** Keys and items, in turn. */
  readonly added = new IntList();

  add(key: number, item: number): void {
    this.added.push(key);
    this.added.push(item);
  }

  /** Takes all that have been added since the last call. Every key is less than `keys`. */
  sort(keys: number): void {
    const { items: added, count } = this.added;
    const starts = grown(this.starts, keys + 2).fill(0, 0, keys + 2);
    const items = grown(this.items, count >> 1);
    for (let i = 0; i < count; i += 2) starts[added[i] + 2]++;
    for (let key = 2; key < keys + 2; key++) starts[key] += starts[key - 1];
    for (let i = 0; i < count; i += 2) items[starts[added[i] + 1]++] = added[i + 1];
    this.starts = starts;
    this.items = items;
    this.added.count = 0;
  }

  /** Puts each key's items in order. */
  sortItems(keys: number): void {
    const { starts, items } = this;
    for (let key = 0; key < keys; key++)
      if (starts[key + 1] - starts[key] > 1) sortRange(items, starts[key], starts[key + 1]);
  }

  /** Becomes the union of two whose items are in order, with no repeats. Only the second may have any. */
  merge(first: Buckets, second: Buckets, keys: number): void {
    const starts = grown(this.starts, keys + 1);
    const items = grown(this.items, first.starts[keys] + second.starts[keys]);
    const { items: firsts, starts: firstStarts } = first;
    const { items: seconds, starts: secondStarts } = second;
    let end = 0;
    for (let key = 0, i = 0, j = 0; key < keys; key++) {
      starts[key] = end;
      for (; j < secondStarts[key + 1]; j++) {
        while (i < firstStarts[key + 1] && firsts[i] <= seconds[j]) items[end++] = firsts[i++];
        if (end === starts[key] || items[end - 1] !== seconds[j]) items[end++] = seconds[j];
      }
      while (i < firstStarts[key + 1]) items[end++] = firsts[i++];
    }
    starts[keys] = end;
    this.starts = starts;
    this.items = items;
  }

  /** Replaces the contents of a list with a key's items. */
  copy(key: number, list: IntList): void {
    list.count = 0;
    for (let i = this.starts[key]; i < this.starts[key + 1]; i++) list.push(this.items[i]);
  }
}

function sortRange(items: Int32Array, start: number, end: number): void {
  if (end - start > SHORT_LIST) items.subarray(start, end).sort();
  for (let i = start + 1; i < end; i++) {
    const item = items[i];
    let j = i;
    for (; j > start && items[j - 1] > item; j--) items[j] = items[j - 1];
    items[j] = item;
  }
}

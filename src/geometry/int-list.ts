/** A list of whole numbers that is emptied and refilled without allocating. */
export class IntList {
  items = new Int32Array(16);
  count = 0;

  push(item: number): void {
    if (this.count === this.items.length) this.items = grown(this.items, this.count + 1);
    this.items[this.count++] = item;
  }
}

/** How many to make room for, when so many are needed. A size that is a power of two would be bad for the processor's cache. */
export const roomFor = (count: number): number => count + (count >> 2) + 24;

/** The same array if it has room for `size` numbers, or else a copy with room to spare. */
export function grown<List extends Int32Array | Float64Array>(list: List, size: number): List {
  if (list.length >= size) return list;
  const copy = list instanceof Int32Array ? new Int32Array(roomFor(size)) : new Float64Array(roomFor(size));
  copy.set(list);
  return copy as List;
}

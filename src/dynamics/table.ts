import { IntList, roomFor } from '../geometry/int-list.ts';

type Column = Float64Array | Int32Array;

/** The names of a table's columns. */
export type ColumnOf<T> = { [Key in keyof T]: T[Key] extends Column ? Key : never }[keyof T];

/**
 * Rows of numbers, a typed array to a column: every such field of a subclass is one. A row keeps its index until it is
 * freed, and a free row is all zeros. Adding a row may replace the arrays, so do not hold one across it.
 */
export class Table {
  /** Every row in use is below this. */
  count = 0;
  private capacity = 0;
  readonly free: number[] = [];
  private names: string[] | undefined;

  add(): number {
    if (this.free.length > 0) return this.free.pop() as number;
    if (this.count === this.capacity) this.reserve(this.count + 1);
    return this.count++;
  }

  /** Makes room for so many rows. */
  reserve(rows: number): void {
    if (rows > this.capacity) this.grow(rows);
  }

  private grow(rows: number): void {
    this.capacity = roomFor(rows);
    this.eachColumn((column, name) => {
      const grown = column instanceof Int32Array ? new Int32Array(this.capacity) : new Float64Array(this.capacity);
      grown.set(column);
      Object.assign(this, { [name]: grown });
    });
  }

  remove(row: number): void {
    this.eachColumn((column) => {
      column[row] = 0;
    });
    this.free.push(row);
  }

  /** A row's values by column name. */
  copyOf(row: number): Record<string, number> {
    const copy: Record<string, number> = {};
    this.eachColumn((column, name) => {
      copy[name] = column[row];
    });
    return copy;
  }

  private eachColumn(visit: (column: Column, name: string) => void): void {
    const fields = this as unknown as Record<string, Column>;
    this.names ??= Object.keys(fields).filter((name) => ArrayBuffer.isView(fields[name]));
    for (const name of this.names) visit(fields[name], name);
  }
}

/**
 * Which row a new thing gets depends on what has been removed, however far away. So whatever depends on order goes through
 * the rows from oldest to newest.
 */
export class OrderedTable extends Table {
  /** Counts up as rows are added. */
  serial = new Float64Array(0);
  lastSerial = 0;
  /** Goes up whenever a row comes or goes. */
  orderRevision = 0;
  /** Each row's place in `order`, where a row that has been removed leaves -1. */
  place = new Int32Array(0);
  private readonly order = new IntList();

  override add(): number {
    if (this.order.count > 2 * this.count) this.closeGaps();
    const row = super.add();
    this.serial[row] = ++this.lastSerial;
    this.place[row] = this.order.count;
    this.order.push(row);
    this.orderRevision++;
    return row;
  }

  override remove(row: number): void {
    this.order.items[this.place[row]] = -1;
    this.orderRevision++;
    super.remove(row);
  }

  /** The rows in use, oldest first. */
  get ordered(): IntList {
    if (this.order.count > this.count - this.free.length) this.closeGaps();
    return this.order;
  }

  /** After the columns have been loaded. */
  reorder(): void {
    const { order, serial } = this;
    order.count = 0;
    for (let row = 0; row < this.count; row++) if (serial[row] > 0) order.push(row);
    this.sortByAge(order);
    this.closeGaps();
    this.orderRevision++;
  }

  sortByAge({ items, count }: IntList): void {
    const { serial } = this;
    let i = 1;
    while (i < count && serial[items[i - 1]] < serial[items[i]]) i++;
    if (i < count) items.subarray(0, count).sort((a, b) => serial[a] - serial[b]);
  }

  private closeGaps(): void {
    const { order, place } = this;
    const { items, count } = order;
    order.count = 0;
    for (let i = 0; i < count; i++) {
      if (items[i] < 0) continue;
      place[items[i]] = order.count;
      items[order.count++] = items[i];
    }
  }
}

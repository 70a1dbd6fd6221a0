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
    // Columns whose size is a power of two would all compete for the same lines of the processor's cache.
    this.capacity = Math.max(2 * this.capacity, rows) + 24;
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

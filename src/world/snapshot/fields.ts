// Saves and loads the tables and the controllers, under the names in schema.ts.
import type { Table } from '../../dynamics/table.ts';
import type { TableSchema } from './schema.ts';
import type { Numbers } from './values.ts';

type Column = Float64Array | Int32Array;
/** A schema, whatever it is of. */
type Names = Record<string, string | null | [name: string, schema: object]>;

export interface Fields {
  [name: string]: number | boolean | Fields;
}

export interface SavedTable {
  count: number;
  free: Numbers;
  /** A number stands for a column that has it in every row. */
  columns: Record<string, Numbers | number>;
  fields: Fields;
}

const columnsOf = <T>(table: T, schema: TableSchema<T>): [Column, string | null][] =>
  Object.entries<string | null>(schema.columns).map(([field, name]) => [table[field as keyof T] as Column, name]);

/** The columns are views, good until the table changes. */
export function saveTable<T extends Table>(table: T, schema: TableSchema<T>, isForHash: boolean): SavedTable {
  const { count, free } = table;
  const columns: SavedTable['columns'] = {};
  for (const [whole, name] of columnsOf(table, schema)) {
    if (name === null) continue;
    const column = whole.subarray(0, count);
    columns[name] = isConstant(column, isForHash) ? (column[0] ?? 0) : column;
  }
  return { count, free: Int32Array.from(free), columns, fields: saveFields(table, schema.fields) };
}

/** Bit for bit, or if `isLoose` as a hash sees it: with -0 as 0, and one NaN as another. */
function isConstant(column: Column, isLoose: boolean): boolean {
  if (column.length === 0) return true;
  if (column instanceof Int32Array) return repeatsWhole(column);
  if (column[0] === 0 ? isZero(column) : repeats(column)) return true;
  return isLoose && column.every((value) => Object.is(value + 0, column[0] + 0));
}

// Most columns are constant and so are read to the end. Each of these sees one kind of array, and takes both ends at once.
function repeatsWhole(column: Int32Array): boolean {
  const first = column[0];
  for (let i = 0, j = column.length - 1; i <= j; i++, j--)
    if (((column[i] ^ first) | (column[j] ^ first)) !== 0) return false;
  return true;
}

function repeats(column: Float64Array): boolean {
  const first = column[0];
  for (let i = 0, j = column.length - 1; i <= j; i++, j--) if (column[i] !== first || column[j] !== first) return false;
  return true;
}

/** All +0. A -0 equals that, but negated it turns a sum of -0s to +0. */
function isZero(column: Float64Array): boolean {
  let sum = -0;
  for (let i = 0, j = column.length - 1; i <= j; i++, j--) {
    if (column[i] !== 0 || column[j] !== 0) return false;
    sum += -column[i] - column[j];
  }
  return Object.is(sum, -0);
}

export const hasTable = <T>(saved: SavedTable, schema: TableSchema<T>): boolean =>
  hasFields(saved.columns, schema.columns) && hasFields(saved.fields, schema.fields);

export function loadTable<T extends Table>(table: T, schema: TableSchema<T>, saved: SavedTable): void {
  const { count, free, columns, fields } = saved;
  table.reserve(count);
  for (const [column, name] of columnsOf(table, schema)) {
    const values = name === null ? 0 : columns[name];
    if (typeof values === 'number') column.fill(values, 0, count);
    else column.set(values);
    column.fill(0, count, table.count);
  }
  loadFields(table, schema.fields, fields);
  table.count = count;
  table.free.length = 0;
  for (const row of free) table.free.push(row);
}

export function saveFields(object: object, schema: object): Fields {
  const fields: Fields = {};
  for (const field in schema) {
    const name = (schema as Names)[field];
    const value = (object as Fields)[field];
    if (typeof name === 'string') fields[name] = value;
    else if (name) fields[name[0]] = saveFields(value as object, name[1]);
  }
  return fields;
}

/** Whether every name of a schema is there. */
export function hasFields(fields: object, schema: object): boolean {
  return Object.values(schema as Names).every((name) => {
    if (typeof name === 'string') return name in fields;
    return !name || (name[0] in fields && hasFields((fields as Fields)[name[0]] as object, name[1]));
  });
}

export function loadFields(object: object, schema: object, fields: Fields): void {
  const own = object as Fields;
  for (const field in schema) {
    const name = (schema as Names)[field];
    if (typeof name === 'string') own[field] = fields[name];
    else if (name) loadFields(own[field] as object, name[1], fields[name[0]] as Fields);
  }
}

// Brings the contents of an older snapshot up to the present format.
import type { SavedTable } from './fields.ts';
import { addHeroMoves, type HeroContents } from './hero-migrations.ts';

/** As much of a snapshot as the migrations change. */
interface Contents {
  state: { bodies: SavedTable; links: SavedTable; contacts?: Int32Array } & HeroContents;
}

/** Each list takes a format to the next, starting from format 1. */
const MIGRATIONS = [[addContactCache, addHeroMoves]];

export function migrate(contents: unknown, version: number): unknown {
  for (const migration of MIGRATIONS.slice(version - 1).flat()) migration(contents as Contents);
  return contents;
}

/** Format 1 kept only contacts' forces, which are dropped: the cache starts cold. Its rows had no ages. */
function addContactCache({ state }: Contents): void {
  for (const table of [state.bodies, state.links]) {
    const serial = Float64Array.from({ length: table.count }, (_, row) => row + 1);
    for (const row of table.free) serial[row] = 0;
    table.columns.serial = serial;
    table.fields.lastSerial = table.count;
  }
  const { columns } = state.bodies;
  Object.assign(columns, { anchorX: 0, anchorY: 0, anchorAngle: 0, clearance: 0, pairCount: 0, groundCount: 0 });
  state.contacts = new Int32Array(0);
}

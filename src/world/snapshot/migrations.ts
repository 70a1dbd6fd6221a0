// Brings the contents of an older snapshot up to the present format.
import { HINGE, LIMITED } from '../../dynamics/links.ts';
import { RESTING_SPEED } from '../../dynamics/space.ts';
import type { Point } from '../../geometry/point.ts';
import { bundleTiles, type Tile } from '../../terrain/tile-bundle.ts';
import type { SavedTable } from './fields.ts';
import { addHeroMoves, type HeroContents } from './hero-migrations.ts';

/** As much of a snapshot as the migrations change. */
interface Contents {
  state: {
    bodies: SavedTable;
    links: SavedTable;
    contacts?: Int32Array;
    settings: object;
    gravity: Point;
  } & HeroContents;
  edits: { tiles: Tile[] | Uint8Array } | null;
  events: { type: string; rest: object }[];
}

/** Each list takes a format to the next, starting from format 1. */
const MIGRATIONS = [[addContactCache, addForces, addJoints, addHeroMoves, bundleEdits]];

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

const zeros = (names: string): object => Object.fromEntries(names.split(' ').map((name) => [name, 0]));

function addForces({ state, events }: Contents): void {
  const none = zeros('angularDamping forceX forceY forceTorque pushX pushY pushSpin submerged fluidDrag flowX flowY');
  Object.assign(state.bodies.columns, none, { gravityX: state.gravity.x, gravityY: state.gravity.y });
  Object.assign(state.settings, { bounceThreshold: RESTING_SPEED });
  for (const { type, rest } of events) if (type === 'touch') Object.assign(rest, { impulse: 0 });
}

/** In format 1 a hinge was a link with a range of angles. */
function addJoints({ state }: Contents): void {
  const { columns, count } = state.links;
  const at = (name: string, row: number): number => {
    const column = columns[name];
    return typeof column === 'number' ? column : column[row];
  };
  const isHinge = (row: number): boolean => (at('flags', row) & LIMITED) !== 0 || at('maxAngle', row) > 0;
  columns.flags = Int32Array.from({ length: count }, (_, row) => at('flags', row) | (isHinge(row) ? HINGE : 0));
  Object.assign(columns, zeros('motorSpeed motorLimit frequency dampingRatio axisX axisY'));
}

/** In format 1 the tiles were a list. */
function bundleEdits({ edits }: Contents): void {
  if (edits) edits.tiles = bundleTiles(edits.tiles as Tile[]);
}

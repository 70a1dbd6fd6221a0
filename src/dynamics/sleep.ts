// Things that are near each other or linked form an island, which falls asleep and wakes as one.
import { grown } from '../geometry/int-list.ts';
import { UnionFind } from '../geometry/union-find.ts';
import {
  AFFECTED,
  ASLEEP,
  type Bodies,
  CHARACTER,
  COUPLED,
  DISC,
  DRAGGED,
  IMMOVABLE,
  MOTORISED,
  POLYGON,
  SLEEP_TIME,
  TOUCHING,
} from './bodies.ts';
import { CLASSIC_LINK, FIXED } from './links.ts';
import type { Scene } from './scene.ts';

/** An island sleeps when nothing in it has gone farther than this, in px, for SLEEP_TIME. */
const SLEEP_RANGE = 0.6;
/** A thing that goes at less than this share of the speed that it is driven at has stalled. */
const STALLED = 0.1;

const islands = new UnionFind();
/** For each root, 1 if anything in its island is restless. */
let restless = new Int32Array(0);

/** After the move. */
export function fallAsleep(scene: Scene): void {
  const { bodies, links } = scene;
  const { flags, quiet, count } = bodies;
  if (!timeRest(scene)) return;
  restless = grown(restless, count).fill(0, 0, count);
  islands.reset(count);
  joinNeighbors(scene);
  const { items, count: linkCount } = links.ordered;
  for (let i = 0; i < linkCount; i++) {
    const link = items[i];
    const a = links.rowA[link];
    const b = links.rowB[link];
    if (b === FIXED) continue;
    // A classic thing never sleeps, and pulls on its links without waking them.
    if (links.flags[link] & CLASSIC_LINK) {
      keepAwake(bodies, a);
      keepAwake(bodies, b);
    } else join(bodies, a, b);
  }
  for (let row = 0; row < count; row++) {
    if (!(flags[row] & ASLEEP) && quiet[row] < SLEEP_TIME) restless[islands.rootOf(row)] = 1;
    if (!(flags[row] & ASLEEP)) bodies.island[row] = row;
  }
  for (let row = 0; row < count; row++) {
    if (!(flags[row] & (DISC | POLYGON)) || flags[row] & (ASLEEP | IMMOVABLE) || restless[islands.rootOf(row)])
      continue;
    bodies.sleep(row, islands.rootOf(row));
  }
}

function joinNeighbors(scene: Scene): void {
  const { broadPhase } = scene;
  const { items: rows, count } = broadPhase.ids;
  const { starts, items } = broadPhase.pairs;
  for (let i = 0; i < count; i++) {
    for (let j = starts[i]; j < starts[i + 1]; j++)
      if (broadPhase.overlap(rows[i], rows[items[j]]) && scene.blocks(rows[i], rows[items[j]]))
        join(scene.bodies, rows[i], rows[items[j]]);
  }
}

/** Times how long each thing has been still. True if any that can sleep has been for long enough. */
function timeRest(scene: Scene): boolean {
  const { bodies, stepTime } = scene;
  const { flags, quiet, x, y, angle, restX, restY, restAngle, vx, vy, spin, radius } = bodies;
  let anyDue = false;
  for (let row = 0; row < bodies.count; row++) {
    const state = flags[row];
    if (!(state & (DISC | POLYGON | CHARACTER)) || state & ASLEEP) continue;
    if (quiet[row] === 0) {
      restX[row] = bodies.previousX[row];
      restY[row] = bodies.previousY[row];
      restAngle[row] = bodies.previousAngle[row];
    }
    const moved =
      Math.abs(x[row] - restX[row]) +
      Math.abs(y[row] - restY[row]) +
      Math.abs(angle[row] - restAngle[row]) * radius[row];
    // On its own and undamped a thing comes to an exact stop, so a slow drift is meant.
    const isMoving =
      moved > SLEEP_RANGE || (!(state & (COUPLED | AFFECTED)) && (vx[row] !== 0 || vy[row] !== 0 || spin[row] !== 0));
    const isBusy =
      state & DRAGGED || (state & CHARACTER && bodies.links[row] > 0) || (!isMoving && isDriven(scene, row));
    quiet[row] = isMoving || isBusy ? 0 : Math.min(SLEEP_TIME, quiet[row] + stepTime);
    anyDue ||= quiet[row] === SLEEP_TIME && !(state & (IMMOVABLE | CHARACTER));
  }
  return anyDue;
}

/** Whether a motor or a conveyor is moving a row, however slowly. One that is stalled may sleep. */
function isDriven({ bodies, obstacles }: Scene, row: number): boolean {
  const { flags, spin, motorSpeed, vx, vy } = bodies;
  if (flags[row] & MOTORISED && motorSpeed[row] !== 0 && spin[row] / motorSpeed[row] > STALLED) return true;
  if (!(flags[row] & TOUCHING)) return false;
  const belt = Math.abs(obstacles.collider.materials[bodies.touchMaterial[row]]?.surfaceSpeed ?? 0);
  return belt > 0 && Math.abs(vx[row]) + Math.abs(vy[row]) > STALLED * belt;
}

/** What does not sleep carries nothing from one side of it to the other, but keeps both awake while it moves. */
function join(bodies: Bodies, a: number, b: number): void {
  const isWakefulA = isWakeful(bodies, a);
  const isWakefulB = isWakeful(bodies, b);
  if (!isWakefulA && !isWakefulB) islands.join(a, b);
  else if (isWakefulA && bodies.quiet[a] < SLEEP_TIME) keepAwake(bodies, b);
  else if (isWakefulB && bodies.quiet[b] < SLEEP_TIME) keepAwake(bodies, a);
}

function isWakeful({ flags }: Bodies, row: number): boolean {
  return (flags[row] & (IMMOVABLE | CHARACTER | ASLEEP)) !== 0 || !(flags[row] & (DISC | POLYGON));
}

/** Islands are only looked at when something is due, so to restart a row that is not would let a far thing change it. */
function keepAwake(bodies: Bodies, row: number): void {
  if (!isWakeful(bodies, row) && bodies.quiet[row] === SLEEP_TIME) bodies.quiet[row] = 0;
}

// A thing that is knocked far from its prediction may pass through what nobody looked for. So its contacts are found again
// along its true way, and if that way breaks any of them its island is solved again.
import type { IntList } from '../geometry/int-list.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { POLYGON } from './bodies.ts';
import type { ContactCache } from './contacts/contact-cache.ts';
import type { StepContext } from './context.ts';
import type { Island } from './islands.ts';
import { CONTACT_SIZE, GAP, LEVER_A, LEVER_B, NORMAL_X, NORMAL_Y, OTHER, OWNER } from './kernel/contact-layout.ts';
import { DX, DY, TURN, TURNED } from './kernel/layout.ts';
import { FIXED } from './links.ts';
import { MOVING } from './predictions.ts';
import { solverBodyOf } from './solver-bodies.ts';

/** A thing may stray by twice its margin and by its inner radius, but never by more than this many px for that. */
const MOST_LEEWAY = 4;
/** A new contact is broken if the solved moves go this many px into it. Less is left to the next step. */
const BROKEN = 0.5;

/** Whether the solved moves break any contact from `start` on. A thing that is in no island has no such move to go by. */
export function breaksAny(contacts: ContactCache, start: number, islandOf: Int32Array, states: Float64Array): boolean {
  const { floats, integers } = contacts;
  for (let at = start; at < contacts.end; at += CONTACT_SIZE) {
    const other = integers[at + OTHER];
    if (islandOf[integers[at + OWNER]] < 0 || (other !== FIXED && islandOf[other] < 0)) return true;
    const a = solverBodyOf(integers[at + OWNER]);
    const b = solverBodyOf(other);
    const opened =
      (states[a + DX] - states[b + DX]) * floats[at + NORMAL_X] +
      (states[a + DY] - states[b + DY]) * floats[at + NORMAL_Y] +
      (states[a + TURN] + states[a + TURNED]) * floats[at + LEVER_A] -
      (states[b + TURN] + states[b + TURNED]) * floats[at + LEVER_B];
    if (floats[at + GAP] + opened < -BROKEN) return true;
  }
  return false;
}

/** Appends an island's strays to a list. Their predictions become the moves that were solved. */
export function findStrays(
  { bodies, links, predictions }: StepContext,
  island: Island,
  states: Float64Array,
  strays: IntList,
): void {
  const { dx, dy, margin } = predictions;
  const { flags, radius, behind } = bodies;
  const { items } = island.rows;
  const before = strays.count;
  for (let i = 0; i < island.ownRows; i++) {
    const row = items[i];
    const offX = states[solverBodyOf(row) + DX] - dx[row];
    const offY = states[solverBodyOf(row) + DY] - dy[row];
    const isPolygon = flags[row] & POLYGON;
    const swing = isPolygon ? Math.min(1, Math.abs(states[solverBodyOf(row) + TURN])) * radius[row] : 0;
    if (Math.abs(offX) + Math.abs(offY) + swing <= 1) continue;
    const leeway = clamp(isPolygon ? bodies.hull(row).innerRadius : radius[row], 1, MOST_LEEWAY);
    if (length(offX, offY) + swing <= 2 * margin[row] + leeway) continue;
    margin[row] = Math.max(margin[row], swing);
    strays.push(row);
    // That one answers for the rope segment between them.
    if (behind[row] > 0) strays.push(links.rowA[behind[row] - 1]);
  }
  for (let i = before; i < strays.count; i++) {
    const row = strays.items[i];
    dx[row] = states[solverBodyOf(row) + DX];
    dy[row] = states[solverBodyOf(row) + DY];
    predictions.rebound[row] = 0;
    predictions.calm[row] = MOVING;
  }
}

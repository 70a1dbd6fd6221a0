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
import { slotOf } from './solver-bodies.ts';

/** A thing may stray by twice its margin and by its inner radius, but never by more than this many px for that. */
const MOST_LEEWAY = 4;
/** A new contact is broken if the solved moves go this many px into it. Less is left to the next step. */
const BROKEN = 0.5;

/** Whether the moves in the slots break any contact from `start` on. A thing that is in no island has no such move to go by. */
export function breaksAny(contacts: ContactCache, start: number, islandOf: Int32Array, slots: Float64Array): boolean {
  const { floats, integers } = contacts;
  for (let at = start; at < contacts.end; at += CONTACT_SIZE) {
    const other = integers[at + OTHER];
    if (islandOf[integers[at + OWNER]] < 0 || (other !== FIXED && islandOf[other] < 0)) return true;
    const a = slotOf(integers[at + OWNER]);
    const b = slotOf(other);
    const opened =
      (slots[a + DX] - slots[b + DX]) * floats[at + NORMAL_X] +
      (slots[a + DY] - slots[b + DY]) * floats[at + NORMAL_Y] +
      (slots[a + TURN] + slots[a + TURNED]) * floats[at + LEVER_A] -
      (slots[b + TURN] + slots[b + TURNED]) * floats[at + LEVER_B];
    if (floats[at + GAP] + opened < -BROKEN) return true;
  }
  return false;
}

/** Appends an island's strays to a list. Their predictions become the moves that were solved. */
export function findStrays(
  { bodies, links, predictions }: StepContext,
  island: Island,
  slots: Float64Array,
  strays: IntList,
): void {
  const { dx, dy, margin } = predictions;
  const { flags, radius, behind } = bodies;
  const { items } = island.rows;
  const before = strays.count;
  for (let i = 0; i < island.ownRows; i++) {
    const row = items[i];
    const offX = slots[slotOf(row) + DX] - dx[row];
    const offY = slots[slotOf(row) + DY] - dy[row];
    const isPolygon = flags[row] & POLYGON;
    const swing = isPolygon ? Math.min(1, Math.abs(slots[slotOf(row) + TURN])) * radius[row] : 0;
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
    dx[row] = slots[slotOf(row) + DX];
    dy[row] = slots[slotOf(row) + DY];
    predictions.rebound[row] = 0;
    predictions.calm[row] = MOVING;
  }
}

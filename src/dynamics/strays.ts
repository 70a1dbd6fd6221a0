// A thing that is knocked far from its prediction may pass through what nobody looked for. So its contacts are found again
// along its true way, and if there are new ones its island is solved again.
import type { IntList } from '../geometry/int-list.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { POLYGON } from './bodies.ts';
import type { StepContext } from './context.ts';
import type { Island } from './islands.ts';
import { DX, DY, TURN } from './kernel/layout.ts';
import { MOVING } from './predictions.ts';
import { slotOf } from './solver-bodies.ts';

/** A thing may stray by twice its margin and by its inner radius, but never by more than this many px for that. */
const MOST_LEEWAY = 4;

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

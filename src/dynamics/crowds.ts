// Thousands of things that are added at one point would make millions of pairs. So where more than a few have their
// centres deep inside each other, the newer ones are crowded: they meet all other things, but not each other.
import { grown, type IntList } from '../geometry/int-list.ts';
import { CHARACTER, IMMOVABLE, POLYGON } from './bodies.ts';
import { MOVING, type Predictions } from './predictions.ts';
import type { Space } from './space.ts';

/** How many moving things a cell takes. Its side is no longer than their inner radius. */
const CAPACITY = 2;

/** A hash table of cells: the oldest row in each plus one, the cell's two coordinates, and its tally. */
const CELL_SIZE = 4;
let cells = new Int32Array(0);

/** Fills `crowded` with places in `solids`, in order. */
export function findCrowded(space: Space, predictions: Predictions, solids: IntList, crowded: IntList): void {
  const { bodies } = space;
  const { flags, radius } = bodies;
  const { calm, x, y } = predictions;
  const { items, count } = solids;
  let moving = 0;
  for (let i = 0; i < count; i++) if (calm[items[i]] === MOVING) moving++;
  crowded.count = 0;
  if (moving <= CAPACITY) return;
  const shift = Math.clz32(moving) - 1;
  const mask = (-1 >>> shift) | 0;
  const table = grown(cells, CELL_SIZE * (mask + 1)).fill(0, 0, CELL_SIZE * (mask + 1));
  cells = table;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    if (calm[row] !== MOVING || flags[row] & (CHARACTER | IMMOVABLE) || bodies.isRopeNode(row)) continue;
    // In 256ths of a px, the side is 2 to this power.
    const level = 31 - Math.clz32(256 * (flags[row] & POLYGON ? bodies.hull(row).innerRadius : radius[row]));
    if (level < 0 || level > 24) continue;
    const scale = 256 / (1 << level);
    const column = Math.floor(x[row] * scale) | 0;
    const line = (Math.floor(y[row] * scale) << 5) | level;
    let cell = Math.imul(Math.imul(column, 0x2c1b3c6d) ^ line, 0x61c88647) >>> shift;
    while (
      table[CELL_SIZE * cell] !== 0 &&
      (table[CELL_SIZE * cell + 1] !== column || table[CELL_SIZE * cell + 2] !== line)
    )
      cell = (cell + 1) & mask;
    const at = CELL_SIZE * cell;
    if (table[at] === 0) {
      table[at] = row + 1;
      table[at + 1] = column;
      table[at + 2] = line;
    } else if (++table[at + 3] >= CAPACITY && space.blocks(row, table[at] - 1)) crowded.push(i);
  }
}

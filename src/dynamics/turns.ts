// Stacks, hinges and heavy loads need every substep. A heap of plain discs, or a rope with nothing on it, does as well
// with a few. So each island takes the first turn, with all of the substeps, or the second.
import { CHARACTER, IMMOVABLE, POLYGON, ROPE } from './bodies.ts';
import { Islands } from './islands.ts';
import { FIXED, ROPE_SEGMENT, SWEPT_LINK } from './links.ts';
import { FINE, ROUGH } from './predictions.ts';
import type { Scene } from './scene.ts';

/** A disc that goes farther than this in a step, in px, could drive another through a thin thing in one long substep. */
const FAST = 24;

const islands = new Islands();

/** Sets each row's `turn` in the prediction. Returns the turns that anything has, as bits. */
export function chooseTurns({ bodies, links, neighbours, wheels }: Scene): number {
  const { flags, ahead, behind, whole, count } = bodies;
  const { pairs, predictions, solids } = neighbours;
  const { turn, dx, dy, rebound } = predictions;
  const { items } = pairs;
  let turns = 0;
  turn.fill(ROUGH, 0, count);
  for (let i = 0; i < solids.count; i++) {
    const row = solids.items[i];
    const isFast = Math.abs(dx[row]) + Math.abs(dy[row]) + rebound[row] > FAST && (ahead[row] | behind[row]) === 0;
    if (isFast || (flags[row] & (POLYGON | CHARACTER) && !(flags[row] & IMMOVABLE))) turn[row] = FINE;
    turns |= turn[row];
  }
  for (const row of wheels) turn[row] = FINE;
  if (wheels.size > 0) turns |= FINE;
  for (let link = 0; link < links.count; link++) {
    const a = links.rowA[link];
    if (!(links.flags[link] & SWEPT_LINK)) continue;
    if (!(links.flags[link] & ROPE_SEGMENT && flags[whole[a]] & ROPE)) {
      turn[a] = FINE;
      if (links.rowB[link] !== FIXED) turn[links.rowB[link]] = FINE;
    }
    turns |= turn[a];
  }
  for (let i = 0; links.count > 0 && i < pairs.count; i++) {
    if ((ahead[items[i]] | behind[items[i]]) === 0) continue;
    turn[items[i]] = FINE;
    turns |= FINE;
  }
  if (turns !== (FINE | ROUGH)) {
    turn.fill(turns === ROUGH ? ROUGH : FINE, 0, count);
    return turns;
  }

  islands.reset(count);
  for (let i = 0; i < pairs.count; i += 2) islands.join(items[i], items[i + 1]);
  for (let link = 0; link < links.count; link++) {
    if (links.flags[link] & SWEPT_LINK && links.rowB[link] !== FIXED) islands.join(links.rowA[link], links.rowB[link]);
  }
  for (let row = 0; row < count; row++) if (turn[row] === FINE) turn[islands.rootOf(row)] = FINE;
  for (let row = 0; row < count; row++) turn[row] = turn[islands.rootOf(row)];
  return turns;
}

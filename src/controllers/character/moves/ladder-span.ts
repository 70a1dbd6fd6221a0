// Where a ladder of any shape is, at one height of a character.
import type { ColliderShape } from '../../../geometry/collider-shape.ts';
import { AX, AY, BX, BY, SEGMENT_SIZE } from '../../../geometry/segment.ts';
import type { Motion } from '../motion.ts';

/** The sides of the ladder, in px to the right of the character's centre. */
export const span = { left: 0.5, right: 0.5 };

const crossings: { x: number; winding: number }[] = [];

/** Sets `span` to the nearest stretch of a ladder on the line `level` px below its centre. False if none is within reach. */
export function findSpan(motion: Motion, { edges, end, x, y }: ColliderShape, level: number): boolean {
  const { bodies } = motion.scene;
  const offX = x - bodies.x[motion.row];
  const offY = y - bodies.y[motion.row];
  crossings.length = 0;
  for (let at = 0; at < end; at += SEGMENT_SIZE) {
    const ay = motion.down(offX + edges[at + AX], offY + edges[at + AY]) - level;
    const by = motion.down(offX + edges[at + BX], offY + edges[at + BY]) - level;
    if (ay > 0 === by > 0) continue;
    const ax = motion.across(offX + edges[at + AX], offY + edges[at + AY]);
    const bx = motion.across(offX + edges[at + BX], offY + edges[at + BY]);
    crossings.push({ x: ax + ((bx - ax) * ay) / (ay - by), winding: ay > 0 ? 1 : -1 });
  }
  // The pieces of a stroke overlap, so count how many the line is inside.
  let least = bodies.radius[motion.row] * 2;
  let isFound = false;
  let winding = 0;
  let left = 0;
  for (const crossing of crossings.sort((a, b) => a.x - b.x)) {
    if (winding === 0) left = crossing.x;
    winding += crossing.winding;
    const distance = Math.max(0, left, -crossing.x);
    if (winding !== 0 || distance >= least) continue;
    least = distance;
    span.left = left;
    span.right = crossing.x;
    isFound = true;
  }
  return isFound;
}

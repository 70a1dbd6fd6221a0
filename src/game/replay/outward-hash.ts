import { STATUSES } from '../status.ts';
import type { Game } from '../types.ts';

/** Those of 32-bit FNV-1a. */
const OFFSET = 0x811c9dc5;
const PRIME = 0x01000193;

const number = new DataView(new ArrayBuffer(8));

/**
 * A hash of what can be seen of a game: its status, its coins, and every bit of each thing's position and velocity.
 * `game.hash()` covers the solver's private memory too, so it can change with a release that simulates just the same.
 */
export function outwardHash({ world, status, coins }: Game): number {
  let hash = mix(mix(OFFSET, STATUSES.indexOf(status)), coins);
  for (const { x, y, vx, vy } of world.things) hash = mix(mix(mix(mix(hash, x), y), vx), vy);
  return hash >>> 0;
}

function mix(before: number, value: number): number {
  let hash = before;
  // Adding 0 makes -0 into 0.
  number.setFloat64(0, value + 0, true);
  for (let at = 0; at < 8; at++) hash = Math.imul(hash ^ number.getUint8(at), PRIME);
  return hash;
}

/** The byte that a replay keeps of each step's hash. The top one is the best mixed. */
export const byteOf = (hash: number): number => hash >>> 24;

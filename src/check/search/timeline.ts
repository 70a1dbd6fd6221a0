// The moments that a search can go back to. Each is some keys pressed after an earlier one, and snapshots are only a cache.
import type { Game } from '../../game/index.ts';
import { stepWith } from './keys.ts';
import type { Moment } from './types.ts';

/** The oldest snapshots are dropped once there are this many bytes of them. */
const CACHE_BYTES = 128e6;

export class Timeline {
  private readonly game: Game;
  private readonly editsGround: boolean;
  private readonly cached = new Set<Moment>();
  private bytes = 0;

  /** The search never draws or digs, but a rule may, so `editsGround` keeps the terrain in each snapshot. */
  constructor(game: Game, editsGround: boolean) {
    this.game = game;
    this.editsGround = editsGround;
  }

  /** The game as it is now, as a moment with no past. */
  begin(): Moment {
    return { before: null, keys: [], end: 0, steps: 0, foothold: null, snapshot: this.snapshot() };
  }

  /** The game is at this moment now. */
  keep(moment: Moment): void {
    moment.snapshot = this.snapshot();
    this.cached.add(moment);
    this.bytes += moment.snapshot.length;
    if (this.bytes <= CACHE_BYTES) return;
    for (const oldest of this.cached) {
      this.bytes -= oldest.snapshot?.length ?? 0;
      oldest.snapshot = null;
      this.cached.delete(oldest);
      if (this.bytes <= CACHE_BYTES / 2) break;
    }
  }

  goTo(moment: Moment): void {
    let from = moment;
    while (!from.snapshot) from = from.before as Moment;
    this.game.restore(from.snapshot);
    if (from === moment) return;
    for (const keys of keysTo(moment, from)) stepWith(this.game, keys);
    this.keep(moment);
  }

  private snapshot(): Uint8Array {
    return this.game.snapshot({ terrain: this.editsGround });
  }
}

/** Each step's keys, from an earlier moment or from the first. */
export function keysTo(moment: Moment, from?: Moment): number[] {
  const parts: number[][] = [];
  for (let at = moment; at !== from && at.before; at = at.before)
    parts.push(at.keys.slice(at.end - (at.steps - at.before.steps), at.end));
  return parts.reverse().flat();
}

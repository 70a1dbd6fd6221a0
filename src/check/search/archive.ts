// The kinds of situation that a search has been in, with a way back to each, and the choice of which to play on from.
import { Heap } from '../heap.ts';
import type { Guide } from '../room.ts';
import type { Random } from './random.ts';
import type { Moment } from './types.ts';

/**
 * Firm: standing, gripping, hanging or bouncing. Air: most of it leads nowhere new. Beside: where a lift, a crate or an
 * enemy is, seen from a place near it.
 */
export const [FIRM, AIR, BESIDE] = [0, 1, 2];
/** How often each is played on from. */
const CHOICES = [FIRM, FIRM, FIRM, FIRM, FIRM, FIRM, FIRM, AIR, BESIDE, BESIDE, BESIDE];
/** Each try from a situation makes it seem this many px further from the target, so that no dead end holds the search. */
const TRY_DISTANCE = 16;
/** A situation's second way back is replaced after this many tries. Enemies and lifts are elsewhere in the next. */
const STALE_TRIES = 3;

export interface Situation {
  readonly x: number;
  readonly y: number;
  readonly kind: number;
  distance: number;
  visits: number;
  tries: number;
  /** The quickest way there, and a recent one. */
  quickest: Moment;
  recent: Moment;
  recentTries: number;
}

/** For each kind of situation. */
const heaps = (): Heap<Situation>[] => [FIRM, AIR, BESIDE].map(() => new Heap());

export class Archive {
  private readonly situations = new Map<number, Situation>();
  private readonly random: Random;
  private guide: Guide;
  private readonly byRarity = heaps();
  private byDistance = heaps();

  constructor(random: Random, guide: Guide) {
    this.random = random;
    this.guide = guide;
  }

  /** Turns the search toward something else. */
  aim(guide: Guide): void {
    this.guide = guide;
    this.byDistance = heaps();
    for (const situation of this.situations.values()) {
      // Tries that were made for another purpose count for little.
      situation.distance = guide(situation.x, situation.y) - 0.9 * TRY_DISTANCE * situation.tries;
      this.byDistance[situation.kind].push(situation, farness(situation));
    }
  }

  /** Notes a visit `steps` after the beginning. Returns the situation if it is new. `now` is called only if needed. */
  visit(key: number, kind: number, x: number, y: number, steps: number, now: () => Moment): Situation | null {
    const known = this.situations.get(key);
    if (known) {
      known.visits++;
      if (steps < known.quickest.steps) known.quickest = now();
      else if (known.recentTries >= STALE_TRIES) Object.assign(known, { recent: now(), recentTries: 0 });
      return null;
    }
    const quickest = now();
    const distance = this.guide(x, y);
    const situation = {
      x,
      y,
      kind,
      distance,
      visits: 1,
      tries: 0,
      quickest,
      recent: quickest,
      recentTries: STALE_TRIES,
    };
    this.situations.set(key, situation);
    this.byRarity[kind].push(situation, wear(situation));
    this.byDistance[kind].push(situation, farness(situation));
    return situation;
  }

  /** Half of the time what is nearest to the target, and otherwise what is least known, wherever that leads. */
  choose(): Moment {
    const { random } = this;
    const [queues, rankOf] = random.chance(0.5) ? [this.byDistance, farness] : [this.byRarity, wear];
    const wanted = queues[random.pick(CHOICES)];
    const heap = wanted.size > 0 ? wanted : (queues.find(({ size }) => size > 0) as Heap<Situation>);
    // Ranks only ever rise, so they are brought up to date as they come to the top.
    let situation = heap.pop();
    while (rankOf(situation) > heap.least) {
      heap.push(situation, rankOf(situation));
      situation = heap.pop();
    }
    situation.tries++;
    heap.push(situation, rankOf(situation));
    if (random.chance(0.5)) return situation.quickest;
    situation.recentTries++;
    return situation.recent;
  }
}

const farness = ({ distance, tries }: Situation): number => distance + TRY_DISTANCE * tries;
const wear = ({ visits, tries }: Situation): number => tries + Math.sqrt(visits) / 2;

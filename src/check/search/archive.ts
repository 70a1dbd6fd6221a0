// The kinds of situation that a search has been in, with a way back to each, and the choice of which to play on from.
import { Heap } from '../heap.ts';
import type { Guide } from '../reach.ts';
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
  /** By each guide. */
  distances: number[];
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
  private guides: Guide[] = [];
  private readonly byRarity = heaps();
  private byDistance: Heap<Situation>[][] = [];
  /** The index of the guide that was last followed. */
  private followed = 0;

  constructor(random: Random, guides: Guide[]) {
    this.random = random;
    this.aim(guides);
  }

  get guide(): Guide {
    return this.guides[this.followed];
  }

  /** Turns the search toward other things, and it takes each in turn. */
  aim(guides: Guide[]): void {
    [this.guides, this.byDistance, this.followed] = [guides, guides.map(heaps), 0];
    for (const situation of this.situations.values()) this.rank(situation);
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
    const situation = {
      x,
      y,
      kind,
      distances: [],
      visits: 1,
      tries: 0,
      quickest,
      recent: quickest,
      recentTries: STALE_TRIES,
    };
    this.situations.set(key, situation);
    this.byRarity[kind].push(situation, wear(situation));
    this.rank(situation);
    return situation;
  }

  /** Half of the time what is nearest to the target, and otherwise what is least known, wherever that leads. */
  choose(): Moment {
    const { random } = this;
    const isAimed = random.chance(0.5);
    if (isAimed) this.followed = (this.followed + 1) % this.guides.length;
    const queues = isAimed ? this.byDistance[this.followed] : this.byRarity;
    const rankOf = (each: Situation): number => (isAimed ? farness(each, this.followed) : wear(each));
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

  private rank(situation: Situation): void {
    const { x, y, kind, tries } = situation;
    // Tries that were made for another purpose count for little.
    situation.distances = this.guides.map((guide) => guide(x, y) - 0.9 * TRY_DISTANCE * tries);
    for (const [i, queues] of this.byDistance.entries()) queues[kind].push(situation, farness(situation, i));
  }
}

const farness = ({ distances, tries }: Situation, guide: number): number => distances[guide] + TRY_DISTANCE * tries;
const wear = ({ visits, tries }: Situation): number => tries + Math.sqrt(visits) / 2;

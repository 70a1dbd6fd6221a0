// The places where the hero has been able to stay, and from which to which it has got.
import type { Point } from '../../geometry/point.ts';
import type { Moment } from './timeline.ts';

/** In px. A hero's centre is further than this from itself on the other side of a wall. */
export const FOOTHOLD = 16;

const NEIGHBOURS = [-3, -2, -1, 0, 1, 2, 3].map((cells) => cells * FOOTHOLD);

export interface Foothold extends Point {
  /** Where the hero next stood, in any try. */
  readonly next: Set<Foothold>;
  /** Whether it has gone from here to the goal without standing again. */
  wins: boolean;
  /** How many tries have begun here. */
  tries: number;
  moment: Moment | null;
}

/** A number for each square of a grid, for up to 8,192 squares each way. */
export const cellOf = (x: number, y: number, side: number): number =>
  ((Math.floor(y / side) & 0x1fff) << 13) | (Math.floor(x / side) & 0x1fff);

export class Footholds {
  readonly all = new Map<number, Foothold>();

  /** The hero stands at a place, and last stood at `from`. */
  stand({ x, y }: Point, from: Foothold | null): Foothold {
    const cell = cellOf(x, y, FOOTHOLD);
    let foothold = this.all.get(cell);
    if (!foothold) {
      foothold = { x, y, next: new Set(), wins: false, tries: 0, moment: null };
      this.all.set(cell, foothold);
    }
    if (from !== foothold) from?.next.add(foothold);
    return foothold;
  }

  /** Each group of footholds that lead only to each other, and neither to the goal nor back to the first. */
  deadEnds(): Foothold[][] {
    const all = [...this.all.values()];
    const before = new Map(all.map((foothold): [Foothold, Foothold[]] => [foothold, []]));
    for (const foothold of all) for (const next of foothold.next) before.get(next)?.push(foothold);
    const settled = new Set<Foothold>();
    const settle = (from: Foothold[]): void => {
      for (const foothold of spread(from, (each) => (before.get(each) ?? []).filter((other) => !settled.has(other))))
        settled.add(foothold);
    };
    settle(all.filter((foothold, i) => i === 0 || foothold.wins));
    // Of the floods backward, the last to start is in a dead end: anything that it led to would have flooded it.
    const starts = all.reverse().filter((foothold) => {
      if (settled.has(foothold)) return false;
      settle([foothold]);
      return true;
    });
    settled.clear();
    const ends = starts.reverse().flatMap((start) => {
      if (settled.has(start)) return [];
      const group = [...spread([start], ({ next }) => next)];
      settle(group);
      return group;
    });
    return this.grouped(new Set(ends));
  }

  /** Dead ends that lie side by side, as those among spikes do, are one place to a player. */
  private grouped(left: Set<Foothold>): Foothold[][] {
    const neighbours = ({ x, y }: Foothold): Foothold[] =>
      NEIGHBOURS.flatMap((dx) => NEIGHBOURS.flatMap((dy) => this.all.get(cellOf(x + dx, y + dy, FOOTHOLD)) ?? []));
    const groups: Foothold[][] = [];
    for (const first of left) {
      const group = [
        ...spread([first], (each) => [...each.next, ...neighbours(each)].filter((other) => left.has(other))),
      ];
      for (const foothold of group) left.delete(foothold);
      groups.push(group);
    }
    return groups;
  }
}

function spread(from: Foothold[], onward: (foothold: Foothold) => Iterable<Foothold>): Set<Foothold> {
  const found = new Set(from);
  for (const foothold of found) for (const next of onward(foothold)) found.add(next);
  return found;
}

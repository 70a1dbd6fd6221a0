// The places where the hero has been able to stay, and from which to which it has got.
import type { Point } from '../../geometry/point.ts';
import type { Foothold } from './types.ts';

/** In px. A hero's centre is further than this from itself on the other side of a wall. */
export const FOOTHOLD = 16;

const NEIGHBOURS = [-3, -2, -1, 0, 1, 2, 3].map((cells) => cells * FOOTHOLD);

/** Above the number of any square of one grid. */
export const CELLS = 0x400_0000;

/** A number for each square of a grid, for up to 8,192 squares each way. Each room or chapter has a `grid` of its own. */
export const cellOf = (x: number, y: number, side: number, grid = 0): number =>
  grid * CELLS + (((Math.floor(y / side) & 0x1fff) << 13) | (Math.floor(x / side) & 0x1fff));

export class Footholds {
  readonly all = new Map<number, Foothold>();

  /** The hero stands at a place, and last stood at `from`. */
  stand({ x, y }: Point, from: Foothold | null, room = 0): Foothold {
    const cell = cellOf(x, y, FOOTHOLD, room);
    let foothold = this.all.get(cell);
    if (!foothold) {
      foothold = { x, y, room, next: new Set(), wins: false, tries: 0, moment: null };
      this.all.set(cell, foothold);
    }
    if (from !== foothold) from?.next.add(foothold);
    return foothold;
  }

  /** Each group of footholds that lead only to each other or to a loss, and among which the hero can stay. */
  deadEnds(canStay: (foothold: Foothold) => boolean): Foothold[][] {
    const all = [...this.all.values()];
    const before = new Map(all.map((foothold): [Foothold, Foothold[]] => [foothold, []]));
    for (const foothold of all) for (const next of foothold.next) before.get(next)?.push(foothold);
    const back = (foothold: Foothold): Foothold[] => before.get(foothold) ?? [];
    const free = spread(
      all.filter((foothold, i) => i === 0 || foothold.wins),
      back,
    );
    const left = new Set(all.filter((foothold) => !free.has(foothold)));
    for (;;) {
      const ends = endsAmong(left, back);
      // The brink of a hazard is no way out of the place that leads to it.
      const brinks = ends.filter((group) => !group.some(canStay)).flat();
      if (brinks.length === 0) return this.grouped(new Set(ends.flat()));
      for (const foothold of brinks) left.delete(foothold);
    }
  }

  /** Dead ends that lie side by side, as those among spikes do, are one place to a player. */
  private grouped(left: Set<Foothold>): Foothold[][] {
    const neighbours = ({ x, y, room }: Foothold): Foothold[] =>
      NEIGHBOURS.flatMap((dx) =>
        NEIGHBOURS.flatMap((dy) => this.all.get(cellOf(x + dx, y + dy, FOOTHOLD, room)) ?? []),
      );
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

/** The groups that lead to each other, and to none of the rest. */
function endsAmong(footholds: ReadonlySet<Foothold>, back: (foothold: Foothold) => Foothold[]): Foothold[][] {
  const open = new Set(footholds);
  const close = (from: Foothold[]): void => {
    for (const foothold of spread(from, (each) => back(each).filter((other) => open.has(other)))) open.delete(foothold);
  };
  // Of the floods backward, the last to start is in a dead end: anything that it led to would have flooded it.
  const starts: Foothold[] = [];
  for (const foothold of open) {
    starts.push(foothold);
    close([foothold]);
  }
  for (const foothold of footholds) open.add(foothold);
  return starts.reverse().flatMap((start) => {
    if (!open.has(start)) return [];
    const group = [...spread([start], ({ next }) => [...next].filter((other) => footholds.has(other)))];
    close(group);
    return [group];
  });
}

function spread(from: Foothold[], onward: (foothold: Foothold) => Iterable<Foothold>): Set<Foothold> {
  const found = new Set(from);
  for (const foothold of found) for (const next of onward(foothold)) found.add(next);
  return found;
}

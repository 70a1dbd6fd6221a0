// Which ground a carve has cut loose: the parts that the removed pixels used to join, and that nothing holds now.
import type { Bounds } from '../geometry/point.ts';
import type { Collider } from './collider.ts';
import { Flood, PixelSet } from './flood.ts';
import type { Run } from './plane.ts';

/** Solid ground beside the carve, or a run of the pixels that it removed. */
interface Part {
  ground: PixelSet | null;
  /** By rock, by the picture's edge, or by being too large. */
  isHeld: boolean;
  /** Another part of what was one mass before the carve, or null if this one speaks for that mass. */
  parent: Part | null;
}

/** The pixels that a carve has removed, as runs along each row, so that a large carve takes little memory. */
export class Gap {
  private readonly rows = new Map<number, Run[]>();

  add(left: number, right: number, y: number): void {
    const runs = this.rows.get(y);
    const last = runs?.[runs.length - 1];
    if (last?.right === left) last.right = right;
    else if (runs) runs.push({ left, right, y });
    else this.rows.set(y, [{ left, right, y }]);
  }

  /** From the top, and each from the left. */
  sorted(): [y: number, runs: Run[]][] {
    for (const runs of this.rows.values()) runs.sort((a, b) => a.left - b.left);
    return [...this.rows].sort(([a], [b]) => a - b);
  }
}

/** No piece is over `largest` px wide or high. */
export function findLoose(collider: Collider, gap: Gap, largest: number): PixelSet[] {
  const survey = new Survey(collider, largest);
  for (const [y, runs] of gap.sorted()) survey.addRow(y, runs);

  const masses = new Map<Part, Part[]>();
  for (const part of survey.parts) if (!masses.get(rootOf(part))?.push(part)) masses.set(rootOf(part), [part]);
  return [...masses.values()].flatMap((parts) => {
    const free = parts.flatMap(({ ground, isHeld }) => (ground && !isHeld ? [ground] : []));
    free.sort((a, b) => b.size - a.size);
    // Of an island that was floating already, the largest part floats on.
    return parts.some(({ isHeld }) => isHeld) ? free : free.slice(1);
  });
}

function rootOf(part: Part): Part {
  let root = part;
  while (root.parent) root = root.parent;
  if (part !== root) part.parent = root;
  return root;
}

class Survey {
  readonly parts: Part[] = [];
  private readonly flood: Flood<Part>;
  /** The runs of the last row. */
  private above: (Run & { part: Part })[] = [];
  private readonly collider: Collider;
  private readonly largest: number;

  constructor(collider: Collider, largest: number) {
    this.collider = collider;
    this.largest = largest;
    this.flood = new Flood(collider.coverage, largest);
  }

  /** Joins each run of a row to the runs and the ground that it touches. */
  addRow(y: number, runs: Run[]): void {
    const above = this.above[0]?.y === y - 1 ? this.above : [];
    const row: typeof above = [];
    let first = 0;
    for (const { left, right } of runs) {
      const part = this.add(null);
      part.isHeld = this.touchesEdge({ left, top: y, right, bottom: y + 1 });
      const last = row.at(-1);
      if (last?.right === left) join(last.part, part);
      while (first < above.length && above[first].right < left) first++;
      for (let i = first; i < above.length && above[i].left <= right; i++) join(above[i].part, part);
      for (let near = y - 1; near <= y + 1; near++) {
        for (let x = left - 1; x <= right; x++) {
          if (this.collider.hitTest(x, near)) join(part, this.flood.ownerAt(x, near) ?? this.groundAt(x, near));
        }
      }
      row.push({ left, right, y, part });
    }
    this.above = row;
  }

  private groundAt(x: number, y: number): Part {
    const region = new PixelSet();
    const part = this.add(region);
    // A search leaves ground for a later one to meet only if it has found that ground to be held.
    part.isHeld = !this.flood.spread(x, y, part, (run) => {
      region.add(run);
      const extent = Math.max(region.right - region.left, region.bottom - region.top);
      return extent <= this.largest && !this.touchesEdge(region) && !this.collider.hasRock(run);
    });
    return part;
  }

  private add(ground: PixelSet | null): Part {
    const part = { ground, isHeld: false, parent: null };
    this.parts.push(part);
    return part;
  }

  private touchesEdge({ left, top, right, bottom }: Bounds): boolean {
    return left === 0 || top === 0 || right === this.collider.width || bottom === this.collider.height;
  }
}

function join(a: Part, b: Part): void {
  const [first, second] = [rootOf(a), rootOf(b)];
  if (first !== second) second.parent = first;
}

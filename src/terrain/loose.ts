// Which ground a carve has cut loose: the parts that the removed pixels used to join, and that nothing holds now.
import type { Collider } from './collider.ts';
import { Labels, Region } from './flood.ts';

/** The labels of a removed pixel, before and after it is visited. Ground is labelled with its part's number. */
const REMOVED = -1;
const VISITED = -2;

/** A gap that the carve made, or solid ground beside one. */
interface Part {
  region: Region;
  isGround: boolean;
  /** By rock, by the picture's edge, or by being too large. */
  isHeld: boolean;
  /** Another part of what was one mass before the carve, or null if this one speaks for that mass. */
  parent: Part | null;
}

/** `removed` has the x and y of each pixel that is no longer solid. No piece is over `largest` px wide or high. */
export function findLoose(collider: Collider, removed: number[], largest: number): Region[] {
  const survey = new Survey(collider, largest);
  for (let i = 0; i < removed.length; i += 2) survey.labels.set(removed[i], removed[i + 1], REMOVED);
  for (let i = 0; i < removed.length; i += 2) survey.gapAt(removed[i], removed[i + 1]);

  const masses = new Map<Part, Part[]>();
  for (const part of survey.parts) if (!masses.get(rootOf(part))?.push(part)) masses.set(rootOf(part), [part]);
  return [...masses.values()].flatMap((parts) => {
    const free = parts.filter(({ isGround, isHeld }) => isGround && !isHeld).map(({ region }) => region);
    free.sort((a, b) => b.pixels.length - a.pixels.length);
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
  readonly labels = new Labels();
  readonly parts: Part[] = [];
  private readonly collider: Collider;
  private readonly largest: number;

  constructor(collider: Collider, largest: number) {
    this.collider = collider;
    this.largest = largest;
  }

  /** Surveys the gap that a removed pixel is in, and the ground round it, unless that has been done. */
  gapAt(startX: number, startY: number): void {
    const { labels, collider, parts } = this;
    if (labels.get(startX, startY) !== REMOVED) return;
    const gap = this.add(false);
    const claim = (x: number, y: number): boolean => {
      const label = labels.get(x, y);
      if (label === REMOVED) labels.set(x, y, VISITED);
      else if (label > 0) join(gap, parts[label - 1]);
      else if (label === 0 && collider.hitTest(x, y)) join(gap, this.groundAt(x, y));
      return label === REMOVED;
    };
    gap.region.spread(startX, startY, claim, () => false);
    gap.isHeld = this.touchesEdge(gap.region);
  }

  private groundAt(startX: number, startY: number): Part {
    const { labels, collider, parts, largest } = this;
    const part = this.add(true);
    const { region } = part;
    const own = parts.length;
    const claim = (x: number, y: number): boolean => {
      if (!collider.hitTest(x, y)) return false;
      const label = labels.get(x, y);
      if (label === 0) labels.set(x, y, own);
      // A search leaves ground for a later one to meet only if it has found that ground to be held.
      part.isHeld ||= label === 0 ? collider.isRock(x, y) : label !== own;
      return label === 0;
    };
    const isHeld = (): boolean => {
      part.isHeld ||= Math.max(region.right - region.left, region.bottom - region.top) > largest;
      part.isHeld ||= this.touchesEdge(region);
      return part.isHeld;
    };
    region.spread(startX, startY, claim, isHeld);
    return part;
  }

  private add(isGround: boolean): Part {
    const part = { region: new Region(), isGround, isHeld: false, parent: null };
    this.parts.push(part);
    return part;
  }

  private touchesEdge({ left, top, right, bottom }: Region): boolean {
    return left === 0 || top === 0 || right === this.collider.width || bottom === this.collider.height;
  }
}

function join(a: Part, b: Part): void {
  const [first, second] = [rootOf(a), rootOf(b)];
  if (first !== second) second.parent = first;
}

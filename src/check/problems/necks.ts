// The narrowest places of the passages that join one open space to another.
import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Segment } from '../../terrain/terrain.ts';
import { Heap } from '../heap.ts';
import type { Gauge } from './gauge.ts';

export interface Neck {
  /** The two walls' nearest points. */
  sides: [Point, Point];
  middle: Point;
  /** As a share of the gauge. */
  size: number;
  /** Where the passage opens out, at each end. */
  ends: [Point, Point];
}

interface NeckSizes {
  /** As shares of the gauge: the necks that are sought, and the space that counts as open. */
  least: number;
  most: number;
  open: number;
}

/** A neck's middle must be at least this clear, as a share of its size, or a third wall is what narrows it. */
const EMPTY = 0.9;
/** Pixel centres miss the middle of a passage by up to this many px in all. */
const OFF_CENTRE = 1.5;
/** A passage is followed for at most this many pixels. */
const LONGEST = 6000;
/** A passage is reported once: it claims the squares of this side, in px, that it runs through. */
const CLAIM = 4;

const AROUND = [-1, 0, 1].flatMap((across) =>
  [-1, 0, 1].map((down) => [across, down].map((part) => part / (length(across, down) || 1))),
);

/** Narrowest first. */
export function* findNecks(segments: readonly Segment[], gauge: Gauge, sizes: NeckSizes): Generator<Neck> {
  const claimed = new Set<number>();
  for (const pinch of findPinches(segments, gauge, sizes)) {
    const { sides, middle } = pinch;
    if (isClaimed(claimed, middle)) continue;
    const [dx, dy] = [sides[1].x - sides[0].x, sides[1].y - sides[0].y];
    const narrowest = pinch.size - OFF_CENTRE / Math.min(gauge.width, gauge.height);
    const [first, second] = [1, -1].map((way) => {
      const outward = { x: (-way * dy) / length(dx, dy), y: (way * dx) / length(dx, dy) };
      return follow(gauge, pinch, outward, narrowest, sizes.open, claimed);
    });
    if (first && second) yield { ...pinch, ends: [first, second] };
  }
}

/** Each corner and a wall that faces it, with nothing between. */
function findPinches(segments: readonly Segment[], gauge: Gauge, { least, most }: NeckSizes): Omit<Neck, 'ends'>[] {
  const pinches: Omit<Neck, 'ends'>[] = [];
  for (const { from, material } of segments) {
    if (material === 'oneway' || !hasRoomBeside(gauge, from, least)) continue;
    const facing: Omit<Neck, 'ends'>[] = [];
    gauge.eachWall(from.x, from.y, most, ({ x, y, distance }) => {
      if (distance <= least) return;
      const middle = { x: (from.x + x) / 2, y: (from.y + y) / 2 };
      if (!gauge.collider.hitTest(middle.x, middle.y)) facing.push({ sides: [from, { x, y }], middle, size: distance });
    });
    for (const pinch of facing)
      if (gauge.clearance(pinch.middle.x, pinch.middle.y, pinch.size) >= EMPTY * pinch.size) pinches.push(pinch);
  }
  const span = ({ sides: [a, b] }: Omit<Neck, 'ends'>): number => length(b.x - a.x, b.y - a.y);
  return pinches.sort((a, b) => a.size - b.size || span(a) - span(b));
}

/** Cheap tests first, which spare the corners inside hatching or noise from being measured against all their neighbours. */
function hasRoomBeside(gauge: Gauge, { x, y }: Point, size: number): boolean {
  return AROUND.some(([across, down]) => {
    const [atX, atY] = [x + (across * size * gauge.width) / 2, y + (down * size * gauge.height) / 2];
    return [size / 8, size / 3].every((room) => gauge.clearance(atX, atY, room) >= room);
  });
}

const keyOf = (x: number, y: number): number => Math.floor(y) * 0x1_0000 + Math.floor(x);

const isClaimed = (claimed: Set<number>, { x, y }: Point): boolean => claimed.has(keyOf(x / CLAIM, y / CLAIM));

/** Goes from pixel to pixel, always to the clearest, until there is open space. Null if the passage closes first. */
function follow(
  gauge: Gauge,
  { middle, sides }: Omit<Neck, 'ends'>,
  outward: Point,
  narrowest: number,
  open: number,
  claimed: Set<number>,
): Point | null {
  const span = length(sides[1].x - sides[0].x, sides[1].y - sides[0].y);
  const seen = new Set<number>();
  const queue = new Heap<Point>();
  const offer = (x: number, y: number): void => {
    const isBehind =
      (x - middle.x) * outward.x + (y - middle.y) * outward.y < 0 && length(x - middle.x, y - middle.y) < span + 2;
    if (isBehind || seen.has(keyOf(x, y)) || gauge.collider.hitTest(x, y)) return;
    seen.add(keyOf(x, y));
    const clearance = gauge.clearance(x, y, open);
    if (clearance >= narrowest) queue.push({ x, y }, -clearance);
  };
  const offerRound = ({ x, y }: Point): void => {
    for (const side of [-1, 1]) {
      offer(x + side, y);
      offer(x, y + side);
    }
  };
  const first = { x: Math.floor(middle.x) + 0.5, y: Math.floor(middle.y) + 0.5 };
  offer(first.x, first.y);
  offerRound(first);
  while (queue.size > 0 && seen.size < LONGEST) {
    if (-queue.least >= open) return queue.pop();
    const pixel = queue.pop();
    claimed.add(keyOf(pixel.x / CLAIM, pixel.y / CLAIM));
    offerRound(pixel);
  }
  return null;
}

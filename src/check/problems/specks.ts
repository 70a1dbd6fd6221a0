// Dots of ground that are too small to see, and that stop the hero all the same.
import type { Bounds, Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { World } from '../../world/world.ts';
import type { Subject } from '../subject.ts';
import { placeOf } from '../words.ts';
import { namesAt } from './names.ts';
import { middleOf, sideOf } from './pieces.ts';
import type { Problem } from './problem.ts';

/** In px. */
const LARGEST_SPECK = 6.5;
/** Specks within this many px of the first are one problem. */
const CLUSTER = 48;

export function* findSpecks(subject: Subject, details: readonly Bounds[]): Generator<Problem> {
  const { level, room, physique } = subject;
  const world = new World({ terrain: level.terrain });
  const reach = physique.jumpHeight + physique.height;
  const isInTheWay = (box: Bounds): boolean => {
    const { x, y } = middleOf(box);
    const dropAt = (across: number): number =>
      (world.raycast({ x: x + across, y: box.bottom + 1 }, { x: x + across, y: y + reach })?.y ?? Infinity) - box.top;
    const drop = dropAt(0);
    if (drop <= physique.stepHeight && !subject.hurts(level.terrain.materialAt(x, y))) return false;
    // Over a pit, it is in the way of a jump from either side.
    const isNearGround = [0, -0.5, 0.5, -1, 1].some((share) => dropAt(share * reach) < Infinity);
    return isNearGround && room.canTouch({ type: 'circle', x, y, radius: sideOf(box) / 2 });
  };
  const clusters: (Point & { count: number; side: number })[] = [];
  for (const box of details.filter((each) => sideOf(each) <= LARGEST_SPECK && isInTheWay(each))) {
    const { x, y } = middleOf(box);
    const cluster = clusters.find((first) => length(first.x - x, first.y - y) < CLUSTER);
    if (cluster) cluster.count++;
    else clusters.push({ x, y, count: 1, side: Math.max(1, Math.round(sideOf(box))) });
  }
  for (const { x, y, count, side } of clusters) {
    yield {
      code: 'speck',
      severity: 'warning',
      message:
        count === 1
          ? `A speck, ${side} px across, is in the ${physique.hero}'s way at ${placeOf({ x, y })}.`
          : `${count} specks are in the ${physique.hero}'s way near ${placeOf({ x, y })}.`,
      fix: `Erase ${count === 1 ? 'it, or move it' : 'them, or move them'} to a layer named "decor".`,
      place: { x, y },
      names: namesAt(level, [{ x, y }]),
    };
  }
}

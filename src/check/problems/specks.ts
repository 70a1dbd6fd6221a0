// Dots of ground that are too small to see, and that stop the hero all the same.
import type { Bounds, Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { World } from '../../world/world.ts';
import type { CheckedRoom } from '../subject.ts';
import { middleOf, sideOf } from './pieces.ts';
import type { Finding } from './problem.ts';
import { placeOf } from './problem.ts';

/** In px. */
const LARGEST_SPECK = 6.5;
/** A crumb that lies within this many px of the ground is part of its edge. */
const EDGE = 2;
/** Specks within this many px of the first are one problem. */
const CLUSTER = 48;

export function* findSpecks(room: CheckedRoom, details: readonly Bounds[]): Generator<Finding> {
  const { level, reach, physique } = room;
  const { terrain } = level;
  const world = new World({ terrain });
  const leap = physique.jumpHeight + physique.height;
  const isInTheWay = (box: Bounds): boolean => {
    const { x, y } = middleOf(box);
    const dropAt = (across: number): number =>
      (world.raycast({ x: x + across, y: box.bottom + 1 }, { x: x + across, y: y + leap })?.y ?? Infinity) - box.top;
    const isOnlyABump = dropAt(0) <= physique.stepHeight || isCrumb(terrain, box);
    if (isOnlyABump && !room.hurts(terrain.materialAt(x, y))) return false;
    // Over a pit, it is in the way of a jump from either side.
    const isNearGround = [0, -0.5, 0.5, -1, 1].some((share) => dropAt(share * leap) < Infinity);
    return isNearGround && reach.adjoins({ type: 'circle', x, y, radius: sideOf(box) / 2 });
  };
  let specks = details.filter((box) => sideOf(box) <= LARGEST_SPECK && isInTheWay(box));
  while (specks.length > 0) {
    const [first] = specks;
    const place = middleOf(first);
    const isApart = ({ x, y }: Point): boolean => length(x - place.x, y - place.y) > CLUSTER;
    const rest = specks.filter((box) => isApart(middleOf(box)));
    const count = specks.length - rest.length;
    specks = rest;
    const way = `in the ${physique.hero}'s way`;
    yield {
      code: 'speck',
      severity: 'warning',
      message:
        count === 1
          ? `A speck, ${Math.max(1, Math.round(sideOf(first)))} px across, is ${way} at ${placeOf(place)}.`
          : `${count} specks are ${way} near ${placeOf(place)}.`,
      fix: `Erase ${count === 1 ? 'it, or move it' : 'them, or move them'} to a layer named "decor".`,
      place,
      ground: [place],
    };
  }
}

/** Whether it is of a pixel or two, with other ground right beside it, as a soft brush leaves along a stroke. */
function isCrumb(terrain: Terrain, box: Bounds): boolean {
  const { x, y } = middleOf(box);
  const out = sideOf(box) / 2 + EDGE;
  return (
    sideOf(box) <= EDGE &&
    [-out, 0, out].some((dx) => [-out, 0, out].some((dy) => (dx || dy) && terrain.hitTest(x + dx, y + dy)))
  );
}

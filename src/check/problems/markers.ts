// Markers that are buried, or sealed in.
import type { Marker } from '../../level/level.ts';
import type { CheckedRoom } from '../subject.ts';
import type { Target } from '../targets.ts';
import { aboutMarker, type Problem } from './problem.ts';

/** A start is shut in a closet if its centre has less room than this, in px²: about a jump each way. */
const CLOSET = 100 * 100;

export function findMarkerProblems(room: CheckedRoom): Problem[] {
  const { start, buried, reach, targets, goals, level, physique, tool } = room;
  const problems = buried.map((marker) => inGround(marker, marker === start));
  // A rule may open any wall.
  if (buried.includes(start) || room.subject.hasRules) return problems;
  const lost = targets.filter((target) =>
    physique.isClassic ? isDeepInGround(room, target) : !reach.canTouch(target.shape),
  );
  const size =
    physique.hero === 'runner'
      ? `${physique.width} px wide and ${physique.height} px high`
      : `${physique.width} px across`;
  const fix = `Make an opening of more than ${size}${tool === 'spade' ? ' in the rock' : ''}, or move it.`;
  const isBuried = ({ marker }: Target): boolean => level.terrain.hitTest(marker.x, marker.y);
  // With the start in a closet, all else is out of reach through no fault of its own.
  const isShutIn =
    reach.isEnclosed &&
    !physique.isClassic &&
    reach.area < CLOSET &&
    lost.length === targets.length &&
    !(goals.length > 0 && goals.every(isBuried));
  if (isShutIn)
    problems.push(aboutMarker(start, 'sealed-marker', true, `is sealed in: the ${physique.hero} cannot get out`, fix));
  const isLastHope = room.subject.rooms.every((each) => each.goals.every((goal) => lost.includes(goal)));
  for (const target of lost) {
    const { marker } = target;
    const isFatal = target.word === 'goal' && isLastHope;
    if (isBuried(target)) problems.push(inGround(marker, isFatal));
    else if (!isShutIn)
      problems.push(
        aboutMarker(
          marker,
          'sealed-marker',
          isFatal,
          `is sealed off from the start: the ${physique.hero} cannot touch it`,
          fix,
        ),
      );
  }
  return problems;
}

/** A classic triangle passes through thin walls, so only what lies in thick ground is out of its reach. */
function isDeepInGround({ level, physique, tool }: CheckedRoom, { marker }: Target): boolean {
  const [across, down] = [marker.width, marker.height].map((side) => side / 2 + physique.radius);
  const shares = [-1, -0.5, 0, 0.5, 1];
  return (
    tool !== 'spade' &&
    shares.every((u) => shares.every((v) => level.terrain.hitTest(marker.x + u * across, marker.y + v * down)))
  );
}

const inGround = (marker: Marker, isFatal: boolean): Problem =>
  aboutMarker(marker, 'buried-marker', isFatal, 'is buried in the ground', 'Move it into the open.');

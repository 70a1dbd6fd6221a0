// Passages that look like a way through, and that the hero just does not fit.
import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Physique } from '../physique.ts';
import type { CheckedRoom } from '../subject.ts';
import { Gauge } from './gauge.ts';
import { findNecks, type Neck } from './necks.ts';
import type { Finding } from './problem.ts';
import { placeOf } from './problem.ts';
import { canGet, MOST_TRIALS } from './trial.ts';

/** As shares of the hero's size. Anything under the least is plainly not meant for it. */
const SIZES = { least: 0.7, most: 1.005, open: 1.1 };
/** The fix leaves this many px to spare. */
const SPARE = 4;
/** With this many, the fault is the size of the drawing. The factor that cures it is a multiple of the second. */
const MANY = 5;
const FACTOR_STEP = 0.5;

export function findNarrowGaps(room: CheckedRoom): Finding[] {
  const { level, segments, reach, physique } = room;
  const { hero, width, height } = physique;
  // A classic triangle's sides go through corners, a spade widens anything but rock, and a hero that turns has no one width.
  if (physique.isClassic || !physique.isUpright || room.tool === 'spade') return [];
  const { terrain } = level;
  const gauge = new Gauge(terrain.collider, hero === 'runner' ? 'box' : 'disc', width, height);
  const isOnPage = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= level.width && y <= level.height;
  const hurts = ({ x, y }: Point): boolean =>
    terrain
      .segments({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 })
      .some(({ material }) => room.hurts(material));
  const necks = [...findNecks(segments, gauge, SIZES)].filter(
    ({ ends, sides }) => ends.every(isOnPage) && !sides.some(hurts),
  );
  const gaps: Neck[] = [];
  let waiting = necks;
  for (let trials = 0; trials < MOST_TRIALS && gaps.length < MANY; trials++) {
    const neck = waiting.find(({ ends }) => ends.some((end) => reach.reaches(end)));
    if (!neck) break;
    const { middle, ends } = neck;
    waiting = waiting.filter((other) => length(other.middle.x - middle.x, other.middle.y - middle.y) >= height);
    if (!getsPast(room, neck)) gaps.push(neck);
    for (const end of ends) reach.intend(end);
  }
  return gaps.length < MANY ? gaps.map((gap) => findingAt(gap, physique)) : [tooSmall(gaps[0], necks, physique)];
}

function getsPast(room: CheckedRoom, { ends }: Neck): boolean {
  const { width, height } = room.physique;
  // Downward first, since that is the way that needs no footing.
  const [upper, lower] = [...ends].sort((a, b) => a.y - b.y);
  const canGo = (from: Point, to: Point): boolean => {
    const isBeyond = ({ x, y }: Point): boolean =>
      length(x - to.x, y - to.y) < Math.min(height, length(x - from.x, y - from.y) - width / 2);
    return room.reach.reaches(from) && canGet(room, from, to, isBeyond);
  };
  return canGo(upper, lower) || canGo(lower, upper);
}

function findingAt({ sides, middle, size }: Neck, { hero, width, height }: Physique): Finding {
  const isLow =
    hero === 'runner' && Math.abs(sides[1].y - sides[0].y) / height >= Math.abs(sides[1].x - sides[0].x) / width;
  const [needed, measure] = isLow ? [height, 'high'] : [width, 'wide'];
  const gap = Math.round(size * needed);
  const needs = hero === 'runner' ? `more than ${needed}` : `${needed} to turn in`;
  return {
    code: 'narrow-gap',
    severity: 'warning',
    message: `The gap at ${placeOf(middle)} is ${gap} px ${measure}, and the ${hero} needs ${needs}.`,
    fix: `Open it by ${needed + SPARE - gap} px, or close it so that nobody tries.`,
    place: middle,
    ground: sides,
  };
}

/** The factor opens every neck, since those beyond the first few gaps have not been tried. */
function tooSmall({ middle }: Neck, necks: readonly Neck[], { hero, width }: Physique): Finding {
  const narrowest = necks.reduce((least, { size }) => Math.min(least, size), 1);
  const factor = FACTOR_STEP * Math.ceil((1 + SPARE / width) / narrowest / FACTOR_STEP);
  return {
    code: 'narrow-gap',
    severity: 'warning',
    message: `The drawing is too small for the ${hero}: ${MANY} or more gaps are too narrow, the first at ${placeOf(middle)}.`,
    fix: `Scale it up to ${factor} times this size, with --scale or the studio's Size.`,
    place: middle,
  };
}

// Doors that nothing opens, pins on nothing, and bodies that are drawn in the ground.
import type { Actor } from '../../game/index.ts';
import { isUnder } from '../../game/pins.ts';
import { labelOf } from '../../game/properties.ts';
import { silhouetteOf } from '../../game/silhouette.ts';
import type { Marker } from '../../level/level.ts';
import { SOLID } from '../../terrain/contour.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { CheckedRoom } from '../subject.ts';
import { aboutMarker, type Problem } from './problem.ts';

/** A body that is drawn standing on the ground overlaps it a little. It is in the ground if this share of it is. */
const SUNK = 0.2;
/** A pinned one is drawn across its stand on purpose, and loses only that part. */
const SUNK_WITH_PIN = 0.9;

export function findMachineProblems(room: CheckedRoom): Problem[] {
  const game = room.newGame();
  const pinned = new Set(game.actorsOf('pin').map(({ thing }) => thing));
  const { terrain } = room.level;
  const isSunk = ({ marker, thing }: Actor): boolean =>
    thing.kind !== 'platform' && shareInGround(marker, terrain) > (pinned.has(thing) ? SUNK_WITH_PIN : SUNK);
  const bodies = [...game.actorsOf('body'), ...game.actorsOf('crate')];
  // Sails that turn in front of their tower are a platform, which has no hinge.
  const isOnSails = ({ marker }: Actor): boolean =>
    bodies.some((body) => body.thing.kind === 'platform' && isUnder(body.marker, marker));
  const loose = game.actorsOf('pin').filter((pin) => pin.thing.kind === 'sensor' && !isOnSails(pin));
  return [
    ...findLocks(room),
    ...loose.map(({ marker }) =>
      aboutMarker(marker, 'loose-pin', false, 'is on nothing', 'Move it onto a shape in "alive" that is named "body".'),
    ),
    ...bodies
      .filter((actor) => isSunk(actor) && !room.buried.includes(actor.marker))
      .map(({ marker }) =>
        aboutMarker(marker, 'buried-marker', false, 'starts in the ground', 'Move it into the open.'),
      ),
  ];
}

/** A key works in every room, and a switch only in its own. A rule of the user's may do either. */
function findLocks({ subject, level }: CheckedRoom): Problem[] {
  const drawn = (kind: string, markers: readonly Marker[]): Marker[] =>
    markers.filter((marker) => marker.kind === kind && marker.picture);
  const everywhere = subject.rooms.flatMap((room) => room.level.markers);
  const openers = new Set([...drawn('key', everywhere), ...drawn('switch', level.markers)].map(labelOf));
  const named = (kind: string, marker: Marker): string => JSON.stringify(`${kind} ${labelOf(marker)}`.trim());
  const locked = drawn('door', level.markers)
    .filter((door) => !openers.has(labelOf(door)))
    .map((door): Problem => {
      const fix = `Draw a ${named('key', door)} or a ${named('switch', door)}.`;
      const problem = aboutMarker(door, 'no-key', false, 'has no key and no switch', fix);
      return subject.hasRules ? { ...problem, severity: 'note' } : problem;
    });
  const useless = (kind: string, doors: Marker[]): Problem[] =>
    drawn(kind, level.markers)
      .filter((marker) => !subject.hasRules && !doors.some((door) => labelOf(door) === labelOf(marker)))
      .map((marker) => ({
        ...aboutMarker(marker, 'no-door', false, 'opens no door', `Draw a ${named('door', marker)}.`),
        severity: 'note',
      }));
  return [...locked, ...useless('key', drawn('door', everywhere)), ...useless('switch', drawn('door', level.markers))];
}

function shareInGround(marker: Marker, terrain: Terrain): number {
  const silhouette = silhouetteOf(marker, 'solid');
  if (!silhouette) return 0;
  const { left, top, width, data } = silhouette;
  let [all, inside] = [0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[4 * pixel + 3] < SOLID) continue;
    all++;
    if (terrain.hitTest(left + (pixel % width) + 0.5, top + Math.floor(pixel / width) + 0.5)) inside++;
  }
  return inside / all;
}

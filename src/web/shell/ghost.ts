// A ghost is where the hero was, not what was pressed: it costs no second World, and outlives changes to the physics.
import type { Pose } from '../../canvas/index.ts';
import type { Game } from '../../game/index.ts';

export interface Track {
  kind: Pose['kind'];
  /** x and y in px and the angle in degrees, all whole, for every STRIDE steps from the first. */
  poses: number[];
}

const STRIDE = 3;
/** Ten minutes. A longer run's ghost ends there. */
const MOST_POSES = 12_000;
/** Two poses this many px apart have a restart between them, and the ghost does not glide across. */
const LEAP = 150;
const DEGREE = Math.PI / 180;

/** Takes down where the player is after so many steps of a run. */
export function extend(track: Track, player: Game['player'], steps: number): void {
  if (steps % STRIDE !== 0 || track.poses.length >= 3 * MOST_POSES) return;
  const angle = player.kind === 'triangle' ? player.angle / DEGREE : 0;
  track.poses.push(...[player.x, player.y, angle].map(Math.round));
}

/** Where the ghost is after so many steps, which need not be whole. Null once it has arrived. */
export function poseAt({ kind, poses }: Track, steps: number): Pose | null {
  const place = Math.max(0, steps) / STRIDE;
  const at = 3 * Math.floor(place);
  if (at + 5 >= poses.length) return null;
  const [dx, dy, turn] = [0, 1, 2].map((i) => poses[at + 3 + i] - poses[at + i]);
  const share = Math.hypot(dx, dy) > LEAP ? 0 : place % 1;
  return {
    kind,
    x: poses[at] + share * dx,
    y: poses[at + 1] + share * dy,
    angle: (poses[at + 2] + share * turn) * DEGREE,
    facing: Math.sign(dx),
  };
}

// How an enemy gets about: to and fro between walls and ledges, or through the air about its marker.
import type { Character } from '../../../controllers/character/types.ts';
import type { Point } from '../../../geometry/point.ts';
import { rotationOf } from '../../../geometry/trig.ts';
import type { Marker } from '../../../level/level.ts';
import type { World } from '../../../world/world.ts';
import { ENEMY, PLAYER, ROPE } from '../../hero.ts';
import { boxOf } from '../../markers.ts';

/** The same for every size, in px, so that a large enemy does not stride off a ledge. */
export const STEP_HEIGHT = 6;
/** It turns at ground that falls by more than this for each px across: 45°, a little less than it can climb back up. */
const STEEPEST_GRADIENT = 1;
/** How far under its feet it feels for a ledge, in px. */
const FOOTING = 2;

/** -1 or 1. */
export type Heading = { heading: number };

export function walk(world: World, body: Character, state: Heading): void {
  if (body.grounded && isBlocked(world, body, state.heading)) {
    state.heading = -state.heading;
    const { cos, sin } = rotationOf(body.angle);
    body.vx -= body.input.move * body.runSpeed * cos;
    body.vy -= body.input.move * body.runSpeed * sin;
  }
  // On a perch with no way off, it stands still.
  body.input.move = body.grounded && !isBlocked(world, body, state.heading) ? state.heading : 0;
}

/** `range` is how far it goes to each side of its marker, in px. */
export function fly(world: World, body: Character, state: Heading, marker: Marker, range: number): void {
  const vertical = Boolean(marker.properties.vertical);
  const home = boxOf(marker);
  const out = (vertical ? body.y - home.y : body.x - home.x) * state.heading;
  const bumped = world.contacts(body).some(({ normal }) => (vertical ? normal.y : normal.x) * state.heading < -0.5);
  if (bumped || out >= range) state.heading = -state.heading;
  body[vertical ? 'vy' : 'vx'] = range > 0 ? state.heading * body.runSpeed : 0;
}

/** By a wall or a drop. It looks in its own frame, so it can walk on a ceiling or a planet. */
export function isBlocked(world: World, body: Character, way: number): boolean {
  if (body.wall === way) return true;
  const ahead = body.width / 2 + (2 * body.runSpeed) / world.stepRate;
  const { cos, sin } = rotationOf(body.angle);
  const at = (across: number, down: number): Point => ({
    x: body.x + across * cos - down * sin,
    y: body.y + down * cos + across * sin,
  });
  const ray = { collidesWith: ~(PLAYER | ENEMY | ROPE) };
  // Where something is in the way there is no ledge, and it walks on to find out whether that is a wall.
  const eyes = -body.height / 4;
  if (world.raycast(at(0, eyes), at(way * ahead, eyes), ray)) return false;
  const span = ahead + body.width / 2;
  const feet = body.height / 2;
  const lowest = feet + STEP_HEIGHT + STEEPEST_GRADIENT * span;
  const ground = world.raycast(at(way * ahead, eyes), at(way * ahead, lowest), ray);
  if (!ground) return body.angle === 0 || !isLedgeAt(world, body, at(way * ahead, feet + FOOTING));
  // Going downhill it stands on its rear corner, so the ground ahead may be lower by the slope across its whole width.
  const descent = ({ x, y }: Point): number => (way * (x * cos + y * sin)) / Math.max(x * sin - y * cos, 0.01);
  const gradient = Math.max(0, descent(ground.normal), descent(body.groundNormal));
  const drop = (ground.y - body.y) * cos - (ground.x - body.x) * sin - feet;
  return (
    drop > STEP_HEIGHT + Math.min(gradient, STEEPEST_GRADIENT) * span ||
    (drop > STEP_HEIGHT / 2 && descent(ground.normal) > STEEPEST_GRADIENT)
  );
}

/** A ray meets a one-way ledge only from the level's above, so one that is turned feels for it. */
function isLedgeAt(world: World, body: Character, { x, y }: Point): boolean {
  if (!body.ground) return world.terrain?.materialAt(x, y) === 'oneway';
  return world.overlap({ type: 'circle', x, y, radius: FOOTING }).some((thing) => thing === body.ground);
}

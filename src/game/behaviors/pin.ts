import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Body } from '../../types/thing.ts';
import { motorOf } from '../drawn-body.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { isUnder, reachOf } from '../pins.ts';
import type { Actor, Behavior } from '../types.ts';
import { decoration } from './decoration.ts';

/** A motor can lift this many times the weight of what it turns, and this much more for a rider, at its rim. */
const STRENGTH = 5;
const RIDER = 10;
/** A free hinge loses spin at this rate, so that a see-saw settles. */
const DAMPING = 0.6;

/** Hinges the two uppermost bodies under it, or the one to the world. It shares the thing of the one that turns. */
export const pin: Behavior = {
  order: ORDER.pin,
  create(game, marker) {
    const motorSpeed = motorOf(marker) ?? undefined;
    const under = game.actors.filter((actor) => isBody(actor) && isUnder(actor.marker, marker));
    const depth = (actor: Actor): number => game.level.markers.indexOf(actor.marker);
    const pair = under.sort((one, other) => depth(one) - depth(other)).slice(-2);
    // The smaller turns on the larger, as a wheel does on a cart.
    const [a, b] = pair.sort((one, other) => spanOf(one) - spanOf(other));
    if (!a) return decoration.create(game, marker);
    const body = a.thing as Body;
    const motorTorque = (STRENGTH * body.mass + RIDER) * Math.abs(game.world.gravity.y || 1000) * spanOf(a);
    game.world.addHinge(body, b?.thing ?? null, {
      ...pivotOf(a, boxOf(marker), reachOf(marker)),
      motorSpeed,
      motorTorque,
    });
    if (!b && motorSpeed === undefined) body.angularDamping = DAMPING;
    return { thing: body, origin: a.origin };
  },
};

const isBody = ({ word, marker, thing }: Actor): boolean =>
  word !== 'pin' && Boolean(marker.picture) && (thing.kind === 'polygon' || thing.kind === 'wheel');

function spanOf({ marker }: Actor): number {
  const { width, height } = boxOf(marker);
  return length(width, height) / 2;
}

/** Nobody can draw a dot exactly on a centre of mass, so one that covers it counts as on it. The body may have been moved. */
function pivotOf({ thing, origin }: Actor, dot: Point, reach: number): Point {
  const [dx, dy] = [dot.x - origin.x, dot.y - origin.y];
  return length(dx, dy) <= reach ? { x: thing.x, y: thing.y } : { x: thing.x + dx, y: thing.y + dy };
}

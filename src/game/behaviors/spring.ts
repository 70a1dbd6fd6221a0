import { rotationOf } from '../../geometry/trig.ts';
import type { Marker } from '../../level/level.ts';
import type { FighterThing, Sensor, Thing } from '../../types/thing.ts';
import { ROPE } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { numberOf } from '../properties.ts';
import type { Actor, Behavior, Game } from '../types.ts';

/** In px. */
const HEIGHT = 200;
/** It feels this many px above itself, in case it is drawn level with the floor. */
const REACH = 2;
/** How long it is seen to recoil, in seconds. */
const RECOIL = 0.3;
/** What rises faster than this, in px/s, has been thrown already, or is jumping past. */
const RISING = 60;

/** `squash` is 1 at a throw, and falls to 0. */
type SpringState = { squash: number };

/** Throws whatever comes down on it or walks into it. */
export const spring: Behavior<SpringState> = {
  order: ORDER.sensor,
  create({ world }, marker) {
    heightOf(marker);
    const box = boxOf(marker, 12);
    const shape = { ...box, y: box.y - REACH / 2, height: box.height + REACH };
    return { thing: world.addSensor({ shape, collidesWith: ~ROPE }), state: { squash: 0 } };
  },
  // A fast fall can be through it within one step.
  touch: launch,
  step(game, actor) {
    actor.state.squash = Math.max(0, actor.state.squash - 1 / (RECOIL * game.world.stepRate));
    for (const thing of (actor.thing as Sensor).things) launch(game, actor, thing);
  },
};

const heightOf = (marker: Marker): number => numberOf(marker, 'height', HEIGHT, 1, 10_000);

/** Up is the thing's own, so that it works on a planet. */
function launch(game: Game, actor: Actor<SpringState>, given: Thing): void {
  const thing = given as FighterThing & { angle?: number; height?: number };
  const { cos, sin } = rotationOf(thing.kind === 'character' ? (thing.angle ?? 0) : 0);
  const rise = thing.vx * sin - thing.vy * cos;
  if (rise > RISING || !game.emit('spring', { actor, thing })) return;
  const box = boxOf(actor.marker);
  // Its feet rise `height` above the spring, however far into that it has come.
  const above = (thing.x - box.x) * sin - (thing.y - box.y) * cos;
  const sunk = Math.max(0, (box.height + (thing.height ?? 0)) / 2 - above);
  const weight = Math.abs(game.world.gravity.y * thing.gravityScale);
  const change = Math.sqrt(2 * weight * (heightOf(actor.marker) + sunk)) - rise;
  if (sin !== 0) thing.vx += change * sin;
  thing.vy -= change * cos;
  actor.state.squash = 1;
}

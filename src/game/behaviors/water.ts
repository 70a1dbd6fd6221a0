import type { Sensor, Triangle } from '../../types/thing.ts';
import { ORDER } from '../order.ts';
import { numberOf } from '../properties.ts';
import { shapeOf, withoutPicture } from '../silhouette.ts';
import type { Behavior } from '../types.ts';

/** A triangle's strokes, as shares of its weight. It would sink without them. */
const PADDLE = { across: 0.6, float: 0.5, up: 1.6 };

/** A fluid of the drawn shape. `x` and `y` are its current. */
export const water: Behavior = {
  order: ORDER.sensor,
  create({ world }, marker) {
    const [x, y] = ['x', 'y'].map((key) => numberOf(marker, key, 0, -2000, 2000));
    const fluid = { density: numberOf(marker, 'density', 1, 0.01, 100), flow: { x, y } };
    return { thing: withoutPicture(world.addZone({ ...shapeOf(marker, 'region'), fluid })) };
  },
  // A character swims by itself.
  step({ seats, world }, { thing: zone }) {
    for (const { thing } of seats) {
      if (thing.kind === 'triangle' && (zone as Sensor).things.includes(thing)) paddle(thing, world.gravity.y);
    }
  },
};

function paddle(hero: Triangle, gravity: number): void {
  const { move, jump, up, down } = hero.input;
  const weight = hero.mass * gravity;
  const lift = jump || up ? PADDLE.up : down ? 0 : PADDLE.float;
  hero.applyForce({ x: Math.sign(move) * PADDLE.across * weight, y: -lift * weight });
}

import type { Marker } from '../../level/level.ts';
import type { Sensor } from '../../types/thing.ts';
import { ROPE } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { numberOf } from '../properties.ts';
import type { Behavior } from '../types.ts';

/** It stays down this many seconds after the weight has gone, so that a hop does not shut a door. */
const TIME = 0.4;
/** It feels this many px above itself, in case it is drawn level with the floor. */
const REACH = 4;

/** `left` is the seconds until it comes up. */
type SwitchState = { down: boolean; left: number; pose: string };

/** It is down while a player, an enemy or a body is on it. With `stay` it never comes up. */
export const floorSwitch: Behavior<SwitchState> = {
  order: ORDER.sensor,
  create({ world }, marker) {
    timeOf(marker);
    const box = boxOf(marker, 8);
    const shape = { ...box, y: box.y - REACH / 2, height: box.height + REACH };
    return { thing: world.addSensor({ shape, collidesWith: ~ROPE }), state: { down: false, left: 0, pose: 'idle' } };
  },
  step(game, actor) {
    const { state, marker } = actor;
    const isWeighed = (actor.thing as Sensor).things.length > 0;
    state.left = isWeighed ? timeOf(marker) : Math.max(0, state.left - 1 / game.world.stepRate);
    const down = isWeighed || (state.down && (state.left > 0 || Boolean(marker.properties.stay)));
    if (down !== state.down && game.emit('switch', { actor, down }))
      Object.assign(state, { down, pose: down ? 'down' : 'idle' });
  },
};

const timeOf = (marker: Marker): number => numberOf(marker, 'time', TIME, 0, 600);

import { approach } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import type { Platform, Sensor } from '../../types/thing.ts';
import { addGap, replaceThing } from '../gap.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { labelOf } from '../properties.ts';
import { shapeOf, withoutPicture } from '../silhouette.ts';
import type { Behavior, Game } from '../types.ts';

/** How long it is seen to open or close, in seconds. It stops being solid, or starts, at once. */
const SWING = 0.3;

type DoorState = { open: boolean; openness: number; pose: string };

/** It is open while the players have a key with its word, or a switch with its word is down. */
export const door: Behavior<DoorState> = {
  order: ORDER.platform,
  create: (game, marker) => ({ thing: addSolid(game, marker), state: { open: false, openness: 0, pose: 'idle' } }),
  step(game, actor) {
    const { state, marker } = actor;
    const label = labelOf(marker);
    const open =
      game.keys.includes(label) ||
      game.actorsOf('switch').some((each) => each.state.down && labelOf(each.marker) === label);
    // It never closes on anything.
    const isHeld = state.open && (actor.thing as Sensor).things.length > 0;
    if (open !== state.open && !isHeld && game.emit('door', { actor, open })) {
      replaceThing(game, actor, open ? addGap(game, marker) : addSolid(game, marker));
      Object.assign(state, { open, pose: open ? 'open' : 'idle' });
    }
    state.openness = approach(state.openness, state.open ? 1 : 0, 1 / (SWING * game.world.stepRate));
  },
};

/** Filled, so that nothing slips between the bars of a gate. */
const addSolid = ({ world }: Game, marker: Marker): Platform =>
  withoutPicture(world.addPlatform({ ...shapeOf(marker, 'filled'), pivot: boxOf(marker) }));

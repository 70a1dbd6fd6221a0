import type { Marker } from '../../level/level.ts';
import type { Platform, Sensor } from '../../types/thing.ts';
import { addGap, replaceThing } from '../gap.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { numberOf, optionOf } from '../properties.ts';
import { shapeOf, withoutPicture } from '../silhouette.ts';
import type { Behavior, Game } from '../types.ts';

/** In seconds: from a touch until it gives way, and from then until it is back. */
const CRUMBLE = 0.6;
const RETURN = 3;
/** A plain `spin` is this many radians a second. */
const SPIN = 1;

/** `crumble` rises from 0 to 1 once it is touched. `gone` is the seconds until it is back. */
type PlatformState = { crumble: number; gone: number; hidden: boolean };

/** A solid that stays, turns or gives way. */
export const platform: Behavior<PlatformState> = {
  order: ORDER.platform,
  create(game, marker) {
    holdOf(marker);
    return { thing: addSolid(game, marker), state: { crumble: 0, gone: 0, hidden: false } };
  },
  touch(game, actor) {
    const { state, marker } = actor;
    if (state.crumble === 0 && holdOf(marker) !== null && game.emit('crumble', { actor }))
      state.crumble = Number.EPSILON;
  },
  step(game, actor) {
    const { state, marker } = actor;
    if (state.crumble === 0) return;
    const stepTime = 1 / game.world.stepRate;
    if (state.hidden) {
      state.gone = Math.max(0, state.gone - stepTime);
      if (state.gone > 0 || (actor.thing as Sensor).things.length > 0) return;
      replaceThing(game, actor, addSolid(game, marker));
      Object.assign(state, { crumble: 0, hidden: false });
      return;
    }
    state.crumble = Math.min(1, state.crumble + stepTime / (holdOf(marker) ?? CRUMBLE));
    if (state.crumble < 1) return;
    replaceThing(game, actor, addGap(game, marker));
    Object.assign(state, { gone: numberOf(marker, 'time', RETURN, 0, 100_000), hidden: true });
  },
};

function holdOf(marker: Marker): number | null {
  numberOf(marker, 'time', RETURN, 0, 100_000);
  return optionOf(marker, 'crumble', CRUMBLE, 0.01, 60);
}

function addSolid({ world }: Game, marker: Marker): Platform {
  const spin = optionOf(marker, 'spin', SPIN, -50, 50) ?? 0;
  const oneWay = Boolean(marker.properties.oneway);
  return withoutPicture(world.addPlatform({ ...shapeOf(marker), pivot: boxOf(marker), spin, oneWay }));
}

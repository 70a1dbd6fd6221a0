import type { Game } from '../game/index.ts';
import { Prop } from '../game/props.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Marker } from '../level/level.ts';

/** A goal, a coin or a checkpoint, and what the hero has to touch of it. */
export interface Target {
  marker: Marker;
  shape: Shape;
}

/** Of a game that has not begun. */
export function targetsOf({ world }: Game): Target[] {
  return world.things.flatMap(({ data }) =>
    data instanceof Prop ? { marker: data.marker, shape: data.sensor.shape } : [],
  );
}

import { clamp, length } from '../geometry/scalar.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Marker } from '../level/level.ts';
import type { Sensor } from '../types/thing.ts';
import { PLAYER } from './hero.ts';
import { boxOf } from './markers.ts';
import { numberOf } from './properties.ts';
import type { Actor, Game, Made, Prop as PublicProp } from './types.ts';

/** A marker that is drawn as a dot is still this large to touch, in px. */
export const SMALLEST = 12;
/** A line that ends this far from its start, as a share of its box's diagonal, encloses nothing. */
const OPEN = 0.9;

/** The state of a coin, a checkpoint or a goal. */
export type PropState = { reached: boolean; pose?: string };

/** The `data` of such an actor's sensor. */
export class Prop implements PublicProp {
  readonly marker: Marker;
  readonly sensor: Sensor;
  readonly radius: number;
  readonly #actor: Actor<PropState>;

  constructor(actor: Actor<PropState>) {
    this.marker = actor.marker;
    this.sensor = actor.thing as Sensor;
    this.radius = radiusOf(actor.marker);
    this.#actor = actor;
  }

  get reached(): boolean {
    return this.#actor.state.reached;
  }
}

export function attachProp(_: Game, actor: Actor<PropState>): void {
  actor.thing.data = new Prop(actor);
}

export function radiusOf(marker: Marker): number {
  const { width, height } = boxOf(marker);
  return clamp(Math.max(width, height), SMALLEST, 1000) / 2;
}

/** A finishing line is touched along the line, and anything else within its box, which `above` makes taller. */
export function createFlag({ world }: Game, marker: Marker): Made<PropState> {
  const { width, height, points, picture } = marker;
  const [first, last] = [points[0], points[points.length - 1]];
  const above = numberOf(marker, 'above', 0, 0, 100_000);
  const isLine = !picture && above === 0 && length(last.x - first.x, last.y - first.y) > OPEN * length(width, height);
  const box = boxOf(marker, SMALLEST);
  const shape: Shape = isLine
    ? { type: 'stroke', points, width: SMALLEST }
    : { ...box, y: box.y - above / 2, height: box.height + above };
  return { thing: world.addSensor({ shape, collidesWith: PLAYER }), state: { reached: false } };
}

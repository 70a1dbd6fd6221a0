import { clamp, length } from '../geometry/scalar.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Marker } from '../level/level.ts';
import type { Sensor } from '../types/thing.ts';
import type { World } from '../world/world.ts';
import { PLAYER } from './hero.ts';
import { numberOf } from './properties.ts';
import type { Prop as PublicProp } from './types.ts';

export const PROP_KINDS = ['coin', 'checkpoint', 'goal'];

/** A marker that is drawn as a dot is still this large to touch, in px. */
const SMALLEST = 12;
/** A line that ends this far from its start, as a share of its box's diagonal, encloses nothing. */
const OPEN = 0.9;

/** What games see of it is in game.ts. */
export class Prop implements PublicProp {
  readonly marker: Marker;
  sensor: Sensor;
  readonly radius: number;
  reached = false;

  constructor(world: World, marker: Marker) {
    this.marker = marker;
    this.radius = clamp(Math.max(marker.width, marker.height), SMALLEST, 1000) / 2;
    this.sensor = world.addSensor({ shape: this.shape(), collidesWith: PLAYER });
    this.sensor.data = this;
  }

  /** After a restore, which may have brought a collected coin back as a new handle. */
  reattach(world: World): void {
    const sensor = world.get(this.sensor.id);
    if (!sensor) return;
    this.sensor = sensor as Sensor;
    sensor.data = this;
  }

  /** A finishing line is touched along the line, and anything else within its box, which `above` makes taller. */
  private shape(): Shape {
    const { kind, x, y, width, height, points } = this.marker;
    if (kind === 'coin') return { type: 'circle', x, y, radius: this.radius };
    const [first, last] = [points[0], points[points.length - 1]];
    const above = numberOf(this.marker, 'above', 0, 0, 100_000);
    if (above === 0 && length(last.x - first.x, last.y - first.y) > OPEN * length(width, height))
      return { type: 'stroke', points, width: SMALLEST };
    return {
      type: 'box',
      x,
      y: y - above / 2,
      width: Math.max(width, SMALLEST),
      height: Math.max(height, SMALLEST) + above,
    };
  }
}
